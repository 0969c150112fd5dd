package job

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/udf"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"job": func() { Main(generated.Register, registerTestUDFs) }})
}

// The errors of registration are kept in the registry, and Main reports them.
func registerTestUDFs(r *udf.Registry) {
	_ = generated.UDFReg1Err(r, "strict_long", func(s string) (int64, error) { return strconv.ParseInt(s, 10, 64) },
		udf.NullOnError(), udf.Deterministic(), udf.Doc("Parses a number.\nMore."))
	// hang makes the file "hanging" when it is given row n, and then never returns.
	_ = generated.UDFReg2Err(r, "hang", func(row, n int64) (int64, error) {
		if row != n {
			return row, nil
		}
		if err := os.WriteFile("hanging", nil, 0o666); err != nil {
			return 0, err
		}
		select {}
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: os.Getenv("UPDATE") != "",
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits STATUS COMMAND... runs a command that must end with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
		status = exit.ExitCode()
	}
	if fmt.Sprint(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
