package worker

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"slices"

	"github.com/duckdb/duckdb-go/v2"

	"github.com/udfgen/udfgen/bench/internal/workload"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/udf"
)

// rowUDFs is the peer that uses duckdb-go as it comes. The registry gives only the UDFs' types.
func rowUDFs(registry *udf.Registry) (preparer, error) {
	db, err := sql.Open("duckdb", "")
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	for _, w := range workload.All {
		if f, ok := registry.Lookup(w.Name); ok && w.Row != nil {
			if err := duckdb.RegisterScalarUDF(conn, w.Name, rowUDF{f, w.Row}); err != nil {
				return nil, err
			}
		}
	}
	return func(ctx context.Context, request workload.Request) (timed, error) {
		_, err := conn.ExecContext(ctx, createTable(request))
		query := "SELECT COLUMNS(*)::VARCHAR FROM (" + request.Query + ")"
		if request.Out != "" {
			query = "COPY (" + request.Query + ") TO " + engine.String(request.Out)
		}
		return func() (value string, err error) {
			if err := conn.QueryRowContext(ctx, query).Scan(&value); err != nil || request.Out != "" {
				return "", err
			}
			return value, nil
		}, err
	}, nil
}

type rowUDF struct {
	declared *udf.Func
	call     duckdb.RowExecutorFn
}

func (u rowUDF) Config() duckdb.ScalarFuncConfig {
	config := duckdb.ScalarFuncConfig{ResultTypeInfo: typeInfo(u.declared.Result), Volatile: !u.declared.Deterministic}
	for _, param := range u.declared.Params {
		config.InputTypeInfos = append(config.InputTypeInfos, typeInfo(param.Type))
	}
	return config
}

func (u rowUDF) Executor() duckdb.ScalarFuncExecutor {
	if !slices.ContainsFunc(u.declared.Params, func(p udf.Param) bool { return p.Type.Kind == udf.KindMap }) {
		return duckdb.ScalarFuncExecutor{RowExecutor: u.call}
	}
	// A map arrives as a value, but its methods need a pointer.
	return duckdb.ScalarFuncExecutor{RowExecutor: func(args []driver.Value) (any, error) {
		for i, arg := range args {
			if entries, ok := arg.(duckdb.OrderedMap); ok {
				args[i] = &entries
			}
		}
		return u.call(args)
	}}
}

var scalarTypes = map[udf.Kind]duckdb.Type{
	udf.KindString: duckdb.TYPE_VARCHAR, udf.KindBoolean: duckdb.TYPE_BOOLEAN,
	udf.KindByte: duckdb.TYPE_TINYINT, udf.KindShort: duckdb.TYPE_SMALLINT,
	udf.KindInt: duckdb.TYPE_INTEGER, udf.KindLong: duckdb.TYPE_BIGINT,
	udf.KindFloat: duckdb.TYPE_FLOAT, udf.KindDouble: duckdb.TYPE_DOUBLE,
	udf.KindDate: duckdb.TYPE_DATE, udf.KindTimestamp: duckdb.TYPE_TIMESTAMP_TZ,
}

func typeInfo(t udf.Type) duckdb.TypeInfo {
	var info duckdb.TypeInfo
	var err error
	switch t.Kind {
	case udf.KindSeq:
		info, err = duckdb.NewListInfo(typeInfo(*t.Elem))
	case udf.KindMap:
		info, err = duckdb.NewMapInfo(typeInfo(*t.Key), typeInfo(*t.Elem))
	default:
		info, err = duckdb.NewTypeInfo(scalarTypes[t.Kind])
	}
	if err != nil {
		panic(err) // Every type of a UDF is one of DuckDB's.
	}
	return info
}
