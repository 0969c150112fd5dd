package jsonc

import (
	"strings"
	"unicode/utf8"
)

// Kind is the type of a JSON value.
type Kind uint8

// The kinds of JSON values.
const (
	Null Kind = iota
	Bool
	Number
	String
	Array
	Object
)

// String names the kind as an error message would: "an array".
func (k Kind) String() string {
	return [...]string{"null", "true or false", "a number", "a string", "an array", "an object"}[k]
}

// Value is a JSON value and its place in a [Document].
type Value struct {
	Kind   Kind
	Offset int
	// Raw is the value as plain JSON, with comments and trailing commas blanked.
	Raw string
	// Text is a decoded String, or a Number or Bool as written.
	Text    string
	Items   []*Value
	Members []Member
}

// Member is a key of an object and its value.
type Member struct {
	Key    string
	Offset int // of the key
	Value  *Value
}

// Get returns the value of an object's key, or nil.
func (v *Value) Get(key string) *Value {
	for _, m := range v.Members {
		if m.Key == key {
			return m.Value
		}
	}
	return nil
}

// OffsetOf returns where in the document byte i of a string's Text is written.
// Past the end of Text it returns the offset of the closing quote.
func (v *Value) OffsetOf(i int) int {
	raw := 1
	for decoded := 0; decoded < min(i, len(v.Text)); {
		r, size := utf8.DecodeRuneInString(v.Text[decoded:])
		decoded += size
		switch {
		case v.Raw[raw] != '\\':
			raw += size
		case !strings.HasPrefix(v.Raw[raw:], `\u`):
			raw += len(`\n`)
		case r > 0xFFFF:
			raw += len(`\uD83D\uDE00`)
		default:
			raw += len(`\u00E9`)
		}
	}
	return v.Offset + raw
}
