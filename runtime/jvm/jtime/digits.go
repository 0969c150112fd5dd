package jtime

import (
	"encoding/binary"
	"strconv"
)

var powersOfTen = [...]int64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9}

// digitPairs holds the two bytes of each number below 100.
var digitPairs = func() (pairs [256]uint16) {
	for n := range uint16(100) {
		pairs[n] = '0' + n/10 | ('0'+n%10)<<8
	}
	return pairs
}()

// Append2 appends a number from 0 to 99 as two digits.
func Append2(b []byte, n int64) []byte {
	return binary.LittleEndian.AppendUint16(b, digitPairs[uint8(n)])
}

// Append4 appends a number from 0 to 9999 as four digits.
func Append4(b []byte, n int64) []byte {
	hundreds := n * 5243 >> 19
	return binary.LittleEndian.AppendUint32(b, uint32(digitPairs[uint8(hundreds)])|uint32(digitPairs[uint8(n-100*hundreds)])<<16)
}

// AppendPadded appends a number that is not negative, in at least width digits.
func AppendPadded(b []byte, n int64, width int) []byte {
	switch {
	case n < 10 && width == 1:
		return append(b, '0'+byte(n))
	case n < 100 && width <= 2:
		return Append2(b, n)
	case n < 1000 && width <= 3:
		return Append2(append(b, '0'+byte(n/100)), n%100)
	case n < 10_000 && width <= 4:
		return Append4(b, n)
	}
	for rest := n / 10; rest > 0; rest /= 10 {
		width--
	}
	for ; width > 1; width-- {
		b = append(b, '0')
	}
	return strconv.AppendInt(b, n, 10)
}

func appendSigned(b []byte, n int64, width int) []byte {
	if n < 0 {
		b = append(b, '-')
	}
	return AppendPadded(b, abs(n), width)
}

// appendFraction appends a point and nanoseconds, less the trailing zeros past
// minDigits. It appends nothing if no digit is left.
func appendFraction(b []byte, nano int64, minDigits int) []byte {
	width := 9
	if nano == 0 {
		width = minDigits
	}
	for ; width > minDigits && nano%10 == 0; width-- {
		nano /= 10
	}
	if width == 0 {
		return b
	}
	return AppendPadded(append(b, '.'), nano, width)
}

// notDigits is far enough below zero that no sum of scaled digits makes up for it.
const notDigits = -1 << 32

// digitValues maps every byte but a digit to notDigits.
var digitValues = func() (values [256]int64) {
	for c := range values {
		values[c] = notDigits
		if isDigit(byte(c)) {
			values[c] = int64(c - '0')
		}
	}
	return values
}()

// Scan2 reads two digits at s[i]. The result is negative if they are not digits.
func Scan2(s string, i int) int64 { return 10*digitValues[s[i]] + digitValues[s[i+1]] }

// Scan4 reads four digits, like Scan2.
func Scan4(s string, i int) int64 { return 100*Scan2(s, i) + Scan2(s, i+2) }

// CutNumber reads one or two digits, like Scan2, and returns what follows them.
func CutNumber(s string) (n int64, rest string) {
	switch {
	case s == "":
		return notDigits, s
	case len(s) > 1 && isDigit(s[1]):
		return Scan2(s, 0), s[2:]
	}
	return digitValues[s[0]], s[1:]
}

// ScanDigits reads up to nine digits, like Scan2.
func ScanDigits(s string) int64 {
	var n int64
	for i := range len(s) {
		n = 10*n + digitValues[s[i]]
	}
	return n
}

// ScanFraction reads up to nine digits after a point as nanoseconds, like Scan2.
func ScanFraction(s string) int64 { return ScanDigits(s) * powersOfTen[9-len(s)] }

func isDigit(c byte) bool { return c-'0' <= 9 }

func isLetter(c byte) bool { return c|0x20-'a' < 26 }

// digitRun counts the digits that s starts with, up to limit.
func digitRun(s string, limit int) int {
	n := 0
	for n < len(s) && n < limit && isDigit(s[n]) {
		n++
	}
	return n
}
