package jvm

import "strings"

// Tokenizer is a java.util.StringTokenizer.
type Tokenizer struct{ rest, delimiters string }

// NewTokenizer returns the tokens of s between any of the delimiters.
func NewTokenizer(s, delimiters string) *Tokenizer {
	return &Tokenizer{strings.TrimLeft(s, delimiters), delimiters}
}

// HasNext is hasMoreTokens.
func (t *Tokenizer) HasNext() bool { return t.rest != "" }

var errNoToken = NoSuchElementException.New("")

// Next is nextToken.
func (t *Tokenizer) Next() (string, error) {
	if t.rest == "" {
		return "", errNoToken
	}
	token := t.rest
	if end := strings.IndexAny(token, t.delimiters); end >= 0 {
		token = token[:end]
	}
	t.rest = strings.TrimLeft(t.rest[len(token):], t.delimiters)
	return token, nil
}

// Count is countTokens.
func (t *Tokenizer) Count() (count int32) {
	for ahead := *t; ahead.HasNext(); count++ {
		_, _ = ahead.Next()
	}
	return count
}
