//go:build spark

package bundle

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen/gentest"
	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/coprocess"
	"github.com/udfgen/udfgen/gen/internal/oracle"
	"github.com/udfgen/udfgen/gen/internal/suite"
	"github.com/udfgen/udfgen/runtime/store/redistest"
)

const sparkDefaults = `spark.master local-cluster[2,1,1024]
spark.driver.host 127.0.0.1
spark.driver.bindAddress 127.0.0.1
spark.ui.enabled false
spark.ui.showConsoleProgress false
spark.log.level OFF
spark.task.maxFailures 3
spark.locality.wait 0
spark.sql.shuffle.partitions 4
spark.sql.session.timeZone UTC
spark.driver.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
spark.executor.extraJavaOptions -XX:TieredStopAtLevel=1 -XX:+UseSerialGC
`

// fixture is a bundle of the root's UDFs, the tests' own and the conformance
// cases, with all that it takes to run it.
type fixture struct {
	bundle, python, home string
	cases                []*suite.Item
	redis                *redistest.Server
	session              *coprocess.Process
}

// TestOnCluster shares one application among its parts, since starting one is slow.
func TestOnCluster(t *testing.T) {
	f := &fixture{redis: redistest.Start(t)}
	t.Setenv("REDIS_URL", f.redis.URL)
	f.installSpark(t)
	f.build(t)

	t.Run("example through spark-submit", f.testExample)

	script, _ := filepath.Abs("testdata/session.py")
	cmd := exec.Command(f.python, script, f.bundle)
	cmd.Dir = t.TempDir()
	var err error
	if f.session, err = coprocess.Start(cmd); err != nil {
		t.Fatal(err)
	}
	defer func() { f.try(t, "lambda: spark.stop()"); f.session.Kill() }()

	t.Run("calls", f.testCalls)
	t.Run("conformance", f.testConformance)
	t.Run("sources and sinks", f.testSourcesAndSinks)
	t.Run("checks", f.testChecks)
	t.Run("compare", f.testCompare)
	t.Run("killed executor", f.testKilledExecutor)
}

// installSpark makes a home for Spark, which writes to it.
func (f *fixture) installSpark(t *testing.T) {
	in, err := oracle.Find(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	f.home = t.TempDir()
	for _, name := range []string{"bin", "jars", "python"} {
		if err := os.Symlink(filepath.Join(in.Home, name), filepath.Join(f.home, name)); err != nil {
			t.Fatal(err)
		}
	}
	write(t, filepath.Join(f.home, "conf", "spark-defaults.conf"), sparkDefaults)
	f.python = findPython(t)
	t.Setenv("SPARK_HOME", f.home)
	t.Setenv("SPARK_LOCAL_IP", "127.0.0.1")
	t.Setenv("PYSPARK_PYTHON", f.python)
}

// findPython returns a Python that has pyspark and pyarrow.
func findPython(t *testing.T) string {
	t.Helper()
	in, err := oracle.Find(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	// The second is the Python whose site-packages holds Spark.
	for _, python := range []string{os.Getenv("PYSPARK_PYTHON"), filepath.Join(in.Home, "../../../../bin/python3"), "python3"} {
		if exec.Command(python, "-c", "import pyspark, pyarrow").Run() == nil {
			return python
		}
	}
	t.Fatal("found no Python with pyspark and pyarrow; set PYSPARK_PYTHON")
	return ""
}

func (f *fixture) build(t *testing.T) {
	config, err := os.ReadFile("testdata/udfs.json")
	if err != nil {
		t.Fatal(err)
	}
	module := gentest.New(t, string(config))
	files, _ := filepath.Glob("../testdata/conformance/*.jsonl")
	// A bundle has one time zone.
	cases, err := suite.Generate(t.TempDir(), files, func(c *conformance.Case) bool { return c.TimeZone == "" || c.TimeZone == "UTC" })
	if err == nil {
		err = cases.Keep(module.Dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	var imports, calls strings.Builder
	for _, p := range cases.Packages {
		if accepted := p.Accepted(); len(accepted) > 0 {
			f.cases = append(f.cases, accepted...)
			fmt.Fprintf(&imports, "%s %q\n", p.Name, gentest.ModulePath+"/"+p.Name)
			fmt.Fprintf(&calls, "%s.Register(r)\n", p.Name)
		}
	}
	module.Write("internal/all/all.go", fmt.Sprintf(`package all
		import (
			own "example.com/job/generated"
			root "github.com/udfgen/udfgen/generated"
			"github.com/udfgen/udfgen/runtime/udf"
			%s)
		func Register(r *udf.Registry) { own.Register(r); root.Register(r); %s }`, &imports, &calls))

	f.bundle = filepath.Join(t.TempDir(), "a bundle's #1")
	if err := Build(t.Context(), Options{Package: filepath.Join(module.Dir, "internal", "all"), Out: f.bundle}); err != nil {
		t.Fatal(err)
	}
}

// try calls a function of session.py, and returns its result or its exception.
func (f *fixture) try(t *testing.T, function string, args ...string) (out, exception string) {
	t.Helper()
	var reply struct{ Out, Error string }
	if err := f.session.Call(map[string]any{"function": function, "args": args}, &reply); err != nil {
		t.Error(err)
		return "", err.Error()
	}
	return reply.Out, reply.Error
}

func (f *fixture) call(t *testing.T, function string, args ...string) string {
	t.Helper()
	out, exception := f.try(t, function, args...)
	if exception != "" {
		t.Errorf("%s %.300q: %.3000s", function, args, exception)
	}
	return out
}
