package jformat

import (
	"math"
	"math/big"
	"strconv"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// roundingMode is the ordinal of a java.math.RoundingMode.
type roundingMode uint8

const (
	up roundingMode = iota
	down
	ceiling
	floor
	halfUp
	halfDown
	halfEven
	unnecessary
)

func (m roundingMode) isHalf() bool { return halfUp <= m && m <= halfEven }

// exactly stands for the source of digits that are exact.
const exactly = 0

var errRoundingNeeded = jvm.ArithmeticException.New("Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY")

// roundsUp decides as DecimalFormat does whether keeping count digits of d
// adds one to the last. A number that starts further down is zero in any mode.
func (m roundingMode) roundsUp(d decimal, count int, source float64) (bool, error) {
	if count < 0 || count >= len(d.digits) {
		return false, nil
	}
	switch m {
	case up, down:
		return m == up, nil
	case ceiling, floor:
		return d.negative == (m == floor), nil
	case unnecessary:
		return false, errRoundingNeeded
	}
	switch digit := d.digits[count]; {
	case digit != '5':
		return digit > '5', nil
	case count < len(d.digits)-1:
		return m != halfEven || len(d.trimmed().digits) > count+1, nil
	case source != exactly:
		if side := compareWithDigits(source, d); side != 0 {
			return side > 0, nil
		}
	}
	return m == halfUp || m == halfEven && d.at(count-1)%2 == 1, nil
}

// compareWithDigits returns the sign of x less d, the digits it prints as.
func compareWithDigits(x float64, d decimal) int {
	if x < 1<<63 && jvm.IsWhole(x) {
		return 1 // Java never takes the digits of an integer to be exact.
	}
	n, places := int64(0), len(d.digits)-d.point
	for _, digit := range d.digits {
		n = 10*n + int64(digit-'0')
	}
	if n < 1<<53 && uint(places) < uint(len(exactPowers)) {
		return int(jvm.Signum(math.FMA(x, exactPowers[places], -float64(n))))
	}
	printed, _ := new(big.Rat).SetString(string(d.digits) + "e" + strconv.Itoa(-places))
	return new(big.Rat).SetFloat64(x).Cmp(printed)
}
