package executor

import (
	"errors"
	"fmt"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"

	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/udfarrow"
)

type callRequest struct {
	Name string
	// DeferErrors asks for a second column with the errors of rows that fail,
	// in place of a failure of the whole call.
	DeferErrors bool
}

// kernel runs one UDF. Its lenient caller turns failures into NULL.
type kernel struct {
	arity           int
	strict, lenient *udfarrow.Caller
}

// call returns the number of rows that became NULL under "onError", and the results.
func (e *executor) call(request callRequest, in arrow.RecordBatch) (nulled int64, out arrow.RecordBatch, err error) {
	k, err := e.kernel(request.Name)
	if err != nil {
		return 0, nil, err
	}
	// A UDF without parameters is sent a column that only counts the rows.
	rows, args := int(in.NumRows()), in.Columns()[:k.arity]
	k.strict.Nulled = 0
	values, err := k.strict.Apply(rows, args...)
	if err == nil {
		return k.strict.Nulled, batchOf(values), nil
	}
	if !request.DeferErrors || !errors.As(err, new(*udf.Error)) {
		return 0, nil, err
	}
	if values, err = k.lenient.Apply(rows, args...); err != nil {
		return 0, nil, err
	}
	return 0, batchOf(values, k.failures(values, args)), nil
}

func (e *executor) kernel(name string) (*kernel, error) {
	if k := e.kernels[name]; k != nil {
		return k, nil
	}
	f, ok := e.registry.Lookup(name)
	if !ok {
		return nil, fmt.Errorf("this executor's bundle has no UDF named %q: one application can load only one bundle", name)
	}
	lenient := *f
	lenient.NullOnError = true
	if e.kernels == nil {
		e.kernels = map[string]*kernel{}
	}
	e.kernels[name] = &kernel{arity: len(f.Params), strict: udfarrow.NewCaller(f, allocator), lenient: udfarrow.NewCaller(&lenient, allocator)}
	return e.kernels[name], nil
}

// failures runs again, alone, each row whose value is NULL, and returns the
// messages of those that fail.
func (k *kernel) failures(values arrow.Array, args []arrow.Array) arrow.Array {
	messages := array.NewStringBuilder(allocator)
	defer messages.Release()
	row := make([]arrow.Array, len(args))
	for i := range values.Len() {
		if values.IsValid(i) {
			messages.AppendNull()
			continue
		}
		for j, arg := range args {
			row[j] = array.NewSlice(arg, int64(i), int64(i+1))
		}
		if null, err := k.strict.Apply(1, row...); err != nil {
			messages.Append(err.Error())
		} else {
			null.Release()
			messages.AppendNull()
		}
		for _, slice := range row {
			slice.Release()
		}
	}
	return messages.NewArray()
}

// batchOf takes over the columns.
func batchOf(columns ...arrow.Array) arrow.RecordBatch {
	fields := make([]arrow.Field, len(columns))
	for i, column := range columns {
		defer column.Release()
		fields[i] = arrow.Field{Name: fmt.Sprint(i), Type: column.DataType(), Nullable: true}
	}
	return array.NewRecordBatch(arrow.NewSchema(fields, nil), columns, int64(columns[0].Len()))
}
