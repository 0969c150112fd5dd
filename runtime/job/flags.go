package job

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/internal/show"
)

// paramFlag is a repeatable flag of the form NAME=VALUE.
type paramFlag struct {
	form   string
	values map[string]string
}

func addParamFlag(flags *pflag.FlagSet) *paramFlag {
	return addPairFlag(flags, "param", "NAME=VALUE", "bind $NAME in the SQL to a string")
}

func addPairFlag(flags *pflag.FlagSet, name, form, usage string) *paramFlag {
	f := &paramFlag{form: form, values: map[string]string{}}
	flags.Var(f, name, usage)
	return f
}

func (f *paramFlag) String() string { return "" }
func (f *paramFlag) Type() string   { return f.form }

func (f *paramFlag) Set(pair string) error {
	name, value, ok := strings.Cut(pair, "=")
	if !ok || name == "" {
		return fmt.Errorf("write it as %s", f.form)
	}
	if slices.ContainsFunc(f.names(), func(given string) bool { return strings.EqualFold(given, name) }) {
		return fmt.Errorf("%q is given twice", name)
	}
	f.values[name] = value
	return nil
}

func (f *paramFlag) names() []string { return slices.Sorted(maps.Keys(f.values)) }

func (f *paramFlag) params() []engine.Param {
	var params []engine.Param
	for _, name := range f.names() {
		params = append(params, engine.Param{Name: name, Value: f.values[name]})
	}
	return params
}

func addShowFlags(flags *pflag.FlagSet) *show.Options {
	options := show.Default
	flags.Var((*countFlag)(&options.Rows), "rows", "show at most N rows of a table, or all for 0")
	flags.Var((*countFlag)(&options.Width), "width", "cut a table's cells at N characters, or never for 0")
	return &options
}

// countFlag is a number that is not negative.
type countFlag int

func (c *countFlag) String() string { return strconv.Itoa(int(*c)) }
func (c *countFlag) Type() string   { return "N" }

func (c *countFlag) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return errors.New("give a whole number, 0 or more")
	}
	*c = countFlag(n)
	return nil
}
