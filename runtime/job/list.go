package job

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/runtime/internal/escape"
)

var listCommand = command{
	name:    "list",
	summary: "List the UDFs in this binary",
	help: `Prints each UDF's signature on a line, with the first line of its doc.

Example:
  JOB list | grep -i url`,
	setup: func(*pflag.FlagSet) action { return list },
}

func list(_ context.Context, env *environment, _ []string) error {
	var out strings.Builder
	for _, f := range env.registry.List() {
		line := f.Signature()
		if !f.Deterministic {
			line += " [nondeterministic]"
		}
		if f.NullOnError {
			line += " [NULL on error]"
		}
		if doc, _, _ := strings.Cut(strings.TrimSpace(f.Doc), "\n"); doc != "" {
			line += "  -- " + doc
		}
		fmt.Fprintln(&out, escape.Line(line))
	}
	_, err := io.WriteString(env.stdout, out.String())
	return err
}
