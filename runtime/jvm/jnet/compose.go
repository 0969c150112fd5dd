package jnet

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// quote escapes what a part of a URI may not hold, and every percent sign.
func quote(mem *udf.Arena, part udf.Null[string], class uint16) udf.Null[string] {
	part.V = percentEncode(mem, part.V, func(r rune) bool {
		return r < utf8.RuneSelf && classes[r]&class == 0 || unicode.In(r, unicode.Z, unicode.Cc)
	})
	return part
}

// ASCII is toASCIIString, for a text in NFC.
func ASCII(mem *udf.Arena, text string) string {
	return percentEncode(mem, text, func(r rune) bool { return r >= utf8.RuneSelf })
}

func percentEncode(mem *udf.Arena, s string, needed func(rune) bool) string {
	const digits = "0123456789ABCDEF"
	out := mem.Bytes(3 * len(s))
	for s != "" {
		r, size := jvm.DecodeRune(s)
		for _, c := range []byte(s[:size]) {
			if needed(r) {
				out = append(out, '%', digits[c>>4], digits[c&15])
			} else {
				out = append(out, c)
			}
		}
		s = s[size:]
	}
	return mem.String(out)
}

func compose(mem *udf.Arena, scheme, authority, path, query, fragment udf.Null[string]) (URI, error) {
	if scheme.Valid && path.V != "" && path.V[0] != '/' {
		return URI{}, errSyntax
	}
	u := URI{
		Scheme: scheme, Authority: authority,
		Path: quote(mem, path, inPath), Query: quote(mem, query, inQuery), Fragment: quote(mem, fragment, inQuery),
	}
	return ParseURI(u.rewritten(mem).Text)
}

// URIWithAuthority is the constructor of five parts.
func URIWithAuthority(mem *udf.Arena, scheme, authority, path, query, fragment udf.Null[string]) (URI, error) {
	address := ""
	if end := strings.IndexByte(authority.V, ']'); end > 0 && authority.V[0] == '[' && strings.Contains(authority.V, ":") {
		address, authority.V = authority.V[:end+1], authority.V[end+1:]
	}
	authority.V = jvm.Concat(mem, address, quote(mem, authority, inRegistry|inBrackets).V)
	return compose(mem, scheme, authority, path, query, fragment)
}

// URIWithHost is the constructor of seven parts.
func URIWithHost(mem *udf.Arena, scheme, user, host udf.Null[string], port int32, path, query, fragment udf.Null[string]) (URI, error) {
	if strings.Contains(host.V, ":") && host.V[0] != '[' && !strings.HasSuffix(host.V, "]") {
		host.V = jvm.Concat(mem, "[", host.V, "]")
	}
	if host.Valid {
		host.V = server(mem, quote(mem, user, inUser), host.V, port)
	}
	u, err := compose(mem, scheme, host, path, query, fragment)
	if u.Authority.Valid && !u.Host.Valid {
		return URI{}, errSyntax
	}
	return u, err
}
