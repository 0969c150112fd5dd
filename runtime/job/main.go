// Package job is the command line of a job binary, whose whole main is
//
//	job.Main(generated.Register)
package job

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/internal/escape"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Exit statuses.
const (
	exitSuccess = 0
	exitFailure = 1
	exitUsage   = 2
)

// cleanupTime is how long an interrupted command has to undo its work.
const cleanupTime = 3 * time.Second

// Main runs the command line with the UDFs that the given functions register, and exits.
func Main(register ...func(*udf.Registry)) {
	env := &environment{
		name:  strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"),
		stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr,
	}
	engine.TuneRuntime()
	ignoreWriteSignals()
	ctx, stopSignals := signal.NotifyContext(context.Background(), endingSignals()...)
	done := make(chan error, 1)
	go func() {
		var err error
		if env.registry, err = udf.NewRegistry(register...); err == nil {
			err = dispatch(ctx, env, os.Args[1:])
		}
		done <- err
	}()

	var err error
	select {
	case err = <-done:
	case <-ctx.Done():
		stopSignals() // A second Ctrl-C ends the process at once.
		select {
		case err = <-done:
		case <-time.After(cleanupTime):
			err = ctx.Err()
		}
	}
	os.Exit(report(os.Stderr, env.name, err))
}

// endingSignals leaves out a hang-up that nohup has set aside.
func endingSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

// report prints a command's error, and returns the exit status.
func report(w io.Writer, name string, err error) int {
	if err == nil {
		return exitSuccess
	}
	message, status := err.Error(), exitFailure
	_, usage := errors.AsType[usageError](err)
	switch {
	case usage:
		message, status = fmt.Sprintf("%s\nRun \"%s --help\" for usage.", message, name), exitUsage
	case errors.Is(err, context.Canceled):
		message = "interrupted"
	}
	fmt.Fprintf(w, "%s: %s\n", name, escape.Message(message))
	return status
}

// usageError is a fault in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }
