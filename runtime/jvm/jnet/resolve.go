package jnet

import (
	"bytes"
	"cmp"
	"strings"
	"unicode"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// directory returns a path up to and including its last slash.
func directory(path string) string { return path[:strings.LastIndexByte(path, '/')+1] }

// Resolve is resolve.
func (u URI) Resolve(mem *udf.Arena, child URI) URI {
	switch path := child.Path.V; {
	case !u.Path.Valid || child.Scheme.Valid:
		return child
	case child.Authority.Valid:
		child.Scheme = u.Scheme
		return child.rewritten(mem)
	case path == "" && child.Fragment.Valid && !child.Query.Valid:
		if child.Fragment == u.Fragment {
			return u
		}
		child.Query = u.Query
	case strings.HasPrefix(path, "/"):
		u.Path = child.Path
	case u.Path.V == "" && path != "" && u.Scheme.Valid:
		u.Path.V = normalPath(mem, jvm.Concat(mem, "/", path))
	default:
		u.Path.V = normalPath(mem, jvm.Concat(mem, directory(u.Path.V), path))
	}
	u.Query, u.Fragment = child.Query, child.Fragment
	return u.rewritten(mem)
}

// Relativize is relativize.
func (u URI) Relativize(mem *udf.Arena, child URI) URI {
	if !u.Path.Valid || !child.Path.Valid || !strings.EqualFold(u.Scheme.V, child.Scheme.V) || u.Authority != child.Authority {
		return child
	}
	base, path := normalPath(mem, u.Path.V), normalPath(mem, child.Path.V)
	if base != path && !strings.HasSuffix(base, "/") {
		base = jvm.Concat(mem, base, "/")
	}
	rest, within := strings.CutPrefix(path, base)
	if !within {
		return child
	}
	return URI{Path: udf.Some(rest), Query: child.Query, Fragment: child.Fragment, Port: -1}.rewritten(mem)
}

// Normalize is normalize.
func (u URI) Normalize(mem *udf.Arena) URI {
	if path := normalPath(mem, u.Path.V); path != u.Path.V {
		u.Path.V = path
		return u.rewritten(mem)
	}
	return u
}

// normalPath drops empty segments, each . and each .. with the name before it.
func normalPath(mem *udf.Arena, path string) string {
	out := mem.Bytes(len(path) + 2)
	if strings.HasPrefix(path, "/") {
		out = append(out, '/')
	}
	kept := len(out) // No .. removes what is before this.
	for segment := range strings.SplitAfterSeq(path, "/") {
		switch name := strings.TrimSuffix(segment, "/"); {
		case name == "" || name == ".":
		case name != "..":
			out = append(out, segment...)
		case len(out) > kept:
			out = out[:bytes.LastIndexByte(out[:len(out)-1], '/')+1]
		default:
			out = append(out, segment...)
			kept = len(out)
		}
	}
	normal := mem.String(out)
	if first, _ := cut(normal, '/'); normal != path && strings.Contains(first, ":") { // It would read as a scheme.
		return jvm.Concat(mem, "./", normal)
	}
	return normal
}

// rewritten gives a hierarchical URI the text of its parts.
func (u URI) rewritten(mem *udf.Arena) URI {
	authority := u.Authority.V
	if u.Host.Valid {
		authority = server(mem, u.UserInfo, u.Host.V, u.Port)
	}
	u.SchemeSpecificPart = jvm.Concat(mem, marked("//", u.Authority), authority, u.Path.V, marked("?", u.Query), u.Query.V)
	u.Text = jvm.Concat(mem, u.Scheme.V, marked(":", u.Scheme), u.SchemeSpecificPart, marked("#", u.Fragment), u.Fragment.V)
	return u
}

func server(mem *udf.Arena, user udf.Null[string], host string, port int32) string {
	if port == -1 {
		return jvm.Concat(mem, user.V, marked("@", user), host)
	}
	return jvm.Concat(mem, user.V, marked("@", user), host, ":", jvm.IntString(mem, port))
}

// Resolve is URL's constructor with a context.
func (u URL) Resolve(mem *udf.Arena, spec string) (URL, error) {
	spec = withoutURLPrefix(spec)
	if scheme, rest := cut(spec, ':'); rest.Valid && isProtocol(scheme) {
		if !strings.EqualFold(scheme, u.Protocol) || !strings.HasPrefix(u.Path, "/") {
			return ParseURL(spec)
		}
		spec = rest.V
	}
	if u.Protocol == "mailto" || strings.HasPrefix(spec, "//") && !strings.HasPrefix(spec, "////") {
		other, err := ParseURL(jvm.Concat(mem, u.Protocol, ":", spec))
		if other.Authority.Valid && other.Authority.V == "" && other.Path == "" {
			other.Path = u.Path
		}
		return other, err
	}
	spec, ref := cut(spec, '#')
	if spec != "" || ref.Valid {
		u.Ref = ref
	}
	if spec == "" {
		return u, nil
	}
	var path string
	switch path, u.Query = cut(spec, '?'); {
	case path == "":
		u.Path = cmp.Or(directory(u.Path), "/")
	case path[0] == '/':
		u.Path = path
	case u.Path == "":
		u.Path = jvm.Concat(mem, marked("/", u.Authority), path)
	default:
		u.Path = withoutDots(mem, jvm.Concat(mem, directory(u.Path), path))
	}
	return u, nil
}

func isProtocol(s string) bool {
	for i, r := range s {
		if !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r) && !strings.ContainsRune(".+-", r)) {
			return false
		}
	}
	return s != ""
}

// withoutDots is what URL has for normalPath. It keeps empty segments.
func withoutDots(mem *udf.Arena, path string) string {
	first, rest := cut(path, '/')
	if !rest.Valid {
		return path
	}
	out := append(append(mem.Bytes(len(path)), first...), '/')
	kept := len(out)
	for segment := range strings.SplitAfterSeq(rest.V, "/") {
		switch {
		case segment == "./" || segment == ".":
		case segment == "../" && len(out) > kept:
			out = out[:bytes.LastIndexByte(out[:len(out)-1], '/')+1]
		case segment == "../":
			out, kept = append(out, segment...), kept+len(segment)
		default:
			out = append(out, segment...)
		}
	}
	if path = mem.String(out); strings.HasSuffix(path, "/..") { // Java goes back from the first name that starts so.
		before, _, _ := strings.Cut(path, "/..")
		path = cmp.Or(directory(before), path)
	}
	if len(path) > 2 {
		return strings.TrimPrefix(path, "./")
	}
	return path
}
