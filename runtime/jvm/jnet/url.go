// Package jnet parses and escapes text as java.net does. It never touches the
// network. Its exceptions are preallocated, so bad text costs no more than good.
package jnet

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	errNoProtocol      = jvm.MalformedURLException.New("no protocol")
	errUnknownProtocol = jvm.MalformedURLException.New("unknown protocol")
	errHost            = jvm.MalformedURLException.New("Invalid host")
	errPort            = jvm.MalformedURLException.New("Invalid port number")
	errEmpty           = jvm.MalformedURLException.New("No email address or jar entry")
	errJar             = jvm.Unsupported("jar: URLs")
)

// URL is java.net.URL.
type URL struct {
	Protocol, Host, Path            string
	Authority, UserInfo, Query, Ref udf.Null[string]
	Port                            int32
}

// The protocols are the JDK's and then Hadoop's, which Spark installs. Hadoop's
// handler has no default port and does not check a host's characters.
var (
	hadoopProtocols = []string{"ftp", "hdfs", "webhdfs", "swebhdfs", "viewfs", "har"}
	protocols       = append([]string{"https", "http", "file", "mailto", "jar", "jrt", "jmod"}, hadoopProtocols...)
)

// cut splits s at the first c. What follows is null if there is none.
func cut(s string, c byte) (before string, after udf.Null[string]) {
	if i := strings.IndexByte(s, c); i >= 0 {
		return s[:i], udf.Some(s[i+1:])
	}
	return s, after
}

func withoutURLPrefix(s string) string {
	if s = jvm.Trim(s); len(s) >= 4 && s[3] == ':' && strings.EqualFold(s[:3], "url") {
		return s[4:]
	}
	return s
}

// ParseURL is URL's constructor, which checks little besides the protocol.
func ParseURL(s string) (u URL, err error) {
	s = withoutURLPrefix(s)
	for _, protocol := range protocols {
		if n := len(protocol); len(s) > n && s[n] == ':' && (s[:n] == protocol || strings.EqualFold(s[:n], protocol)) {
			u.Protocol, s = protocol, s[n+1:]
			break
		}
	}
	u.Port = -1
	s, u.Ref = cut(s, '#')
	switch u.Protocol {
	case "":
		if strings.Contains(s, ":") {
			return URL{}, errUnknownProtocol
		}
		return URL{}, errNoProtocol
	case "jar":
		if strings.Contains(s, "!/") {
			return URL{}, errJar
		}
		return URL{}, errEmpty
	case "mailto":
		if strings.TrimFunc(s, jvm.IsWhitespace) == "" {
			return URL{}, errEmpty
		}
		if u.Path, u.Ref = s, (udf.Null[string]{}); strings.Contains(s, "?") {
			i := strings.LastIndexByte(s, '?')
			u.Path, u.Query = s[:i], udf.Some(s[i+1:])
		}
		return u, nil
	}
	u.Path, u.Query = cut(s, '?')
	if rest, ok := strings.CutPrefix(u.Path, "//"); ok && !strings.HasPrefix(rest, "//") {
		authority, _ := cut(rest, '/')
		u.Authority, u.Path = udf.Some(authority), rest[len(authority):]
		if err := u.splitAuthority(); err != nil {
			return URL{}, err
		}
	}
	return u, nil
}

func (u *URL) splitAuthority() (err error) {
	host := u.Authority.V
	if user, rest := cut(host, '@'); rest.Valid {
		if strings.Contains(rest.V, "@") {
			return nil
		}
		u.UserInfo, host = udf.Some(user), rest.V
	}
	var port udf.Null[string]
	if strings.HasPrefix(host, "[") {
		address, rest := cut(host[1:], ']')
		if _, port = cut(rest.V, ':'); !rest.Valid || !isIPv6(address) || rest.V != "" && rest.V[0] != ':' {
			return errHost
		}
		u.Host = host[:len(address)+2]
	} else if u.Host, port = cut(host, ':'); !isHostText(u.Host) && !slices.Contains(hadoopProtocols, u.Protocol) {
		return errHost
	}
	if port.V != "" {
		if u.Port, err = jvm.ParseIntQuiet(port.V); err != nil || u.Port < -1 {
			return errPort
		}
	}
	return nil
}

// isHostText rejects controls, and characters that normalise to delimiters.
func isHostText(host string) bool {
	for _, r := range host {
		if r < ' ' || r > '~' && strings.ContainsRune("\x7f⁇⁈⁉℀℁℅℆⩴﹕﹖﹟﹫＃／：？＠", r) {
			return false
		}
	}
	return true
}

func isIPv6(s string) bool {
	address, err := netip.ParseAddr(s)
	return err == nil && address.Is6()
}

// DefaultPort returns the protocol's port, or -1.
func (u URL) DefaultPort() int32 {
	switch u.Protocol {
	case "http":
		return 80
	case "https":
		return 443
	}
	return -1
}

func marked(mark string, part udf.Null[string]) string {
	if part.Valid {
		return mark
	}
	return ""
}

// File returns the path and the query.
func (u URL) File(mem *udf.Arena) string {
	return jvm.Concat(mem, u.Path, marked("?", u.Query), u.Query.V)
}

// Text is toString.
func (u URL) Text(mem *udf.Arena) string {
	colon := ":"
	if u.Authority.V != "" {
		colon = "://"
	}
	return jvm.Concat(mem, u.Protocol, colon, u.Authority.V, u.Path, marked("?", u.Query), u.Query.V, marked("#", u.Ref), u.Ref.V)
}
