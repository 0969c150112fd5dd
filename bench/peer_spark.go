package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/bench/internal/workload"
	"github.com/udfgen/udfgen/runtime/jsonc"
)

//go:embed peers/SparkWorker.scala
var sparkWorker string

// sparkCommands compiles the lambdas of udfs.json with the Scala compiler in PySpark's jars.
func sparkCommands(ctx context.Context, b *bench) ([][]string, error) {
	home, err := b.pythonPackage(ctx, "pyspark", "Spark")
	if err != nil {
		return nil, err
	}
	if _, err := exec.LookPath("java"); err != nil {
		return nil, skipf("Spark needs java on the PATH")
	}
	udfs, err := scalaUDFs(b.config)
	if err != nil {
		return nil, err
	}
	source := sparkWorker + udfs
	jar := filepath.Join(b.cache, "spark-"+fingerprint(home+source)+".jar")
	if _, err := os.Stat(jar); err != nil {
		log.Print("compiling the UDFs for Spark")
		path, unfinished := filepath.Join(b.cache, "SparkWorker.scala"), filepath.Join(b.cache, "unfinished.jar")
		if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
			return nil, err
		}
		if _, err := measure(exec.CommandContext(ctx, "java", "-cp", filepath.Join(home, "jars", "*"),
			"scala.tools.nsc.Main", "-usejavacp", "-d", unfinished, path)); err != nil {
			return nil, err
		}
		if err := os.Rename(unfinished, jar); err != nil {
			return nil, err
		}
	}
	return [][]string{{
		"env", "SPARK_HOME=" + home, "SPARK_LOCAL_IP=127.0.0.1", filepath.Join(home, "bin", "spark-submit"),
		"--master", "local[*]", "--driver-memory", "4g", "--driver-java-options", "-Duser.timezone=UTC -Dfile.encoding=UTF-8",
		"--class", "SparkWorker", jar,
	}}, nil
}

// scalaUDFs returns a Scala object that registers the config's UDFs.
func scalaUDFs(config string) (string, error) {
	data, err := jsonc.ReadFile(config)
	if err != nil {
		return "", err
	}
	document, err := jsonc.Parse(config, data)
	if err != nil {
		return "", err
	}
	var source strings.Builder
	source.WriteString("\nobject Udfs {\n  def register(spark: SparkSession): Unit = {\n")
	for _, entry := range document.Root.Items {
		name, lambda := entry.Get("name").Text, strings.Join(lines(entry.Get("fun")), "\n")
		at := slices.IndexFunc(workload.All, func(w workload.Workload) bool { return w.Name == name && w.Scala != "" })
		if at >= 0 {
			lambda = workload.All[at].Scala
		} else if lambda == "" || strings.HasPrefix(lambda, "func") {
			continue
		}
		var imports string
		for _, path := range lines(entry.Get("imports")) {
			imports += "import " + path + "; "
		}
		fmt.Fprintf(&source, "    locally { %sspark.udf.register(%q, %s) }\n", imports, name, lambda)
	}
	return source.String() + "  }\n}\n", nil
}

// lines reads a string or an array of strings, which may be absent.
func lines(value *jsonc.Value) []string {
	if value == nil {
		return nil
	}
	if value.Kind == jsonc.String {
		return []string{value.Text}
	}
	var texts []string
	for _, item := range value.Items {
		texts = append(texts, item.Text)
	}
	return texts
}
