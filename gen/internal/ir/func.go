package ir

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Func is one entry of a config.
type Func struct {
	// Name is the entry's name, and GoName that of its Go function.
	Name, GoName string
	Params       []*Var
	// Variadic says that the last parameter, a Seq, is ...T in Go.
	Variadic bool
	Result   *Type
	// Constant marks a helper that is a value and not a function.
	Constant bool
	// Throws says that the Go function also returns an error.
	Throws        bool
	Deterministic bool
	// Severe says that it may throw a java.lang.Error, and Mutates that it may
	// change an Array argument.
	Severe, Mutates bool
	// Cuts says that it may leave half of a surrogate pair in a String. If it
	// Mends, the exported function writes that as "?", as a column would.
	Cuts, Mends bool
	// NullOnError says that nobody reads the message of the function's error.
	NullOnError bool
	// ArenaName, if set, names the unexported function that holds the body. It
	// takes a *udf.Arena before the parameters, and kernels call it.
	ArenaName string
	// Longer lists the other functions' names that start with this one's, in
	// their unexported form.
	Longer []string
	// Body is nil for a function written in Go.
	Body Expr
}

// Shadowed reports whether a package-level name that starts with this function's
// could be one of another function's too.
func (fn *Func) Shadowed(name string) bool {
	return slices.ContainsFunc(fn.Longer, func(other string) bool { return strings.HasPrefix(name, other) })
}

// Var is a parameter or a local variable. Two are the same only if they are
// the same pointer.
type Var struct {
	Name    string
	Type    *Type
	Mutable bool
	// Synthetic variables were not named by the user, and may be inlined.
	Synthetic bool
	// Closure is the variable's value, if that is a known closure.
	Closure *Lambda
}

// Error is a fault in the source of one entry.
type Error struct {
	// Key is the config key at fault, or empty for "fun". For "imports", Index
	// says which one.
	Key   string
	Index int
	// Start and End are byte offsets into the key's value.
	Start, End    int
	Message, Hint string
}

func (e *Error) Error() string { return e.Message }

// Unexported returns name with a lower-case first letter.
func Unexported(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToLower(first)) + name[size:]
}
