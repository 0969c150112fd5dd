package redistest

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Process is a redis-server on a free port of loopback.
type Process struct {
	Addr string // host:port
	URL  string

	dir     string
	args    []string
	busPort string
	process *os.Process
	exited  chan struct{}
}

// Launch starts a server that keeps its files in dir. args are more of its
// options, such as "--maxmemory", "8mb". The word PORT stands for its port.
func Launch(dir string, args ...string) (*Process, error) {
	for attempt := 1; ; attempt++ {
		port, portErr := freePort()
		busPort, busErr := freePort()
		if err := errors.Join(portErr, busErr); err != nil {
			return nil, err
		}
		p := &Process{Addr: "127.0.0.1:" + port, URL: "redis://127.0.0.1:" + port, dir: dir, busPort: busPort}
		p.args = []string{"--bind", "127.0.0.1", "--port", port, "--dir", dir, "--save", "", "--logfile", "log"}
		if slices.Contains(args, "--cluster-enabled") {
			p.args = append(p.args, "--cluster-port", busPort)
		}
		for _, arg := range args {
			if arg == "PORT" {
				arg = port
			}
			p.args = append(p.args, arg)
		}
		err := p.start()
		if err == nil {
			return p, nil
		}
		// Another process may take a port between its choice and its use.
		if attempt == 5 || !strings.Contains(err.Error(), "already in use") {
			return nil, err
		}
	}
}

func freePort() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer listener.Close()
	_, port, err := net.SplitHostPort(listener.Addr().String())
	return port, err
}

func (p *Process) log() string {
	text, _ := os.ReadFile(filepath.Join(p.dir, "log")) // absent until the server writes it
	return string(text)
}

func (p *Process) start() error {
	logged := len(p.log())
	command, exited := exec.Command("redis-server", p.args...), make(chan struct{})
	if err := command.Start(); err != nil {
		return err
	}
	p.process, p.exited = command.Process, exited
	go func() {
		_ = command.Wait() // it ends by a signal
		close(exited)
	}()
	defer time.AfterFunc(patience, p.Kill).Stop()
	for !strings.Contains(p.log()[logged:], "Ready to accept connections") {
		select {
		case <-exited:
			return fmt.Errorf("redis-server did not start:\n%s", p.log()[logged:])
		case <-time.After(pollInterval):
		}
	}
	return nil
}

// Kill ends the server as kill -9 does.
func (p *Process) Kill() {
	_ = p.process.Kill() // it may have ended already
	<-p.exited
}
