// Package workload lists what the benchmark times, in each engine's own spelling.
package workload

import "database/sql/driver"

// Kind groups the workloads that share a target.
type Kind int

// The kinds of workload.
const (
	Text Kind = iota // also regex, collections, dates and formatting
	Arithmetic
	Trigonometry
	FeatureJob
	UUID
)

// Workload computes a value for each row of the table t, and reduces the
// values to one. Without a Reduce it is a whole query, written to Parquet.
// A peer whose spelling is empty does not take part.
type Workload struct {
	Name string
	Kind Kind
	// Reduce is "max" or "sum".
	Reduce string
	// Call is SQL that calls UDFs of udfs.json. Spark runs it too.
	Call string
	// DuckDB and Polars give the same result with built-ins.
	DuckDB, Polars string
	// Row is the UDF of Call, for duckdb-go's row API.
	Row func(args []driver.Value) (any, error)
	// Scala replaces that UDF's lambda on Spark: for a UDF in Go, or to build a pattern once.
	Scala string
	// Spark replaces Call on Spark.
	Spark string
	// Digest is a select list that tells two outputs apart. There is a default for a value a row.
	Digest string
}

// Scalar reports whether the workload reduces a value a row.
func (w Workload) Scalar() bool { return w.Reduce != "" }

// Request asks a worker to run one query, over the table t.
type Request struct {
	Query string `json:"query"`
	// Input is t's Parquet file. Without one, t has only an id, from 0 up to Rows.
	Input string `json:"input"`
	Rows  int    `json:"rows"`
	// Out is where the result is written as Parquet. Without one the result is a single value.
	Out string `json:"out"`
}

// Response is a worker's answer. Both are one line of JSON.
type Response struct {
	Seconds float64 `json:"seconds"`
	Value   string  `json:"value"`
	Error   string  `json:"error"`
}
