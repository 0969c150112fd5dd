package jnet

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	errSyntax   = jvm.URISyntaxException.New("Illegal character or missing part in URI")
	errCreate   = jvm.IllegalArgumentException.New("Illegal character or missing part in URI")
	errRelative = jvm.IllegalArgumentException.New("URI is not absolute")
)

// The character classes of RFC 2396, as bits of the table classes.
const (
	letter = 1 << iota
	digit
	inScheme
	inLabel
	inUser
	inRegistry
	inPath
	inQuery
	inZone
	inForm
	inBrackets
)

var classes = func() (table [256]uint16) {
	const (
		letters    = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
		digits     = "0123456789"
		unreserved = letters + digits + "_-!.~'()*"
	)
	for class, members := range map[uint16]string{
		letter: letters, digit: digits, inScheme: letters + digits + "+-.", inLabel: letters + digits + "-",
		inUser: unreserved + ";:&=+$,", inRegistry: unreserved + "$,;:@&=+", inPath: unreserved + ":@&=+$,;/",
		inQuery: unreserved + ";/?:@&=+$,[]", inZone: letters + digits + "_.", inForm: letters + digits + "-_.*",
		inBrackets: "[]",
	} {
		for _, c := range members {
			table[c] |= class
		}
	}
	return table
}()

// span counts the bytes of a class that s starts with.
func span(s string, class uint16) (n int) {
	for n < len(s) && classes[s[n]]&class != 0 {
		n++
	}
	return n
}

// escaped reports whether s has only characters of the class, escapes, and
// visible characters beyond ASCII.
func escaped(s string, class uint16) bool {
	for s = s[span(s, class):]; s != ""; s = s[span(s, class):] {
		r, size := jvm.DecodeRune(s)
		if r == '%' && len(s) >= 3 && isHex(s[1]) && isHex(s[2]) {
			size = 3
		} else if r < utf8.RuneSelf || unicode.In(r, unicode.Z, unicode.Cc) {
			return false
		}
		s = s[size:]
	}
	return true
}

func isHex(c byte) bool { return c-'0' <= 9 || (c|0x20)-'a' < 6 }

// URI is java.net.URI. Its parts are raw: escapes are not decoded.
type URI struct {
	Text, SchemeSpecificPart                                 string
	Scheme, Authority, UserInfo, Host, Path, Query, Fragment udf.Null[string]
	Port                                                     int32
}

// ParseURI is URI's constructor.
func ParseURI(s string) (URI, error) {
	u := URI{Text: s, Port: -1}
	if !u.parse() {
		return URI{}, errSyntax
	}
	return u, nil
}

// CreateURI is URI.create.
func CreateURI(s string) (URI, error) {
	u, err := ParseURI(s)
	if err != nil {
		return URI{}, errCreate
	}
	return u, nil
}

func (u *URI) parse() bool {
	var rest string
	if rest, u.Fragment = cut(u.Text, '#'); !escaped(u.Fragment.V, inQuery) {
		return false
	}
	if scheme, after := cut(rest, ':'); after.Valid {
		if span(scheme, inScheme) == len(scheme) && span(scheme, letter) > 0 {
			u.Scheme, rest = udf.Some(scheme), after.V
		} else if !strings.ContainsAny(scheme, "/?") {
			return false
		}
	}
	if u.SchemeSpecificPart = rest; u.Scheme.Valid && !strings.HasPrefix(rest, "/") {
		return rest != "" && escaped(rest, inQuery)
	}
	rest, u.Query = cut(rest, '?')
	if after, ok := strings.CutPrefix(rest, "//"); ok {
		authority, _ := cut(after, '/')
		rest = after[len(authority):]
		switch {
		case authority == "":
			if rest == "" && !u.Query.Valid && !u.Fragment.Valid {
				return false
			}
		case u.parseServer(authority) || escaped(authority, inRegistry):
			u.Authority = udf.Some(authority)
		default:
			return false
		}
	}
	u.Path = udf.Some(rest)
	return escaped(rest, inPath) && escaped(u.Query.V, inQuery)
}

// parseServer sets the user, host and port if the authority has that form.
func (u *URI) parseServer(authority string) bool {
	var user udf.Null[string]
	if name, rest := cut(authority, '@'); rest.Valid {
		user, authority = udf.Some(name), rest.V
	}
	host, _ := cut(authority, ':')
	if strings.HasPrefix(authority, "[") {
		address, rest := cut(authority[1:], ']')
		if _, zone := cut(address, '%'); !rest.Valid || !isIPv6(address) || span(zone.V, inZone) < len(zone.V) {
			return false
		}
		host = authority[:len(address)+2]
	} else if !isHostName(host) && !isIPv4(host) {
		return false
	}
	port := int32(-1)
	if rest := authority[len(host):]; rest != "" && rest != ":" {
		var err error
		if port, err = jvm.ParseIntQuiet(rest[1:]); err != nil || rest[0] != ':' || span(rest[1:], digit) < len(rest)-1 {
			return false
		}
	}
	if !escaped(user.V, inUser) {
		return false
	}
	u.UserInfo, u.Host, u.Port = user, udf.Some(host), port
	return true
}

func isHostName(host string) bool {
	for rest := host; ; {
		n := span(rest, inLabel)
		if n == 0 || rest[0] == '-' || rest[n-1] == '-' || n < len(rest) && rest[n] != '.' {
			return false
		}
		if n+1 >= len(rest) { // Of several labels, the last starts with a letter.
			return len(rest) == len(host) || classes[rest[0]]&letter != 0
		}
		rest = rest[n+1:]
	}
}

func isIPv4(host string) bool {
	count := 0
	for part := range strings.SplitSeq(host, ".") {
		if n, err := jvm.ParseIntQuiet(part); err != nil || n > 255 || span(part, digit) < len(part) {
			return false
		}
		count++
	}
	return count == 4
}

// URL is toURL.
func (u URI) URL() (URL, error) {
	if !u.Scheme.Valid {
		return URL{}, errRelative
	}
	return ParseURL(u.Text)
}

// Unescape decodes a part of a URI. With keepBrackets, what is between square
// brackets stays as it is.
func Unescape(mem *udf.Arena, part udf.Null[string], keepBrackets bool) udf.Null[string] {
	s := part.V
	if !strings.Contains(s, "%") {
		return part
	}
	scratch, out, bracketed := mem.Bytes(len(s)/3), mem.Bytes(len(s)), false
	for s != "" {
		if bracketed = keepBrackets && (s[0] == '[' || bracketed && s[0] != ']'); s[0] == '%' && !bracketed {
			out, s, _ = appendEscapes(out, scratch, s, jvm.UTF8) // The parser has checked them.
		} else {
			out, s = append(out, s[0]), s[1:]
		}
	}
	return udf.Some(mem.String(out))
}
