package frame

import (
	"reflect"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	timeType      = reflect.TypeFor[time.Time]()
	dateType      = reflect.TypeFor[udf.Date]()
	timestampType = reflect.TypeFor[udf.Timestamp]()
)

// member is a field of a Go struct that stands for a column.
type member struct {
	name string
	reflect.StructField
}

// membersOf lists the exported fields of a struct, with those of the structs
// that it embeds. The tag `col:"name"` names one, and `col:"-"` leaves it out.
func membersOf(t reflect.Type) (members []member) {
	for f := range t.Fields() {
		switch tag := f.Tag.Get("col"); {
		case tag == "" && f.Anonymous && isRecord(f.Type):
			for _, inner := range membersOf(f.Type) {
				inner.Index = append(f.Index[:1:1], inner.Index...)
				members = append(members, inner)
			}
		case tag == "-" || !f.IsExported():
		case tag == "":
			members = append(members, member{f.Name, f})
		default:
			members = append(members, member{tag, f})
		}
	}
	return members
}

// isRecord reports a struct whose fields are columns.
func isRecord(t reflect.Type) bool { return t.Kind() == reflect.Struct && t != timeType && !isNull(t) }

// isNull reports a udf.Null or an sql.Null of any kind: a value, and then Valid.
func isNull(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && strings.HasPrefix(t.Name(), "Null") && t.NumField() == 2 &&
		t.Field(0).IsExported() && t.Field(1).Name == "Valid" && t.Field(1).Type.Kind() == reflect.Bool
}

func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}
