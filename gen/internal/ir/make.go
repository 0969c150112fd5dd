package ir

import "slices"

// IntConst returns an Int.
func IntConst(v int64) *Const { return &Const{T: Of(Int), Int: v} }

// TextConst returns a String.
func TextConst(s string) *Const { return &Const{T: Of(String), Text: s} }

// BoolConst returns a Boolean.
func BoolConst(b bool) *Const {
	if b {
		return &Const{T: booleanType, Int: 1}
	}
	return &Const{T: booleanType}
}

// IsBool reports whether e is the constant b.
func IsBool(e Expr, b bool) bool {
	c, ok := e.(*Const)
	return ok && c.T.Is(Boolean) && (c.Int != 0) == b
}

// ZeroOf returns t's zero value.
func ZeroOf(t *Type) Expr {
	if t.Primitive() || t.Is(String) && !t.Nullable {
		return &Const{T: t}
	}
	return &Zero{Typed{t}}
}

// NoOp returns ().
func NoOp() Expr { return ZeroOf(unitType) }

// IsNoOp reports whether e is ().
func IsNoOp(e Expr) bool {
	z, ok := e.(*Zero)
	return ok && z.T.Is(Unit)
}

// Then returns value, computed after stmts.
func Then(stmts []Expr, value Expr) Expr {
	if slices.ContainsFunc(stmts, IsAtom) {
		stmts = slices.DeleteFunc(slices.Clone(stmts), IsAtom)
	}
	if len(stmts) == 0 {
		return value
	}
	if block, ok := value.(*Block); ok {
		return &Block{append(stmts[:len(stmts):len(stmts)], block.Stmts...), block.Value}
	}
	return &Block{stmts, value}
}

// Do returns stmts as one statement.
func Do(stmts ...Expr) Expr { return Then(stmts, NoOp()) }

// When returns a statement that runs body if cond holds.
func When(cond, body Expr) Expr { return &If{Typed{unitType}, cond, body, NoOp()} }

// Template returns a pure Op.
func Template(t *Type, template string, args ...Expr) *Op {
	return &Op{Typed: Typed{t}, Go: template, Args: args}
}

// IsAtom reports whether e costs nothing and always has one value, so that it
// may be repeated or moved freely.
func IsAtom(e Expr) bool {
	switch e := e.(type) {
	case *Const, *Zero, *Hoisted:
		return true
	case *Ref:
		return !e.Var.Mutable
	case *Field:
		return IsAtom(e.X)
	case *Retype:
		return IsAtom(e.X)
	case *Unwrap:
		return !e.Checked && IsAtom(e.X)
	}
	return false
}

// CopyAtom returns a copy of an atom that shares only its leaf.
func CopyAtom(e Expr) Expr {
	switch e := e.(type) {
	case *Field:
		return &Field{CopyAtom(e.X), e.Index}
	case *Retype:
		return &Retype{e.Typed, CopyAtom(e.X)}
	case *Unwrap:
		return &Unwrap{e.Typed, CopyAtom(e.X), false}
	}
	return e
}

// Names of the Ops that passes recognise.
const (
	SliceLiteral = "slice literal"
	SliceLength  = "slice length"
	Failure      = "failure"
	// CaughtException reads the exception in a Failure.
	CaughtException = "caught exception"
	// ClassTest tests an exception's class, and does not read its message.
	ClassTest = "class test"
)
