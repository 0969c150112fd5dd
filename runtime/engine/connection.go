package engine

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
)

const maxNesting = 500

var errConnect = errors.New("cannot connect to DuckDB")

// connection runs the statements of one call of Exec or Query.
type connection struct {
	session *Session
	handle  duck.Connection
	params  []Param
}

func (s *Session) withConnection(work func(*connection) error) error {
	c := &connection{session: s}
	if duck.Connect(s.db, &c.handle) == duck.StateError {
		return errConnect
	}
	defer duck.Disconnect(&c.handle)
	if s.progress != nil {
		const track = "SET enable_progress_bar_print = false; SET enable_progress_bar = true; SET progress_bar_time = 0"
		if err := c.execute(track, discard); err != nil {
			return err
		}
	}
	return work(c)
}

// script runs the statements of sql, and hands the last one's result to read.
func (c *connection) script(ctx context.Context, sql string, read func(*result) error) error {
	statements, err := split(sql)
	if err != nil {
		return err
	}
	for i, statement := range statements {
		if err := ctx.Err(); err != nil {
			return err
		}
		reader := discard
		if i == len(statements)-1 {
			reader = read
		}
		run := func(stmt duck.PreparedStatement, _ string) error { return c.stream(stmt, reader) }
		if err := c.plan(statement, true, run); err != nil {
			return err
		}
	}
	return nil
}

func split(sql string) ([]string, error) {
	if strings.Contains(sql, "\x00") || !utf8.ValidString(sql) {
		return nil, errors.New("the SQL is not UTF-8 text")
	}
	if depth, _ := sqltext.Depth(sqltext.Scan(sql)); depth > maxNesting {
		return nil, fmt.Errorf("the SQL has brackets %d deep; the limit is %d", depth, maxNesting)
	}
	statements := sqltext.Split(sql)
	if len(statements) == 0 {
		return nil, errors.New("the SQL is empty")
	}
	return statements, nil
}

// execute runs sql as it stands.
func (c *connection) execute(sql string, read func(*result) error) error {
	return c.prepare(sql, func(stmt duck.PreparedStatement) error { return c.stream(stmt, read) })
}

// prepare hands the last statement of sql to use, after running the others.
// DuckDB expands some single statements, such as PIVOT, into several.
func (c *connection) prepare(sql string, use func(duck.PreparedStatement) error) error {
	var statements duck.ExtractedStatements
	n := duck.ExtractStatements(c.handle, sql, &statements)
	defer duck.DestroyExtracted(&statements)
	if n == 0 {
		return &sqlError{message: duck.ExtractStatementsError(statements)}
	}
	for i := range n {
		var stmt duck.PreparedStatement
		var err error
		switch {
		case duck.PrepareExtractedStatement(c.handle, statements, i, &stmt) == duck.StateError:
			err = &sqlError{message: duck.PrepareError(stmt), binding: true}
		case i < n-1:
			err = c.stream(stmt, discard)
		default:
			err = use(stmt)
		}
		duck.DestroyPrepare(&stmt)
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *connection) stream(stmt duck.PreparedStatement, read func(*result) error) error {
	if err := bindParams(stmt, c.params); err != nil {
		return err
	}
	var pending duck.PendingResult
	defer duck.DestroyPending(&pending)
	// A statement with parameters is bound only now.
	if duck.PendingPreparedStreaming(stmt, &pending) == duck.StateError {
		return &sqlError{message: duck.PendingError(pending), binding: true}
	}
	if advance(pending) == duck.PendingStateError {
		return &sqlError{message: duck.PendingError(pending)}
	}
	r := new(result)
	defer duck.DestroyResult(&r.handle)
	if duck.ExecutePending(pending, &r.handle) == duck.StateError {
		return &sqlError{message: duck.ResultError(&r.handle)}
	}
	return read(r)
}

// advance works on a statement until it has rows. When other threads have all
// the work it sleeps, where DuckDB's own wait would keep a core busy.
func advance(pending duck.PendingResult) duck.PendingState {
	const nap = 500 * time.Microsecond
	for started := time.Now(); ; {
		switch state := duck.PendingExecuteTask(pending); {
		case state == duck.PendingStateResultReady || state == duck.PendingStateError:
			return state
		case state == duck.PendingStateNoTasksAvailable && time.Since(started) > 10*nap:
			time.Sleep(nap)
		}
	}
}
