package config

import (
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/runtime/jsonc"
)

// Keys lists the keys of an entry.
var Keys = []string{
	"name", "fun", "ref", "targetType", "types", "imports", "deterministic", "onError", "helper", "doc", "examples",
}

// entryReader fills one entry, and collects all of its faults.
type entryReader struct {
	*Entry
	faults diag.List
}

func readEntry(doc *jsonc.Document, object *jsonc.Value) (*Entry, diag.List) {
	r := entryReader{Entry: &Entry{File: doc, object: object}}
	if object.Kind != jsonc.Object {
		r.refuse(r.ErrorAt(object, "an entry is an object, not %s", object.Kind).
			WithHint(`write {"name": "twice", "fun": "(x: Int) => 2 * x"}`))
		return r.Entry, r.faults
	}
	r.readName()
	for _, m := range object.Members {
		r.member(m)
	}
	switch hasFun, hasRef := r.has("fun"), r.has("ref"); {
	case hasFun && hasRef:
		r.refuse(r.ErrorAtKey("ref", `it has both "fun" and "ref"`).WithHint("keep one of them"))
	case !hasFun && !hasRef:
		r.refuse(r.ErrorAt(object, `it has neither "fun" nor "ref"`).
			WithHint(`add a Scala lambda or Go func literal as "fun", or a Go function's import/path.Name as "ref"`))
	case !r.Broken && strings.TrimSpace(r.Source().Value) == "":
		r.refuse(r.ErrorAt(object, "its function is empty").WithHint(`write one such as "(x: Int) => 2 * x"`))
	}
	return r.Entry, r.faults
}

func (r *entryReader) refuse(d *diag.Diagnostic) {
	r.Broken = true
	r.faults.Add(d)
}

func (r *entryReader) has(key string) bool {
	v := r.object.Get(key)
	return v != nil && v.Kind != jsonc.Null
}

func (r *entryReader) readName() {
	switch v := r.object.Get("name"); {
	case v == nil:
		r.refuse(r.ErrorAt(r.object, `an entry has no "name"`).WithHint("add the name that SQL will call it by"))
	case v.Kind != jsonc.String:
		r.refuse(r.ErrorAt(v, `"name" is a string, not %s`, v.Kind).WithHint("write it in double quotes"))
	case strings.TrimSpace(v.Text) == "":
		r.refuse(r.ErrorAt(v, `"name" is empty`).WithHint("give the name that SQL will call it by"))
	case strings.Trim(v.Text, " ") != v.Text:
		r.refuse(r.ErrorAt(v, `"name" starts or ends with a space`).WithHint("remove it"))
	case strings.ContainsRune(v.Text, 0):
		r.refuse(r.ErrorAt(v, `"name" holds a NUL, which SQL cannot spell`).WithHint(`remove the \u0000`))
	case utf8.RuneCountInString(v.Text) > MaxName:
		r.refuse(r.ErrorAt(v, `"name" is longer than the limit of %d characters`, MaxName).WithHint(`describe it in "doc"`))
	default:
		r.Name = Text{Value: v.Text, lines: []*jsonc.Value{v}}
	}
}

func (r *entryReader) member(m jsonc.Member) {
	switch m.Key {
	case "name":
	case "fun":
		r.Fun = r.text(m, true)
	case "ref":
		r.Ref = r.text(m, false)
	case "targetType":
		r.TargetType = r.text(m, false)
	case "types":
		r.Types = r.text(m, false)
	case "imports":
		r.Imports = r.text(m, true)
	case "doc":
		r.Doc = r.text(m, true)
	case "deterministic":
		r.Deterministic = r.boolean(m)
	case "helper":
		helper := r.boolean(m)
		r.Helper = helper != nil && *helper
	case "onError":
		r.readOnError(m.Value)
	case "examples":
		r.readExamples(m.Value)
	default:
		r.unknownKey(m, Keys)
	}
}

func (r *entryReader) unknownKey(m jsonc.Member, known []string) {
	d := diag.At(r.File, m.Offset, len(m.Key)+len(`""`), "unknown key %.80q", m.Key)
	d.UDF, d.Hint = r.Name.Value, r.File.UnknownKey(m, known).Hint
	r.faults.Add(d)
}

// text reads a string, or an array of them if the key takes several lines.
func (r *entryReader) text(m jsonc.Member, multiline bool) Text {
	if m.Value.Kind == jsonc.Null {
		return Text{}
	}
	lines, want := []*jsonc.Value{m.Value}, "a string"
	if multiline {
		want = "a string or an array of strings"
		if m.Value.Kind == jsonc.Array {
			lines = m.Value.Items
		}
	}
	texts := make([]string, len(lines))
	for i, line := range lines {
		if line.Kind != jsonc.String {
			r.refuse(r.ErrorAt(line, "%q takes %s, not %s", m.Key, want, line.Kind).WithHint("write it in double quotes"))
			return Text{}
		}
		texts[i] = line.Text
	}
	value := strings.Join(texts, "\n")
	if len(value) > MaxText {
		r.refuse(r.ErrorAt(m.Value, "%q is longer than the limit of %d KiB", m.Key, MaxText>>10).
			WithHint(`move parts of it into entries with "helper": true`))
		return Text{}
	}
	return Text{Value: value, lines: lines}
}

func (r *entryReader) boolean(m jsonc.Member) *bool {
	switch m.Value.Kind {
	case jsonc.Bool:
		return new(m.Value.Text == "true")
	case jsonc.Null:
	default:
		r.faults.Add(r.ErrorAt(m.Value, "%q takes true or false, not %s", m.Key, m.Value.Kind).
			WithHint("write true or false without quotes"))
	}
	return nil
}

func (r *entryReader) readOnError(v *jsonc.Value) {
	r.NullOnError = strings.EqualFold(v.Text, "null")
	// A bare null could mean "null" or the default, so it is refused too.
	if !r.NullOnError && !strings.EqualFold(v.Text, "fail") {
		r.faults.Add(r.ErrorAt(v, `"onError" is "fail" or "null", not %.40s`, v.Raw).
			WithHint(`write "null", in quotes, to turn rows that fail into NULL`))
	}
}

func (r *entryReader) readExamples(v *jsonc.Value) {
	const hint = `write "examples": [{"args": [1, 2], "want": 3}]`
	if v.Kind != jsonc.Array && v.Kind != jsonc.Null {
		r.faults.Add(r.ErrorAt(v, `"examples" takes an array, not %s`, v.Kind).WithHint(hint))
	}
	for _, item := range v.Items {
		for _, m := range item.Members {
			if m.Key != "args" && m.Key != "want" {
				r.unknownKey(m, []string{"args", "want"})
			}
		}
		example := Example{Args: item.Get("args"), Want: item.Get("want")}
		if example.Args == nil || example.Args.Kind != jsonc.Array || example.Want == nil {
			r.faults.Add(r.ErrorAt(item, `an example needs an array "args" and a value "want"`).WithHint(hint))
			continue
		}
		r.Examples = append(r.Examples, example)
	}
}
