package frame_test

import (
	"strings"
	"testing"
	_ "time/tzdata"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/array"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/frame"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/udfarrow"
)

func same[T udf.Value](r *udf.Registry, name string) {
	_ = generated.UDFReg1(r, name, func(v T) T { return v })
}

func identities(r *udf.Registry) {
	r.SetTimeZone(udf.MustLoadZone("America/New_York"))
	same[bool](r, "as_boolean")
	same[int8](r, "as_byte")
	same[int32](r, "as_int")
	same[int64](r, "as_long")
	same[float32](r, "as_float")
	same[float64](r, "as_double")
	same[udf.Date](r, "as_date")
	same[udf.Timestamp](r, "as_timestamp")
}

func TestSQLAndArrowConvertArgumentsAlike(t *testing.T) {
	registry := must(udf.NewRegistry(identities))
	session := must(frame.Open(registry, engine.Options{}))
	t.Cleanup(func() { check(session.Close()) })
	converted := 0
	for value := range strings.SplitSeq(`true; null::int; -127::tinyint; 200::utinyint; 16777217; 2147483647; 2147483648;
		9007199254740993; 9223372036854775807; (-9223372036854775808)::bigint; 18446744073709551615::ubigint;
		2.00; 1.15; -0.1234567890123456789012345; 9007199254740993::decimal(20, 0); 3e0; 2.5::float; 1e300; 'nan'::double;
		' 42 '; '1e3'; 'true'; 'x'; '2020-02-29'; '2020-01-02T03:04:05+01:00'; date '1960-02-29'; timestamp '2021-03-14 02:30:00';
		'2020-01-02'::timestamp_s; '2020-01-02 00:00:00.000000001'::timestamp_ns; timestamptz '2020-01-02 05:00:00+00'`, ";") {
		in := must(firstColumn(t, session.SQL("select "+value)))
		for _, f := range registry.List() {
			want, sqlErr := firstColumn(t, session.SQL("select "+f.Name+"("+value+")"))
			got, arrowErr := udfarrow.Apply(f, 1, in)
			switch {
			case (sqlErr == nil) != (arrowErr == nil), sqlErr == nil && raw(got) != raw(want):
				t.Errorf("%s(%s): SQL gives %v, %v; Arrow gives %v, %v", f.Name, value, want, sqlErr, got, arrowErr)
			case sqlErr == nil:
				converted++
			}
		}
	}
	if converted < 50 {
		t.Errorf("only %d calls had a result to compare", converted)
	}
}

func firstColumn(t *testing.T, df *frame.DataFrame) (arrow.Array, error) {
	reader, err := df.ArrowReader(t.Context())
	if err != nil {
		return nil, err
	}
	t.Cleanup(reader.Release)
	if !reader.Next() {
		return nil, reader.Err()
	}
	return reader.RecordBatch().Column(0), nil
}

// raw spells the first value, without the zone that a timestamp's type names.
func raw(values arrow.Array) string {
	if instants, ok := values.(*array.Timestamp); ok {
		return instants.String()
	}
	return values.ValueStr(0)
}
