package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/udfgen/udfgen/runtime/engine"
)

var sharedSession = sync.OnceValues(func() (*engine.Session, error) { return engine.Open(nil, engine.Options{Threads: 2}) })

func TestMain(m *testing.M) {
	status := m.Run()
	if s, err := sharedSession(); err == nil {
		s.Close()
	}
	os.Exit(status)
}

func session(t testing.TB) *engine.Session {
	t.Helper()
	s, err := sharedSession()
	must(t, err)
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("error: %v\nwant one with: %s", err, part)
		}
	}
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Fatalf("got:\n%s\nwant:\n%s", got, want)
	}
}

// save writes a file, with its folders, and returns its path.
func save(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
	return path
}

// saveQuery has DuckDB itself write a Parquet file.
func saveQuery(t *testing.T, dir, name, query string) {
	t.Helper()
	_, err := session(t).Exec(t.Context(), "COPY ("+query+") TO "+engine.String(save(t, dir, name, ""))+" (FORMAT parquet)")
	must(t, err)
}

// dump spells a result as a line of names and types, and a line a row.
func dump(t *testing.T, s *engine.Session, query string) (string, error) {
	t.Helper()
	rows, err := s.Query(t.Context(), query)
	if err != nil {
		return "", err
	}
	defer rows.Close()
	lines := []string{strings.Join(mapSlice(rows.Fields(), func(f engine.Field) string { return f.Name + " " + f.Type.String() }), "|")}
	for rows.Next() {
		for i := range rows.Chunk().Len {
			cells := mapSlice(rows.Chunk().Columns, func(c engine.Column) string { return string(c.AppendText(nil, i)) })
			lines = append(lines, strings.Join(cells, "|"))
		}
	}
	return strings.Join(lines, "\n"), rows.Err()
}

// read dumps a query over a source, which it calls t.
func read(t *testing.T, source Source, query string) (string, error) {
	t.Helper()
	relation, err := source.Relation(t.Context(), session(t))
	if err != nil {
		return "", err
	}
	return dump(t, session(t), "WITH t AS "+relation+" "+query)
}

func mustRead(t *testing.T, path, query string) string {
	t.Helper()
	text, err := read(t, Source{Path: path}, query)
	must(t, err)
	return text
}

// tree lists the files below a folder, with every part file called "part".
func tree(t *testing.T, dir string) string {
	t.Helper()
	var names []string
	must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && !strings.HasPrefix(entry.Name(), stagePrefix) {
			return err
		}
		name, _, isPart := strings.Cut(filepath.ToSlash(path[len(dir)+1:]), "part-")
		if isPart {
			name += "part"
		}
		names = append(names, name)
		return nil
	}))
	return strings.Join(names, "\n")
}
