package jobfile

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/jsonc"
	"github.com/udfgen/udfgen/runtime/spell"
)

// maxErrors keeps the answer short when the file is not a job file at all.
const maxErrors = 20

// reader fills structs from a document by their json tags. Unlike encoding/json
// it says where each problem is, and it never quotes a value that may be secret.
type reader struct {
	doc  *jsonc.Document
	dir  string
	errs []error
}

// shorthand is a type that a job file may write in more than one way.
type shorthand interface {
	// readShort reports false to have the value read as any other of its kind.
	readShort(r *reader, v *jsonc.Value, name string) bool
}

func (r *reader) errorf(at *jsonc.Value, format string, args ...any) {
	r.report(func() error { return r.doc.Errorf(at.Offset, format, args...) })
}

// report takes a function, since finding an error's line costs a pass over the file.
func (r *reader) report(err func() error) {
	if len(r.errs) < maxErrors {
		r.errs = append(r.errs, err())
	}
}

// field returns the value of an object's key, or nil if it is absent or null.
func field(object *jsonc.Value, key string) *jsonc.Value {
	if object == nil {
		return nil
	}
	if v := object.Get(key); v != nil && v.Kind != jsonc.Null {
		return v
	}
	return nil
}

func suggest(word string, candidates []string) string {
	if hint := spell.Hint(word, candidates); hint != "" {
		return "; " + hint
	}
	return ""
}

func (r *reader) expect(v *jsonc.Value, kind jsonc.Kind, name string) bool {
	if v.Kind != kind {
		r.errorf(v, "%s must be %s, not %s", name, kind, v.Kind)
	}
	return v.Kind == kind
}

func (r *reader) read(v *jsonc.Value, dst reflect.Value, name string) {
	if s, ok := reflect.TypeAssert[shorthand](dst.Addr()); ok && s.readShort(r, v, name) {
		return
	}
	switch dst.Kind() {
	case reflect.Pointer:
		dst.Set(reflect.New(dst.Type().Elem()))
		r.read(v, dst.Elem(), name)
	case reflect.String:
		r.expect(v, jsonc.String, name)
		dst.SetString(v.Text)
	case reflect.Bool:
		r.expect(v, jsonc.Bool, name)
		dst.SetBool(v.Text == "true")
	case reflect.Slice:
		r.expect(v, jsonc.Array, name)
		dst.Set(reflect.MakeSlice(dst.Type(), len(v.Items), len(v.Items)))
		for i, item := range v.Items {
			r.read(item, dst.Index(i), "an item of "+name)
		}
	case reflect.Map:
		r.expect(v, jsonc.Object, name)
		r.readMap(v, dst)
	case reflect.Struct:
		r.expect(v, jsonc.Object, name)
		r.readStruct(v, dst)
	default:
		if r.expect(v, jsonc.Number, name) {
			r.readNumber(v, dst, name)
		}
	}
}

// readNumber reads a count or a share. Neither is ever negative.
func (r *reader) readNumber(v *jsonc.Value, dst reflect.Value, name string) {
	n, err := strconv.ParseFloat(v.Text, 64)
	switch {
	case err != nil || n < 0 || n > 1<<53:
		r.errorf(v, "%s is negative or too large", name)
	case dst.CanFloat():
		dst.SetFloat(n)
	case n != math.Trunc(n):
		r.errorf(v, "%s must be a whole number", name)
	default:
		dst.SetInt(int64(n))
	}
}

// readMap reads names of tables, columns or parameters, whose case SQL ignores.
func (r *reader) readMap(v *jsonc.Value, dst reflect.Value) {
	dst.Set(reflect.MakeMap(dst.Type()))
	seen := map[string]bool{}
	for _, m := range v.Members {
		if seen[strings.ToLower(m.Key)] {
			r.errorf(m.Value, "%q repeats an earlier name in another letter case", m.Key)
		}
		seen[strings.ToLower(m.Key)] = true
		elem := reflect.New(dst.Type().Elem()).Elem()
		r.read(m.Value, elem, strconv.Quote(m.Key))
		dst.SetMapIndex(reflect.ValueOf(m.Key), elem)
	}
}

func (r *reader) readStruct(v *jsonc.Value, dst reflect.Value) {
	keys := keysOf(dst.Type())
	for _, m := range v.Members {
		if i := slices.Index(keys, m.Key); i < 0 {
			r.report(func() error { return r.doc.UnknownKey(m, keys) })
		} else if m.Value.Kind != jsonc.Null {
			r.read(m.Value, dst.Field(i), strconv.Quote(m.Key))
		}
	}
}

// keysOf returns the JSON key of each field of a struct.
func keysOf(t reflect.Type) []string {
	keys := make([]string, t.NumField())
	for i := range keys {
		keys[i], _, _ = strings.Cut(t.Field(i).Tag.Get("json"), ",")
	}
	return keys
}

// choose matches a word to one of choices in any letter case.
func choose[T ~string](r *reader, at *jsonc.Value, what string, choices ...string) T {
	word := strings.ToLower(at.Text)
	if !slices.Contains(choices, word) {
		r.errorf(at, "unknown %s %.40q, not one of %s%s", what, at.Text, strings.Join(choices, ", "), suggest(word, choices))
	}
	return T(word)
}
