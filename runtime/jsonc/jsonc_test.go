package jsonc

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const sample = "{\n  // why\n  \"a\": [1, \"é\", true, null,], /* more */\n  \"b\": {\"c\": \"http://x\"},\n}\n"

func TestSavedForms(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(sample)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"clean":    sample,
		"BOM":      "\uFEFF" + sample,
		"CRLF":     strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16LE": utf16(unicode.LittleEndian),
		"UTF-16BE": utf16(unicode.BigEndian),
	} {
		doc, err := Parse("f", []byte(text))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		items, c := doc.Root.Get("a").Items, doc.Root.Get("b").Get("c")
		line, column := doc.Position(items[2].Offset)
		if doc.Text != sample || len(items) != 4 || items[1].Text != "é" || c.Text != "http://x" || line != 3 || column != 17 {
			t.Errorf("%s: %d items, c = %q, true at %d:%d", name, len(items), c.Text, line, column)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"{\"a\": 1,\n \"\\u0061\": 2}", `f:2:2: the key "a" is repeated; it first appears on line 1`},
		{`{"a": 1 "b": 2}`, "f:1:9: not valid JSON"},
		{`["\d"]`, `write a backslash as \\`},
		{`[1`, "f:1:3: the file ends"},
		{"[1] /* x", "f:1:5: this comment is never closed"},
		{"// nothing\n", "the file is empty"},
		{"[\"caf\xe9\"]", "f:1:6: the file is neither UTF-8"},
		{"[] []", "f:1:4: not valid JSON"},
		{strings.Repeat("[", 100) + strings.Repeat("]", 100), "f:1:65: the JSON is nested deeper"},
		{strings.Repeat("[", 50_000), "nested deeper"},
		{"[" + strings.Repeat("0,", MaxValues) + "]", "more values than the limit"},
		{strings.Repeat(" ", MaxSize+1), "larger than the limit"},
	} {
		if _, err := Parse("f", []byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestOffsetOf(t *testing.T) {
	doc, err := Parse("f", []byte(` "a\"é\u00e9\ud83d\ude00\ud83d\nz"`))
	if err != nil {
		t.Fatal(err)
	}
	v := doc.Root
	if got := doc.Text[v.OffsetOf(strings.Index(v.Text, "z")):]; got != `z"` {
		t.Errorf("z is at %q", got)
	}
	if got := doc.Text[v.OffsetOf(1000):]; got != `"` {
		t.Errorf("the end is at %q", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := Parse("f", data)
		if err == nil && doc.Root.Kind == String && doc.Text[doc.Root.OffsetOf(len(data)*3)] != '"' {
			t.Errorf("the string does not end at its quote")
		}
	})
}
