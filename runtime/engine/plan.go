package engine

import (
	"errors"
	"slices"
	"strings"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/engine/internal/rewrite"
	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
	"github.com/udfgen/udfgen/runtime/udf"
)

// plan prepares one of the user's statements, with its UDFs, and hands it to
// use with the SQL that it became. Unless it will run, no UDF is called.
func (c *connection) plan(sql string, willRun bool, use func(stmt duck.PreparedStatement, sql string) error) error {
	sql, err := c.keepExact(withoutTemporary(sql))
	if err != nil {
		return err
	}
	return c.planAsWritten(sql, willRun, use)
}

func (c *connection) planAsWritten(sql string, willRun bool, use func(stmt duck.PreparedStatement, sql string) error) error {
	tokens := sqltext.Scan(sql)
	statement, err := c.resolve(sql, tokens)
	if err != nil {
		return err
	}
	statement.Fold = willRun
	if err := c.tryStrategies(statement, use); err != nil {
		return c.session.explain(err, tokens)
	}
	if view, ifAbsent := createdView(tokens); view != "" && willRun {
		c.session.udfs.noteView(view, statement.CallsUDF() || ifAbsent && c.session.udfs.viewCallsUDF(view))
	}
	return nil
}

// resolve declares the UDFs that a statement names, and finds its views that call one.
func (c *connection) resolve(sql string, tokens []sqltext.Token) (rewrite.Statement, error) {
	s := c.session
	statement := rewrite.Statement{SQL: sql, UDFs: map[string]*udf.Func{}}
	for _, name := range sqltext.Calls(tokens) {
		if f, found := s.registry.Lookup(name); found {
			if err := s.udfs.declare(c.handle, f); err != nil {
				return statement, err
			}
			statement.UDFs[strings.ToLower(name)] = f
		}
	}
	for _, name := range sqltext.Tables(tokens) {
		if s.udfs.viewCallsUDF(name) && !slices.Contains(statement.Views, name) {
			statement.Views = append(statement.Views, name)
		}
	}
	return statement, nil
}

func (c *connection) tryStrategies(statement rewrite.Statement, use func(duck.PreparedStatement, string) error) error {
	var tried []string
	var refusal error
	for _, strategy := range []rewrite.Strategy{rewrite.InPlace, rewrite.Hoist, rewrite.Repeat} {
		sql, err := statement.Rewrite(c, strategy)
		if err != nil {
			return err
		}
		if slices.Contains(tried, sql) {
			continue
		}
		tried = append(tried, sql)
		err = c.prepare(sql, func(stmt duck.PreparedStatement) error { return use(stmt, sql) })
		if e, ok := errors.AsType[*sqlError](err); !ok || !e.unbound() {
			return err
		}
		if strategy != rewrite.Hoist { // The errors of a hoisted query are not the user's.
			refusal = err
		}
	}
	return refusal
}

// withoutTemporary makes a temporary table or view last for the session; DuckDB
// would drop it with the statement's connection.
func withoutTemporary(sql string) string {
	tokens := sqltext.Scan(sql)
	for i, t := range tokens {
		if i > 0 && t.Is("temp", "temporary") {
			return sql[:t.Start] + sql[t.End():]
		}
		if !t.Is("create", "or", "replace") {
			break
		}
	}
	return sql
}

// createdView returns the name of the view that a statement makes, or "".
func createdView(tokens []sqltext.Token) (name string, ifAbsent bool) {
	at := slices.IndexFunc(tokens, func(t sqltext.Token) bool { return !t.Is("create", "or", "replace") })
	if at < 1 || at+1 >= len(tokens) || !tokens[at].Is("view") {
		return "", false
	}
	rest := tokens[at+1:]
	if ifAbsent = len(rest) > 3 && rest[0].Is("if") && rest[1].Is("not"); ifAbsent {
		rest = rest[3:]
	}
	for len(rest) > 2 && rest[1].Is(".") && rest[0].Is("memory", "main") {
		rest = rest[2:]
	}
	return rest[0].Name(), ifAbsent
}

// Parse implements [rewrite.Parser].
func (c *connection) Parse(sql string) (string, error) { return c.apply("json_serialize_sql", sql) }

// Print implements [rewrite.Parser].
func (c *connection) Print(tree string) (string, error) { return c.apply("json_deserialize_sql", tree) }

// Columns implements [rewrite.Parser].
func (c *connection) Columns(sql string) (names []string, err error) {
	err = c.prepare(sql, func(stmt duck.PreparedStatement) error {
		fields, err := c.describe(stmt, sql)
		for _, f := range fields {
			names = append(names, f.Name)
		}
		return err
	})
	return names, err
}

func (c *connection) apply(function, argument string) (text string, err error) {
	err = c.execute("SELECT system.main."+function+"("+String(argument)+")", func(r *result) error {
		value, err := r.firstValue()
		text, _ = value.(string)
		return err
	})
	if err == nil && text == "" {
		err = errors.New(function + " gave no result")
	}
	return text, err
}
