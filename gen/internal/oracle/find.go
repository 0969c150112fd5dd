package oracle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// ErrNoSpark says that Spark or Java was not found, and what to install.
var ErrNoSpark = errors.New(`install Apache Spark 4.1 and Java 17, for example with
    conda install -c conda-forge pyspark=4.1 openjdk=17
and put that Python on PATH, or set SPARK_HOME to the folder that holds Spark's jars/`)

// Installation is where Spark and Java are.
type Installation struct{ Home, Java string }

// Find looks for Spark in SPARK_HOME, and then in the Python on PATH.
func Find(ctx context.Context) (Installation, error) {
	in := Installation{Home: os.Getenv("SPARK_HOME"), Java: "java"}
	const locate = "import importlib.util as u; print(u.find_spec('pyspark').submodule_search_locations[0])"
	for _, python := range []string{"python3", "python"} {
		if in.Home == "" {
			out, _ := exec.CommandContext(ctx, python, "-c", locate).Output() // No output, no Spark.
			in.Home = strings.TrimSpace(string(out))
		}
	}
	if in.Home == "" {
		return in, fmt.Errorf("found no Spark: %w", ErrNoSpark)
	}
	home, err := filepath.Abs(in.Home)
	if err != nil {
		return in, err
	}
	in.Home = home
	if jars, _ := fs.Glob(os.DirFS(home), "jars/spark-sql_2.13-4.*.jar"); len(jars) == 0 {
		return in, fmt.Errorf("found no Spark 4 in %s: %w", home, ErrNoSpark)
	}
	if javaHome := os.Getenv("JAVA_HOME"); javaHome != "" {
		in.Java = filepath.Join(javaHome, "bin", "java")
	}
	if in.Java, err = exec.LookPath(in.Java); err != nil {
		return in, fmt.Errorf("found no Java: %w", ErrNoSpark)
	}
	return in, nil
}
