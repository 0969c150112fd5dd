package jformat

import (
	"math"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// scratchSize holds the digits of any primitive.
const scratchSize = 48

// decimal is 0.digits times ten to the point. Zero has no digits, and no other
// number starts with a zero.
type decimal struct {
	digits   []byte
	point    int
	negative bool
}

func longDecimal(scratch []byte, n int64) decimal {
	return scaledDecimal(scratch, n < 0, uint64(jvm.Abs(n)), 0)
}

func scaledDecimal(scratch []byte, negative bool, scaled uint64, places int) decimal {
	if scaled == 0 {
		return decimal{point: 1, negative: negative}
	}
	digits := jvm.AppendDigits(scratch, scaled, 1)
	return decimal{digits, len(digits) - places, negative}
}

func doubleDecimal(scratch []byte, x float64) decimal {
	d := decimal{point: 1, negative: math.Signbit(x)}
	if x != 0 {
		d.digits, d.point = jvm.DoubleDigits(scratch, math.Abs(x))
	}
	return d
}

// parseDecimal reads the toString of a BigDecimal or a BigInteger.
func parseDecimal(scratch []byte, text string) decimal {
	d := decimal{digits: scratch}
	text, d.negative = strings.CutPrefix(text, "-")
	text, exponent, scientific := strings.Cut(text, "E")
	_, fraction, _ := strings.Cut(text, ".")
	for i := range len(text) {
		if c := text[i]; c != '.' && (c != '0' || len(d.digits) > 0) {
			d.digits = append(d.digits, c)
		}
	}
	d.point = max(len(d.digits), 1) - len(fraction)
	if scientific {
		shift, _ := strconv.Atoi(exponent)
		d.point += shift
	}
	return d
}

var exactPowers = [...]float64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12}

// roundScaled rounds x·10^places to an integer in floating point. It fails
// where that is too near a tie for its error not to matter.
func roundScaled(x float64, places int) (scaled uint64, ok bool) {
	const limit = 1e14
	if uint(places) >= uint(len(exactPowers)) {
		return 0, false
	}
	y := float64(x * exactPowers[places])
	n := int64(y + 0.5)
	return uint64(n), y < limit && math.Abs(y-float64(n)) < 0.5-y*0x1p-50
}

// roundTieUp is [roundScaled] for an x that prints as a tie, such as 1.005.
func roundTieUp(x float64, places int) (scaled uint64, ok bool) {
	if uint(places+1) >= uint(len(exactPowers)) || !(x*exactPowers[places] < 1e13) {
		return 0, false
	}
	n := int64(x * exactPowers[places])
	return uint64(n + 1), float64(10*n+5)/exactPowers[places+1] == x
}

func (d decimal) isZero() bool { return len(d.digits) == 0 }

func (d decimal) wholeDigits() int {
	if d.isZero() {
		return 0
	}
	return max(d.point, 0)
}

// at returns digit i, where those outside the number are zeros.
func (d decimal) at(i int) byte {
	if uint(i) < uint(len(d.digits)) {
		return d.digits[i]
	}
	return '0'
}

func (d decimal) trimmed() decimal {
	for len(d.digits) > 0 && d.digits[len(d.digits)-1] == '0' {
		d.digits = d.digits[:len(d.digits)-1]
	}
	return d
}

// cut keeps count digits, and adds one to the last if up is set.
func (d decimal) cut(count int, up bool) decimal {
	d.digits = d.digits[:min(max(count, 0), len(d.digits))]
	if up {
		d.digits, d.point = jvm.RoundUp(d.digits, d.point)
	}
	return d
}

func (d decimal) halfUp(count int) decimal { return d.cut(count, d.at(count) >= '5') }

// appendWhole appends the count digits before the point, in groups if
// groupSize is positive.
func (d decimal) appendWhole(buf []byte, count, groupSize int, separator uint16) []byte {
	inGroup := count
	if groupSize > 0 {
		for inGroup > groupSize {
			inGroup -= groupSize
		}
	}
	for i := d.point - count; i < d.point; i++ {
		if inGroup == 0 {
			buf, inGroup = jvm.AppendChar(buf, separator), groupSize
		}
		buf = append(buf, d.at(i))
		inGroup--
	}
	return buf
}

// appendFraction appends the count digits after the point.
func (d decimal) appendFraction(buf []byte, count int) []byte {
	for i := range count {
		buf = append(buf, d.at(d.point+i))
	}
	return buf
}
