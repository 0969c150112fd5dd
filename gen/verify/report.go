package verify

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/diag"
)

// report writes a verdict for each UDF, and returns an error unless all that
// could be compared agree.
func report(out io.Writer, checks []*check, answers string) error {
	var text, excuses strings.Builder
	var agree, disagree, stale, excused int
	for _, c := range checks {
		name := c.entry.Name.Value
		switch {
		case c.excuse != "":
			excused++
			fmt.Fprintf(&excuses, "  %s: %s\n", name, diag.Printable(strings.Join(strings.Fields(c.excuse), " ")))
		case c.stale:
			stale++
			fmt.Fprintf(&text, "STALE %s (%s): it is new, or has changed since Spark's answers were recorded\n", name, c.entry.Place())
		case len(c.differences) > 0:
			disagree++
			fmt.Fprintf(&text, "FAIL  %s (%s): disagrees on %d of %s; the smallest is\n%s",
				name, c.entry.Place(), len(c.differences), count(answered(c.Want), "input"), c.Describe(smallest(c.differences)))
		default:
			agree++
			fmt.Fprintf(&text, "ok    %s: %s%s\n", name, count(answered(c.Want), "input"), caveats(c))
		}
	}
	if excused > 0 {
		fmt.Fprintf(&text, "Not compared:\n%s", &excuses)
	}
	fmt.Fprintf(&text, "%s: %d agree, %d disagree, %d not compared\n", count(len(checks), "UDF"), agree, disagree, excused+stale)
	_, err := io.WriteString(out, text.String())
	if disagree > 0 {
		err = errors.Join(err, fmt.Errorf("udfgen and Spark disagree on %s", count(disagree, "UDF")))
	}
	if stale > 0 {
		err = errors.Join(err, fmt.Errorf("%s has no answers for %s\n  hint: run \"udfgen verify --record\" where Spark is installed", answers, count(stale, "UDF")))
	}
	return err
}

func caveats(c *check) (text string) {
	if slices.Contains(c.Tags, conformance.Approximate) {
		text = fmt.Sprintf(", floats to a relative %g", conformance.Tolerance)
	}
	if i := slices.IndexFunc(c.Want, func(o conformance.Outcome) bool { return o.Skipped != "" }); i >= 0 {
		text += fmt.Sprintf(" (%d more left out: %s)", len(c.Want)-answered(c.Want), diag.Printable(c.Want[i].Skipped))
	}
	return text
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
