package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/pretty"

	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/runtime/jsonc"
)

// Load reads the configs that some files, folders and globs name. It returns
// the entries that have a name, and the faults of all. The error is for a
// config that cannot be found or read.
func Load(patterns []string) ([]*Entry, diag.List, error) {
	paths, err := expand(patterns)
	if err != nil {
		return nil, nil, err
	}
	var l loader
	for _, path := range paths {
		data, err := jsonc.ReadFile(path)
		if err != nil {
			return nil, nil, fmt.Errorf("cannot read the config: %w", err)
		}
		if !l.file(path, data) {
			return nil, l.faults, nil
		}
	}
	l.checkNames()
	return l.entries, l.faults, nil
}

func expand(patterns []string) ([]string, error) {
	var paths []string
	seen := map[string]bool{}
	for _, pattern := range patterns {
		found, err := match(pattern)
		if err != nil {
			return nil, err
		}
		for _, path := range found {
			if abs, _ := filepath.Abs(path); !seen[abs] {
				seen[abs] = true
				paths = append(paths, path)
			}
		}
	}
	return paths, nil
}

func match(pattern string) ([]string, error) {
	matches := []string{pattern}
	if _, err := os.Stat(pattern); errors.Is(err, fs.ErrNotExist) {
		if matches, _ = filepath.Glob(pattern); len(matches) == 0 {
			return nil, fmt.Errorf("there is no config %q\n  hint: name one with --config, or start one with \"udfgen init\"", pattern)
		}
	}
	var paths []string
	for _, path := range matches {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			paths = append(paths, path)
			continue
		}
		children, err := os.ReadDir(path)
		if err != nil {
			return nil, fmt.Errorf("cannot read the configs: %w", err)
		}
		for _, child := range children {
			ext := strings.ToLower(filepath.Ext(child.Name()))
			if (ext == ".json" || ext == ".jsonc") && !child.IsDir() && !strings.HasPrefix(child.Name(), ".") {
				paths = append(paths, filepath.Join(path, child.Name()))
			}
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("there is no .json file in %q", pattern)
	}
	return paths, nil
}

type loader struct {
	entries []*Entry
	faults  diag.List
	count   int
}

// file reads one config, and reports whether the run is still within its limit.
func (l *loader) file(name string, data []byte) bool {
	if doc, err := jsonc.Decode(name, data); err == nil && isBlank(doc.Text) {
		return true
	}
	doc, err := jsonc.Parse(name, data)
	if fault, failed := errors.AsType[*jsonc.Error](err); failed {
		l.faults.Add(diag.At(doc, fault.Offset, 1, "%s", fault.Message).WithHint("%s", fault.Hint))
		return true
	}
	if doc.Root.Kind != jsonc.Array {
		l.faults.Add(diag.At(doc, doc.Root.Offset, 1, "a config is an array of UDFs, not %s", doc.Root.Kind).
			WithHint(`write [{"name": "twice", "fun": "(x: Int) => 2 * x"}]`))
		return true
	}
	if room := MaxEntries - l.count; len(doc.Root.Items) > room {
		l.faults.Add(diag.At(doc, doc.Root.Items[room].Offset, 1, "there are more UDFs than the limit of %d", MaxEntries).
			WithHint("generate them into several packages"))
		return false
	}
	l.count += len(doc.Root.Items)
	line, counted := 1, 0
	for _, item := range doc.Root.Items {
		e, faults := readEntry(doc, item)
		l.faults.Add(faults...)
		if e.Name.Value == "" {
			continue
		}
		offset := item.Offset
		if source := e.Source(); source.Value != "" {
			offset = source.lines[0].Offset
		}
		line, counted = line+strings.Count(doc.Text[counted:offset], "\n"), offset
		e.Line = line
		l.entries = append(l.entries, e)
	}
	return true
}

// isBlank reports whether a file has nothing but space and closed comments.
func isBlank(text string) bool {
	plain := pretty.Spec([]byte(text))
	return len(plain) == len(text) && len(bytes.TrimSpace(plain)) == 0
}

// checkNames drops the later of two entries with one name.
func (l *loader) checkNames() {
	first := map[string]*Entry{}
	unique := l.entries[:0]
	for _, e := range l.entries {
		key := strings.ToLower(e.Name.Value)
		if other := first[key]; other != nil {
			l.faults.Add(e.ErrorAtKey("name", "udf %q at %s has the same name", other.Name.Value, other.Place()).
				WithHint("rename one of them; SQL names ignore letter case"))
			continue
		}
		first[key] = e
		unique = append(unique, e)
	}
	l.entries = unique
}
