// Package worker runs the benchmark's queries in Go, in a process of its own
// so that its memory can be measured. The harness gives it a main that links
// the code generated for the benchmark's UDFs.
package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"time"

	"github.com/udfgen/udfgen/bench/internal/workload"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/frame"
	"github.com/udfgen/udfgen/runtime/udf"
)

// preparer does what is not timed, and returns what is.
type preparer func(context.Context, workload.Request) (timed, error)

// timed runs a query, and returns its value unless it is written.
type timed func() (string, error)

// Main answers requests as the engine that the first argument names.
func Main(register func(*udf.Registry), normalizeEmail func(string) string) {
	engine.TuneRuntime() // As a job binary does, and for every peer in Go.
	if err := serve(os.Args[1], register, normalizeEmail); err != nil {
		log.Fatal(err)
	}
}

func serve(name string, register func(*udf.Registry), normalizeEmail func(string) string) error {
	registry, err := udf.NewRegistry(register)
	if err != nil {
		return err
	}
	if name == "rows" {
		prepare, err := rowUDFs(registry)
		if err != nil {
			return err
		}
		return answer(prepare)
	}
	if name == "duckdb" {
		registry = nil
	}
	frames, err := frame.Open(registry, engine.Options{})
	if err != nil {
		return err
	}
	defer frames.Close()
	e := engines{frames, frames.Engine(), normalizeEmail}
	return answer(map[string]preparer{
		"udfgen": e.sql, "duckdb": e.sql, "function": e.function, "arrow": e.arrow, "dataframe": e.dataFrame,
	}[name])
}

func answer(prepare preparer) error {
	requests, responses := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var request workload.Request
		if err := requests.Decode(&request); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		var response workload.Response
		run, err := prepare(context.Background(), request)
		if err == nil {
			start := time.Now()
			response.Value, err = run()
			response.Seconds = time.Since(start).Seconds()
		}
		if err != nil {
			response.Error = err.Error()
		}
		if err := responses.Encode(response); err != nil {
			return err
		}
	}
}

// engines holds the ways in which udfgen runs a query.
type engines struct {
	frames         *frame.Session
	session        *engine.Session
	normalizeEmail func(string) string
}

func (e engines) sql(ctx context.Context, request workload.Request) (timed, error) {
	_, err := e.session.Exec(ctx, createTable(request))
	if request.Out != "" {
		return func() (string, error) {
			_, err := files.Write(ctx, e.session, request.Query, files.Target{Path: request.Out})
			return "", err
		}, err
	}
	return func() (value string, err error) {
		err = e.each(ctx, request.Query, func(c *engine.Column) { value = string(c.AppendText(nil, 0)) })
		return value, err
	}, err
}

// each hands over the first column of each chunk of a query.
func (e engines) each(ctx context.Context, query string, visit func(*engine.Column)) error {
	rows, err := e.session.Query(ctx, query)
	if err != nil {
		return err
	}
	for rows.Next() {
		visit(&rows.Chunk().Columns[0])
	}
	return rows.Close()
}

func createTable(request workload.Request) string {
	if request.Input == "" {
		return fmt.Sprintf("CREATE OR REPLACE VIEW t AS FROM range(%d) AS r(id)", request.Rows)
	}
	return "CREATE OR REPLACE VIEW t AS FROM read_parquet(" + engine.String(request.Input) + ")"
}
