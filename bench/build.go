package main

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// The generated code is not committed, so the two programs that link it are written beside it.
const (
	generatedImport = `"github.com/udfgen/udfgen/.cache/bench/generated"`

	jobMain = `package main

import (
	` + generatedImport + `
	"github.com/udfgen/udfgen/runtime/job"
)

func main() { job.Main(generated.Register) }
`
	// Go lets only the folder bench import bench/internal, so the worker's main is laid over it.
	workerMain = `package main

import (
	` + generatedImport + `
	"github.com/udfgen/udfgen/bench/internal/worker"
)

func main() { worker.Main(generated.Register, generated.NormalizeEmail) }
`
)

// build generates the benchmark's UDFs with the generator of this checkout, and links them.
func (b *bench) build(ctx context.Context) error {
	log.Print("building")
	bin := filepath.Join(b.cache, "bin") + string(filepath.Separator)
	b.generator, b.job, b.worker = bin+"udfgen", bin+"job", bin+"worker"
	overlay := fmt.Sprintf(`{"Replace": {"bench/job/main.go": %q, "bench/worker/main.go": %q}}`,
		filepath.Join(b.cache, "job.txt"), filepath.Join(b.cache, "worker.txt"))
	if err := os.MkdirAll(bin, 0o777); err != nil {
		return err
	}
	for name, content := range map[string]string{"job.txt": jobMain, "worker.txt": workerMain, "overlay.json": overlay} {
		if err := os.WriteFile(filepath.Join(b.cache, name), []byte(content), 0o666); err != nil {
			return err
		}
	}
	for _, command := range [][]string{
		{"go", "build", "-o", bin, "./cmd/udfgen"},
		{b.generator, "--config", b.config, "--out", filepath.Join(b.cache, "generated")},
		{"go", "build", "-overlay", filepath.Join(b.cache, "overlay.json"), "-o", bin, "./bench/job", "./bench/worker"},
	} {
		if _, err := measure(exec.CommandContext(ctx, command[0], command[1:]...)); err != nil {
			return err
		}
	}
	return nil
}

//go:embed dataset.sql
var datasetSQL string

// dataset returns the path of the benchmark's table, which it writes once for each size.
func (b *bench) dataset(ctx context.Context, rows int) (string, error) {
	path := filepath.Join(b.cache, "data", fmt.Sprintf("%d-%s.parquet", rows, fingerprint(datasetSQL)))
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	log.Printf("writing %s rows of data", count(rows))
	_, err := b.sql(ctx, strings.ReplaceAll(datasetSQL, "ROWS", strconv.Itoa(rows)), "--out", path)
	return path, err
}

// sql runs the job binary's sql command.
func (b *bench) sql(ctx context.Context, query string, flags ...string) (usage, error) {
	return measure(exec.CommandContext(ctx, b.job, append([]string{"sql", query}, flags...)...))
}

// fingerprint names what is cached after what it was made from.
func fingerprint(source string) string {
	return fmt.Sprintf("%.4x", sha256.Sum256([]byte(source)))
}
