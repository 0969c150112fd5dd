package library

import "fmt"

// uriPart declares the raw and the decoded getter of a part of a URI.
func uriPart(part string, keepBrackets bool) []Method {
	return []Method{
		{Sig: "getRaw" + part + "(): String?", Go: "$this." + part},
		{Sig: "get" + part + "(): String?", Go: fmt.Sprintf("jnet.Unescape($mem, $this.%s, %t)", part, keepBrackets)},
	}
}

// formCoder declares URLEncoder.encode or URLDecoder.decode.
func formCoder(class, name, call string, throws bool) Class {
	return Class{Name: "java.net." + class, Statics: []Method{
		{Sig: name + "(s: String): String", Go: call + "($mem, $s, jvm.UTF8)", Throws: throws},
		{Sig: name + "(s: String, charset: Charset): String", Go: call + "($mem, $s, $charset)", Throws: throws},
		{Sig: name + "(s: String?, encoding: String): String", Scala: "val charset = Charset.encodingNamed(encoding); " + class + "." + name + "(s, charset)"},
	}}
}

func init() {
	uri := Class{
		Name: "java.net.URI", Go: "jnet.URI",
		Statics: []Method{
			{Sig: "new(text: String): URI", Go: "jnet.ParseURI($text)", Throws: true},
			{
				Sig: "new(scheme: String?, authority: String?, path: String?, query: String?, fragment: String?): URI",
				Go:  "jnet.URIWithAuthority($mem, $scheme, $authority, $path, $query, $fragment)", Throws: true,
			},
			{
				Sig: "new(scheme: String?, user: String?, host: String?, port: Int, path: String?, query: String?, fragment: String?): URI",
				Go:  "jnet.URIWithHost($mem, $scheme, $user, $host, $port, $path, $query, $fragment)", Throws: true,
			},
			{Sig: "new(scheme: String?, host: String?, path: String?, fragment: String?): URI", Scala: "new URI(scheme, null, host, -1, path, null, fragment)"},
			{Sig: "escaped(text: String): String", Go: "jnet.ASCII($mem, $text)", Internal: true},
			{Sig: "create(text: String): URI", Go: "jnet.CreateURI($text)", Throws: true},
		},
		Methods: []Method{
			{Sig: "getScheme(): String?", Go: "$this.Scheme"},
			{Sig: "getHost(): String?", Go: "$this.Host"},
			{Sig: "getPort(): Int", Go: "$this.Port"},
			{Sig: "getRawSchemeSpecificPart(): String", Go: "$this.SchemeSpecificPart"},
			{Sig: "getSchemeSpecificPart(): String", Go: "jnet.Unescape($mem, udf.Some($this.SchemeSpecificPart), true).V"},
			{Sig: "isAbsolute(): Boolean", Go: "$this.Scheme.Valid"},
			{Sig: "isOpaque(): Boolean", Go: "!$this.Path.Valid"},
			{Sig: "toString(): String", Go: "$this.Text"},
			{Sig: "toASCIIString(): String", Scala: "URI.escaped(Normalizer.normalize(this.toString, Normalizer.Form.NFC))"},
			{Sig: "relativize(child: URI): URI", Go: "$this.Relativize($mem, $child)"},
			{Sig: "normalize(): URI", Go: "$this.Normalize($mem)"},
			{Sig: "resolve(child: URI): URI", Go: "$this.Resolve($mem, $child)"},
			{Sig: "resolve(child: String): URI", Scala: "this.resolve(URI.create(child))"},
			{Sig: "toURL(): URL", Go: "$this.URL()", Throws: true, Severe: true},
		},
	}
	for _, part := range []string{"Authority", "UserInfo", "Path", "Query", "Fragment"} {
		uri.Methods = append(uri.Methods, uriPart(part, part == "Authority")...)
	}
	declare(uri, formCoder("URLEncoder", "encode", "jnet.Encode", false), formCoder("URLDecoder", "decode", "jnet.Decode", true), Class{
		Name: "java.net.URL", Go: "jnet.URL",
		Statics: []Method{
			{Sig: "new(spec: String?): URL", Go: "jnet.ParseURL($spec.V)", Throws: true, Severe: true},
			{Sig: "new(context: URL?, spec: String?): URL", Scala: "if (context == null || spec == null) new URL(spec) else context.resolve(spec)"},
		},
		Methods: []Method{
			{Sig: "resolve(spec: String): URL", Go: "$this.Resolve($mem, $spec)", Throws: true, Severe: true, Internal: true},
			{Sig: "getProtocol(): String", Go: "$this.Protocol"},
			{Sig: "getAuthority(): String?", Go: "$this.Authority"},
			{Sig: "getUserInfo(): String?", Go: "$this.UserInfo"},
			{Sig: "getHost(): String", Go: "$this.Host"},
			{Sig: "getPort(): Int", Go: "$this.Port"},
			{Sig: "getDefaultPort(): Int", Go: "$this.DefaultPort()"},
			{Sig: "getPath(): String", Go: "$this.Path"},
			{Sig: "getQuery(): String?", Go: "$this.Query"},
			{Sig: "getFile(): String", Go: "$this.File($mem)"},
			{Sig: "getRef(): String?", Go: "$this.Ref"},
			{Sig: "toString|toExternalForm(): String", Go: "$this.Text($mem)"},
			{Sig: "toURI(): URI", Scala: "new URI(this.toString)"},
		},
	})
}
