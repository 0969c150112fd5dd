// Package recorded replays the answers that testdata/Record.java got from the
// JVM. A line holds a call's name, its arguments and its answer, between tabs.
package recorded

import (
	"bufio"
	"compress/gzip"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var path = flag.String("answers", "testdata/answers.tsv.gz", "recorded answers to replay")

// Near wraps a function whose Double result may be some ulps from the JVM's,
// in no more than a share of its calls.
type Near struct {
	Func  any
	Ulps  int64
	Share float64
}

// Replay checks each function against the answers recorded under its name.
func Replay(t *testing.T, functions map[string]any) {
	t.Helper()
	file, err := os.Open(*path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	calls, inexact, wrong := map[string]int{}, map[string]int{}, map[string]int{}
	mem, lines := new(udf.Arena), bufio.NewScanner(text)
	for lines.Scan() {
		fields := strings.Split(lines.Text(), "\t")
		name, args, want := fields[0], fields[1:len(fields)-1], fields[len(fields)-1]
		near, ok := functions[name].(Near)
		if !ok {
			near.Func = functions[name]
		}
		if near.Func == nil {
			t.Fatalf("no function is named %s", name)
		}
		calls[name]++
		mem.Reset()
		switch got := call(mem, reflect.ValueOf(near.Func), args); {
		case got == want:
		case near.Ulps > 0 && jvm.Abs(integer(got)-integer(want)) <= near.Ulps:
			inexact[name]++
		default:
			if wrong[name]++; wrong[name] <= 5 {
				t.Errorf("%s(%s) = %s, want %s", name, strings.Join(args, " | "), got, want)
			}
		}
	}
	if err := lines.Err(); err != nil {
		t.Fatal(err)
	}
	for name, function := range functions {
		near, _ := function.(Near)
		if calls[name] == 0 || wrong[name] > 0 || float64(inexact[name]) > near.Share*float64(calls[name]) {
			t.Errorf("%s: of %d answers, %d are wrong and %d inexact", name, calls[name], wrong[name], inexact[name])
		} else if inexact[name] > 0 {
			t.Logf("%s: of %d answers, %d are inexact", name, calls[name], inexact[name])
		}
	}
}

func call(mem *udf.Arena, function reflect.Value, args []string) string {
	var in []reflect.Value
	for param := range function.Type().Ins() {
		if param == reflect.TypeOf(mem) {
			in = append(in, reflect.ValueOf(mem))
			continue
		}
		in, args = append(in, decode(args[0], param)), args[1:]
	}
	out := function.Call(in)
	if err, _ := out[len(out)-1].Interface().(error); err != nil {
		var thrown *jvm.Exception
		errors.As(err, &thrown)
		return "!" + thrown.Class.Name
	}
	return encode(out[0])
}

func integer(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

func decode(text string, t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	switch {
	case v.CanInt():
		v.SetInt(integer(text))
	case v.CanUint():
		v.SetUint(uint64(integer(text)))
	case v.CanFloat():
		v.SetFloat(math.Float64frombits(uint64(integer(text))))
	case v.Kind() == reflect.Bool:
		v.SetBool(text == "true")
	case v.Kind() == reflect.Slice:
		for element := range strings.FieldsSeq(text) {
			v = reflect.Append(v, decode(element, t.Elem()))
		}
	default:
		var buf []byte
		for text = text[1 : len(text)-1]; text != ""; text = text[1:] {
			c := uint64(text[0])
			if c == '\\' {
				c, _ = strconv.ParseUint(text[1:5], 16, 16)
				text = text[4:]
			}
			buf = jvm.AppendChar(buf, uint16(c))
		}
		v.SetString(string(buf))
	}
	return v
}

func encode(v reflect.Value) string {
	switch {
	case v.CanFloat():
		return fmt.Sprint(jvm.DoubleBits(v.Float()))
	case v.Kind() == reflect.Slice:
		elements := make([]string, v.Len())
		for i := range elements {
			elements[i] = encode(v.Index(i))
		}
		return strings.Join(elements, " ")
	case v.Kind() != reflect.String:
		return fmt.Sprint(v.Interface())
	case jvm.FromChars(nil, jvm.ToChars(nil, v.String())) != v.String():
		return fmt.Sprintf("the ill-formed %q", v.String())
	}
	var text []byte
	for c := range jvm.Chars(v.String()) {
		if c < ' ' || c > '~' || c == '\\' {
			text = fmt.Appendf(text, `\%04x`, c)
		} else {
			text = append(text, byte(c))
		}
	}
	return `"` + string(text) + `"`
}
