// Package jvm is what generated code calls where the JVM and Go disagree.
//
// A Java String is a Go string in UTF-8, indexed in UTF-16 units. Half of a
// surrogate pair is held as its three-byte encoding (WTF-8), and two halves
// that meet are always joined, so equal strings have equal bytes. A Char is a
// uint16. Whatever can throw returns an error last, an [*Exception]; nothing
// here panics. Whatever makes a string takes a *udf.Arena first.
package jvm

import (
	"errors"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Class is a class of exception.
type Class struct {
	Name   string
	Parent *Class
}

// Classes lists every class of exception, parents first.
var Classes []*Class

func class(name string, parent *Class) *Class {
	c := &Class{Name: name, Parent: parent}
	Classes = append(Classes, c)
	return c
}

// The classes that a lambda may throw or catch.
var (
	Throwable                       = class("java.lang.Throwable", nil)
	Error                           = class("java.lang.Error", Throwable)
	AssertionError                  = class("java.lang.AssertionError", Error)
	NotImplementedError             = class("scala.NotImplementedError", Error)
	VirtualMachineError             = class("java.lang.VirtualMachineError", Error)
	StackOverflowError              = class("java.lang.StackOverflowError", VirtualMachineError)
	OutOfMemoryError                = class("java.lang.OutOfMemoryError", VirtualMachineError)
	InternalError                   = class("java.lang.InternalError", VirtualMachineError)
	CheckedException                = class("java.lang.Exception", Throwable)
	RuntimeException                = class("java.lang.RuntimeException", CheckedException)
	ArithmeticException             = class("java.lang.ArithmeticException", RuntimeException)
	ClassCastException              = class("java.lang.ClassCastException", RuntimeException)
	IllegalArgumentException        = class("java.lang.IllegalArgumentException", RuntimeException)
	IllegalStateException           = class("java.lang.IllegalStateException", RuntimeException)
	IndexOutOfBoundsException       = class("java.lang.IndexOutOfBoundsException", RuntimeException)
	ArrayIndexOutOfBoundsException  = class("java.lang.ArrayIndexOutOfBoundsException", IndexOutOfBoundsException)
	StringIndexOutOfBoundsException = class("java.lang.StringIndexOutOfBoundsException", IndexOutOfBoundsException)
	NegativeArraySizeException      = class("java.lang.NegativeArraySizeException", RuntimeException)
	NullPointerException            = class("java.lang.NullPointerException", RuntimeException)
	NumberFormatException           = class("java.lang.NumberFormatException", IllegalArgumentException)
	UnsupportedOperationException   = class("java.lang.UnsupportedOperationException", RuntimeException)
	BufferOverflowException         = class("java.nio.BufferOverflowException", RuntimeException)
	BufferUnderflowException        = class("java.nio.BufferUnderflowException", RuntimeException)
	EmptyStackException             = class("java.util.EmptyStackException", RuntimeException)
	NoSuchElementException          = class("java.util.NoSuchElementException", RuntimeException)
	SparkRuntimeException           = class("org.apache.spark.SparkRuntimeException", RuntimeException)
	MatchError                      = class("scala.MatchError", RuntimeException)
	IOException                     = class("java.io.IOException", CheckedException)
	UnsupportedEncodingException    = class("java.io.UnsupportedEncodingException", IOException)
	MalformedURLException           = class("java.net.MalformedURLException", IOException)
	URISyntaxException              = class("java.net.URISyntaxException", CheckedException)
	GeneralSecurityException        = class("java.security.GeneralSecurityException", CheckedException)
	NoSuchAlgorithmException        = class("java.security.NoSuchAlgorithmException", GeneralSecurityException)
	ParseException                  = class("java.text.ParseException", CheckedException)
	PatternSyntaxException          = class("java.util.regex.PatternSyntaxException", IllegalArgumentException)
	DateTimeException               = class("java.time.DateTimeException", RuntimeException)
	DateTimeParseException          = class("java.time.format.DateTimeParseException", DateTimeException)

	UnsupportedTemporalTypeException = class("java.time.temporal.UnsupportedTemporalTypeException", DateTimeException)
	ZoneRulesException               = class("java.time.zone.ZoneRulesException", DateTimeException)

	UnsupportedCharsetException            = class("java.nio.charset.UnsupportedCharsetException", IllegalArgumentException)
	IllegalCharsetNameException            = class("java.nio.charset.IllegalCharsetNameException", IllegalArgumentException)
	IllegalFormatException                 = class("java.util.IllegalFormatException", IllegalArgumentException)
	DuplicateFormatFlagsException          = class("java.util.DuplicateFormatFlagsException", IllegalFormatException)
	FormatFlagsConversionMismatchException = class("java.util.FormatFlagsConversionMismatchException", IllegalFormatException)
	IllegalFormatArgumentIndexException    = class("java.util.IllegalFormatArgumentIndexException", IllegalFormatException)
	IllegalFormatCodePointException        = class("java.util.IllegalFormatCodePointException", IllegalFormatException)
	IllegalFormatConversionException       = class("java.util.IllegalFormatConversionException", IllegalFormatException)
	IllegalFormatFlagsException            = class("java.util.IllegalFormatFlagsException", IllegalFormatException)
	IllegalFormatPrecisionException        = class("java.util.IllegalFormatPrecisionException", IllegalFormatException)
	IllegalFormatWidthException            = class("java.util.IllegalFormatWidthException", IllegalFormatException)
	MissingFormatArgumentException         = class("java.util.MissingFormatArgumentException", IllegalFormatException)
	MissingFormatWidthException            = class("java.util.MissingFormatWidthException", IllegalFormatException)
	UnknownFormatConversionException       = class("java.util.UnknownFormatConversionException", IllegalFormatException)
)

// Exceptions that generated code throws without allocating.
var (
	ErrNullPointer   = NullPointerException.New("")
	ErrDivideByZero  = ArithmeticException.New("/ by zero")
	ErrNoMatch       = MatchError.New("no case matches the value")
	ErrSomeNull      = SparkRuntimeException.New("the result holds a null in a Some or as a primitive, which no column can; write Option(x) for Some(x)")
	ErrStackOverflow = StackOverflowError.New("recursion went more than 100,000 calls deep")
)

// MaxDepth is how deep a def may recurse. A JVM's default stack ends sooner.
const MaxDepth = 100_000

// Exception is a thrown Java exception.
type Exception struct {
	Class   *Class
	Message string
	// Blank tells an empty message from none.
	Blank bool
	Cause error
}

// New returns an exception of this class. The message is copied, because it
// may be a view of a batch that the exception outlives.
func (c *Class) New(message string) error {
	return &Exception{Class: c, Message: strings.Clone(message)}
}

// With is [Class.New] for a message that may be empty, which differs from null.
func (c *Class) With(message udf.Null[string]) error {
	return &Exception{Class: c, Message: strings.Clone(message.V), Blank: message.Valid && message.V == ""}
}

func (e *Exception) Error() string {
	if e.Message == "" && !e.Blank {
		return e.Class.Name
	}
	return e.Class.Name + ": " + e.Message
}

// Caused gives a new exception its cause.
func Caused(exception, cause error) error {
	if e, ok := errors.AsType[*Exception](exception); ok {
		e.Cause = cause
	}
	return exception
}

// CauseOf is getCause.
func CauseOf(err error) udf.Null[error] {
	if e, ok := errors.AsType[*Exception](err); ok && e.Cause != nil {
		return udf.Some(e.Cause)
	}
	return udf.Null[error]{}
}

// MessageOf is getMessage.
func MessageOf(err error) udf.Null[string] {
	if e, ok := errors.AsType[*Exception](err); ok {
		return udf.Null[string]{V: e.Message, Valid: e.Message != "" || e.Blank}
	}
	return udf.Some(err.Error())
}

// ClassOf returns the class of err. The error of a Go function is a
// RuntimeException.
func ClassOf(err error) *Class {
	if e, ok := err.(*Exception); ok { //nolint:errorlint // Exceptions are never wrapped on the row path.
		return e.Class
	}
	return RuntimeException
}

// Is reports whether err is of class c or a subclass.
func Is(err error, c *Class) bool {
	for k := ClassOf(err); k != nil; k = k.Parent {
		if k == c {
			return true
		}
	}
	return false
}
