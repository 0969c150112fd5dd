package jformat

import (
	"math"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Number is the result of NumberFormat.parse: a Long if it is one, and else a
// Double.
type Number struct {
	// Long and Double are longValue and doubleValue.
	Long   int64
	Double float64
	isLong bool
}

// Int is intValue.
func (n Number) Int() int32 {
	if n.isLong {
		return int32(n.Long)
	}
	return jvm.DoubleToInt(n.Double)
}

// Float is floatValue.
func (n Number) Float() float32 {
	if n.isLong {
		return float32(n.Long)
	}
	return float32(n.Double)
}

// Text is toString.
func (n Number) Text(mem *udf.Arena) string {
	if n.isLong {
		return jvm.IntString(mem, n.Long)
	}
	return jvm.DoubleString(mem, n.Double)
}

func longNumber(n int64) Number     { return Number{n, float64(n), true} }
func doubleNumber(x float64) Number { return Number{Long: jvm.DoubleToLong(x), Double: x} }

var errUnparseable = jvm.ParseException.New("")

// Parse reads a number from the start of s.
func (f *DecimalFormat) Parse(mem *udf.Arena, s string) (Number, error) {
	n, err := f.ParseQuiet(mem, s)
	if err != nil {
		return n, jvm.ParseException.New(`Unparseable number: "` + s + `"`)
	}
	return n, nil
}

// ParseQuiet is [DecimalFormat.Parse] without a message.
func (f *DecimalFormat) ParseQuiet(mem *udf.Arena, s string) (Number, error) {
	n, _, err := f.cut(mem, s)
	return n, err
}

// ParseAt is parse with a ParsePosition, which it moves past the number.
func (f *DecimalFormat) ParseAt(mem *udf.Arena, s string, position *int32) udf.Null[Number] {
	s = jvm.Drop(mem, s, *position)
	n, rest, err := f.cut(mem, s)
	if err != nil || *position < 0 {
		return udf.Null[Number]{}
	}
	*position += jvm.Length(s[:len(s)-len(rest)])
	return udf.Some(n)
}

func (f *DecimalFormat) cut(mem *udf.Arena, s string) (n Number, rest string, err error) {
	if rest, ok := strings.CutPrefix(s, f.symbols.locale.notANumber()); ok {
		return doubleNumber(math.NaN()), rest, nil
	}
	var scratch [2][scratchSize]byte
	s, positive, negative := cutLonger(s, f.appendPrefix(scratch[0][:0], false), f.appendPrefix(scratch[1][:0], true), true, true)
	s, infinite := strings.CutPrefix(s, "∞")
	d, found := decimal{}, true
	if !infinite {
		d, s, found = f.cutNumber(mem.Bytes(len(s)), s)
	}
	s, positive, negative = cutLonger(s, f.appendSuffix(scratch[0][:0], false), f.appendSuffix(scratch[1][:0], true), positive, negative)
	d.negative = negative
	switch {
	case !found || positive == negative:
		return Number{}, s, errUnparseable
	case infinite && negative:
		return doubleNumber(math.Inf(-1)), s, nil
	case infinite:
		return doubleNumber(math.Inf(1)), s, nil
	}
	return f.unscale(f.number(mem, d.trimmed())), s, nil
}

// cutLonger cuts the longer of the affixes that are still candidates and lead
// s, and reports which it was: both, if they are the same.
func cutLonger(s string, a, b []byte, tryA, tryB bool) (rest string, isA, isB bool) {
	isA = tryA && len(s) >= len(a) && s[:len(a)] == string(a)
	isB = tryB && len(s) >= len(b) && s[:len(b)] == string(b)
	switch {
	case isA && (!isB || len(a) > len(b)):
		return s[len(a):], true, false
	case isB:
		return s[len(b):], isA && len(a) == len(b), true
	}
	return s, false, false
}

func (f *DecimalFormat) cutNumber(scratch []byte, s string) (d decimal, rest string, found bool) {
	point, group := f.separators()
	d.digits, rest = scratch, s
	for inFraction := false; s != ""; {
		r, size := jvm.DecodeRune(s)
		s = s[size:]
		switch digit := jvm.Digit(r, 10); {
		case digit >= 0 && jvm.CharCount(r) == 1:
			if digit > 0 || !d.isZero() {
				d.digits, d.point = append(d.digits, '0'+byte(digit)), d.point+1
			}
			if inFraction {
				d.point--
			}
			found, rest = true, s
		case r == rune(point) && !inFraction && !f.integerOnly:
			inFraction, rest = true, s
		case r == rune(group) && f.grouping && !inFraction:
		case r == rune(f.symbols.locale.exponentMark()):
			if exponent, after, ok := cutExponent(s); ok {
				d.point, rest = d.point+exponent, after
			}
			return d, rest, found
		default:
			return d, rest, found
		}
	}
	return d, rest, found
}

func cutExponent(s string) (exponent int, rest string, ok bool) {
	rest = strings.TrimLeftFunc(strings.TrimPrefix(s, "-"), jvm.IsDigit[rune])
	n, err := jvm.ParseLongQuiet(s[:len(s)-len(rest)])
	return int(int32(n)), rest, err == nil
}

func (f *DecimalFormat) number(mem *udf.Arena, d decimal) Number {
	const longDigits = 19
	if d.isZero() {
		if d.negative && !f.integerOnly {
			return doubleNumber(math.Copysign(0, -1))
		}
		return longNumber(0)
	}
	buf := mem.Bytes(len(d.digits) + scratchSize)
	if d.negative {
		buf = append(buf, '-')
	}
	if len(d.digits) <= d.point && d.point <= longDigits {
		if n, err := jvm.ParseLongQuiet(string(d.appendWhole(buf, d.point, 0, 0))); err == nil {
			return longNumber(n)
		}
	}
	buf = append(append(buf, d.digits...), 'E')
	x, _ := jvm.ParseDoubleQuiet(mem.String(jvm.AppendLong(buf, int64(d.point-len(d.digits)))))
	return doubleNumber(x)
}

// unscale undoes a percent or per mille sign.
func (f *DecimalFormat) unscale(n Number) Number {
	scale := exactPowers[f.shift]
	switch x := n.Double / scale; {
	case f.shift == 0:
		return n
	case n.isLong && n.Long%int64(scale) == 0:
		return longNumber(n.Long / int64(scale))
	case f.integerOnly || x == float64(jvm.DoubleToLong(x)) && (x != 0 || !math.Signbit(x)):
		return longNumber(jvm.DoubleToLong(x))
	default:
		return doubleNumber(x)
	}
}
