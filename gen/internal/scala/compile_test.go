package scala_test

import (
	"fmt"
	"go/format"
	"os"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/emit"
	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/optimize"
	"github.com/udfgen/udfgen/gen/internal/scala"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
)

func compile(fun string, imports ...string) (*ir.Func, []*ir.Error) {
	funcs, errs := scala.Compile([]scala.Source{{Name: "udf", GoName: "UDF", Fun: fun, Imports: imports}}, nil)
	optimize.Funcs(funcs)
	return funcs[0], errs[0]
}

func TestErrors(t *testing.T) {
	text, err := os.ReadFile("testdata/errors.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range strings.Split(strings.TrimSpace(string(text)), "\n\n")[1:] {
		fun, _, _ := strings.Cut(want, "\n")
		got := fun
		_, errs := compile(fun)
		for _, e := range errs {
			got += "\n" + strings.Repeat(" ", e.Start) + strings.Repeat("^", e.End-e.Start) + "\n" + strings.TrimSuffix(e.Message+"; "+e.Hint, "; ")
		}
		if got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestEachFaultyStatementIsReportedOnce(t *testing.T) {
	_, errs := compile(`(s: String) => { val a = s.foo; val b = a + 1; val c = s.bar; b + c }`)
	if len(errs) != 2 || !strings.Contains(errs[0].Message, "foo") || !strings.Contains(errs[1].Message, "bar") {
		t.Errorf("got %v, want errors for foo and bar alone", errs)
	}
}

func TestNullableOnlyWhereNullMatters(t *testing.T) {
	for fun, want := range map[string]string{
		`(s: String) => s.trim`:                                       "string -> string",
		`(s: String) => if (s == null) null else s.trim`:              "string -> string",
		`(s: String) => if (s == null) "" else s`:                     "udf.Null[string] -> string",
		`(s: String) => s.toInt`:                                      "udf.Null[string] -> int32",
		`(a: String, b: String) => a.trim.toInt + b.length`:           "string udf.Null[string] -> int32",
		`(n: Int) => { var s = "a"; if (n > 0) s = "b"; s }`:          "int32 -> string",
		`(n: Int) => { var s = "a"; if (n > 0) s = null; s }`:         "int32 -> udf.Null[string]",
		`(xs: Seq[String]) => xs.map(_.trim)`:                         "[]udf.Null[string] -> []string",
		`(m: Map[String, Int]) => m.getOrElse("a", 0) + m.values.sum`: "scala.Map[string, int32] -> int32",
		`(m: Map[String, Int]) => m.values.mkString`:                  "scala.Map[string, udf.Null[int32]] -> string",
		`(n: Integer) => { def id(k: Integer) = k; id(1) + id(2) }`:   "udf.Null[int32] -> int32",
	} {
		f, errs := compile(fun)
		if f == nil {
			t.Fatalf("%s: %v", fun, errs)
		}
		got := ""
		for _, param := range f.Params {
			got += param.Type.Go() + " "
		}
		if got += "-> " + f.Result.Go(); got != want {
			t.Errorf("%s: got %s, want %s", fun, got, want)
		}
	}
}

func TestDeterminismIsInferred(t *testing.T) {
	funcs, errs := scala.Compile([]scala.Source{
		{Name: "now", GoName: "Now", Fun: "() => System.currentTimeMillis"},
		{Name: "age", GoName: "Age", Fun: "(born: Long) => { def since = now() - born; since }"},
		{Name: "twice", GoName: "Twice", Fun: "(n: Long) => 2 * n"},
	}, nil)
	for i, want := range []bool{false, false, true} {
		if funcs[i] == nil || funcs[i].Deterministic != want {
			t.Errorf("entry %d: got %+v and errors %v, want deterministic %v", i, funcs[i], errs[i], want)
		}
	}
}

func TestLimits(t *testing.T) {
	for fun, want := range map[string]string{
		strings.Repeat("(", 50_000) + "1" + strings.Repeat(")", 50_000): "nest more than",
		strings.Repeat(`s"${`, 5000) + "n" + strings.Repeat(`}"`, 5000): "nest more than",
		strings.Repeat("- ", 5000) + "n":                                "nest more than",
		strings.Repeat("n :: ", 5000) + "Nil":                           "nest more than",
		strings.Repeat("if (n > 0) ", 5000) + "n":                       "nest more than",
		strings.Repeat("n + ", 5000) + "n":                              "follow one another",
		"n" + strings.Repeat(".abs", 5000):                              "follow one another",
		strings.Repeat("if (n == 0) 1 else ", 2000) + "n":               "follow one another",
	} {
		if _, errs := compile("(n: Int) => " + fun); len(errs) != 1 || !strings.Contains(errs[0].Message, want) {
			t.Errorf("%.30s...: got %v, want %q", fun, errs, want)
		}
	}
}

func TestLargeLambdasCompile(t *testing.T) {
	numbered := func(n int, form string) string {
		var text strings.Builder
		for i := range n {
			fmt.Fprintf(&text, form, i, i+1)
		}
		return text.String()
	}
	for _, body := range []string{
		"n match {" + numbered(900, "case %d => \"v%d\"\n") + "case _ => s }",
		numbered(900, "if (s == \"k%d\") %d else ") + "n",
		"Map(" + numbered(3000, "\"k%d\" -> %d, ") + ").getOrElse(s, n)",
		"{ val v0 = n\n" + numbered(1500, "val v%[2]d = v%[1]d * 3 + 1\n") + "v1500 }",
		"s" + numbered(500, ".replace(\"%d\", \"%d\")"),
		"s.split(\",\")" + numbered(100, ".map(_.take(%d)).filter(_.length < %d)") + ".mkString",
		"{ def f0(k: Int) = k + 1\n" + numbered(60, "def f%[2]d(k: Int) = f%[1]d(f%[1]d(k))\n") + "f60(n) }",
	} {
		f, errs := compile("(n: Int, s: String) => " + body)
		if f == nil {
			t.Fatalf("%.40s...: %v", body, errs)
		}
		if size := len(emit.Func(f, "").Source); size > 10*len(body) {
			t.Errorf("%.40s...: %d bytes of Scala became %d of Go", body, len(body), size)
		}
	}
}

func TestLibraryBodiesParse(t *testing.T) {
	index := catalog.Load()
	for _, class := range index.Classes() {
		for _, members := range []map[string][]*catalog.Method{class.Methods, class.Statics} {
			for _, overloads := range members {
				for _, m := range overloads {
					if m.Result == nil || m.Go == "" && m.Specialize == nil && len(index.Body(m.Scala).Stmts) == 0 {
						t.Errorf("%s.%s lacks a result type or a body", class.Name, m.Sig)
					}
				}
			}
		}
	}
}

// FuzzCompile requires either an error that points into the source, or Go that parses.
func FuzzCompile(f *testing.F) {
	for _, file := range []string{"core", "language", "collections"} {
		cases, err := conformance.ReadFile("../../testdata/conformance/" + file + ".jsonl")
		if err != nil {
			f.Fatal(err)
		}
		for _, c := range cases {
			f.Add(string(c.Fun))
		}
	}
	f.Fuzz(func(t *testing.T, fun string) {
		fn, errs := compile(fun, "scala.util.{Try, Success, Failure}", "scala.collection.mutable")
		for _, e := range errs {
			if e.Start < 0 || e.End < e.Start || e.End > len(fun) {
				t.Errorf("%q has the span %d-%d", e.Message, e.Start, e.End)
			}
		}
		if (fn == nil) == (len(errs) == 0) {
			t.Fatalf("got the function %v and the errors %v", fn, errs)
		}
		if fn != nil {
			source := emit.Func(fn, "").Source
			if _, err := format.Source([]byte("package p\n" + source)); err != nil {
				t.Errorf("%v in\n%s", err, source)
			}
		}
	})
}
