package engine

import (
	"os"
	"runtime"
)

// SpareProcessor raises GOMAXPROCS by one, unless the environment sets it. A
// program that mostly runs queries may call it once, at its start. While no Go
// processor is idle, the runtime keeps taking one from each of DuckDB's threads
// between two vectors, which costs a few percent.
func SpareProcessor() {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}
}
