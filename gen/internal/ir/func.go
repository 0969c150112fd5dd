package ir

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
	// NullOnError says that nobody reads the message of the function's error.
	NullOnError bool
	// ArenaName, if set, names the unexported function that holds the body. It
	// takes a *udf.Arena before the parameters, and kernels call it.
	ArenaName string
	// Body is nil for a function written in Go.
	Body Expr
}

// Var is a parameter or a local variable. Two are the same only if they are
// the same pointer.
type Var struct {
	Name    string
	Type    *Type
	Mutable bool
	// Synthetic variables were not named by the user, and may be inlined.
	Synthetic bool
}

// Error is a fault in the source of one entry.
type Error struct {
	// Start and End are byte offsets into the entry's fun.
	Start, End    int
	Message, Hint string
}

func (e *Error) Error() string { return e.Message }
