package library

import (
	"strconv"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
)

func init() {
	declare(Class{
		Name: "java.lang.String",
		Methods: []Method{
			{Sig: "length|size(): Int", Go: "jvm.Length($this)"},
			{Sig: "isEmpty(): Boolean", Scala: `this == ""`},
			{Sig: "isBlank(): Boolean", Go: "jvm.IsBlank($this)"},
			{Sig: "toString|intern(): String", Scala: "this"},
			{Sig: "hashCode(): Int", Go: "jvm.StringHash($this)"},
			{Sig: "contentEquals(other: String): Boolean", Scala: "this == other"},
			{Sig: "contentEquals(other: StringBuffer): Boolean", Scala: "this == other.toString"},
			{Sig: "contentEquals(other: java.lang.StringBuilder): Boolean", Scala: "this == other.toString"},
			{Sig: "equalsIgnoreCase(other: String?): Boolean", Scala: "other != null && this.sameIgnoringCase(other)"},
			{Sig: "sameIgnoringCase(other: String): Boolean", Go: "jvm.EqualsIgnoreCase($this, $other)", Internal: true},
			{Sig: "compareTo|compare(other: String): Int", Go: "jvm.Compare($this, $other)"},
			{Sig: "compareToIgnoreCase(other: String): Int", Go: "jvm.CompareIgnoreCase($this, $other)"},

			{Sig: "charAt|apply(index: Int): Char", Go: "jvm.CharAt($this, $index)", Throws: true, Quiet: "jvm.CharAtQuiet($this, $index)"},
			{Sig: "codePointAt(index: Int): Int", Go: "jvm.CodePointAt($this, $index)", Throws: true},
			{
				Sig: "codePointBefore(index: Int): Int",
				Scala: `val low = this.charAt(index - 1)
					if (low.isLowSurrogate && index > 1 && this.charAt(index - 2).isHighSurrogate) this.codePointAt(index - 2) else low.toInt`,
			},
			{Sig: "offsetByCodePoints(index: Int, count: Int): Int", Scala: `
				if (index < 0 || index > this.length) throw new IndexOutOfBoundsException()
				var at = index
				var left = count
				while (left > 0 && at < this.length) { at += Character.charCount(this.codePointAt(at)); left -= 1 }
				while (left < 0 && at > 0) { at -= Character.charCount(this.codePointBefore(at)); left += 1 }
				if (left != 0) throw new IndexOutOfBoundsException()
				at`},
			{Sig: "transform[B](f: String => B): B", Scala: "f(this)"},
			{Sig: "codePointCount(from: Int, until: Int): Int", Go: "jvm.CodePointCount($mem, $this, $from, $until)", Throws: true},
			{
				Sig: "substring(from: Int): String", Cuts: true, Throws: true, ExactMessage: true,
				Go: "jvm.SubstringFrom($mem, $this, $from)", Quiet: "jvm.SubstringFromQuiet($mem, $this, $from)",
			},
			{
				Sig: "substring|subSequence(from: Int, until: Int): String", Cuts: true, Throws: true, ExactMessage: true,
				Go: "jvm.Substring($mem, $this, $from, $until)", Quiet: "jvm.SubstringQuiet($mem, $this, $from, $until)",
			},
			{Sig: "toCharArray(): Array[Char]", Go: "jvm.ToChars($mem, $this)"},
			{Sig: "codePoints(): IntStream", Go: "jvm.ToCodePoints($this)"},
			{Sig: "chars(): IntStream", Scala: "IntStream.over(this.toCharArray.map(_.toInt))"},

			{Sig: "contains(part: String): Boolean", Go: "jvm.Contains($this, $part)", Specialize: ifWholeText("part", "strings.Contains($this, $part)")},
			{Sig: "contains(c: Char): Boolean", Go: "jvm.ContainsChar($mem, $this, $c)", Specialize: amongLiteral},
			{Sig: "startsWith(prefix: String): Boolean", Go: "jvm.HasPrefix($this, $prefix)", Specialize: ifWholeText("prefix", "strings.HasPrefix($this, $prefix)")},
			{Sig: "startsWith(prefix: String, index: Int): Boolean", Go: "jvm.HasPrefixAt($mem, $this, $prefix, $index)"},
			{Sig: "endsWith(suffix: String): Boolean", Go: "jvm.HasSuffix($this, $suffix)", Specialize: ifWholeText("suffix", "strings.HasSuffix($this, $suffix)")},
			{Sig: "indexOf(part: String): Int", Go: "jvm.IndexOf($this, $part)"},
			{Sig: "indexOf(c: Int): Int", Specialize: withSought("this.indexOf(", ")")},
			{Sig: "indexOf(part: String, from: Int): Int", Go: "jvm.IndexFrom($mem, $this, $part, $from)"},
			{Sig: "indexOf(c: Int, from: Int): Int", Specialize: withSought("this.indexOf(", ", from)")},
			{Sig: "lastIndexOf(part: String): Int", Go: "jvm.LastIndexOf($this, $part)"},
			{Sig: "lastIndexOf(c: Int): Int", Specialize: withSought("this.lastIndexOf(", ")")},
			{Sig: "lastIndexOf(part: String, from: Int): Int", Go: "jvm.LastIndexFrom($mem, $this, $part, $from)"},
			{Sig: "lastIndexOf(c: Int, from: Int): Int", Specialize: withSought("this.lastIndexOf(", ", from)")},
			{Sig: "regionMatches(from: Int, other: String, otherFrom: Int, count: Int): Boolean", Scala: "this.regionMatches(false, from, other, otherFrom, count)"},
			{
				Sig: "regionMatches(ignoreCase: Boolean, from: Int, other: String, otherFrom: Int, count: Int): Boolean",
				Go:  "jvm.RegionMatches($mem, $ignoreCase, $this, $from, $other, $otherFrom, $count)",
			},

			{Sig: "concat(other: String): String", Scala: "this + other"},
			{Sig: "replace|replaceAllLiterally(old: String, replacement: String): String", Go: "jvm.Replace($mem, $this, $old, $replacement)"},
			{Sig: "replace(old: Char, replacement: Char): String", Scala: `this.replace("" + old, "" + replacement)`},
			{Sig: "repeat(count: Int): String", Go: "jvm.Repeat($mem, $this, $count)", Throws: true, Severe: true, ExactMessage: true, Doc: textSizeLimit},
			{Sig: "trim(): String", Go: "jvm.Trim($this)"},
			{Sig: "strip(): String", Go: "jvm.Strip($this)"},
			{Sig: "stripLeading(): String", Go: "jvm.StripLeading($this)"},
			{Sig: "stripTrailing(): String", Go: "jvm.StripTrailing($this)"},
			{Sig: "toLowerCase(): String", Go: "jvm.ToLower($mem, $this)"},
			{Sig: "toUpperCase(): String", Go: "jvm.ToUpper($mem, $this)"},
			{Sig: "toLowerCase(locale: Locale): String", Go: "jvm.ToLowerIn($mem, $this, $locale)", Specialize: ifPlainCase("jvm.ToLower($mem, $this)")},
			{Sig: "toUpperCase(locale: Locale): String", Go: "jvm.ToUpperIn($mem, $this, $locale)", Specialize: ifPlainCase("jvm.ToUpper($mem, $this)")},
		},
		Statics: []Method{
			{Sig: "new(): String", Scala: `""`},
			{Sig: "new(s: String): String", Scala: "s"},
			{Sig: "new|valueOf|copyValueOf(chars: Array[Char]): String", Go: "jvm.FromChars($mem, $chars)"},
			{
				Sig:   "new|valueOf|copyValueOf(chars: Array[Char], from: Int, count: Int): String",
				Scala: "if (from < 0 || count < 0 || from > chars.length - count) throw new StringIndexOutOfBoundsException() else String.valueOf(chars.slice(from, from + count))",
			},
			{
				Sig: "new(codePoints: Array[Int], from: Int, count: Int): String",
				Scala: `if (from < 0 || count < 0 || from > codePoints.length - count) throw new StringIndexOutOfBoundsException()
					else codePoints.slice(from, from + count).map(c => Character.toString(c)).mkString`,
			},
			{Sig: "valueOf(x: Any): String", Scala: `"" + x`},
			{Sig: "join(separator: String, parts: String?*): String", Scala: "parts.mkString(separator)"},
			{Sig: "join(separator: String, parts: Seq[String?]): String", Scala: "parts.mkString(separator)"},
			{Sig: "sought(c: Int): String", Go: "jvm.Sought($mem, $c)", Internal: true},
		},
	}, Class{
		Name: "java.util.stream.IntStream", Go: "[]int32",
		Methods: []Method{
			{Sig: "toArray(): Array[Int]", Go: "slices.Clone($this)"},
			{Sig: "elements: Array[Int]", Go: "$this", Internal: true},
			{Sig: "count(): Long", Go: "int64(len($this))"},
			{Sig: "sum(): Int", Scala: "this.elements.sum"},
			{Sig: "distinct(): IntStream", Scala: "IntStream.over(this.elements.distinct)"},
			{Sig: "filter(p: Int => Boolean): IntStream", Scala: "IntStream.over(this.elements.filter(p))"},
			{Sig: "allMatch(p: Int => Boolean): Boolean", Scala: "this.elements.forall(p)"},
			{Sig: "anyMatch(p: Int => Boolean): Boolean", Scala: "this.elements.exists(p)"},
			{Sig: "noneMatch(p: Int => Boolean): Boolean", Scala: "!this.elements.exists(p)"},
		},
		Statics: []Method{{Sig: "over(elements: Array[Int]): IntStream", Go: "slices.Clip($elements)", Internal: true}},
	}, Class{
		Name: "java.util.StringTokenizer", Go: "*jvm.Tokenizer", Mutable: true,
		Methods: []Method{
			{Sig: "hasMoreTokens|hasMoreElements(): Boolean", Go: "$this.HasNext()"},
			{Sig: "nextToken|nextElement(): String", Go: "$this.Next()", Throws: true, Mutates: true},
			{Sig: "countTokens(): Int", Go: "$this.Count()"},
		},
		Statics: []Method{
			{Sig: "new(s: String): StringTokenizer", Go: `jvm.NewTokenizer($s, " \t\n\r\f")`},
			{Sig: "new(s: String, delimiters: String): StringTokenizer", Go: "jvm.NewTokenizer($s, $delimiters)"},
		},
	}, Class{
		Name:    "java.lang.System",
		Statics: []Method{{Sig: "lineSeparator(): String", Scala: `"\n"`}},
	}, Class{
		Name: "java.util.Objects",
		Statics: []Method{
			{Sig: "isNull(x: Any): Boolean", Scala: "x == null"},
			{Sig: "nonNull(x: Any): Boolean", Scala: "x != null"},
			{Sig: "equals(a: Any, b: Any): Boolean", Scala: "if (a == null) b == null else a.equals(b)"},
			{Sig: "hashCode(x: Any): Int", Scala: "if (x == null) 0 else x.hashCode"},
			{Sig: "hash(values: Any*): Int", Specialize: hashOfValues},
			{Sig: "toString(x: Any): String", Scala: `"" + x`},
			{Sig: "toString(x: Any, fallback: String?): String?", Scala: `if (x == null) fallback else "" + x`},
			{Sig: "requireNonNull[A](x: A?): A", Scala: "present(x)"},
			{Sig: "requireNonNull[A](x: A?, message: String): A", Scala: "if (x == null) throw new NullPointerException(message) else present(x)"},
			{Sig: "requireNonNullElse[A](x: A?, fallback: A?): A", Scala: "if (x == null) present(fallback) else present(x)"},
		},
	})
}

