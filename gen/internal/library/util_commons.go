package library

// Spark puts Apache Commons on the class path, and these are the parts that UDFs commonly use.

func digestUtils() (statics []Method) {
	for _, digest := range [][2]string{{"md5", "MD5"}, {"sha1", "SHA1"}, {"sha256", "SHA256"}, {"sha384", "SHA384"}, {"sha512", "SHA512"}} {
		name := digest[0]
		statics = append(statics,
			Method{Sig: name + "(data: Array[Byte]): Array[Byte]", Go: "jutil." + digest[1] + ".Sum($mem, $data)"},
			Method{Sig: name + "(data: String): Array[Byte]", Scala: "DigestUtils." + name + `(data.getBytes("UTF-8"))`},
			Method{Sig: name + "Hex(data: Array[Byte]): String", Scala: "HexFormat.of().formatHex(DigestUtils." + name + "(data))"},
			Method{Sig: name + "Hex(data: String): String", Scala: "HexFormat.of().formatHex(DigestUtils." + name + "(data))"},
		)
	}
	return statics
}

// keepingNull declares a function of a String s that gives null for null.
func keepingNull(name, params, body string) Method {
	return Method{Sig: name + "(s: String?" + params + "): String?", Scala: "if (s == null) null else { " + body + " }"}
}

var stringUtils = []Method{
	{Sig: "EMPTY: String", Scala: `""`},
	{Sig: "SPACE: String", Scala: `" "`},
	{Sig: "isEmpty(s: String?): Boolean", Scala: "s == null || s.isEmpty"},
	{Sig: "isNotEmpty(s: String?): Boolean", Scala: "s != null && !s.isEmpty"},
	{Sig: "isBlank(s: String?): Boolean", Scala: "s == null || s.isBlank"},
	{Sig: "isNotBlank(s: String?): Boolean", Scala: "s != null && !s.isBlank"},
	{Sig: "isNumeric(s: String?): Boolean", Scala: "s != null && !s.isEmpty && s.forall(_.isDigit)"},
	{Sig: "isAlpha(s: String?): Boolean", Scala: "s != null && !s.isEmpty && s.forall(_.isLetter)"},
	{Sig: "isAlphanumeric(s: String?): Boolean", Scala: "s != null && !s.isEmpty && s.forall(_.isLetterOrDigit)"},
	{Sig: "length(s: String?): Int", Scala: "if (s == null) 0 else s.length"},
	{Sig: "equals(a: String?, b: String?): Boolean", Scala: "a == b"},
	{Sig: "equalsIgnoreCase(a: String?, b: String?): Boolean", Scala: "if (a == null) b == null else a.equalsIgnoreCase(b)"},
	{Sig: "contains(s: String?, part: String?): Boolean", Scala: "s != null && part != null && s.contains(part)"},
	{
		Sig:   "containsIgnoreCase(s: String?, part: String?): Boolean",
		Scala: "s != null && part != null && (0 to s.length - part.length).exists(i => s.regionMatches(true, i, part, 0, part.length))",
	},
	{
		Sig:   "countMatches(s: String?, part: String?): Int",
		Scala: `if (s == null || part == null || part.isEmpty) 0 else (s.length - s.replace(part, "").length) / part.length`,
	},
	{Sig: "defaultString(s: String?): String", Scala: `if (s == null) "" else s`},
	{Sig: "defaultIfEmpty(s: String?, other: String?): String?", Scala: "if (StringUtils.isEmpty(s)) other else s"},
	{Sig: "defaultIfBlank(s: String?, other: String?): String?", Scala: "if (StringUtils.isBlank(s)) other else s"},
	{Sig: "trimToEmpty(s: String?): String", Scala: `if (s == null) "" else s.trim`},
	keepingNull("trimToNull", "", "val trimmed = s.trim; if (trimmed.isEmpty) null else trimmed"),
	keepingNull("trim", "", "s.trim"),
	keepingNull("strip", "", "s.strip"),
	keepingNull("lowerCase", "", "s.toLowerCase"),
	keepingNull("upperCase", "", "s.toUpperCase"),
	keepingNull("reverse", "", "new java.lang.StringBuilder(s).reverse.toString"),
	keepingNull("deleteWhitespace", "", "s.filterNot(_.isWhitespace)"),
	keepingNull("capitalize", "", "if (s.isEmpty) s else { val c = s.codePointAt(0); Character.toString(Character.toTitleCase(c)) + s.drop(Character.charCount(c)) }"),
	keepingNull("left", ", n: Int", "s.take(n)"),
	keepingNull("right", ", n: Int", "s.takeRight(n)"),
	keepingNull("leftPad", ", size: Int", "StringUtils.leftPad(s, size, ' ')"),
	keepingNull("rightPad", ", size: Int", "s.padTo(size, ' ')"),
	keepingNull("leftPad", ", size: Int, pad: Char", "if (size <= s.length) s else pad.toString * (size - s.length) + s"),
	keepingNull("rightPad", ", size: Int, pad: Char", "s.padTo(size, pad)"),
	keepingNull("leftPad", ", size: Int, pad: String?", "StringUtils.padding(s, size, pad) + s"),
	keepingNull("rightPad", ", size: Int, pad: String?", "s + StringUtils.padding(s, size, pad)"),
	{Sig: "padding(s: String, size: Int, pad: String?): String", Internal: true, Scala: `
		val unit = if (pad == null || pad.isEmpty) " " else pad
		if (size <= s.length) "" else (unit * ((size - s.length) / unit.length + 1)).take(size - s.length)`},
	keepingNull("removeStart", ", prefix: String?", "if (prefix == null) s else s.stripPrefix(prefix)"),
	keepingNull("removeEnd", ", suffix: String?", "if (suffix == null) s else s.stripSuffix(suffix)"),
	keepingNull("stripStart", ", chars: String?", "if (chars == null) s.stripLeading else s.dropWhile(c => chars.contains(c))"),
	keepingNull("substringBefore", ", mark: String?", "val at = if (mark == null) -1 else s.indexOf(mark); if (at < 0) s else s.take(at)"),
	keepingNull("substringAfter", ", mark: String?", `val at = if (mark == null) -1 else s.indexOf(mark); if (at < 0) "" else s.drop(at + mark.length)`),
	keepingNull("substringBeforeLast", ", mark: String?", "val at = if (mark == null) -1 else s.lastIndexOf(mark); if (at < 0) s else s.take(at)"),
	keepingNull("substringAfterLast", ", mark: String?", `val at = if (mark == null) -1 else s.lastIndexOf(mark); if (at < 0) "" else s.drop(at + mark.length)`),
}

func init() {
	declare(Class{
		Name: "org.apache.commons.lang3.StringUtils", Statics: stringUtils,
	}, Class{
		Name: "org.apache.commons.codec.digest.DigestUtils", Statics: digestUtils(),
	}, Class{
		Name: "org.apache.commons.codec.binary.Hex",
		Statics: []Method{
			{Sig: "encodeHexString(data: Array[Byte]): String", Scala: "HexFormat.of().formatHex(data)"},
			{Sig: "encodeHex(data: Array[Byte]): Array[Char]", Scala: "Hex.encodeHexString(data).toCharArray"},
		},
	})
}
