// Package redistest starts real redis-server processes on loopback, for tests.
// Without redis-server a test is skipped or, if the variable CI is set, fails.
package redistest

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/rueidis"
)

const patience = 60 * time.Second

// Server is a redis-server process. It ends with the test.
type Server struct {
	Addr string // host:port
	URL  string

	t       testing.TB
	dir     string
	args    []string
	busPort string
	process *exec.Cmd
	exited  chan struct{}
	client  rueidis.Client
}

// Start starts a server. args are more of its options: "--maxmemory", "8mb".
// In them, the word PORT stands for the port of Addr.
func Start(t testing.TB, args ...string) *Server {
	t.Helper()
	if _, err := exec.LookPath("redis-server"); err != nil {
		if os.Getenv("CI") != "" {
			t.Fatal("redis-server is not installed, and CI skips nothing")
		}
		t.Skip("redis-server is not installed")
	}
	s := &Server{t: t, dir: t.TempDir()}
	t.Cleanup(s.Kill)
	// Another process may take a port between its choice and its use.
	for range 5 {
		port := freePort(t)
		s.Addr, s.busPort = net.JoinHostPort("127.0.0.1", port), freePort(t)
		s.URL = "redis://" + s.Addr
		s.args = []string{"--bind", "127.0.0.1", "--port", port, "--dir", s.dir, "--save", "", "--logfile", "log"}
		if slices.Contains(args, "--cluster-enabled") {
			s.args = append(s.args, "--cluster-port", s.busPort)
		}
		for _, arg := range args {
			if arg == "PORT" {
				arg = port
			}
			s.args = append(s.args, arg)
		}
		if s.launch() {
			return s
		}
	}
	t.Fatalf("redis-server did not start:\n%s", s.log())
	return nil
}

// StartCluster starts three primaries that share the slots. Any one's URL
// reaches the cluster.
func StartCluster(t testing.TB) []*Server {
	t.Helper()
	const size, slots = 3, 16384
	nodes := make([]*Server, size)
	for i := range nodes {
		nodes[i] = Start(t, "--cluster-enabled", "yes")
		nodes[i].Do("CLUSTER", "ADDSLOTSRANGE", strconv.Itoa(i*slots/size), strconv.Itoa((i+1)*slots/size-1))
		for _, other := range nodes[:i] {
			host, port, _ := strings.Cut(other.Addr, ":")
			nodes[i].Do("CLUSTER", "MEET", host, port, other.busPort)
		}
	}
	for _, node := range nodes {
		Await(t, "the cluster to form", func() bool { return strings.Contains(node.Do("CLUSTER", "INFO")[0], "cluster_state:ok") })
	}
	return nodes
}

// Await polls until done reports true, and fails the test if it never does.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func freePort(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(int(listener.Addr().(*net.TCPAddr).AddrPort().Port()))
}

func (s *Server) log() string {
	text, _ := os.ReadFile(filepath.Join(s.dir, "log")) // absent until the server writes it
	return string(text)
}

func (s *Server) launch() (ready bool) {
	logged := len(s.log())
	process, exited := exec.Command("redis-server", s.args...), make(chan struct{})
	if err := process.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.process, s.exited = process, exited
	go func() {
		_ = process.Wait() // it ends by a signal
		close(exited)
	}()
	Await(s.t, "redis-server to start", func() bool {
		select {
		case <-exited:
			return true
		default:
			ready = strings.Contains(s.log()[logged:], "Ready to accept connections")
			return ready
		}
	})
	return ready
}

// Kill ends the server as kill -9 does.
func (s *Server) Kill() {
	if s.client != nil {
		s.client.Close()
		s.client = nil
	}
	if s.process != nil {
		_ = s.process.Process.Kill() // it may have ended already
		<-s.exited
	}
}

// Restart kills the server and starts it again with what it had saved.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	if !s.launch() {
		s.t.Fatalf("redis-server did not restart:\n%s", s.log())
	}
}

// Do runs a command on this node, which must need no password, and returns the
// reply as a list of strings. An error fails the test.
func (s *Server) Do(words ...string) []string {
	s.t.Helper()
	if s.client == nil {
		client, err := rueidis.NewClient(rueidis.ClientOption{
			InitAddress: []string{s.Addr}, ForceSingleClient: true, AlwaysRESP2: true, DisableCache: true, DisableRetry: true,
		})
		if err != nil {
			s.t.Fatal(err)
		}
		s.client = client
	}
	reply, err := s.client.Do(context.Background(), s.client.B().Arbitrary(words...).Build()).ToAny()
	if rueidis.IsRedisNil(err) {
		return nil
	}
	if err != nil {
		s.t.Fatalf("%q: %v", words, err)
	}
	items, isList := reply.([]any)
	if !isList {
		items = []any{reply}
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = fmt.Sprint(item)
	}
	return texts
}

// Keys returns this node's keys that match a pattern, sorted.
func (s *Server) Keys(pattern string) []string {
	s.t.Helper()
	return slices.Sorted(slices.Values(s.Do("KEYS", pattern)))
}
