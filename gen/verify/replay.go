package verify

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/udfgen/udfgen/gen/internal/conformance"
)

// replay compares with recorded answers. Those count only for the very source
// that Spark ran.
func (v *verifier) replay(ctx context.Context) error {
	cases, err := conformance.ReadFile(v.Answers)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s does not exist\n  hint: write it with \"udfgen verify --record\" where Spark is installed", v.Answers)
	} else if err != nil {
		return err
	}
	recorded := map[string]*conformance.Case{}
	for _, c := range cases {
		recorded[question(c)] = c
	}
	for _, c := range v.comparable() {
		if found := recorded[question(c.Case)]; found != nil && len(found.Want) > 0 {
			c.Rows, c.Want = found.Rows, found.Want
		} else {
			c.stale = true
		}
	}
	return v.runAll(ctx)
}

// question identifies everything that Spark's answers depend on.
func question(c *conformance.Case) string {
	return fmt.Sprintf("%q %q %q %q", c.Entry, c.Helpers, c.TimeZone, c.Params)
}
