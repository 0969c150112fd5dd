// Package oracle gets Spark's own answers for conformance cases, from a JVM
// that compiles each lambda and runs it as a Spark UDF.
package oracle

import (
	"context"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/coprocess"
)

//go:embed *.scala log4j2.properties
var sources embed.FS

// casesPerRequest bounds the work that is repeated when one lambda does not compile.
const casesPerRequest = 50

// Oracle is a running JVM.
type Oracle struct {
	dir string
	jvm *coprocess.Process
}

// Start compiles and starts the oracle. Without Spark, the error is [ErrNoSpark].
func Start(ctx context.Context) (_ *Oracle, err error) {
	in, err := Find(ctx)
	if err != nil {
		return nil, err
	}
	o := new(Oracle)
	if o.dir, err = os.MkdirTemp("", "udfgen-oracle-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			os.RemoveAll(o.dir)
		}
	}()
	if err := os.CopyFS(o.dir, sources); err != nil {
		return nil, err
	}
	scalac := o.java(ctx, in, "scala.tools.nsc.Main", "-usejavacp", "-nowarn", "Oracle.scala", "Compiler.scala", "Codec.scala")
	if out, err := scalac.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compile against the Spark in %s: %w\n%s", in.Home, err, out)
	}
	o.jvm, err = coprocess.Start(o.java(ctx, in, "Oracle"))
	return o, err
}

func (o *Oracle) java(ctx context.Context, in Installation, main ...string) *exec.Cmd {
	args := []string{
		"-Xmx2g", "-Xss8m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:ReservedCodeCacheSize=256m",
		"-Duser.timezone=UTC", "-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8",
		"-Djava.io.tmpdir=" + o.dir, "-Dlog4j2.configurationFile=log4j2.properties",
		"-cp", "." + string(os.PathListSeparator) + filepath.Join(in.Home, "jars", "*"),
	}
	for _, pkg := range []string{"java.lang", "java.lang.invoke", "java.nio", "java.util", "sun.nio.ch", "sun.util.calendar"} {
		args = append(args, "--add-opens=java.base/"+pkg+"=ALL-UNNAMED")
	}
	cmd := exec.CommandContext(ctx, in.Java, append(args, main...)...)
	cmd.Dir = o.dir // Spark leaves files in its working folder.
	cmd.Env = append(cmd.Environ(), "SPARK_LOCAL_IP=127.0.0.1")
	return cmd
}

// Answer sets the Want of each case. It returns, for each, why it has none, or "".
func (o *Oracle) Answer(cases []*conformance.Case) (problems []string, err error) {
	for chunk := range slices.Chunk(cases, casesPerRequest) {
		for _, c := range chunk {
			c.Want = nil
		}
		var answers []struct {
			Want    []conformance.Outcome
			Problem string
		}
		if err := o.jvm.Call(chunk, &answers); err != nil {
			return nil, fmt.Errorf("ask Spark: %w", err)
		}
		for i, answer := range answers {
			chunk[i].Want = answer.Want
			problems = append(problems, answer.Problem)
		}
	}
	return problems, nil
}

// Close stops the JVM and removes its files.
func (o *Oracle) Close() error {
	o.jvm.Kill()
	return os.RemoveAll(o.dir)
}
