package job

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"
)

const overview = `JOB runs SQL over files, with compiled UDFs.

Usage:
  JOB COMMAND [flags]

Commands:
%s
Examples:
  JOB list
  JOB sql "select * from events" --table events=data/events

Run "JOB help COMMAND" for a command's flags, and "JOB --version" for the version.
`

func printHelp(env *environment) error {
	var lines strings.Builder
	for _, c := range commands {
		fmt.Fprintf(&lines, "  %-10s%s\n", c.name, c.summary)
	}
	_, err := io.WriteString(env.stdout, strings.ReplaceAll(fmt.Sprintf(overview, &lines), "JOB", env.name))
	return err
}

func (c command) usage(env *environment) string {
	return strings.TrimSpace(env.name + " " + c.name + " " + c.args)
}

func (c command) printHelp(env *environment, flags *pflag.FlagSet) error {
	text := fmt.Sprintf("Usage:\n  %s\n\n%s\n", c.usage(env), strings.ReplaceAll(strings.TrimSpace(c.help), "JOB", env.name))
	if flags.HasFlags() {
		text += "\nFlags:\n" + flags.FlagUsages()
	}
	_, err := io.WriteString(env.stdout, text)
	return err
}

func printVersion(env *environment) error {
	_, err := fmt.Fprintf(env.stdout, "%s (udfgen %s, %s, %d UDFs, time zone %s)\n",
		env.name, udfgenVersion(), runtime.Version(), len(env.registry.List()), env.registry.TimeZone())
	return err
}

func udfgenVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			if module.Path == "github.com/udfgen/udfgen" {
				return cmp.Or(module.Version, "(devel)")
			}
		}
	}
	return "(devel)"
}
