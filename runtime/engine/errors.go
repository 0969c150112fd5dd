package engine

import (
	"strings"
	"sync"
)

// sqlError is a statement that DuckDB refused or that failed.
type sqlError struct {
	message string
	hints   []string
	binding bool // it came from a step that binds
}

func (e *sqlError) Error() string {
	return strings.Join(append([]string{e.message}, e.hints...), "\n  hint: ")
}

// unbound reports that the statement has not run, and another form of it might.
func (e *sqlError) unbound() bool { return e.binding && strings.HasPrefix(e.message, "Binder Error") }

// failures remembers the latest errors of UDFs. DuckDB carries only their text,
// by which a failed statement finds its error again.
type failures struct {
	mu     sync.Mutex
	latest [64]error
	next   int
}

func (f *failures) record(err error) (message string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.latest[f.next], f.next = err, (f.next+1)%len(f.latest)
	return err.Error()
}

// find returns the error whose text makes up most of message, or nil.
func (f *failures) find(message string) (found error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	longest := 0
	for _, err := range f.latest {
		if err == nil {
			continue
		}
		if text := err.Error(); len(text) > longest && strings.Contains(message, text) {
			found, longest = err, len(text)
		}
	}
	return found
}
