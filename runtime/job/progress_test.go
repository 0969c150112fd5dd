package job

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressWaitsAndMakesWayForOutput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		bar := newProgressBar(&screen)
		bar.update(0.1)
		time.Sleep(2 * time.Second)
		bar.update(-1)
		bar.update(0.5)
		fmt.Fprintln(bar.around(&screen), "row")
		bar.update(0.6)
		bar.erase()
		const want = "\rrunning 2s\x1b[K\r[===============               ]  50% 2s\x1b[K\r\x1b[Krow\n"
		if screen.String() != want {
			t.Errorf("got %q, want %q", screen.String(), want)
		}
	})
}
