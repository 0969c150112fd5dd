// Package ir is the typed form of a UDF. Both front ends produce it, the
// optimiser rewrites it, and the emitters read nothing else.
package ir

import (
	"slices"
	"strconv"
	"strings"
)

// Class is a type constructor, such as Int or Seq.
type Class struct {
	// Name is the class's name in messages.
	Name string
	// Go spells the Go type; $0, $1 and so on stand for the type arguments.
	Go string
	// Mutable values have identity: they are never hoisted or converted.
	Mutable bool
	// Elements says when Scala computes those of a sequence.
	Elements Elements
}

// Elements is a way for a sequence to come by its elements.
type Elements uint8

// The ways, of which the last three are lazy.
const (
	Stored     Elements = iota
	Counted             // a Range has only its bounds
	OnEachWalk          // a View
	OnOneWalk           // an Iterator
	Endless
)

// Lazy reports whether an element is computed only when it is read.
func (c *Class) Lazy() bool { return c.Elements >= OnEachWalk }

// The classes that the compiler itself knows. The library declares the rest.
var (
	Boolean   = &Class{Name: "Boolean", Go: "bool"}
	Byte      = &Class{Name: "Byte", Go: "int8"}
	Short     = &Class{Name: "Short", Go: "int16"}
	Char      = &Class{Name: "Char", Go: "uint16"}
	Int       = &Class{Name: "Int", Go: "int32"}
	Long      = &Class{Name: "Long", Go: "int64"}
	Float     = &Class{Name: "Float", Go: "float32"}
	Double    = &Class{Name: "Double", Go: "float64"}
	String    = &Class{Name: "String", Go: "string"}
	Date      = &Class{Name: "Date", Go: "udf.Date"}
	Timestamp = &Class{Name: "Timestamp", Go: "udf.Timestamp"}
	Seq       = &Class{Name: "Seq", Go: "[]$0"}
	Array     = &Class{Name: "Array", Go: "[]$0", Mutable: true}
	Map       = &Class{Name: "Map", Go: "scala.Map[$0, $1]"}
	Option    = &Class{Name: "Option", Go: "udf.Null[$0]"}
	Try       = &Class{Name: "Try", Go: "scala.Try[$0]"}
	// An Either is a pair of Options, of which exactly one has a value.
	Either = &Class{Name: "Either", Go: "scala.Tuple2[udf.Null[$0], udf.Null[$1]]"}
	// A PartialFunction is a pair: one that gives None where it is not defined, and isDefinedAt.
	PartialFunction = &Class{Name: "PartialFunction", Go: "scala.Tuple2[func($0) (udf.Null[$1], error), func($0) (bool, error)]"}

	Unit      = &Class{Name: "Unit", Go: "struct{}"}
	Nothing   = &Class{Name: "Nothing", Go: "struct{}"}
	Any       = &Class{Name: "Any", Go: "scala.Any"}
	Throwable = &Class{Name: "Throwable", Go: "error"}
	// Function's arguments are its parameters and then its result.
	Function = &Class{Name: "Function"}
	Tuple    = &Class{Name: "Tuple"}

	// Spellings that only Go functions use.
	GoInt     = &Class{Name: "int", Go: "int"}
	GoTime    = &Class{Name: "time.Time", Go: "time.Time"}
	GoPointer = &Class{Name: "pointer", Go: "*$0"}
	GoMap     = &Class{Name: "map", Go: "map[$0]$1"}
)

// Type is a class applied to its arguments. Types are never changed once made.
type Type struct {
	Class *Class
	Args  []*Type
	// Nullable types are udf.Null in Go.
	Nullable bool
	// Boxed marks java.lang.Integer and its kin.
	Boxed bool
	// Erased marks a primitive that Spark may pass as a null box, which is 0
	// unless the type is also Nullable.
	Erased bool
	// Mixed marks a number that Scala may have kept in a narrower type, inside
	// a collection of AnyVal, so that its text is not known.
	Mixed bool
	// Origin names the declaration whose type this is, if the checker may
	// still find that it has to be nullable.
	Origin string
}

// Of returns the type c[args].
func Of(c *Class, args ...*Type) *Type { return &Type{Class: c, Args: args} }

// Is reports whether t's class is one of classes.
func (t *Type) Is(classes ...*Class) bool { return slices.Contains(classes, t.Class) }

// Numeric reports whether t is a number or a Char, and cannot be null.
func (t *Type) Numeric() bool {
	return !t.Nullable && t.Is(Byte, Short, Char, Int, Long, Float, Double)
}

// Primitive reports whether t is [Type.Numeric] or a Boolean that cannot be null.
func (t *Type) Primitive() bool { return t.Numeric() || t.Is(Boolean) && !t.Nullable }

// Never reports whether t has no value at all.
func (t *Type) Never() bool { return t.Class == Nothing && !t.Nullable }

// Slice reports whether t's class is a Go slice of its first argument.
func (t *Type) Slice() bool { return t.Class.Go == Seq.Go }

// Contains reports whether t or a type inside it passes test.
func (t *Type) Contains(test func(*Type) bool) bool {
	return test(t) || slices.ContainsFunc(t.Args, func(a *Type) bool { return a.Contains(test) })
}

// OrNull returns the nullable form of t.
func (t *Type) OrNull() *Type {
	u := *t
	u.Nullable = true
	return &u
}

// NotNull returns t without null.
func (t *Type) NotNull() *Type {
	u := *t
	u.Nullable, u.Origin = false, ""
	return &u
}

// String spells t as Scala does.
func (t *Type) String() string {
	args := make([]string, len(t.Args))
	for i, a := range t.Args {
		args[i] = a.String()
	}
	switch {
	case t.Is(Function):
		last := len(args) - 1
		return "(" + strings.Join(args[:last], ", ") + ") => " + args[last]
	case t.Is(Tuple):
		return "(" + strings.Join(args, ", ") + ")"
	case t.Is(Nothing) && t.Nullable:
		return "Null"
	case t.Erased:
		return t.Class.Name
	case t.Boxed && t.Is(Int):
		return "Integer"
	case t.Boxed && t.Is(Char):
		return "Character"
	case t.Boxed:
		return "java.lang." + t.Class.Name
	case len(args) == 0:
		return t.Class.Name
	}
	return t.Class.Name + "[" + strings.Join(args, ", ") + "]"
}

// Go spells t in Go, with the qualifiers of [Packages].
func (t *Type) Go() string {
	if t.Nullable {
		return "udf.Null[" + t.NotNull().Go() + "]"
	}
	args := make([]string, len(t.Args))
	for i, a := range t.Args {
		args[i] = a.Go()
	}
	switch t.Class {
	case Tuple:
		return "scala.Tuple" + strconv.Itoa(len(args)) + "[" + strings.Join(args, ", ") + "]"
	case Function:
		last := len(args) - 1
		return "func(" + strings.Join(args[:last], ", ") + ") (" + args[last] + ", error)"
	}
	spelling := t.Class.Go
	for i, a := range args {
		spelling = strings.ReplaceAll(spelling, "$"+strconv.Itoa(i), a)
	}
	return spelling
}
