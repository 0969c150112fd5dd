package jformat

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
)

func (w *Writer) radix(arg Arg, spec Spec) *Writer {
	base, prefix := 16, "0x"
	if spec.Verb == 'o' {
		base, prefix = 8, "0"
	}
	negative := arg.kind == bigIntegerKind && arg.text[0] == '-'
	start := len(w.buf)
	buf := w.open(negative, spec)
	if spec.has(Alternate) {
		buf = append(buf, prefix...)
	}
	body := len(buf)
	if arg.kind == bigIntegerKind {
		n, _ := new(big.Int).SetString(arg.text, 10)
		buf = n.Abs(n).Append(buf, base)
	} else {
		buf = strconv.AppendUint(buf, arg.unsigned(), base)
	}
	return w.close(buf, start, body, negative, spec)
}

func (w *Writer) floating(x float64, spec Spec) *Writer {
	if jvm.IsFinite(x) {
		var scratch [scratchSize]byte
		return w.rounded(doubleDecimal(scratch[:0], x), spec, false)
	}
	start, text := len(w.buf), "Infinity"
	spec.Flags &^= Zero
	if math.IsNaN(x) {
		text, spec.Flags = "NaN", spec.Flags&(Left|Upper)
	}
	return w.close(append(w.open(x < 0, spec), text...), start, start, x < 0, spec)
}

// hexadecimal writes a finite x by %a.
func (w *Writer) hexadecimal(x float64, spec Spec) *Writer {
	const allDigits, leastNormal = 13, 0x1p-1022
	places, negative := -1, math.Signbit(x)
	if spec.has(Cut) {
		places = max(int(spec.Precision), 1)
	}
	x, rounds := math.Abs(x), 0 < places && places < allDigits
	text := strconv.FormatFloat(x, 'x', allDigits, 64)
	if rounds {
		text = strconv.FormatFloat(x, 'x', places, 64)
	} else if 0 < x && x < leastNormal { // Java leaves it unnormalised.
		text = "0x0" + strconv.FormatFloat(x+leastNormal, 'x', allDigits, 64)[len("0x1"):]
	}
	digits, power, _ := strings.Cut(text[len("0x"):], "p")
	digits = digits[:max(len(strings.TrimRight(digits, "0")), len("1.0"))]
	exponent, _ := strconv.Atoi(power)
	start, added := len(w.buf), max(places+len("1.")-len(digits), 0)
	if spec.has(Zero) { // Java pads before it adds the precision's zeros.
		spec.Width += int32(added)
	}
	buf := append(w.open(negative, spec), "0x"...)
	body := len(buf)
	buf = append(appendRepeated(append(buf, digits...), '0', added), 'p')
	return w.close(strconv.AppendInt(buf, int64(exponent), 10), start, body, negative, spec)
}

// rounded writes d by %e, %f or %g.
func (w *Writer) rounded(d decimal, spec Spec, isBig bool) *Writer {
	switch spec.Verb {
	case 'f':
		return w.fixed(d.halfUp(d.point+int(spec.Precision)), spec)
	case 'g':
		significant := max(int(spec.Precision), 1)
		d = d.halfUp(significant)
		if -3 <= d.point && d.point <= significant && (!d.isZero() || d.point == 1) {
			spec.Precision = int32(significant - d.point)
			return w.fixed(d, spec)
		}
		spec.Precision = int32(significant - 1)
	}
	exponentDigits := 2
	if isBig && d.point == 10 && min(len(d.digits), int(spec.Precision)+1) == 10 {
		exponentDigits = 1 // Java writes e+9 for a BigDecimal of ten whole digits.
	}
	d = d.halfUp(int(spec.Precision) + 1)
	exponent, sign := d.point-1, byte('+')
	if exponent < 0 {
		exponent, sign = -exponent, '-'
	}
	d.point = 1
	start := len(w.buf)
	buf := w.open(d.negative, spec)
	body := len(buf)
	buf = append(w.appendNumber(buf, d, spec), 'e', sign)
	return w.close(jvm.AppendDigits(buf, uint64(exponent), exponentDigits), start, body, d.negative, spec)
}

// fixed writes a number that is already rounded.
func (w *Writer) fixed(d decimal, spec Spec) *Writer {
	start := len(w.buf)
	buf := w.open(d.negative, spec)
	return w.close(w.appendNumber(buf, d, spec), start, len(buf), d.negative, spec)
}

func (w *Writer) appendNumber(buf []byte, d decimal, spec Spec) []byte {
	groupSize := 0
	if spec.has(Group) {
		groupSize = 3
	}
	buf = d.appendWhole(buf, max(d.wholeDigits(), 1), groupSize, w.locale.group)
	if spec.Precision > 0 || spec.has(Alternate) {
		buf = d.appendFraction(append(buf, w.locale.decimal), int(spec.Precision))
	}
	return buf
}

// open starts a number with its sign.
func (w *Writer) open(negative bool, spec Spec) []byte {
	buf := w.buffer(int(spec.Width) + int(spec.Precision))
	switch {
	case negative && spec.has(Parens):
		return append(buf, '(')
	case negative:
		return append(buf, '-')
	case spec.has(Plus):
		return append(buf, '+')
	case spec.has(Space):
		return append(buf, ' ')
	}
	return buf
}

// close ends and pads the number in buf[start:], whose digits begin at body.
func (w *Writer) close(buf []byte, start, body int, negative bool, spec Spec) *Writer {
	if negative && spec.has(Parens) {
		buf = append(buf, ')')
	}
	if spec.has(Upper) {
		for i, c := range buf[start:] {
			if 'a' <= c && c <= 'z' {
				buf[start+i] = c - 'a' + 'A'
			}
		}
	}
	if spec.Width > 0 {
		at, padding := start, byte(' ')
		if spec.has(Zero) {
			at, padding = body, '0'
		} else if spec.has(Left) {
			at = len(buf)
		}
		buf = insertRepeated(buf, at, padding, int(spec.Width)-utf8.RuneCount(buf[start:]))
	}
	w.buf = buf
	return w
}

func appendRepeated(buf []byte, c byte, count int) []byte {
	for range count {
		buf = append(buf, c)
	}
	return buf
}

func insertRepeated(buf []byte, at int, c byte, count int) []byte {
	if count <= 0 {
		return buf
	}
	buf = slices.Grow(buf, count)[:len(buf)+count]
	copy(buf[at+count:], buf[at:])
	appendRepeated(buf[:at], c, count)
	return buf
}
