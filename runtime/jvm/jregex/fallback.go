package jregex

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf16"

	"github.com/dlclark/regexp2/v2"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// Limits on one search by regexp2. The stack is counted in words.
const (
	searchTimeout = 10 * time.Second
	maxStack      = 16 << 20
)

var (
	errTooDeep = jvm.StackOverflowError.New("the regular expression backtracks too deeply")
	errTooSlow = jvm.StackOverflowError.New("the regular expression ran for " + searchTimeout.String() + " on one value")
)

// fallback runs a pattern on regexp2, with a translation for each dialect.
type fallback struct {
	tree     *syntax.Tree
	usesLast bool
	timeout  time.Duration
	engines  [Whole + 1][textKinds][2][2]atomic.Pointer[engine]
}

type engine struct {
	re  *regexp2.Regexp
	err error
}

func newFallback(tree *syntax.Tree) *fallback {
	return &fallback{tree: tree, usesLast: tree.Root.Has(syntax.LastEnd), timeout: searchTimeout}
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (f *fallback) engine(d dialect) (*regexp2.Regexp, error) {
	slot := &f.engines[d.mode][d.text][bit(d.resumed)][bit(d.groups)]
	e := slot.Load()
	if e == nil {
		e = new(engine)
		e.re, e.err = f.compile(d)
		slot.Store(e)
	}
	return e.re, e.err
}

func (f *fallback) compile(d dialect) (*regexp2.Regexp, error) {
	if part := Inexact(f.tree, d.groups, d.text&hasPairs != 0); part != "" {
		return nil, jvm.Unsupported("matching exactly as Java does " + part)
	}
	re, err := regexp2.Compile(translate(f.tree, d), regexp2.OptionMaxBacktrackingStackSize(maxStack))
	if err != nil {
		return nil, jvm.Unsupported("this regular expression: " + err.Error())
	}
	re.MatchTimeout = f.timeout
	return re, nil
}

// run is a Program that can fail.
func (f *fallback) run(text *units, from, last int, mode Mode, groups Spans) (start, end int, err error) {
	start, end = -1, -1
	re, err := f.engine(dialect{mode: mode, text: text.kind, resumed: f.usesLast && last < from, groups: groups != nil})
	if err != nil {
		return start, end, err
	}
	err = re.FindRunesMatches(text.runes, text.index(from), func(m regexp2.MatchView) bool {
		start, end = text.span(m.GroupRange(0))
		for group := 1; group <= len(groups)/spanSize; group++ {
			first, last := text.span(m.GroupRange(group))
			groups.Set(group, first, last)
		}
		return false
	})
	switch {
	case errors.Is(err, regexp2.ErrMatchTimeout):
		return -1, -1, errTooSlow
	case err != nil:
		return -1, -1, errTooDeep
	}
	return start, end, nil
}

// units is a text in UTF-16 units.
type units struct {
	runes []rune
	// offsets gives each unit's position, and the end's. It is empty for ASCII.
	offsets []int
	kind    textKind
}

var unitsPool = sync.Pool{New: func() any { return new(units) }}

func newUnits(s string) *units {
	u := unitsPool.Get().(*units)
	u.runes, u.offsets, u.kind = u.runes[:0], u.offsets[:0], 0
	if jvm.IsASCII(s) {
		for _, c := range []byte(s) {
			u.runes = append(u.runes, rune(c))
		}
		return u
	}
	for i := 0; i < len(s); {
		r, size := syntax.DecodeRune(s[i:])
		if u.kind |= kindOf(r); r > 0xFFFF {
			r, _ = utf16.EncodeRune(r)
			size = 2
		}
		u.runes, u.offsets, i = append(u.runes, standIn(r)), append(u.offsets, i), i+size
	}
	u.offsets = append(u.offsets, len(s))
	return u
}

func (u *units) index(position int) int {
	if len(u.offsets) == 0 {
		return position
	}
	index, _ := slices.BinarySearch(u.offsets, position)
	return index
}

func (u *units) span(index, length int, matched bool) (start, end int) {
	switch {
	case !matched:
		return -1, -1
	case len(u.offsets) == 0:
		return index, index + length
	}
	return u.offsets[index], u.offsets[index+length]
}
