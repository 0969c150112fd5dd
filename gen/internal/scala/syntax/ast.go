// Package syntax parses the Scala that a lambda may hold.
package syntax

// Span is a range of bytes in the source.
type Span struct{ Start, End int }

// Pos returns the span itself, which makes every node that embeds one a Node.
func (s Span) Pos() Span { return s }

// Node is an expression, a statement or a pattern. Patterns share the nodes of
// the expressions that they look like.
type Node interface{ Pos() Span }

// LitKind is the type of a literal.
type LitKind uint8

// The kinds of literal.
const (
	IntLit LitKind = iota
	LongLit
	FloatLit
	DoubleLit
	CharLit
	StringLit
	BoolLit
	NullLit
	UnitLit
)

type (
	// Literal holds a number, a Char or a Boolean in Int or Float, a String in Text.
	Literal struct {
		Span
		Kind  LitKind
		Int   int64
		Float float64
		Text  string
		Hex   bool
	}
	// Interpolated is s"...", f"..." or raw"...". It has one more part than arguments.
	Interpolated struct {
		Span
		Prefix string
		Parts  []string
		Args   []Node
	}
	// Ident is a name; "_" in a pattern matches anything.
	Ident struct {
		Span
		Name       string
		Backquoted bool
	}
	// Select is X.Name.
	Select struct {
		Span
		X    Node
		Name *Ident
	}
	// Apply is Fun(Args). An infix call a op b is a.op(b); with a right-binding
	// operator it is b.op(a), and Flipped.
	Apply struct {
		Span
		Fun            Node
		Args           []Node
		Infix, Flipped bool
	}
	// TypeApply is Fun[Types].
	TypeApply struct {
		Span
		Fun   Node
		Types []*Type
	}
	// New names a constructor, which an Apply calls.
	New struct {
		Span
		Type *Type
	}
	// Tuple is (a, b).
	Tuple struct {
		Span
		Items []Node
	}
	// Typed is X: Type.
	Typed struct {
		Span
		X    Node
		Type *Type
	}
	// Splat is X: _* in arguments, and _* (with X nil) in a pattern.
	Splat struct {
		Span
		X Node
	}
	// Assign is Target = Value, or a named argument.
	Assign struct {
		Span
		Target, Value Node
	}
	// Block is { Stmts }.
	Block struct {
		Span
		Stmts []Node
	}
	// If has a nil Else when there is none.
	If struct {
		Span
		Cond, Then, Else Node
	}
	// While is a loop; with BodyFirst, do ... while.
	While struct {
		Span
		Cond, Body Node
		BodyFirst  bool
	}
	// For is a loop or, with Yield, a comprehension.
	For struct {
		Span
		Clauses []Clause
		Body    Node
		Yield   bool
	}
	// Match is X match { Cases }; with X nil, the function { Cases }.
	Match struct {
		Span
		X     Node
		Cases []Case
	}
	// Try is try Body catch { Cases } finally Finally.
	Try struct {
		Span
		Body    Node
		Cases   []Case
		Finally Node
	}
	// Throw is throw X.
	Throw struct {
		Span
		X Node
	}
	// Return is return X.
	Return struct {
		Span
		X Node
	}
	// Lambda is (Params) => Body.
	Lambda struct {
		Span
		Params []Param
		Body   Node
	}
	// Val is a val, a var or a lazy val.
	Val struct {
		Span
		Pattern                 Node
		Type                    *Type
		Init                    Node
		Mutable, Lazy, Implicit bool
	}
	// Def is a local method.
	Def struct {
		Span
		Signature
		Body Node
	}
	// CaseClass is case class Name(Fields) { Methods }.
	CaseClass struct {
		Span
		Name    string
		Fields  []Param
		Methods []*Def
	}
	// Alias is type Name = Type.
	Alias struct {
		Span
		Name string
		Type *Type
	}
	// Import brings members of the package or object Path into scope.
	Import struct {
		Span
		Path      []string
		Selectors []Selector
	}
	// Bind is the pattern Name @ Pattern.
	Bind struct {
		Span
		Name    string
		Pattern Node
	}
	// Alternatives is the pattern a | b.
	Alternatives struct {
		Span
		Items []Node
	}
)

// Clause of a for is a generator (Pattern <- X), a definition (Pattern = X) or,
// with no Pattern, a guard.
type Clause struct {
	Pattern, X Node
	Generator  bool
}

// Case is case Pattern if Guard => Body.
type Case struct{ Pattern, Guard, Body Node }

// Selector imports Name as As. Name "_" imports everything; As "_" hides Name.
type Selector struct {
	Span
	Name, As string
}

// Signature is the head of a def, or of a library entry.
type Signature struct {
	Name       string
	TypeParams []string
	Lists      [][]Param
	Result     *Type
}

// Param is a parameter, whose Type and Default may be nil.
type Param struct {
	Span
	Name    string
	Type    *Type
	Default Node
}

// The names of the types that have their own syntax. A function type's
// arguments are its parameters and then its result.
const (
	TupleType    = "()"
	FunctionType = "=>"
)

// Type is a type as written.
type Type struct {
	Span
	Name     string
	Args     []*Type
	Nullable bool // T?, in library entries
	Repeated bool // T*
	ByName   bool // => T
}

// Error is a syntax error.
type Error struct {
	Span
	Message, Hint string
}

func (e *Error) Error() string { return e.Message }
