// Package jregex is java.util.regex and scala.util.matching.Regex.
//
// A pattern that is known at generate time arrives here as a Go function, a
// [Program]. Any other is parsed when it is first used and runs on regexp2,
// which is the only source of errors while matching.
//
// Positions are byte offsets. Java can also stop between the halves of a
// surrogate pair; that position is two bytes into the character.
package jregex

import (
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Mode says where a match may lie.
type Mode uint8

// The modes of Matcher.find, lookingAt and matches.
const (
	Search Mode = iota
	Prefix
	Whole
)

// Program returns the start and end of the first match from start on, or -1
// twice. last is where \G matches. It fills groups unless that is nil.
type Program func(s string, start, last int, mode Mode, groups Spans) (int, int)

// Pattern is a regular expression. It is safe for concurrent use.
type Pattern struct {
	source string
	flags  syntax.Flags
	groups int
	names  map[string]int
	// One of program and fallback is set.
	program  Program
	fallback *fallback
	// literal is the pattern's text, if it is nothing else.
	literal string
	// labels are the group names given to Scala's constructor.
	labels     []string
	unanchored bool
}

// Compiled returns the pattern that program was generated from.
func Compiled(source string, flags int32, program Program) *Pattern {
	p := MustCompile(source, flags)
	p.program, p.fallback = program, nil
	return p
}

// MustCompile is Compile for a pattern that the generator has checked.
func MustCompile(source string, flags int32) *Pattern {
	p, err := newPattern(source, syntax.Flags(flags))
	if err != nil {
		panic(err)
	}
	return p
}

// Sure drops the error of a call that the generator has shown cannot fail.
func Sure[T any](result T, _ error) T { return result }

func newPattern(source string, flags syntax.Flags) (*Pattern, error) {
	if flags < 0 || flags >= syntax.UnicodeClasses<<1 {
		return nil, jvm.IllegalArgumentException.New("Unknown flag 0x" + strconv.FormatUint(uint64(uint32(flags)), 16))
	}
	tree, err := syntax.Parse(source, flags)
	if err != nil && err.Unsupported {
		return nil, jvm.Unsupported("this regular expression: " + err.Error())
	} else if err != nil {
		return nil, jvm.PatternSyntaxException.New(err.Error())
	}
	p := &Pattern{source: source, flags: tree.Flags, groups: tree.Groups, names: tree.Names}
	if p.literal, _ = tree.Root.Text(); p.literal != "" {
		p.program = p.findLiteral
	} else {
		p.fallback = newFallback(tree)
	}
	return p, nil
}

func (p *Pattern) findLiteral(s string, start, _ int, mode Mode, _ Spans) (int, int) {
	at := -1
	if mode == Search {
		at = strings.Index(s[start:], p.literal)
	} else if rest, ok := strings.CutPrefix(s[start:], p.literal); ok && (mode == Prefix || rest == "") {
		at = 0
	}
	if at < 0 {
		return -1, -1
	}
	return start + at, start + at + len(p.literal)
}

// The cache is emptied when the patterns in it add up to cacheSize bytes.
const (
	cacheSize = 512 << 10
	entrySize = 128
)

type cacheKey struct {
	source string
	flags  int32
}

type cacheEntry struct {
	cacheKey
	pattern *Pattern
	err     error
}

var cache struct {
	// latest saves the lock when every row has the same pattern.
	latest atomic.Pointer[cacheEntry]
	sync.RWMutex
	entries map[cacheKey]*cacheEntry
	size    int
}

// Compile is Pattern.compile. It remembers recent patterns, bad ones too.
func Compile(source string, flags int32) (*Pattern, error) {
	key := cacheKey{source, flags}
	if e := cache.latest.Load(); e != nil && e.cacheKey == key {
		return e.pattern, e.err
	}
	cache.RLock()
	e := cache.entries[key]
	cache.RUnlock()
	if e != nil {
		return e.pattern, e.err
	}
	e = &cacheEntry{cacheKey: cacheKey{strings.Clone(source), flags}}
	e.pattern, e.err = newPattern(e.source, syntax.Flags(flags))
	cache.Lock()
	defer cache.Unlock()
	if cache.size += entrySize + len(source); cache.entries == nil || cache.size > cacheSize {
		cache.entries, cache.size = map[cacheKey]*cacheEntry{}, entrySize+len(source)
	}
	cache.entries[e.cacheKey] = e
	cache.latest.Store(e)
	return e.pattern, e.err
}

// String returns the pattern's source.
func (p *Pattern) String() string { return p.source }

// Flags is Pattern.flags.
func (p *Pattern) Flags() int32 { return int32(p.flags) }

// Unanchored returns a Regex whose extractor and matches search, or do not.
func (p *Pattern) Unanchored(unanchored bool) *Pattern {
	q := *p
	q.unanchored = unanchored
	return &q
}

// Labelled returns a Regex whose groups also go by the given names, in order.
func (p *Pattern) Labelled(labels ...string) *Pattern {
	q := *p
	q.labels = labels
	return &q
}

// Quote is Pattern.quote.
func Quote(mem *udf.Arena, s string) string {
	return jvm.Concat(mem, `\Q`, strings.ReplaceAll(s, `\E`, `\E\\E\Q`), `\E`)
}
