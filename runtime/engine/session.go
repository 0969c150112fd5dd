// Package engine runs SQL, with the UDFs of a registry, on an embedded DuckDB.
// It is the only package that touches DuckDB.
package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// ErrClosed is the error of a statement on a closed session.
var ErrClosed = errors.New("the session is closed")

// Options configures a session. The zero value is ready to use.
type Options struct {
	// Threads limits the threads of all statements together. Zero means every core.
	Threads int
	// MemoryLimit is the size, such as "4GB", past which DuckDB spills to disk.
	MemoryLimit string
	// TempDir is where the session makes its private folder.
	TempDir string
	// Progress is told several times a second how far a running statement is,
	// from 0 to 1, or with a negative number that this is not known.
	Progress func(fraction float64)
}

// Session is an in-memory database with UDFs. It is safe for concurrent use.
// Each statement has a connection of its own, so tables and views last for the
// session but SET and transactions do not.
type Session struct {
	db       duck.Database
	registry *udf.Registry
	zone     *time.Location
	tempDir  string
	progress func(float64)
	udfs     catalog

	closed  context.Context //nolint:containedctx // It ends the statements that are running at Close.
	cancel  context.CancelCauseFunc
	opening sync.Mutex // orders new statements before Close
	closing bool
	running sync.WaitGroup
}

// Open starts a session. The registry may be nil.
func Open(registry *udf.Registry, options Options) (*Session, error) {
	if options.Threads < 0 {
		return nil, fmt.Errorf("the number of threads is %d; it cannot be negative", options.Threads)
	}
	if registry == nil {
		registry = new(udf.Registry)
	}
	if err := registry.Err(); err != nil {
		return nil, err
	}
	tempDir, err := os.MkdirTemp(options.TempDir, "udfgen-")
	if err != nil {
		return nil, fmt.Errorf("making a folder to spill to: %w", err)
	}
	s := &Session{registry: registry, zone: registry.Location(), tempDir: tempDir, progress: options.Progress}
	s.closed, s.cancel = context.WithCancelCause(context.Background())
	if err := s.openDatabase(options); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Session) openDatabase(options Options) error {
	settings := map[string]string{
		"autoinstall_known_extensions": "false",
		"temp_directory":               filepath.Join(s.tempDir, "spill"),
		// The cache trusts modification times, which a quick rewrite keeps.
		"enable_external_file_cache": "false",
		// Files are local, so the system reads ahead, and a page is decoded while it is in the cache.
		"disable_parquet_prefetching": "true",
		// This one copies a regex's operand, even a volatile one.
		"disabled_optimizers": "regex_range",
	}
	if options.Threads > 0 {
		settings["threads"] = strconv.Itoa(options.Threads)
	}
	if options.MemoryLimit != "" {
		settings["memory_limit"] = options.MemoryLimit
	}
	var config duck.Config
	duck.CreateConfig(&config)
	defer duck.DestroyConfig(&config)
	for name, value := range settings {
		if duck.SetConfig(config, name, value) == duck.StateError {
			return fmt.Errorf("%q is not a valid %s", value, name)
		}
	}
	var message string
	if duck.OpenExt(":memory:", &s.db, config, &message) == duck.StateError {
		return fmt.Errorf("starting DuckDB: %s", message)
	}
	// Both would otherwise come from the machine's zone and locale.
	_, err := s.Exec(context.Background(),
		"SET GLOBAL Calendar = 'gregorian'; SET GLOBAL TimeZone = "+String(s.zone.String()))
	return err
}

// Close stops the running statements, frees the database and removes its
// private folder. It does not wait for a UDF that will not return.
func (s *Session) Close() error {
	s.opening.Lock()
	again := s.closing
	s.closing = true
	s.cancel(ErrClosed)
	s.opening.Unlock()
	if again {
		return nil
	}
	idle, freed := make(chan struct{}), make(chan struct{})
	go func() {
		s.running.Wait()
		close(idle)
		duck.Close(&s.db)
		close(freed)
	}()
	if awaitBriefly(idle) {
		<-freed
	}
	return os.RemoveAll(s.tempDir)
}

// Registry returns the session's UDFs.
func (s *Session) Registry() *udf.Registry { return s.registry }

// Location returns the time zone of SQL and UDFs.
func (s *Session) Location() *time.Location { return s.zone }

// TempDir returns a private folder, which Close removes.
func (s *Session) TempDir() string { return s.tempDir }
