package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/udfgen/udfgen/bench/internal/workload"
)

// usage is what a process took.
type usage struct {
	wall   time.Duration
	peak   int64 // resident bytes
	stdout []byte
}

// measure runs a command to its end.
func measure(cmd *exec.Cmd) (usage, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return usage{}, processError(cmd, err, append(stdout.Bytes(), stderr.Bytes()...))
	}
	return usage{time.Since(start), peakMemory(cmd.ProcessState), stdout.Bytes()}, nil
}

func processError(cmd *exec.Cmd, err error, output []byte) error {
	const shown = 4000
	return fmt.Errorf("%s: %w\n%s", filepath.Base(cmd.Path), err, output[max(0, len(output)-shown):])
}

// worker is a process that answers requests, so that an engine stays warm between runs.
type worker struct {
	cmd       *exec.Cmd
	requests  io.WriteCloser
	responses *json.Decoder
	stderr    bytes.Buffer
}

func startWorker(cmd *exec.Cmd) (*worker, error) {
	w := &worker{cmd: cmd}
	cmd.Stderr = &w.stderr
	requests, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	responses, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	w.requests, w.responses = requests, json.NewDecoder(responses)
	return w, cmd.Start()
}

func (w *worker) ask(request workload.Request) (workload.Response, error) {
	var response workload.Response
	if err := errors.Join(json.NewEncoder(w.requests).Encode(request), w.responses.Decode(&response)); err != nil {
		return response, fmt.Errorf("the worker has stopped: %w", err)
	}
	if response.Error != "" {
		return response, errors.New(response.Error)
	}
	return response, nil
}

// stop ends the worker, and returns its peak memory.
func (w *worker) stop() (int64, error) {
	w.requests.Close()
	if err := w.cmd.Wait(); err != nil {
		return 0, processError(w.cmd, err, w.stderr.Bytes())
	}
	return peakMemory(w.cmd.ProcessState), nil
}
