package jformat

import (
	"encoding/hex"
	"math"
	"math/bits"
	"strconv"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Format is String.format, for a format that is known only at run time.
func Format(mem *udf.Arena, locale jvm.Locale, format string, args ...Arg) (string, error) {
	return FormatIn(mem, noZone{}, locale, format, args...)
}

// Zone writes the part of an instant that a letter after %t names.
type Zone interface {
	Part(mem *udf.Arena, locale jvm.Locale, milli int64, letter uint16) (string, error)
}

type noZone struct{}

func (noZone) Part(*udf.Arena, jvm.Locale, int64, uint16) (string, error) {
	return "", jvm.Unsupported("%t without a time zone")
}

// FormatIn is [Format] for arguments among which is a Long or a date.
func FormatIn(mem *udf.Arena, zone Zone, locale jvm.Locale, format string, args ...Arg) (string, error) {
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
			arg := args[piece.Arg]
			if failure = piece.Check(arg); failure == nil && piece.Verb == 't' && arg.kind != null {
				arg.text, failure = zone.Part(mem, locale, arg.bits, uint16(piece.DatePart()))
			}
			if failure == nil {
				w.Put(arg, piece.Spec)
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

// Hex writes a primitive integer by %0Nx or %0NX, for an N up to 16.
func (w *Writer) Hex(arg Arg, spec Spec) *Writer {
	digits, n := "0123456789abcdef", arg.unsigned()
	if spec.has(Upper) {
		digits = "0123456789ABCDEF"
	}
	buf := w.buffer(0)
	for place := max(int(spec.Width), (bits.Len64(n)+3)/4) - 1; place >= 0; place-- {
		buf = append(buf, digits[n>>(4*uint(place)&63)&15])
	}
	w.buf = buf
	return w
}

var hexBytes = func() string {
	var all [256]byte
	for i := range all {
		all[i] = byte(i)
	}
	return hex.EncodeToString(all[:])
}()

// HexByte formats b by %02x.
func HexByte(b int8) string { return hexBytes[2*int(uint8(b)):][:2] }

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
	buf := jvm.AppendSign(w.buffer(0), math.Signbit(x))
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
	case verb == 't':
		return w.Padded(arg.text, spec)
	case verb == 'a' && jvm.IsFinite(arg.double()):
		return w.hexadecimal(arg.double(), spec)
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
