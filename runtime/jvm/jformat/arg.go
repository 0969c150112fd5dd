package jformat

import (
	"math"
	"unicode"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

type kind uint8

const (
	null kind = iota
	byteKind
	shortKind
	intKind
	longKind
	bigIntegerKind
	floatKind
	doubleKind
	bigDecimalKind
	charKind
	booleanKind
	stringKind
	objectKind
	dateKind
)

var classNames = [...]string{
	"null", "java.lang.Byte", "java.lang.Short", "java.lang.Integer", "java.lang.Long", "java.math.BigInteger",
	"java.lang.Float", "java.lang.Double", "java.math.BigDecimal",
	"java.lang.Character", "java.lang.Boolean", "java.lang.String", "java.lang.Object", "java.util.Date",
}

// Arg is an argument of a format. The zero value is null.
type Arg struct {
	kind kind
	bits int64
	text string
}

// Byte returns n as an argument.
func Byte(n int8) Arg { return Arg{kind: byteKind, bits: int64(n)} }

// Short returns n as an argument.
func Short(n int16) Arg { return Arg{kind: shortKind, bits: int64(n)} }

// Int returns n as an argument.
func Int(n int32) Arg { return Arg{kind: intKind, bits: int64(n)} }

// Long returns n as an argument.
func Long(n int64) Arg { return Arg{kind: longKind, bits: n} }

// Float returns x as an argument.
func Float(x float32) Arg { return Arg{kind: floatKind, bits: int64(math.Float64bits(float64(x)))} }

// Double returns x as an argument.
func Double(x float64) Arg { return Arg{kind: doubleKind, bits: int64(math.Float64bits(x))} }

// Char returns c as an argument.
func Char(c uint16) Arg { return Arg{kind: charKind, bits: int64(c)} }

// Boolean returns b as an argument.
func Boolean(b bool) Arg {
	if b {
		return Arg{kind: booleanKind, text: "true"}
	}
	return Arg{kind: booleanKind, text: "false"}
}

// String returns s as an argument.
func String(s string) Arg { return Arg{kind: stringKind, text: s} }

// BigInteger returns as an argument the BigInteger whose toString is text.
func BigInteger(text string) Arg { return Arg{kind: bigIntegerKind, text: text} }

// BigDecimal returns as an argument the BigDecimal whose toString is text.
func BigDecimal(text string) Arg { return Arg{kind: bigDecimalKind, text: text} }

// Object returns as an argument any other value, whose toString is text.
func Object(text string) Arg { return Arg{kind: objectKind, text: text} }

// Date returns as an argument a java.util.Date, whose toString is text.
func Date(milli int64, text string) Arg { return Arg{kind: dateKind, bits: milli, text: text} }

// Nullable returns as an argument a value that may be null.
func Nullable[T any](value udf.Null[T], arg func(T) Arg) Arg {
	if !value.Valid {
		return Arg{}
	}
	return arg(value.V)
}

// All returns each value as an argument.
func All[T any](arg func(T) Arg, values ...T) []Arg {
	args := make([]Arg, len(values))
	for i, value := range values {
		args[i] = arg(value)
	}
	return args
}

// AllNullable is [All] for values that may be null.
func AllNullable[T any](arg func(T) Arg, values ...udf.Null[T]) []Arg {
	return All(func(value udf.Null[T]) Arg { return Nullable(value, arg) }, values...)
}

func (a Arg) double() float64 { return math.Float64frombits(uint64(a.bits)) }

func (a Arg) is(first, last kind) bool { return first <= a.kind && a.kind <= last }

// unsigned returns an integer's two's complement, in its own width.
func (a Arg) unsigned() uint64 { return uint64(a.bits) & (1<<(8<<(a.kind-byteKind)) - 1) }

func (a Arg) toString(mem *udf.Arena) string {
	switch a.kind {
	case byteKind, shortKind, intKind, longKind:
		return jvm.IntString(mem, a.bits)
	case floatKind:
		return jvm.FloatString(mem, float32(a.double()))
	case doubleKind:
		return jvm.DoubleString(mem, a.double())
	case charKind:
		return jvm.CharString(mem, uint16(a.bits))
	}
	return a.text
}

func (a Arg) hashCode() int32 {
	switch a.kind {
	case longKind, dateKind:
		return jvm.LongHash(a.bits)
	case floatKind:
		return jvm.FloatBits(float32(a.double()))
	case doubleKind:
		return jvm.DoubleHash(a.double())
	case booleanKind:
		return jvm.BooleanHash(a.text == "true")
	case stringKind:
		return jvm.StringHash(a.text)
	}
	return int32(a.bits)
}

// Check returns what Java throws when it formats arg by this specifier.
func (p Piece) Check(arg Arg) error {
	mismatch := false
	fits := true
	switch p.Verb {
	case 's':
		mismatch = p.has(Alternate)
	case 'h':
		if arg.kind == bigIntegerKind || arg.kind == bigDecimalKind || arg.kind == objectKind {
			return jvm.Unsupported("the conversion %h of an object")
		}
	case 'c':
		fits = arg.kind == charKind || arg.is(byteKind, intKind)
		if fits && uint64(arg.bits) > unicode.MaxRune {
			return jvm.IllegalFormatCodePointException.New("Code point = 0x" + jvm.UnsignedString(nil, int32(arg.bits), 16))
		}
	case 'd', 'o', 'x':
		fits = arg.is(byteKind, bigIntegerKind)
		mismatch = p.Verb != 'd' && arg.is(byteKind, longKind) && p.has(Plus|Space|Parens)
	case 'e', 'f', 'g':
		fits = arg.is(floatKind, bigDecimalKind)
	case 'a':
		fits = arg.is(floatKind, doubleKind)
	case 't':
		fits = arg.kind == longKind || arg.kind == dateKind
	}
	switch {
	case mismatch:
		return jvm.FormatFlagsConversionMismatchException.New(p.Text)
	case !fits && arg.kind != null:
		return jvm.IllegalFormatConversionException.New(string(rune(p.Verb)) + " != " + classNames[arg.kind])
	}
	return nil
}
