package job

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

// progressDelay is how long a terminal is quiet before the bar appears.
const progressDelay = time.Second

func isTerminal(w io.Writer) bool {
	f, ok := w.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"
}

// progressBar is one line of a terminal, which is erased before anything else is written.
type progressBar struct {
	terminal io.Writer
	started  time.Time

	mu         sync.Mutex
	quietSince time.Time
	shown      bool
}

func newProgressBar(terminal io.Writer) *progressBar {
	now := time.Now()
	return &progressBar{terminal: terminal, started: now, quietSince: now}
}

// update draws the bar. A negative fraction is not known.
func (b *progressBar) update(fraction float64) {
	const width = 30
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.quietSince) < progressDelay {
		return
	}
	line := "running"
	if fraction >= 0 {
		line = fmt.Sprintf("[%-*s] %3d%%", width, strings.Repeat("=", int(fraction*width)), int(fraction*100))
	}
	fmt.Fprintf(b.terminal, "\r%s %s\x1b[K", line, time.Since(b.started).Truncate(time.Second))
	b.shown = true
}

func (b *progressBar) erase() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.shown {
		fmt.Fprint(b.terminal, "\r\x1b[K")
	}
	b.shown, b.quietSince = false, time.Now()
}

// around returns a writer to the same terminal that takes the bar's place.
func (b *progressBar) around(w io.Writer) io.Writer { return erasingWriter{b, w} }

type erasingWriter struct {
	bar *progressBar
	w   io.Writer
}

func (e erasingWriter) Write(p []byte) (int, error) {
	e.bar.erase()
	return e.w.Write(p)
}
