// Package jobfile reads job files, and judges a result by a job's checks. It is
// pure Go and knows no engine, so a job means the same locally and on Spark.
package jobfile

import (
	"errors"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/udfgen/udfgen/runtime/jsonc"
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
