package engine

import (
	"context"
	"fmt"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/engine/internal/rewrite"
)

// Exec runs the statements of sql, and returns how many rows the last one
// changed or wrote.
func (s *Session) Exec(ctx context.Context, sql string, params ...Param) (int64, error) {
	var changed int64
	err := s.run(ctx, func(ctx context.Context, c *connection) error {
		c.params = params
		return c.script(ctx, sql, func(r *result) error {
			if duck.ResultReturnType(r.handle) != duck.ResultTypeChangedRows {
				return discard(r)
			}
			count, err := r.firstValue()
			changed, _ = count.(int64)
			return err
		})
	})
	if err != nil {
		return 0, err
	}
	return changed, nil
}

// Schema returns the columns of a query without running it.
func (s *Session) Schema(ctx context.Context, sql string, params ...Param) ([]Field, error) {
	statements, err := split(sql)
	if err != nil {
		return nil, err
	}
	if len(statements) != 1 {
		return nil, fmt.Errorf("expected one SQL statement, found %d", len(statements))
	}
	var fields []Field
	err = s.run(ctx, func(_ context.Context, c *connection) error {
		c.params = params
		return c.plan(statements[0], false, func(stmt duck.PreparedStatement, sql string) (err error) {
			fields, err = c.describe(stmt, sql)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	return fields, nil
}

func (c *connection) describe(stmt duck.PreparedStatement, sql string) (fields []Field, err error) {
	if duck.NParams(stmt) > 0 { // Types, and even columns, can depend on the values.
		err = c.execute("FROM (\n"+sql+"\n) LIMIT 0", func(r *result) error {
			fields = r.fields()
			return nil
		})
		return fields, err
	}
	for i := range duck.PreparedStatementColumnCount(stmt) {
		t := takeType(duck.PreparedStatementColumnLogicalType(stmt, i))
		fields = append(fields, Field{duck.PreparedStatementColumnName(stmt, i), t})
	}
	return fields, nil
}

// Explain returns the plan of a query without running it.
func (s *Session) Explain(ctx context.Context, sql string, params ...Param) (string, error) {
	query, err := Subquery(sql)
	if err != nil {
		return "", err
	}
	rows, err := s.Query(ctx, "EXPLAIN "+query, params...)
	if err != nil {
		return "", err
	}
	var plan []byte
	for rows.Next() {
		for i := range rows.chunk.Len {
			plan = rows.chunk.Columns[1].AppendText(plan, i)
		}
	}
	return rewrite.PublicText(string(plan)), rows.Close()
}
