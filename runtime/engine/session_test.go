package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/udf"
)

func TestCancelLeavesAUDFThatNeverReturns(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	release := make(chan struct{})
	defer close(release)
	s := openWith(t, func(r *udf.Registry) {
		_ = generated.UDFReg0(r, "forever", func() bool { cancel(); <-release; return true })
	})
	if _, err := s.Exec(ctx, "select forever()"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	expect(t, s, "select 1", "1")
	if err := s.Close(); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(s.TempDir()); !os.IsNotExist(err) {
		t.Errorf("the private folder is left: %v", err)
	}
}

func TestEndlessQueriesStop(t *testing.T) {
	s := openWith(t, generated.Register)
	const endless = " from range(1000000000000000)"
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := s.Exec(ctx, "select sum(plus(range % 9, 1))"+endless); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	early, err := s.Query(t.Context(), "select plus(range % 9, 1)"+endless)
	if err != nil || !early.Next() || early.Close() != nil || early.Next() {
		t.Fatalf("closing a stream early: %v", err)
	}
	rows, err := s.Query(t.Context(), "select blue()"+endless)
	if err != nil || !rows.Next() || s.Close() != nil {
		t.Fatal(err)
	}
	if got := rows.Chunk().Columns[0].Strings[0]; got != "00ff00" {
		t.Errorf("after Close, the chunk holds %q", got)
	}
	for rows.Next() {
	}
	if _, err := s.Exec(t.Context(), "select 1"); !errors.Is(rows.Err(), engine.ErrClosed) || !errors.Is(err, engine.ErrClosed) {
		t.Errorf("after Close: %v, %v", rows.Err(), err)
	}
}

func TestAnErrorEndsAStream(t *testing.T) {
	s := openWith(t, testUDFs)
	rows, err := s.Query(t.Context(), "select must_be_even(if(range = 5000000, 1, 2)) from range(6000000)")
	if err == nil {
		for rows.Next() {
		}
		err = rows.Close()
	}
	if !errors.Is(err, errOdd) {
		t.Errorf("got %v", err)
	}
}

func TestConcurrentQueries(t *testing.T) {
	s := openWith(t, testUDFs)
	var group sync.WaitGroup
	for n := range 6 {
		group.Go(func() {
			expect(t, s, fmt.Sprintf(`select count(*) from (select repeat('x', 12) || range s, range i from range(20000))
				where reverse(reverse(s)) = s and as_ints([i, null])[1] = i and joinall('', s, %d) = s || %[1]d`, n), "20000")
			expectError(t, s, fmt.Sprintf("select must_be_even(%d)", 2*n+1), fmt.Sprintf("n = %d:", 2*n+1))
		})
	}
	group.Wait()
}

func TestSafeDefaults(t *testing.T) {
	s := open(t, nil, engine.Options{Threads: 1, MemoryLimit: "64MB"})
	expect(t, s, "select current_setting('autoinstall_known_extensions'), current_setting('TimeZone'), current_setting('threads')", "false|UTC|1")
	expect(t, s, `create table big as select md5(range::text) || repeat('x', 200) s from range(500000);
		select count(*) > 0 from duckdb_temporary_files() where starts_with(path, $dir)`, "true", engine.Param{Name: "dir", Value: s.TempDir()})
	if _, err := engine.Open(nil, engine.Options{MemoryLimit: "plenty"}); err == nil {
		t.Error("a bad memory limit was taken")
	}
}

func TestLiteralsStayText(t *testing.T) {
	s := openWith(t, testUDFs)
	for _, value := range []any{
		"it's; -- \\ $a \"x\"\n/* \x00 */", "", "\u00a0x\u3000", -5, int64(math.MinInt64), uint8(200), 0.1, math.Inf(-1), true, nil,
		[]byte{0, '\'', 255}, udf.Date(-1), time.Date(2020, 1, 2, 3, 4, 5, 6000, time.UTC),
	} {
		literal, err := engine.Literal(value)
		if err != nil {
			t.Fatal(err)
		}
		// The UDF sends the statement through the rewriter.
		expect(t, s, "select "+literal+" is not distinct from $v, plus(1, 1)", "true|2", engine.Param{Name: "v", Value: value})
	}
	for _, query := range []string{"select 1; select 2", "select 1) union (select 2", " -- nothing"} {
		if _, err := engine.Subquery(query); err == nil {
			t.Errorf("%q passed as a subquery", query)
		}
	}
}

func TestAChunkOutlivesItsSession(t *testing.T) {
	s := open(t, nil, engine.Options{})
	rows, err := s.Query(t.Context(), "select repeat('a', 99) || range, $empty from range(1000000)", engine.Param{Name: "empty", Value: []byte{}})
	if err != nil || !rows.Next() {
		t.Fatal(err)
	}
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if got := rows.Chunk().Columns[0].Strings[7]; got != strings.Repeat("a", 99)+"7" {
		t.Errorf("got %q", got)
	}
	if rows.Next() || !errors.Is(rows.Close(), engine.ErrClosed) {
		t.Errorf("the rows ended with %v", rows.Err())
	}
}
