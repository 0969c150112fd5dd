package library

import (
	"strconv"

	"github.com/udfgen/udfgen/runtime/jvm"
)

const charsetLimit = "The charsets are UTF-8, UTF-16, UTF-16BE, UTF-16LE, US-ASCII, ISO-8859-1 and windows-1252."

var charsetConstants = map[jvm.Charset]string{
	jvm.UTF8: "jvm.UTF8", jvm.Latin1: "jvm.Latin1", jvm.ASCII: "jvm.ASCII", jvm.UTF16: "jvm.UTF16",
	jvm.UTF16BE: "jvm.UTF16BE", jvm.UTF16LE: "jvm.UTF16LE", jvm.Windows1252: "jvm.Windows1252",
}

func init() {
	declare(Class{
		Name: "java.nio.charset.Charset", Go: "jvm.Charset", Comparable: true,
		Methods: []Method{{Sig: "name|displayName|toString(): String", Go: "$this.String()"}},
		Statics: []Method{
			{Sig: "defaultCharset(): Charset", Go: "jvm.UTF8"},
			{Sig: "forName(name: String): Charset", Go: "jvm.CharsetForName($name)", Throws: true, Severe: true, Specialize: literalCharsetName, Doc: charsetLimit},
			{Sig: "encodingNamed(name: String): Charset", Go: "jvm.EncodingNamed($name)", Throws: true, Severe: true, Specialize: literalCharsetName, Internal: true},
		},
	}, Class{
		Name: "java.nio.charset.StandardCharsets",
		Statics: []Method{
			{Sig: "UTF_8: Charset", Go: "jvm.UTF8"},
			{Sig: "ISO_8859_1: Charset", Go: "jvm.Latin1"},
			{Sig: "US_ASCII: Charset", Go: "jvm.ASCII"},
			{Sig: "UTF_16: Charset", Go: "jvm.UTF16"},
			{Sig: "UTF_16BE: Charset", Go: "jvm.UTF16BE"},
			{Sig: "UTF_16LE: Charset", Go: "jvm.UTF16LE"},
		},
	}, Class{
		Name: "java.lang.String",
		Methods: []Method{
			{Sig: "getBytes(): Array[Byte]", Go: "jvm.GetBytes($mem, $this, jvm.UTF8)"},
			{Sig: "getBytes(charset: Charset): Array[Byte]", Go: "jvm.GetBytes($mem, $this, $charset)"},
			{Sig: "getBytes(charset: String): Array[Byte]", Scala: "this.getBytes(Charset.encodingNamed(charset))", Doc: charsetLimit},
		},
		Statics: []Method{
			{Sig: "new(bytes: Array[Byte]): String", Go: "jvm.Decode($mem, $bytes, jvm.UTF8)"},
			{Sig: "new(bytes: Array[Byte], charset: Charset): String", Go: "jvm.Decode($mem, $bytes, $charset)"},
			{Sig: "new(bytes: Array[Byte], charset: String): String", Scala: "new String(bytes, Charset.encodingNamed(charset))", Doc: charsetLimit},
			{Sig: "new(bytes: Array[Byte], from: Int, count: Int): String", Scala: "new String(bytes, from, count, StandardCharsets.UTF_8)"},
			{Sig: "new(bytes: Array[Byte], from: Int, count: Int, charset: String): String", Scala: "new String(bytes, from, count, Charset.encodingNamed(charset))"},
			{
				Sig: "new(bytes: Array[Byte], from: Int, count: Int, charset: Charset): String",
				Scala: `if (from < 0 || count < 0 || from > bytes.length - count) throw new StringIndexOutOfBoundsException()
					else new String(bytes.slice(from, from + count), charset)`,
			},
		},
	}, Class{
		Name: "java.text.Normalizer",
		Statics: []Method{
			{Sig: "normalize(s: String, form: java.text.Normalizer.Form): String", Go: "jvm.Normalize($mem, $s, $form)"},
			{Sig: "isNormalized(s: String, form: java.text.Normalizer.Form): Boolean", Scala: "Normalizer.normalize(s, form) == s"},
		},
	}, Class{
		Name: "java.text.Normalizer.Form", Go: "jvm.Form", Comparable: true,
		Statics: []Method{
			{Sig: "NFC: java.text.Normalizer.Form", Go: "jvm.NFC"},
			{Sig: "NFD: java.text.Normalizer.Form", Go: "jvm.NFD"},
			{Sig: "NFKC: java.text.Normalizer.Form", Go: "jvm.NFKC"},
			{Sig: "NFKD: java.text.Normalizer.Form", Go: "jvm.NFKD"},
		},
	})
}

func literalCharsetName(site Site) (*Method, error) {
	name, ok := site.Text("name")
	if !ok {
		return nil, nil
	}
	charset, err := jvm.EncodingNamed(name)
	if err != nil {
		return nil, &Refusal{Message: "the charset " + strconv.Quote(name) + " is not supported", Hint: "use UTF-8, UTF-16, US-ASCII, ISO-8859-1 or windows-1252"}
	}
	return &Method{Go: charsetConstants[charset]}, nil
}
