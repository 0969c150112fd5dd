package ir

// Expr is a typed expression.
type Expr interface{ Type() *Type }
