package jvm_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	. "github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/internal/recorded"
	"github.com/udfgen/udfgen/runtime/udf"
)

func TestRecordedAnswers(t *testing.T) {
	near := func(f any, ulps int64, share float64) recorded.Near {
		return recorded.Near{Func: f, Ulps: ulps, Share: share}
	}
	recorded.Replay(t, map[string]any{
		"Length": Length, "StringHash": StringHash, "ToChars": ToChars, "CharAt": CharAt,
		"CodePointAt": CodePointAt, "CodePointCount": CodePointCount, "Substring": Substring,
		"SubstringFrom": SubstringFrom, "Slice": Slice, "TakeRight": TakeRight, "DropRight": DropRight,
		"Head": Head, "Last": Last, "Tail": Tail, "Init": Init, "Compare": Compare,
		"CompareIgnoreCase": CompareIgnoreCase, "EqualsIgnoreCase": EqualsIgnoreCase, "RegionMatches": RegionMatches,
		"Contains": Contains, "HasPrefixAt": HasPrefixAt, "StripPrefix": StripPrefix, "StripSuffix": StripSuffix,
		"IndexOf": IndexOf, "LastIndexOf": LastIndexOf, "IndexFrom": IndexFrom, "LastIndexFrom": LastIndexFrom,
		"Replace": Replace, "Trim": Trim, "Strip": Strip, "StripLineEnd": StripLineEnd, "StripMargin": StripMargin,
		"Reverse": Reverse, "Capitalize": Capitalize, "Repeat": Repeat, "PadTo": PadTo, "Patch": Patch, "Updated": Updated,
		"ToUpper": ToUpper, "ToLower": ToLower, "SplitN": SplitN, "SplitChars": SplitChars, "SplitAny": SplitAny,
		"Lines": Lines, "Sliding": Sliding, "Grouped": Grouped, "Normalize": Normalize, "Characters": hashCharacters,
		"Concat":   func(mem *udf.Arena, a, b, c string) string { return Concat(mem, a, b, c) },
		"SplitSeq": func(s, separator string) []string { return slices.Collect(SplitSeq(s, separator)) },
		"Turkish": func(mem *udf.Arena, s string) string {
			return ToLowerIn(mem, s, Locale{Language: "tr"}) + ToUpperIn(mem, s, Locale{Language: "tr"})
		},
		"GetBytes": func(mem *udf.Arena, s, name string) ([]int8, error) {
			charset, err := EncodingNamed(name)
			return GetBytes(mem, s, charset), err
		},
		"Decode": func(mem *udf.Arena, b []int8, name string) (string, error) {
			charset, err := CharsetForName(name)
			return Decode(mem, b, charset), err
		},
		"Builder.Replace": func(mem *udf.Arena, s string, from, until int32, other string) (string, error) {
			b := NewStringBuilder(mem, s)
			_, err := b.Replace(from, until, other)
			return b.String(), err
		},
		"Builder.DeleteCharAt": func(mem *udf.Arena, s string, index int32) (string, error) {
			b := NewStringBuilder(mem, s)
			_, err := b.DeleteCharAt(index)
			return b.String(), err
		},
		"Builder.SetLength": func(mem *udf.Arena, s string, length int32, c uint16) (string, error) {
			b := NewStringBuilder(mem, s)
			err := b.SetLength(length)
			return b.AppendChar(c).String(), err
		},

		"DoubleString": DoubleString, "FloatString": FloatString, "IntString": IntString[int64], "RadixString": RadixString,
		"UnsignedString": UnsignedString[int32], "HighestOneBit": HighestOneBit[int32], "Round": Round, "RoundFloat": RoundFloat,
		"DoubleToInt": DoubleToInt, "DoubleToLong": DoubleToLong, "DoubleHash": DoubleHash, "CompareDouble": CompareDouble,
		"Ulp": Ulp, "AddExact": AddExact[int32], "SubtractExact": SubtractExact[int64], "MultiplyExact": MultiplyExact[int64],
		"FloorDiv": FloorDiv[int64], "FloorMod": FloorMod[int64], "ParseInt": ParseInt, "ParseLong": ParseLong,
		"ParseShort": ParseRadix[int16], "ParseUnsigned": ParseUnsigned[int64], "DecodeInteger": DecodeInteger[int32],
		"ParseDouble": ParseDouble, "ParseFloat": ParseFloat,
		"IntOption":    func(s string) bool { return Optional(ParseIntQuiet(s)).Valid },
		"DoubleOption": func(s string) bool { return Optional(ParseDoubleQuiet(s)).Valid },
		"DoubleMessage": func(s string) string {
			var thrown *Exception
			if _, err := ParseDouble(s); errors.As(err, &thrown) {
				return thrown.Message
			}
			return ""
		},

		"Cbrt": Cbrt, "Expm1": math.Expm1, "Log1p": math.Log1p,
		"Asin": Asin, "Acos": Acos, "Atan": Atan, "Atan2": Atan2, "Hypot": Hypot, "Remainder": math.Remainder,
		"ToRadians": ToRadians, "ToDegrees": ToDegrees, "ExactPow": Pow, "ExactLog10": Log10,
		"Sin": near(Sin, 1, 0.02), "Cos": near(Cos, 1, 0.02), "Tan": near(Tan, 1, 0.02), "Exp": near(Exp, 1, 0.02),
		"Log": near(Log, 1, 0.02), "Log10": near(Log10, 1, 0.02), "Pow": near(Pow, 1, 0.02),
		"Sinh": near(Sinh, 2, 0.1), "Cosh": near(Cosh, 2, 0.1), "Tanh": Tanh,
	})
}

// hashCharacters digests every property of count code points, as Record.java does.
func hashCharacters(first, count int32) (hash int32) {
	mem := new(udf.Arena)
	for c := first; c < first+count; c++ {
		mem.Reset()
		s, _ := CodePointString(mem, c)
		hash = 31*hash + StringHash(Concat(mem, fmt.Sprintf("%d %t%t%t%t%t%t%t%t%t%t %d %d %d %d %d",
			CharType(c), IsLetter(c), IsDigit(c), IsUpperCase(c), IsLowerCase(c), IsWhitespace(c), IsSpaceChar(c),
			IsAlphabetic(c), IsIdentifierStart(c), IsIdentifierPart(c), IsControl(c),
			UpperChar(c), LowerChar(c), TitleChar(c), Digit(c, 36), NumericValue(uint16(c))),
			ToUpper(mem, s), ToLower(mem, s), Normalize(mem, s, NFKD), Normalize(mem, Normalize(mem, s, NFD), NFC)))
	}
	return hash
}
