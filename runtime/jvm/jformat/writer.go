package jformat

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Format is String.format, for a format that is known only at run time.
func Format(mem *udf.Arena, locale jvm.Locale, format string, args ...Arg) (string, error) {
	w := Begin(mem).In(locale)
	// Java finds the faults of the format itself before those of an argument.
	var failure error
	for piece, err := range Pieces(format) {
		switch {
		case err != nil:
			return "", err
		case failure != nil:
		case piece.Verb == 0:
			w.Text(piece.Text)
		case piece.Arg == NoArg:
			w.Put(Arg{}, piece.Spec)
		case piece.Arg >= len(args):
			failure = jvm.MissingFormatArgumentException.New("Format specifier '" + piece.Text + "'")
		default:
			if failure = piece.Check(args[piece.Arg]); failure == nil {
				w.Put(args[piece.Arg], piece.Spec)
			}
		}
		if len(w.buf) > jvm.MaxSize {
			failure = jvm.ErrTooLarge
		}
	}
	if failure != nil {
		return "", failure
	}
	return w.End(), nil
}

// Writer writes the pieces of a format. A literal format compiles to a chain
// of its methods, whose specifiers were checked at generate time.
type Writer struct {
	mem    *udf.Arena
	buf    []byte
	locale *conventions
}

// usualSize holds nearly every result, and End gives the rest back.
const usualSize = 256

// Begin returns an empty writer for the default locale.
func Begin(mem *udf.Arena) *Writer { return &Writer{mem: mem, locale: &locales[0]} }

// In sets the locale.
func (w *Writer) In(locale jvm.Locale) *Writer {
	w.locale = conventionsOf(locale)
	return w
}

// End returns what has been written.
func (w *Writer) End() string { return w.mem.String(w.buf) }

// buffer returns the text so far, with room for n more bytes.
func (w *Writer) buffer(n int) []byte {
	if cap(w.buf)-len(w.buf) < n+usualSize/4 {
		w.grow(n)
	}
	return w.buf
}

func (w *Writer) grow(n int) { w.buf = append(w.mem.Bytes(2*len(w.buf)+n+usualSize), w.buf...) }

// Text writes s as it is.
func (w *Writer) Text(s string) *Writer {
	w.buf = jvm.AppendString(w.buffer(len(s)), s)
	return w
}

// Padded writes s by a specifier such as %-8s.
func (w *Writer) Padded(s string, spec Spec) *Writer {
	if spec.has(Cut) {
		s = jvm.Take(w.mem, s, spec.Precision)
	}
	if spec.has(Upper) {
		s = jvm.ToUpperIn(w.mem, s, w.locale.Locale)
	}
	missing := int(spec.Width - jvm.Length(s))
	buf := w.buffer(len(s) + int(spec.Width))
	if spec.has(Left) {
		w.buf = appendRepeated(jvm.AppendString(buf, s), ' ', missing)
	} else {
		w.buf = jvm.AppendString(appendRepeated(buf, ' ', missing), s)
	}
	return w
}

// Integer writes n by %d.
func (w *Writer) Integer(n int64, spec Spec) *Writer {
	if n >= 0 && (spec.Flags == Zero && spec.Width <= 32 || spec.Flags == 0 && spec.Width == 0) {
		w.buf = jvm.AppendDigits(w.buffer(0), uint64(n), int(spec.Width))
		return w
	}
	var scratch [scratchSize]byte
	spec.Precision = 0
	return w.fixed(longDecimal(scratch[:0], n), spec)
}

// Fixed writes x by %f.
func (w *Writer) Fixed(x float64, spec Spec) *Writer {
	places := int(spec.Precision)
	scaled, ok := roundScaled(math.Abs(x), places)
	if !ok {
		scaled, ok = roundTieUp(math.Abs(x), places)
	}
	if !ok {
		spec.Verb = 'f'
		return w.floating(x, spec)
	}
	if spec.Flags&^Cut != 0 || spec.Width != 0 || places == 0 {
		var scratch [scratchSize]byte
		return w.fixed(scaledDecimal(scratch[:0], math.Signbit(x), scaled, places), spec)
	}
	buf := w.buffer(0)
	if math.Signbit(x) {
		buf = append(buf, '-')
	}
	buf = append(jvm.AppendDigits(buf, scaled, places+1), 0)
	point := len(buf) - 1 - places
	for i := len(buf) - 1; i > point; i-- {
		buf[i] = buf[i-1]
	}
	buf[point] = w.locale.decimal
	w.buf = buf
	return w
}

// Put writes any argument that passes [Piece.Check].
func (w *Writer) Put(arg Arg, spec Spec) *Writer {
	var scratch [scratchSize]byte
	switch verb := spec.Verb; {
	case verb == '%':
		return w.Padded("%", spec)
	case verb == 'n':
		return w.Text("\n")
	case verb == 'b' && arg.kind != booleanKind:
		return w.Padded(strconv.FormatBool(arg.kind != null), spec)
	case arg.kind == null:
		return w.Padded("null", spec)
	case verb == 's' || verb == 'b':
		return w.Padded(arg.toString(w.mem), spec)
	case verb == 'h':
		return w.Padded(jvm.UnsignedString(w.mem, arg.hashCode(), 16), spec)
	case verb == 'c':
		return w.Padded(jvm.Sought(w.mem, int32(arg.bits)), spec)
	case verb == 'o' || verb == 'x':
		return w.radix(arg, spec)
	case arg.is(byteKind, longKind):
		return w.Integer(arg.bits, spec)
	case arg.kind == bigIntegerKind:
		return w.fixed(parseDecimal(scratch[:0], arg.text), spec)
	case arg.kind == bigDecimalKind:
		return w.rounded(parseDecimal(scratch[:0], arg.text), spec, true)
	case verb == 'f':
		return w.Fixed(arg.double(), spec)
	}
	return w.floating(arg.double(), spec)
}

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
