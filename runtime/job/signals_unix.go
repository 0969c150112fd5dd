//go:build unix

package job

import (
	"os/signal"
	"syscall"
)

// ignoreWriteSignals turns a closed pipe and a limit on file size into errors
// of the write, so that they are reported and temporary files are removed.
func ignoreWriteSignals() { signal.Ignore(syscall.SIGPIPE, syscall.SIGXFSZ) }
