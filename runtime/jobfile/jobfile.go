// Package jobfile reads job files, and judges a result by a job's checks. It is
// pure Go and knows no engine, so a job means the same locally and on Spark.
package jobfile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jsonc"
	"github.com/udfgen/udfgen/runtime/store"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Job is a job file. After Load its paths are absolute.
type Job struct {
	Schema       string            `json:"$schema,omitempty"`
	Name         string            `json:"name"`
	Doc          Lines             `json:"doc,omitempty"`
	Sources      map[string]Source `json:"sources,omitempty"`
	SQL          Lines             `json:"sql,omitempty"`
	SQLFile      string            `json:"sqlFile,omitempty"`
	SparkSQL     Lines             `json:"sparkSql,omitempty"`
	SparkSQLFile string            `json:"sparkSqlFile,omitempty"`
	// Params holds the default values of parameters.
	Params map[string]Scalar `json:"params,omitempty"`
	Checks Checks            `json:"checks"`
	Sink   Sink              `json:"sink"`
}

// Source is a table of files. A job file may give its path alone.
type Source struct {
	Path            string            `json:"path"`
	Format          string            `json:"format,omitempty"`
	Columns         map[string]string `json:"columns,omitempty"`
	DateFormat      string            `json:"dateFormat,omitempty"`
	TimestampFormat string            `json:"timestampFormat,omitempty"`
	Delimiter       string            `json:"delimiter,omitempty"`
	Escape          string            `json:"escape,omitempty"`
	Decimal         string            `json:"decimal,omitempty"`
	Encoding        string            `json:"encoding,omitempty"`
	NullValue       string            `json:"nullValue,omitempty"`
	Header          *bool             `json:"header,omitempty"`
	Skip            *int              `json:"skip,omitempty"`
}

// Load reads a job file, and reports all its problems with their positions. It
// opens neither the SQL files, the sources nor the sink, so that a job file is
// enough to read or roll back its table.
func Load(path string) (*Job, error) {
	data, err := jsonc.ReadFile(path)
	if err != nil {
		return nil, err
	}
	doc, err := jsonc.Parse(path, data)
	if err != nil {
		return nil, err
	}
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	job, r := new(Job), &reader{doc: doc, dir: dir}
	if r.read(doc.Root, reflect.ValueOf(job).Elem(), "a job file"); r.errs == nil {
		r.checkJob(job, doc.Root)
	}
	if r.errs != nil {
		return nil, errors.Join(r.errs...)
	}
	return job, nil
}

func (r *reader) checkJob(job *Job, at *jsonc.Value) {
	if job.Name == "" {
		r.errorf(at, `a job needs a "name"`)
	}
	if job.SQL == "" && job.SQLFile == "" && job.SparkSQL == "" && job.SparkSQLFile == "" {
		r.errorf(at, `a job needs "sql" or "sqlFile"`)
	}
	for _, key := range []string{"sql", "sparkSql"} {
		if file := field(at, key+"File"); file != nil && field(at, key) != nil {
			r.errorf(file, "give %q or %q, not both", key, key+"File")
		}
	}
	r.resolve(&job.SQLFile, &job.SparkSQLFile)
	if sources := field(at, "sources"); sources != nil {
		for _, m := range sources.Members {
			source := job.Sources[m.Key]
			if source.Path == "" {
				r.errorf(m.Value, "the source %q needs a path", m.Key)
			}
			r.resolve(&source.Path)
			job.Sources[m.Key] = source
		}
	}
	r.checkSink(&job.Sink, field(at, "sink"))
	r.checkChecks(job, field(at, "checks"))
}

// resolve makes paths relative to the job file absolute. It keeps a trailing
// slash, which marks a folder, and leaves a URL such as s3a://bucket alone.
func (r *reader) resolve(paths ...*string) {
	for _, path := range paths {
		if *path == "" || filepath.IsAbs(*path) || strings.Contains(*path, "://") {
			continue
		}
		isFolder := strings.HasSuffix(*path, "/")
		if *path = filepath.Join(r.dir, *path); isFolder {
			*path += "/"
		}
	}
}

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
	return q, q.override(params)
}

var parameter = regexp.MustCompile(`(?:\$|(?:^|[^:]):)([\pL_][\pL\pN_]*)`)

// override refuses a name that the SQL does not have. Otherwise a misspelt
// parameter would run the job, silently, on the default.
func (q *Query) override(params map[string]string) error {
	known := slices.Sorted(maps.Keys(q.Params))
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
	udfs := sha256.New()
	for _, f := range registry.List() {
		fmt.Fprintf(udfs, "%q %q\n", f.Signature(), f.Hash)
	}
	return store.Contents{
		Columns:  columns,
		Rows:     rows,
		Params:   q.Params,
		SQLHash:  fmt.Sprintf("%x", sha256.Sum256([]byte(q.SQL))),
		UDFHash:  fmt.Sprintf("%x", udfs.Sum(nil)),
		Engine:   string(q.Engine),
		TimeZone: registry.TimeZone(),
	}
}
