package job

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/udfgen/udfgen/runtime/spell"
	"github.com/udfgen/udfgen/runtime/udf"
)

var commands = []command{sqlCommand, listCommand, runCommand, getCommand, statusCommand, rollbackCommand}

// command is a subcommand of a job binary.
type command struct {
	name, args, summary string
	// help holds paragraphs and examples, with JOB for the binary's name.
	help string
	// A negative maxArgs allows any number.
	minArgs, maxArgs int
	// setup declares the command's flags, and returns what runs once they are parsed.
	setup func(flags *pflag.FlagSet) action
}

// action runs a command with its positional arguments. A signal cancels ctx.
type action func(ctx context.Context, env *environment, args []string) error

// environment is what a command has of its process.
type environment struct {
	name           string
	registry       *udf.Registry
	stdin          io.Reader
	stdout, stderr io.Writer
}

func dispatch(ctx context.Context, env *environment, args []string) error {
	if len(args) == 0 {
		return usagef("give a command: %s", strings.Join(commandNames(), ", "))
	}
	name, args := args[0], args[1:]
	switch name {
	case "--version", "version":
		return printVersion(env)
	case "--help", "-h", "help":
		if len(args) == 0 {
			return printHelp(env)
		}
		name, args = args[0], []string{"--help"}
	}
	at := slices.Index(commandNames(), name)
	if at >= 0 {
		return commands[at].run(ctx, env, args)
	}
	if hint := spell.Hint(name, commandNames()); hint != "" {
		return usagef("unknown command %q: %s", name, hint)
	}
	return usagef("unknown command %q: the first argument is one of %s", name, strings.Join(commandNames(), ", "))
}

func commandNames() []string {
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	return names
}

// sqlComment starts a query whose first line is a comment, and no flag.
var sqlComment = regexp.MustCompile(`^--[^=]*\s`)

func (c command) run(ctx context.Context, env *environment, args []string) error {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	act := c.setup(flags)

	args = slices.Clone(args)
	for i, arg := range args {
		if sqlComment.MatchString(arg) && strings.Contains(arg, "\n") {
			args[i] = " " + arg
		}
	}
	err := flags.Parse(args)
	switch n := flags.NArg(); {
	case errors.Is(err, pflag.ErrHelp):
		return c.printHelp(env, flags)
	case err != nil:
		return flagError(flags, err)
	case n < c.minArgs:
		return usagef("an argument is missing: %s", c.usage(env))
	case n > c.maxArgs && c.maxArgs >= 0:
		return usagef("unexpected argument %q: %s", flags.Arg(c.maxArgs), c.usage(env))
	default:
		return act(ctx, env, flags.Args())
	}
}

func flagError(flags *pflag.FlagSet, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		if hint := spell.Hint(unknown.GetSpecifiedName(), names); hint != "" {
			return usagef("%w: %s", err, hint)
		}
	}
	return usageError{err}
}