const textSizeLimit = "A result over 256 MiB is an OutOfMemoryError."

// ifWholeText uses a plainer body for a literal that holds no half of a pair.
func ifWholeText(operand, body string) func(Site) (*Method, error) {
	return func(site Site) (*Method, error) {
		if text, ok := site.Text(operand); ok && utf8.ValidString(text) {
			return &Method{Go: body}, nil
		}
		return nil, nil
	}
}

// amongLiteral looks a Char up in a table of a literal's.
func amongLiteral(site Site) (*Method, error) {
	if text, ok := site.Text("this"); ok && jvm.IsASCII(text) {
		return &Method{Decl: "var $decl = jvm.ASCIISetOf(" + strconv.Quote(text) + ")", Go: "$decl.Has($c)"}, nil
	}
	return nil, nil
}

// withSought turns a search for the character c into one for a string.
func withSought(before, after string) func(Site) (*Method, error) {
	return func(site Site) (*Method, error) {
		sought := "String.sought(c)"
		if c, ok := site.Int("c"); ok && ' ' <= c && c <= '~' {
			sought = strconv.Quote(string(rune(c)))
		}
		return &Method{Scala: before + sought + after}, nil
	}
}

func hashOfValues(site Site) (*Method, error) {
	if site.Type("values") != nil {
		return &Method{Scala: "values.foldLeft(1)((hash, x) => 31 * hash + Objects.hashCode(x))"}, nil
	}
	hash := "1"
	for _, operand := range repeatedOperands(site, "values") {
		hash = "31 * (" + hash + ") + Objects.hashCode(" + operand + ")"
	}
	return &Method{Scala: hash}, nil
}

// repeatedOperands returns the names of a repeated parameter's operands.
func repeatedOperands(site Site, param string) (names []string) {
	for i := 0; site.Type(param+strconv.Itoa(i)) != nil; i++ {
		names = append(names, param+strconv.Itoa(i))
	}
	return names
}
