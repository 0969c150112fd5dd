// Package udftest runs the examples of a config. Generated tests call it.
package udftest

import (
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// tolerance allows for the last digits of a Double, which vary with the processor.
const tolerance = 1e-12

// Example is a call and its result. Args is a JSON array, and Want a JSON value.
type Example struct{ Args, Want string }

// T is the part of testing.T that Check uses.
type T interface {
	Helper()
	Errorf(format string, args ...any)
}

// Check calls a UDF on each example through its kernel, as SQL does.
func Check(t T, register func(*udf.Registry, udf.Option), zone *time.Location, examples []Example) {
	t.Helper()
	r, err := udf.NewRegistry(func(r *udf.Registry) {
		r.SetTimeZone(zone)
		register(r, func(*udf.Func) {})
	})
	if err != nil {
		t.Errorf("%v", err)
	}
	for _, f := range r.List() {
		for _, example := range examples {
			if err := example.Check(f, zone); err != nil {
				t.Errorf("%v", err)
			}
		}
	}
}

// Check returns an error unless f gives the example's result.
func (e Example) Check(f *udf.Func, zone *time.Location) error {
	args, err := ParseArgs(f, e.Args, zone)
	if err != nil {
		return err
	}
	want, err := value.Parse(f.Result, []byte(e.Want), zone)
	if err != nil {
		return err
	}
	batch := udf.Batch{Len: 1}
	shown := make([]string, len(args))
	for i, p := range f.Params {
		batch.Args = append(batch.Args, value.Vector(p.Type, args[i:i+1]))
		shown[i] = string(args[i].JSON(p.Type))
	}
	if err := f.Run(&batch); err != nil {
		return err
	}
	got := value.At(&batch.Out, 0)
	if want.Float == 0 && got.Float == 0 {
		want.Float = got.Float // An example of 0 also stands for -0.
	}
	if !value.Equal(got, want, tolerance) {
		return fmt.Errorf("%s(%s) = %s, want %s", f.Name, strings.Join(shown, ", "), got.JSON(f.Result), want.JSON(f.Result))
	}
	return nil
}

// ParseArgs reads a JSON array of arguments. A variadic parameter takes loose
// values or one array.
func ParseArgs(f *udf.Func, args string, zone *time.Location) ([]value.Value, error) {
	types := make([]udf.Type, len(f.Params))
	for i, p := range f.Params {
		types[i] = p.Type
	}
	row, err := value.ParseRow(types, []byte(args), zone)
	items, fixed := gjson.Parse(args).Array(), len(types)-1
	if !f.Variadic || len(items) < fixed || err == nil && items[fixed].IsArray() {
		return row, err
	}
	raw := make([]string, len(items))
	for i, item := range items {
		raw[i] = item.Raw
	}
	raw = append(raw[:fixed], "["+strings.Join(raw[fixed:], ",")+"]")
	return value.ParseRow(types, []byte("["+strings.Join(raw, ",")+"]"), zone)
}
