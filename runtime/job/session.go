package job

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/internal/show"
)

// sessionFlags are the flags of every command that runs SQL.
type sessionFlags struct {
	options engine.Options
	stats   bool
}

var memorySize = regexp.MustCompile(`^(?i)\d+(\.\d+)? ?([kmgt](i?b)?|b)$`)

func addSessionFlags(flags *pflag.FlagSet) *sessionFlags {
	f := new(sessionFlags)
	flags.Var((*countFlag)(&f.options.Threads), "threads", "use at most N threads (default: every core)")
	flags.Func("memory-limit", "spill to disk past this `SIZE`, such as 4GB (default: 80% of memory)", func(size string) error {
		if !memorySize.MatchString(size) {
			return errors.New("give a size with a unit, such as 512MB or 4GB")
		}
		f.options.MemoryLimit = size
		return nil
	})
	flags.StringVar(&f.options.TempDir, "temp-dir", "", "spill to a private folder in this `DIR` (default: the system's)")
	flags.BoolVar(&f.stats, "stats", false, "report each UDF's calls, time and errors")
	return f
}

// withSession runs work in a session. Meanwhile a terminal shows progress, and
// afterwards the UDFs' counts are reported.
func (f *sessionFlags) withSession(env *environment, work func(*engine.Session) error) error {
	options := f.options
	if isTerminal(env.stderr) {
		bar, plain := newProgressBar(env.stderr), *env
		options.Progress, env.stderr = bar.update, bar.around(plain.stderr)
		if isTerminal(env.stdout) {
			env.stdout = bar.around(plain.stdout)
		}
		defer func() {
			bar.erase()
			*env = plain
		}()
	}
	session, err := engine.Open(env.registry, options)
	if err != nil {
		return err
	}
	err = work(session)
	stats := session.Stats()
	err = errors.Join(err, session.Close())
	reportNulled(env.stderr, stats)
	if f.stats {
		err = errors.Join(err, printStats(env.stderr, stats))
	}
	return err
}

func reportNulled(w io.Writer, stats []engine.Stat) {
	for _, stat := range stats {
		if stat.Nulled > 0 {
			fmt.Fprintf(w, "warning: udf %q failed on %d of %d rows, which became NULL\n", stat.Name, stat.Nulled, stat.Calls)
		}
	}
}

func printStats(w io.Writer, stats []engine.Stat) error {
	var cells [][]string
	for _, stat := range stats {
		cells = append(cells, []string{
			stat.Name, strconv.FormatInt(stat.Calls, 10), stat.Time.Round(time.Microsecond).String(),
			strconv.FormatInt(stat.Errors, 10), strconv.FormatInt(stat.Nulled, 10),
		})
	}
	return show.Table(w, []string{"udf", "calls", "time", "errors", "nulled"}, cells, show.Options{})
}
