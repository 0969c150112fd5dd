package engine

import (
	"os"
	"runtime"
)

// ballast is never touched, so it takes no memory, but the collector counts it.
var ballast []byte

// TuneRuntime suits Go's runtime to a program that mostly runs queries, which may
// call it once, at its start. It leaves alone what GOMAXPROCS and GOGC set.
func TuneRuntime() {
	// While no Go processor is idle, the runtime keeps taking one from each of
	// DuckDB's threads between two vectors.
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}
	// The heap is so small that a Go UDF which allocates would be collected
	// after every few vectors.
	if os.Getenv("GOGC") == "" {
		ballast = make([]byte, 16<<20)
		runtime.KeepAlive(ballast)
	}
}
