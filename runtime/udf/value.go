// Package udf holds what every UDF shares: value types, vectors, kernels and
// the registry. It is pure Go and knows no engine.
package udf

// Date is a calendar day, counted from 1970-01-01.
type Date int32

// Timestamp is an instant, in microseconds from 1970-01-01T00:00:00Z.
type Timestamp int64

// Null is a T that may be NULL. The zero value is NULL, and V is always T's
// zero value in a NULL, so that == compares two of them.
type Null[T any] struct {
	V     T
	Valid bool
}

// Some returns v as a value that is not NULL.
func Some[T any](v T) Null[T] { return Null[T]{V: v, Valid: true} }

// Or returns the value, or fallback for NULL.
func (n Null[T]) Or(fallback T) T {
	if n.Valid {
		return n.V
	}
	return fallback
}
