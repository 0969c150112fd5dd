// Package sparkrun runs a job file on Spark. It decides every step, and has the
// bundle's Python package, its parent process, do those that need Spark.
package sparkrun

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"sync"
)

// channelVariable holds the number of the socket that Python passes down.
const channelVariable = "UDFGEN_SPARK_FD"

// Spark is the channel to Python's Engine class.
type Spark struct {
	requests *json.Encoder
	replies  *json.Decoder
	mu       sync.Mutex
}

// Parent returns the channel to the process that started this one.
func Parent() (*Spark, error) {
	fd, err := strconv.Atoi(os.Getenv(channelVariable))
	if err != nil {
		return nil, errors.New("start this program through the bundle: spark-submit run_job.py")
	}
	channel := os.NewFile(uintptr(fd), "spark")
	return &Spark{requests: json.NewEncoder(channel), replies: json.NewDecoder(channel)}, nil
}

// args are the keyword arguments of a step.
type args map[string]any

// step calls a method of Engine. It returns at once when ctx ends, so that the
// caller can undo its work while Spark is still busy.
func step[T any](ctx context.Context, s *Spark, name string, arguments args) (result T, err error) {
	var reply struct {
		Result T
		Error  string
	}
	done := make(chan error, 1)
	go func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if err := s.requests.Encode(args{"step": name, "args": arguments}); err != nil {
			done <- err
			return
		}
		done <- s.replies.Decode(&reply)
	}()
	select {
	case <-ctx.Done():
		return result, ctx.Err()
	case err = <-done:
	}
	switch {
	case errors.Is(err, io.EOF):
		return result, errors.New("the Spark driver has ended")
	case err != nil:
		return result, fmt.Errorf("talking to the Spark driver: %w", err)
	case reply.Error != "":
		return result, errors.New(reply.Error)
	}
	return reply.Result, nil
}

// do calls a method that returns nothing.
func (s *Spark) do(ctx context.Context, name string, arguments args) error {
	_, err := step[struct{}](ctx, s, name, arguments)
	return err
}
