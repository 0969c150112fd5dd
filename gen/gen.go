// Package gen compiles configs of UDFs into a Go package.
//
// [Compile] does all the work in memory. Its [Result] is then written, compared
// with what is on disk, or handed to another tool.
package gen

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"runtime"
	"time"
	_ "time/tzdata" // --time-zone works on a machine without a zone database.

	"golang.org/x/sync/errgroup"

	"github.com/udfgen/udfgen/gen/internal/config"
	"github.com/udfgen/udfgen/gen/internal/diag"
	"github.com/udfgen/udfgen/gen/internal/golang"
	"github.com/udfgen/udfgen/gen/internal/naming"
	"github.com/udfgen/udfgen/gen/internal/outdir"
	"github.com/udfgen/udfgen/gen/internal/render"
)

// The defaults of [Options].
const (
	DefaultConfig   = "udfs.json"
	DefaultOut      = "generated"
	DefaultTimeZone = "UTC"
)

// Options says what to compile. The zero value has the defaults.
type Options struct {
	// Configs has files, folders and globs.
	Configs []string
	// Out is the package's folder.
	Out string
	// TimeZone is an IANA name.
	TimeZone string
}

// Entry is a compiled entry of a config.
type Entry = render.UDF

// Diagnostics is the error that lists the faults of configs.
type Diagnostics = diag.List

// Result is a generated package.
type Result struct {
	// Package is its name.
	Package string
	// Zone is the time zone of its UDFs.
	Zone *time.Location
	// Entries are in the order of the configs.
	Entries []*Entry
	// Files has the source of each file, by name.
	Files map[string][]byte

	dir *outdir.Dir
}

// Compile reads the configs and generates their package, without writing it.
// If the configs are at fault, the error is a [Diagnostics].
func Compile(opts Options) (*Result, error) {
	zone, err := LoadZone(cmp.Or(opts.TimeZone, DefaultTimeZone))
	if err != nil {
		return nil, err
	}
	if len(opts.Configs) == 0 {
		opts.Configs = []string{DefaultConfig}
	}
	entries, faults, err := config.Load(opts.Configs)
	if err != nil {
		return nil, err
	}
	dir, err := outdir.Read(cmp.Or(opts.Out, DefaultOut))
	if err != nil {
		return nil, err
	}
	abs, err := filepath.Abs(dir.Path)
	if err != nil {
		return nil, err
	}
	c := &compiler{pkg: golang.NewPackage(abs, dir.Handwritten), zone: zone, faults: faults}
	if err := c.compile(entries); err != nil {
		return nil, err
	}
	r := &Result{Package: c.pkg.Name, Zone: zone, Entries: c.entries, dir: dir}
	return r, r.render()
}

// machineZone matches the names that mean something only on some machines.
var machineZone = regexp.MustCompile(`^(|Local|localtime|posix.*|right/.*)$`)

// LoadZone returns the zone with an IANA name.
func LoadZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	if err != nil || machineZone.MatchString(name) {
		return nil, fmt.Errorf("%q is not a time zone; give an IANA name such as UTC or Europe/Paris", name)
	}
	return zone, nil
}

func (r *Result) render() error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	var register, registrars []byte
	group.Go(func() (err error) {
		register, err = render.Register(r.Package, r.Zone.String(), r.Entries)
		return err
	})
	group.Go(func() (err error) {
		registrars, err = render.Registrars(r.Package)
		return err
	})
	files := make([]map[string][]byte, len(r.Entries))
	for i, e := range r.Entries {
		group.Go(func() (err error) {
			if files[i], err = e.Files(r.Package); err != nil {
				return diag.List{e.ErrorOn(e.Source(), "%v", err).WithHint(bugHint)}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	r.Files = map[string][]byte{naming.RegisterFile: register, naming.RegistrarsFile: registrars}
	for _, some := range files {
		maps.Copy(r.Files, some)
	}
	return nil
}

// Write brings the output folder up to date. It leaves alone the files that
// are current, and those that udfgen did not write.
func (r *Result) Write() error {
	changes, err := r.dir.Changes(r.Files)
	if err != nil {
		return err
	}
	if err := r.dir.Apply(changes); err != nil {
		return fmt.Errorf("cannot write %s: %w", r.dir.Path, err)
	}
	return nil
}

// Diff returns what Write would change, as a unified diff; "" if nothing.
func (r *Result) Diff() (string, error) {
	changes, err := r.dir.Changes(r.Files)
	return r.dir.Diff(changes), err
}
