package engine

import (
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// Stat is what one UDF has done in a session.
type Stat struct {
	Name string
	// Calls counts the rows that reached the UDF, Errors the failures that it
	// raised, and Nulled those that onError turned into NULL.
	Calls, Errors, Nulled int64
	// Time is summed over all threads, and includes converting the arguments
	// and storing the results.
	Time time.Duration
}

type counters struct{ calls, errors, nulled, nanos atomic.Int64 }

// Stats returns the counts of the UDFs that have run, sorted by name.
func (s *Session) Stats() []Stat {
	s.udfs.mu.Lock()
	defer s.udfs.mu.Unlock()
	var stats []Stat
	for _, f := range s.udfs.functions {
		stat := Stat{
			Name: f.Name, Calls: f.calls.Load(), Errors: f.errors.Load(), Nulled: f.nulled.Load(),
			Time: time.Duration(f.nanos.Load()),
		}
		if stat != (Stat{Name: f.Name}) {
			stats = append(stats, stat)
		}
	}
	slices.SortFunc(stats, func(a, b Stat) int { return strings.Compare(a.Name, b.Name) })
	return stats
}
