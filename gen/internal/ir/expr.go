package ir

// Expr is a typed expression. A statement is an expression of type Unit, and
// one that never ends normally has type Nothing. Only leaves are shared.
type Expr interface{ Type() *Type }

// Typed gives a node its type.
type Typed struct{ T *Type }

// Type returns the node's type.
func (t Typed) Type() *Type { return t.T }

var unitType, nothingType, booleanType = Of(Unit), Of(Nothing), Of(Boolean)

type (
	statement struct{}
	jump      struct{}
	condition struct{}
)

func (statement) Type() *Type { return unitType }
func (jump) Type() *Type      { return nothingType }
func (condition) Type() *Type { return booleanType }

// Values.
type (
	// Const is a number, a Char, a Boolean (Int is 0 or 1) or a String.
	Const struct {
		T     *Type
		Int   int64
		Float float64
		Text  string
		// Hex and Char keep the user's spelling of an integer.
		Hex, Char bool
	}
	// Zero is the Go zero value of T: null, None, an empty collection or ().
	Zero struct{ Typed }
	// Ref reads a variable.
	Ref struct{ Var *Var }
	// Binary applies a Go operator, or >>>, to operands of one type; a shift
	// count is an Int. It wraps around, and integer division by zero throws.
	Binary struct {
		Typed
		Op   string
		L, R Expr
		// NonZero says that a divisor has been tested already.
		NonZero bool
	}
	// Unary is -, ^ or !.
	Unary struct {
		Op string
		X  Expr
	}
	// Cast converts a number as the JVM does.
	Cast struct {
		Typed
		X Expr
	}
	// Concat joins strings.
	Concat struct{ Parts []Expr }
	// MakeTuple builds a tuple, and Field reads item Index of one.
	MakeTuple struct {
		Typed
		Items []Expr
	}
	Field struct {
		X     Expr
		Index int
	}
	// Wrap makes a nullable value, a Some or a Success, as its type says.
	// Holds tells whether one has a value, and Unwrap returns that value; if
	// Checked, it throws NullPointerException for null.
	Wrap struct {
		Typed
		X Expr
	}
	Holds struct {
		condition
		X Expr
	}
	Unwrap struct {
		Typed
		X       Expr
		Checked bool
	}
	// Retype views X as another class with the same Go type.
	Retype struct {
		Typed
		X Expr
	}
	// Op is a library entry with a Go body. In its templates $0, $1 and so on
	// are the arguments, each of which Go uses, and $T is the result's Go type.
	Op struct {
		Typed
		Name                  string
		Go, Quiet, Each, Decl string
		Args                  []Expr
		// Generic marks arguments whose Go type the call has to infer.
		Generic bool
		// Cuts says that the result may hold half of a surrogate pair.
		Cuts bool
		// Severe exceptions are java.lang.Errors.
		Throws, ExactMessage, Severe, Mutates, Random bool
	}
	// Call calls another entry. With Spread, the last argument is a whole Seq.
	Call struct {
		Func   *Func
		Args   []Expr
		Spread bool
	}
	// Lambda is a closure. Its Effects are those of calling it; if it Throws,
	// the Go func also returns an error.
	Lambda struct {
		Typed
		Params  []*Var
		Body    Expr
		Effects Effects
	}
	// Apply calls the closure in a variable.
	Apply struct {
		Typed
		Func *Var
		Args []Expr
	}
)

// Control flow.
type (
	// Block runs Stmts and gives Value.
	Block struct {
		Stmts []Expr
		Value Expr
	}
	// Let declares a variable for the rest of its block.
	Let struct {
		statement
		Var  *Var
		Init Expr
	}
	// Assign changes a variable.
	Assign struct {
		statement
		Var   *Var
		Value Expr
	}
	// If chooses between two values.
	If struct {
		Typed
		Cond, Then, Else Expr
	}
	// While loops; Continue starts its next round.
	While struct {
		statement
		Cond, Body Expr
	}
	Continue struct {
		jump
		Loop *While
	}
	// ForEach runs Body for each element of a Go slice.
	ForEach struct {
		statement
		Var          *Var
		Source, Body Expr
	}
	// Labeled gives the value of Body, or of an Exit inside it.
	Labeled struct {
		Typed
		Body Expr
	}
	Exit struct {
		jump
		From  *Labeled
		Value Expr
	}
	// Throw throws X.
	Throw struct {
		jump
		X Expr
	}
	// Catch gives Body or, if that throws, Handler with the exception in Var.
	Catch struct {
		Typed
		Body    Expr
		Var     *Var
		Handler Expr
	}
	// Build runs Body and gives what it emitted into Sink, as a slice or a
	// String. A Lazy one may run interleaved with its consumer.
	Build struct {
		Typed
		Sink *Var
		Body Expr
		Lazy bool
	}
	Emit struct {
		statement
		Sink  *Var
		Value Expr
	}
	// Hoisted is a constant that is computed once, in a package variable.
	Hoisted struct {
		Name  string
		Value Expr
	}
)

// Type returns the constant's type.
func (e *Const) Type() *Type { return e.T }

// Type returns the variable's type.
func (e *Ref) Type() *Type { return e.Var.Type }

// Type returns the operand's type.
func (e *Unary) Type() *Type { return e.X.Type() }

// Type returns String.
func (*Concat) Type() *Type { return Of(String) }

// Type returns the item's type.
func (e *Field) Type() *Type { return e.X.Type().Args[e.Index] }

// Type returns the entry's result type.
func (e *Call) Type() *Type { return e.Func.Result }

// Type returns the type of the block's value.
func (e *Block) Type() *Type { return e.Value.Type() }

// Type returns the constant's type.
func (e *Hoisted) Type() *Type { return e.Value.Type() }

// IsString reports whether the Build makes a String and not a slice.
func (e *Build) IsString() bool { return e.T.Go() == "string" }
