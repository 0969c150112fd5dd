package engine

import "time"

// Stat is what one UDF has done in a session.
type Stat struct {
	Name string
	// Calls counts the rows that reached the UDF, Errors the failures that it
	// raised, and Nulled those that onError turned into NULL.
	Calls, Errors, Nulled int64
	// Time is summed over all threads.
	Time time.Duration
}

type catalog struct{ stats []Stat }

// Stats returns the counts of the UDFs that have run, by name.
func (s *Session) Stats() []Stat { return s.udfs.stats }
