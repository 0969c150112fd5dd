package library

import (
	"strconv"
	"strings"
)

func init() {
	char := Class{
		Name: "scala.Char",
		Methods: []Method{
			{Sig: "toString(): String", Go: "jvm.CharString($mem, $this)"},
			{Sig: "hashCode(): Int", Scala: "this.toInt"},
			{Sig: "compare|compareTo(other: Char): Int", Scala: "this - other"},
			{Sig: "max(other: Char): Char", Go: "max($this, $other)"},
			{Sig: "min(other: Char): Char", Go: "min($this, $other)"},
			{Sig: "asDigit: Int", Go: "jvm.AsDigit($this)"},
			{Sig: "toHexString: String", Scala: "this.toInt.toHexString"},
			{Sig: "toBinaryString: String", Scala: "this.toInt.toBinaryString"},
			{Sig: "toOctalString: String", Scala: "this.toInt.toOctalString"},
		},
		Statics: []Method{
			{Sig: "MinValue: Char", Scala: "0.toChar"},
			{Sig: "MaxValue: Char", Scala: "65535.toChar"},
		},
	}
	character := Class{
		Name:    "java.lang.Character",
		Methods: []Method{{Sig: "charValue(): Char", Go: "$this"}},
		Statics: []Method{
			{Sig: "MIN_VALUE: Char", Scala: "Char.MinValue"},
			{Sig: "MAX_VALUE: Char", Scala: "Char.MaxValue"},
			{Sig: "MIN_SURROGATE|MIN_HIGH_SURROGATE: Char", Scala: "0xD800.toChar"},
			{Sig: "MAX_HIGH_SURROGATE: Char", Scala: "0xDBFF.toChar"},
			{Sig: "MIN_LOW_SURROGATE: Char", Scala: "0xDC00.toChar"},
			{Sig: "MAX_SURROGATE|MAX_LOW_SURROGATE: Char", Scala: "0xDFFF.toChar"},
			{Sig: "MIN_CODE_POINT: Int", Scala: "0"},
			{Sig: "MIN_SUPPLEMENTARY_CODE_POINT: Int", Scala: "0x10000"},
			{Sig: "MAX_CODE_POINT: Int", Scala: "0x10FFFF"},
			{Sig: "SIZE: Int", Scala: "16"},
			{Sig: "BYTES: Int", Scala: "2"},
			{Sig: "MIN_RADIX: Int", Scala: "2"},
			{Sig: "MAX_RADIX: Int", Scala: "36"},
			{Sig: "toString(c: Char): String", Scala: "c.toString"},
			{Sig: "toString(c: Int): String", Go: "jvm.CodePointString($mem, $c)", Throws: true},
			{Sig: "toChars(c: Int): Array[Char]", Scala: "Character.toString(c).toCharArray"},
			{Sig: "toCodePoint(high: Char, low: Char): Int", Scala: "(high - 0xD800 << 10) + (low - 0xDC00) + 0x10000"},
			{Sig: "codePointAt(s: String, index: Int): Int", Scala: "s.codePointAt(index)"},
			{Sig: "codePointBefore(s: String, index: Int): Int", Scala: "s.codePointBefore(index)"},
			{Sig: "codePointCount(s: String, from: Int, until: Int): Int", Scala: "s.codePointCount(from, until)"},
			{Sig: "offsetByCodePoints(s: String, index: Int, count: Int): Int", Scala: "s.offsetByCodePoints(index, count)"},
			{Sig: "highSurrogate(c: Int): Char", Scala: "((c - 0x10000 >> 10) + 0xD800).toChar"},
			{Sig: "lowSurrogate(c: Int): Char", Scala: "((c & 0x3FF) + 0xDC00).toChar"},
			{Sig: "charCount(c: Int): Int", Go: "jvm.CharCount($c)"},
			{Sig: "isValidCodePoint(c: Int): Boolean", Scala: "c >= 0 && c <= 0x10FFFF"},
			{Sig: "isBmpCodePoint(c: Int): Boolean", Scala: "c >= 0 && c <= 0xFFFF"},
			{Sig: "isSupplementaryCodePoint(c: Int): Boolean", Scala: "c > 0xFFFF && c <= 0x10FFFF"},
			{Sig: "isSurrogatePair(high: Char, low: Char): Boolean", Scala: "high.isHighSurrogate && low.isLowSurrogate"},
			{Sig: "digit(c: Char, radix: Int): Int", Go: "jvm.Digit[uint16]($c, $radix)"},
			{Sig: "digit(c: Int, radix: Int): Int", Go: "jvm.Digit[int32]($c, $radix)"},
			{Sig: "forDigit(value: Int, radix: Int): Char", Go: "jvm.ForDigit($value, $radix)"},
		},
	}
	// In a result, C is the argument's own type.
	for _, f := range []struct {
		scala, java, result, function string
		onlyChar                      bool
	}{
		{"isDigit", "isDigit", "Boolean", "IsDigit", false},
		{"isLetter", "isLetter", "Boolean", "IsLetter", false},
		{"isLetterOrDigit", "isLetterOrDigit", "Boolean", "IsLetterOrDigit", false},
		{"isUpper", "isUpperCase", "Boolean", "IsUpperCase", false},
		{"isLower", "isLowerCase", "Boolean", "IsLowerCase", false},
		{"isTitleCase", "isTitleCase", "Boolean", "IsTitleCase", false},
		{"isWhitespace", "isWhitespace", "Boolean", "IsWhitespace", false},
		{"isSpaceChar", "isSpaceChar", "Boolean", "IsSpaceChar", false},
		{"isControl", "isISOControl", "Boolean", "IsControl", false},
		{"", "isAlphabetic", "Boolean", "IsAlphabetic", false},
		{"", "isIdeographic", "Boolean", "IsIdeographic", false},
		{"", "isDefined", "Boolean", "IsAssigned", false},
		{"", "isJavaIdentifierStart", "Boolean", "IsIdentifierStart", false},
		{"", "isJavaIdentifierPart", "Boolean", "IsIdentifierPart", false},
		{"isSurrogate", "isSurrogate", "Boolean", "IsSurrogate", true},
		{"isHighSurrogate", "isHighSurrogate", "Boolean", "IsHighSurrogate", true},
		{"isLowSurrogate", "isLowSurrogate", "Boolean", "IsLowSurrogate", true},
		{"toUpper", "toUpperCase", "C", "UpperChar", false},
		{"toLower", "toLowerCase", "C", "LowerChar", false},
		{"toTitleCase", "toTitleCase", "C", "TitleChar", false},
		{"getType", "getType", "Int", "CharType", false},
		{"getNumericValue", "getNumericValue", "Int", "NumericValue", true},
	} {
		if f.scala != "" {
			char.Methods = append(char.Methods, genericCall(f.scala+": "+strings.ReplaceAll(f.result, "C", "Char"), "jvm."+f.function+"($this)", "this"))
		}
		for _, class := range []string{"Char", "Int"} {
			if class == "Char" || !f.onlyChar {
				sig := f.java + "(c: " + class + "): " + strings.ReplaceAll(f.result, "C", class)
				character.Statics = append(character.Statics, genericCall(sig, "jvm."+f.function+"($c)", "c"))
			}
		}
	}
	for category, name := range []string{
		"UNASSIGNED", "UPPERCASE_LETTER", "LOWERCASE_LETTER", "TITLECASE_LETTER", "MODIFIER_LETTER", "OTHER_LETTER",
		"NON_SPACING_MARK", "ENCLOSING_MARK", "COMBINING_SPACING_MARK", "DECIMAL_DIGIT_NUMBER", "LETTER_NUMBER",
		"OTHER_NUMBER", "SPACE_SEPARATOR", "LINE_SEPARATOR", "PARAGRAPH_SEPARATOR", "CONTROL", "FORMAT", "",
		"PRIVATE_USE", "SURROGATE", "DASH_PUNCTUATION", "START_PUNCTUATION", "END_PUNCTUATION", "CONNECTOR_PUNCTUATION",
		"OTHER_PUNCTUATION", "MATH_SYMBOL", "CURRENCY_SYMBOL", "MODIFIER_SYMBOL", "OTHER_SYMBOL",
		"INITIAL_QUOTE_PUNCTUATION", "FINAL_QUOTE_PUNCTUATION",
	} {
		if name != "" {
			character.Statics = append(character.Statics, Method{Sig: name + ": Byte", Scala: strconv.Itoa(category) + ".toByte"})
		}
	}
	declare(char, character)
}
