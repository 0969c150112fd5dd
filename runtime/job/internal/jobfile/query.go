package jobfile

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jsonc"
	"github.com/udfgen/udfgen/runtime/store"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Engine is what runs a job's SQL.
type Engine string

// The engines. Their dialects differ, so each has its own query.
const (
	DuckDB Engine = "duckdb"
	Spark  Engine = "spark"
)

// Query is a job's SQL for one engine, with the values of its parameters.
type Query struct {
	Engine Engine            `json:"engine"`
	SQL    string            `json:"sql"`
	Params map[string]string `json:"params"`
	// SinkPath is the path of a file sink, with each ${parameter} filled in.
	SinkPath string `json:"sinkPath,omitempty"`
}

// Query returns the SQL for an engine, with params laid over the defaults.
func (j *Job) Query(engine Engine, params map[string]string) (*Query, error) {
	sql, file, key := j.SQL, j.SQLFile, "sql"
	if engine == Spark {
		sql, file, key = j.SparkSQL, j.SparkSQLFile, "sparkSql"
	}
	q := &Query{Engine: engine, SQL: string(sql), Params: map[string]string{}}
	if file != "" {
		data, err := jsonc.ReadFile(file)
		if err != nil {
			return nil, fmt.Errorf("%sFile: %w", key, err)
		}
		doc, err := jsonc.Decode(file, data)
		if err != nil {
			return nil, err
		}
		q.SQL = doc.Text
	}
	if q.SQL = strings.TrimSpace(q.SQL); q.SQL == "" {
		return nil, fmt.Errorf("the job has no query in %q or %q; DuckDB and Spark each need one in their own dialect", key, key+"File")
	}
	for name, value := range j.Params {
		q.Params[name] = string(value)
	}
	if err := q.override(params, j.Sink.Path); err != nil {
		return nil, err
	}
	return q, q.fillPath(j.Sink.Path)
}

// plainName is a value that cannot lead a path to another folder.
var plainName = regexp.MustCompile(`^[\pL\pN_-][\pL\pN_.-]*$`)

func (q *Query) fillPath(path string) (err error) {
	q.SinkPath = variable.ReplaceAllStringFunc(path, func(reference string) string {
		value, given := q.Params[nameIn(reference)]
		if !given {
			err = fmt.Errorf("the sink's path has %s, but that parameter has no value", reference)
		} else if !plainName.MatchString(value) {
			err = fmt.Errorf("the sink's path has %s, and %q is not a plain name of letters, digits, dots, - and _", reference, value)
		}
		return value
	})
	return err
}

var parameter = regexp.MustCompile(`(?:\$|(?:^|[^:]):)([\pL_][\pL\pN_]*)`)

// override refuses a name that the job does not have. Otherwise a misspelt
// parameter would run the job, silently, on the default.
func (q *Query) override(params map[string]string, path string) error {
	known := slices.Sorted(maps.Keys(q.Params))
	for _, reference := range variable.FindAllString(path, -1) {
		known = append(known, nameIn(reference))
	}
	for _, match := range parameter.FindAllStringSubmatch(q.SQL, -1) {
		known = append(known, match[1])
	}
	for _, name := range slices.Sorted(maps.Keys(params)) {
		i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, name) })
		if i < 0 {
			return fmt.Errorf("the job has no parameter %q%s", name, suggest(name, known))
		}
		q.Params[known[i]] = params[name]
	}
	return nil
}

// Contents describes the query's result for a manifest.
func (q *Query) Contents(columns []store.Column, rows int64, registry *udf.Registry) store.Contents {
	return store.Contents{
		Columns:  columns,
		Rows:     rows,
		Params:   q.Params,
		SQLHash:  fmt.Sprintf("%x", sha256.Sum256([]byte(q.SQL))),
		UDFHash:  registry.Hash(),
		Engine:   string(q.Engine),
		TimeZone: registry.TimeZone(),
	}
}
