package jvm_test

import (
	"math"
	"testing"

	. "github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	plain, accented = "  Alice.Smith@Example.com, 42 ", "Zoë Müller, São Paulo 😀 42"
	integer, price  = "1234567", "1234.56"
	angle           = 0.7312

	sinkText   string
	sinkInt    int32
	sinkDouble float64
)

// hotPaths are calls that a row makes, none of which may allocate.
var hotPaths = []struct {
	name string
	call func(mem *udf.Arena)
}{
	{"Trim", func(*udf.Arena) { sinkText = Trim(plain) }},
	{"Length", func(*udf.Arena) { sinkInt = Length(plain) }},
	{"LengthAccented", func(*udf.Arena) { sinkInt = Length(accented) }},
	{"ToLower", func(mem *udf.Arena) { sinkText = ToLower(mem, plain) }},
	{"ToUpperAccented", func(mem *udf.Arena) { sinkText = ToUpper(mem, accented) }},
	{"Substring", func(mem *udf.Arena) { sinkText, _ = Substring(mem, plain, 2, 7) }},
	{"SubstringAccented", func(mem *udf.Arena) { sinkText, _ = Substring(mem, accented, 2, 17) }},
	{"SubstringFails", func(mem *udf.Arena) { sinkText, _ = SubstringQuiet(mem, plain, 2, 70) }},
	{"Take", func(mem *udf.Arena) { sinkText = Take(mem, plain, 3) }},
	{"CharAt", func(*udf.Arena) { c, _ := CharAt(plain, 9); sinkInt = int32(c) }},
	{"IndexOf", func(*udf.Arena) { sinkInt = IndexOf(plain, "@") }},
	{"Replace", func(mem *udf.Arena) { sinkText = Replace(mem, plain, ".", "") }},
	{"Reverse", func(mem *udf.Arena) { sinkText = Reverse(mem, plain) }},
	{"Concat", func(mem *udf.Arena) { sinkText = Concat(mem, integer, "-", price) }},
	{"StringHash", func(*udf.Arena) { sinkInt = StringHash(plain) }},
	{"Normalize", func(mem *udf.Arena) { sinkText = Normalize(mem, accented, NFD) }},
	{"Split", func(mem *udf.Arena) { sinkText = Split(mem, plain, ".")[1] }},
	{"SplitSeq", func(*udf.Arena) {
		for field := range SplitSeq(plain, ".") {
			sinkText = field
		}
	}},
	{"Windows", func(mem *udf.Arena) { sinkText = Windows(mem, plain, 3, 1)[1] }},
	{"Letters", func(mem *udf.Arena) {
		letters := NewBuilder(mem)
		for c := range Chars(plain) {
			if IsLetter(c) {
				letters.WriteChar(UpperChar(c))
			}
		}
		sinkText = letters.String()
	}},
	{"ParseInt", func(*udf.Arena) { sinkInt, _ = ParseInt(integer) }},
	{"ParseIntFails", func(*udf.Arena) { sinkInt, _ = ParseIntQuiet(price) }},
	{"ParseDouble", func(*udf.Arena) { sinkDouble, _ = ParseDouble(price) }},
	{"ParseDoubleFails", func(*udf.Arena) { sinkDouble, _ = ParseDoubleQuiet("12 apples") }},
	{"IntString", func(mem *udf.Arena) { sinkText = IntString(mem, int32(1234567)) }},
	{"DoubleString", func(mem *udf.Arena) { sinkText = DoubleString(mem, angle) }},
	{"DoubleStringLong", func(mem *udf.Arena) { sinkText = DoubleString(mem, angle/3) }},
	{"DoubleStringSmall", func(mem *udf.Arena) { sinkText = DoubleString(mem, angle/30) }},
	{"FloatString", func(mem *udf.Arena) { sinkText = FloatString(mem, float32(angle)) }},
	{"Sin", func(*udf.Arena) { sinkDouble = Sin(angle) }},
	{"GoSin", func(*udf.Arena) { sinkDouble = math.Sin(angle) }},
	{"Asin", func(*udf.Arena) { sinkDouble = Asin(angle) }},
	{"Atan2", func(*udf.Arena) { sinkDouble = Atan2(angle, 2) }},
	{"Exp", func(*udf.Arena) { sinkDouble = Exp(angle) }},
	{"Log", func(*udf.Arena) { sinkDouble = Log(angle) }},
	{"Pow", func(*udf.Arena) { sinkDouble = Pow(angle, 1.5) }},
}

func TestHotPathsDoNotAllocate(t *testing.T) {
	mem := new(udf.Arena)
	for _, path := range hotPaths {
		if count := testing.AllocsPerRun(10, func() { mem.Reset(); path.call(mem) }); count > 0 {
			t.Errorf("%s allocates %v times", path.name, count)
		}
	}
}

func BenchmarkHotPaths(b *testing.B) {
	mem := new(udf.Arena)
	for _, path := range hotPaths {
		b.Run(path.name, func(b *testing.B) {
			for i := range b.N {
				if i%1024 == 0 {
					mem.Reset()
				}
				path.call(mem)
			}
		})
	}
}
