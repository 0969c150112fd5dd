package jregex

import (
	"strings"

	"github.com/udfgen/udfgen/runtime/internal/word"
	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	errNoEscaped = jvm.IllegalArgumentException.New("character to be escaped is missing")
	errReference = jvm.IllegalArgumentException.New("Illegal group reference")
)

// ReplaceAll is String.replaceAll and Regex.replaceAllIn.
func (p *Pattern) ReplaceAll(mem *udf.Arena, s, replacement string) (string, error) {
	return p.replace(mem, s, replacement, true)
}

// ReplaceFirst is String.replaceFirst and Regex.replaceFirstIn.
func (p *Pattern) ReplaceFirst(mem *udf.Arena, s, replacement string) (string, error) {
	return p.replace(mem, s, replacement, false)
}

// Replace is ReplaceAll or ReplaceFirst. A null replacement fails only if used.
func (p *Pattern) Replace(mem *udf.Arena, s string, replacement udf.Null[string], all bool) (string, error) {
	if replacement.Valid {
		return p.replace(mem, s, replacement.V, all)
	}
	start, _, err := p.first(s, Search, nil)
	if start >= 0 {
		return "", jvm.ErrNullPointer
	}
	return s, err
}

// CanReplace reports whether a replacement is well formed for this pattern.
func (p *Pattern) CanReplace(replacement string) bool {
	m := Match{pattern: p, groups: p.newSpans(nil)}
	_, err := m.expand(nil, replacement)
	return err == nil
}

func (p *Pattern) replace(mem *udf.Arena, s, replacement string, all bool) (string, error) {
	f := p.finder(s, nil)
	if p.groups > 0 && !IsPlain(replacement) {
		f.groups = p.newSpans(mem)
	}
	out, err := f.replace(mem, replacement, all)
	f.close()
	return out, err
}

func (f *finder) replace(mem *udf.Arena, replacement string, all bool) (string, error) {
	found, err := f.next()
	if !found {
		return f.text, err
	}
	s, plain := f.text, IsPlain(replacement)
	// String takes back the room that is not used.
	out, from := mem.Bytes(min(2*len(s), len(s)+4096)+8*len(replacement)+word.BlockSize), 0
	for found {
		out, from = jvm.AppendString(out, cut(s, from, f.start)), f.end
		if plain {
			out = jvm.AppendString(out, replacement)
		} else if out, err = f.expand(out, replacement); err != nil {
			return "", err
		}
		if len(out) > jvm.MaxSize {
			return "", jvm.ErrTooLarge
		}
		if !all {
			break
		}
		found, err = f.next()
	}
	return mem.String(jvm.AppendString(out, cut(s, from, len(s)))), err
}

// IsPlain reports whether a replacement stands for itself.
func IsPlain(replacement string) bool { return plainPrefix(replacement) == len(replacement) }

func plainPrefix(replacement string) (n int) {
	for n < len(replacement) && replacement[n] != '$' && replacement[n] != '\\' {
		n++
	}
	return n
}

// expand appends the replacement with its references filled in.
func (m *Match) expand(out []byte, replacement string) ([]byte, error) {
	for rest := replacement; rest != ""; {
		switch n := plainPrefix(rest); {
		case n > 0:
			out, rest = jvm.AppendString(out, rest[:n]), rest[n:]
		case rest == `\`:
			return nil, errNoEscaped
		case rest[0] == '\\':
			n = NextChar(rest, 1)
			out, rest = jvm.AppendString(out, rest[1:n]), rest[n:]
		default:
			group, n, err := m.reference(rest[1:])
			if err != nil {
				return nil, err
			}
			if out, rest = jvm.AppendString(out, m.group(group).V), rest[1+n:]; len(out) > jvm.MaxSize {
				return nil, jvm.ErrTooLarge
			}
		}
	}
	return out, nil
}

// reference reads what follows a $. A number takes as many digits as still
// name a group.
func (m *Match) reference(s string) (group, size int, err error) {
	if rest, ok := strings.CutPrefix(s, "{"); ok {
		name, _, closed := strings.Cut(rest, "}")
		if !closed {
			return 0, 0, errReference
		}
		number, err := m.number(name)
		return int(number), len(name) + 2, err
	}
	for ; size < len(s) && s[size]-'0' <= 9; size++ {
		longer := group*10 + int(s[size]-'0')
		if size > 0 && longer > m.pattern.groups {
			break
		}
		group = longer
	}
	if size == 0 {
		return 0, 0, errReference
	}
	return group, size, m.check(int32(group), jvm.IndexOutOfBoundsException)
}

// QuoteReplacement is Matcher.quoteReplacement.
func QuoteReplacement(mem *udf.Arena, s string) string {
	if IsPlain(s) {
		return s
	}
	out := mem.Bytes(2 * len(s))
	for _, c := range []byte(s) {
		if c == '$' || c == '\\' {
			out = append(out, '\\')
		}
		out = append(out, c)
	}
	return mem.String(out)
}
