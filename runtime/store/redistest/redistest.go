// Package redistest starts real redis-server processes on loopback, for tests.
// Without redis-server a test is skipped or, if the variable CI is set, fails.
package redistest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/redis/rueidis"
)

const (
	patience     = time.Minute
	pollInterval = 5 * time.Millisecond
)

// Server is a [Process] that ends with its test.
type Server struct {
	*Process
	t      testing.TB
	client rueidis.Client
}

// Start starts a server. args are as for [Launch].
func Start(t testing.TB, args ...string) *Server {
	t.Helper()
	process, err := Launch(t.TempDir(), args...)
	if errors.Is(err, exec.ErrNotFound) && os.Getenv("CI") == "" {
		t.Skip("redis-server is not installed")
	}
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{Process: process, t: t}
	t.Cleanup(s.Kill)
	return s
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
	for deadline := time.Now().Add(patience); !done(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Kill ends the server as kill -9 does.
func (s *Server) Kill() {
	if s.client != nil {
		s.client.Close()
		s.client = nil
	}
	s.Process.Kill()
}

// Restart kills the server and starts it again with what it had saved.
func (s *Server) Restart() {
	s.t.Helper()
	s.Kill()
	if err := s.start(); err != nil {
		s.t.Fatal(err)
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
