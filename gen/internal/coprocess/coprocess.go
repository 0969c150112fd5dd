// Package coprocess talks to a child process in lines of JSON.
package coprocess

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"strings"
	"sync"
)

// keptStderr is how much of what a call printed is shown if the child dies.
const keptStderr = 2000

// Process is a child that prints one response for each request that it reads.
type Process struct {
	cmd       *exec.Cmd
	requests  *json.Encoder
	responses *json.Decoder
	stderr    head
	wait      func() error
}

// Start starts cmd, and takes over its standard streams.
func Start(cmd *exec.Cmd) (*Process, error) {
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p := &Process{cmd: cmd, requests: json.NewEncoder(in), responses: json.NewDecoder(out), wait: sync.OnceValue(cmd.Wait)}
	cmd.Stderr = &p.stderr
	return p, cmd.Start()
}

// Call sends a request and decodes the response. After an error the child is dead.
func (p *Process) Call(request, response any) error {
	err := p.requests.Encode(request)
	if err == nil {
		err = p.responses.Decode(response)
	}
	if err == nil {
		p.stderr.take()
		return nil
	}
	p.Kill()
	if printed := strings.TrimSpace(p.stderr.take()); printed != "" {
		return fmt.Errorf("the process ended: %s", printed)
	}
	return fmt.Errorf("the process ended (%s): %w", p.cmd.ProcessState, err)
}

// Kill ends the child and waits for it. It may interrupt a Call.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // It may have ended already.
	_ = p.wait()
}

// head keeps the start of what is written to it, where a crash names its cause.
type head struct {
	mu   sync.Mutex
	text []byte
}

func (h *head) Write(b []byte) (int, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.text = append(h.text, b[:min(len(b), keptStderr-len(h.text))]...)
	return len(b), nil
}

func (h *head) take() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	text := string(h.text)
	h.text = h.text[:0]
	return text
}
