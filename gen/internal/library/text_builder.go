package library

import (
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

// In these tables SB is the builder's own class.
var (
	stringBuilderMethods = []Method{
		{Sig: "append(x: Any): SB", Specialize: appendByType},
		{Sig: "appendText(s: String): SB", Go: "$this.Append($s)", Mutates: true, Internal: true},
		{Sig: "toString(): String", Go: "$this.String()"},
		{Sig: "length(): Int", Go: "$this.Length()"},
		{Sig: "isEmpty(): Boolean", Go: "$this.IsEmpty()"},
		{Sig: "charAt(index: Int): Char", Go: "$this.CharAt($index)", Throws: true},
		{Sig: "indexOf(part: String): Int", Scala: "this.toString.indexOf(part)"},
		{Sig: "indexOf(part: String, from: Int): Int", Scala: "this.toString.indexOf(part, from)"},
		{Sig: "lastIndexOf(part: String): Int", Scala: "this.toString.lastIndexOf(part)"},
		{Sig: "lastIndexOf(part: String, from: Int): Int", Scala: "this.toString.lastIndexOf(part, from)"},
		{Sig: "substring(from: Int): String", Go: "jvm.SubstringFrom($mem, $this.String(), $from)", Throws: true},
		{Sig: "substring|subSequence(from: Int, until: Int): String", Go: "jvm.Substring($mem, $this.String(), $from, $until)", Throws: true},
		{Sig: "insert(index: Int, x: Any): SB", Scala: `this.insertText(index, "" + x)`},
		{Sig: "insertText(index: Int, s: String): SB", Go: "$this.Insert($index, $s)", Throws: true, Mutates: true, Internal: true},
		{Sig: "replace(from: Int, until: Int, s: String): SB", Go: "$this.Replace($from, $until, $s)", Throws: true, Severe: true, Mutates: true},
		{Sig: "delete(from: Int, until: Int): SB", Scala: `this.replace(from, until, "")`},
		{Sig: "deleteCharAt(index: Int): SB", Go: "$this.DeleteCharAt($index)", Throws: true, Mutates: true},
		{Sig: "setLength(length: Int): Unit", Go: "$this.SetLength($length)", Throws: true, Mutates: true, Doc: textSizeLimit},
		{Sig: "ensureCapacity(capacity: Int): Unit", Scala: "()"},
	}
	javaStringBuilderMethods = []Method{
		{Sig: "append(chars: Array[Char]): SB", Scala: "this.append(String.valueOf(chars))"},
		{Sig: "append(s: String?, from: Int, until: Int): SB", Scala: `{
			val text = "" + s
			if (from < 0 || from > until || until > text.length) throw new IndexOutOfBoundsException()
			this.append(text.slice(from, until))
		}`},
		{Sig: "codePointAt(index: Int): Int", Scala: "this.toString.codePointAt(index)"},
		{Sig: "codePointCount(from: Int, until: Int): Int", Scala: "this.toString.codePointCount(from, until)"},
		{Sig: "compareTo(other: SB): Int", Scala: "this.toString.compareTo(other.toString)"},
		{Sig: "trimToSize(): Unit", Scala: "()"},
		{Sig: "appendCodePoint(c: Int): SB", Scala: "this.append(Character.toString(c))"},
		{Sig: "setCharAt(index: Int, c: Char): Unit", Go: "$this.SetCharAt($index, $c)", Throws: true, Mutates: true},
		{Sig: "reverse(): SB", Go: "$this.Reverse()", Mutates: true},
	}
	scalaStringBuilderMethods = []Method{
		{Sig: "+=|addOne(c: Char): SB", Go: "$this.AppendChar($c)", Mutates: true},
		{Sig: "++=|addAll|appendAll(s: String?): SB", Scala: "this.append(s)"},
		{Sig: "++=|addAll|appendAll(chars: Iterable[Char]): SB", Scala: "this.append(chars.mkString)"},
		{Sig: "result|mkString(): String", Go: "$this.String()"},
		{Sig: "mkString(separator: String): String", Scala: "this.toString.mkString(separator)"},
		{Sig: "size: Int", Go: "$this.Length()"},
		{Sig: "nonEmpty: Boolean", Go: "!$this.IsEmpty()"},
		{Sig: "apply(index: Int): Char", Go: "$this.CharAt($index)", Throws: true},
		{Sig: "update(index: Int, c: Char): Unit", Go: "$this.SetCharAt($index, $c)", Throws: true, Mutates: true},
		{Sig: "setCharAt(index: Int, c: Char): SB", Scala: "{ this.update(index, c); this }"},
		{Sig: "clear(): Unit", Go: "$this.Clear()", Mutates: true},
		{Sig: "head: Char", Go: "jvm.Head($this.String())", Throws: true},
		{Sig: "last: Char", Go: "$this.Last()", Throws: true},
		{Sig: "headOption: Option[Char]", Go: "jvm.Optional($this.CharAt(0))"},
		{Sig: "lastOption: Option[Char]", Go: "jvm.Optional($this.Last())"},
		{Sig: "contains(c: Char): Boolean", Scala: "this.toString.contains(c)"},
		{Sig: "startsWith(prefix: String): Boolean", Scala: "this.toString.startsWith(prefix)"},
		{Sig: "endsWith(suffix: String): Boolean", Scala: "this.toString.endsWith(suffix)"},
		{Sig: "toArray|toCharArray: Array[Char]", Go: "jvm.ToChars($mem, $this.String())"},
		{Sig: "reverseInPlace|reverseContents(): SB", Go: "$this.Reverse()", Mutates: true},
		{Sig: "reverse: SB", Scala: "new SB(String.valueOf(this.toArray.reverse))"},
		{Sig: "insertAll(index: Int, s: String): SB", Scala: "this.insert(index, s)"},
		{Sig: "indices: Range[Int]", Scala: "0 until this.length"},
		{Sig: "rebuild[B](items: Seq[B]): CC", Scala: "if (isClass[Char](zero[B]())) new SB(items.mkString) else items", Internal: true},
		{Sig: "map[B](f: Char => B): Seq[B]", Scala: "this.items.map(f)"},
	}
	stringBuilderStatics = []Method{
		{Sig: "new(): SB", Go: `jvm.NewStringBuilder($mem, "")`},
		{Sig: "new(s: String): SB", Go: "jvm.NewStringBuilder($mem, $s)"},
		{Sig: "new(capacity: Int): SB", Scala: "if (capacity < 0) throw new NegativeArraySizeException(capacity.toString) else new SB()"},
	}
)

func init() {
	scalaBuilder := stringBuilderClass("scala.collection.mutable.StringBuilder", scalaStringBuilderMethods,
		Method{Sig: "newBuilder(): SB", Scala: "new SB()"},
		Method{Sig: "new(capacity: Int, s: String): SB", Scala: "new SB(capacity + s.length).append(s)"},
	)
	scalaBuilder.Extends, scalaBuilder.Upcast = "Seq[Char]", "jvm.ToChars($mem, $this.String())"
	scalaBuilder.Aliases = []string{"scala.StringBuilder"}
	declare(
		scalaBuilder,
		stringBuilderClass("java.lang.StringBuilder", javaStringBuilderMethods),
		stringBuilderClass("java.lang.StringBuffer", javaStringBuilderMethods),
	)
}

func stringBuilderClass(name string, methods []Method, statics ...Method) Class {
	named := func(entries []Method) []Method {
		for i := range entries {
			entries[i].Sig = strings.ReplaceAll(entries[i].Sig, "SB", name)
			entries[i].Scala = strings.ReplaceAll(entries[i].Scala, "SB", name)
		}
		return entries
	}
	return Class{
		Name: name, Go: "*jvm.Builder", Mutable: true,
		Methods: named(slices.Concat(methods, stringBuilderMethods)),
		Statics: named(slices.Concat(statics, stringBuilderStatics)),
	}
}

// appendByType writes a Char or an integer without making a string of it.
func appendByType(site Site) (*Method, error) {
	switch x := site.Type("x"); {
	case x.Nullable:
	case x.Is(ir.Char):
		return &Method{Go: "$this.AppendChar($x)", Mutates: true}, nil
	case x.Is(ir.Byte, ir.Short, ir.Int, ir.Long):
		return &Method{Go: "$this.AppendLong(" + widened(x, "int64", "$x") + ")", Mutates: true}, nil
	}
	return &Method{Scala: `this.appendText("" + x)`}, nil
}

// widened converts an operand of type t to a Go type, unless it has it.
func widened(t *ir.Type, goType, operand string) string {
	if t.Go() == goType {
		return operand
	}
	return goType + "(" + operand + ")"
}
