package udf

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Registry holds UDFs by name, without regard to case. Its zero value is empty
// and ready, and it is safe for concurrent use.
type Registry struct {
	mu    sync.RWMutex
	funcs map[string]*Func
	errs  []error
	zone  atomic.Pointer[time.Location]
	// helpers identifies the sources of the functions that only UDFs call.
	helpers []string
}

// NewRegistry returns a registry filled by functions such as generated.Register.
func NewRegistry(register ...func(*Registry)) (*Registry, error) {
	r := new(Registry)
	for _, fill := range register {
		fill(r)
	}
	return r, r.Err()
}

// Add registers a UDF. If it cannot, it returns the reason, which [Registry.Err]
// also reports, so that a run of registrations needs one check.
func (r *Registry) Add(f Func, options ...Option) error {
	f.registry, f.Params = r, slices.Clone(f.Params)
	for _, set := range options {
		set(&f)
	}
	for i := range f.Params {
		if f.Params[i].Name == "" {
			f.Params[i].Name = "arg" + strconv.Itoa(i+1)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.check(&f); err != nil {
		err = fmt.Errorf("cannot register udf %q: %w", f.Name, err)
		r.errs = append(r.errs, err)
		return err
	}
	if r.funcs == nil {
		r.funcs = map[string]*Func{}
	}
	r.funcs[strings.ToLower(f.Name)] = &f
	return nil
}

func (r *Registry) check(f *Func) error {
	other := r.funcs[strings.ToLower(f.Name)]
	switch {
	case f.Name == "" || strings.ContainsRune(f.Name, 0):
		return errors.New("its name is empty or holds a NUL")
	case other != nil && other.Position != "":
		return fmt.Errorf("%q at %s has that name", other.Name, other.Position)
	case other != nil:
		return fmt.Errorf("%q has that name", other.Name)
	case f.Kernel == nil:
		return errors.New("it has no function")
	case f.Variadic && (len(f.Params) == 0 || f.Params[len(f.Params)-1].Type.Kind != KindSeq):
		return errors.New("it is variadic, but its last parameter is not a slice")
	}
	return nil
}

// Err returns every failure to register a UDF or to set the time zone.
func (r *Registry) Err() error {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return errors.Join(r.errs...)
}

// Lookup finds a UDF by name.
func (r *Registry) Lookup(name string) (*Func, bool) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	f, ok := r.funcs[strings.ToLower(name)]
	return f, ok
}

// List returns the UDFs, sorted by name.
func (r *Registry) List() []*Func {
	r.mu.RLock()
	defer r.mu.RUnlock()
	list := make([]*Func, 0, len(r.funcs))
	for _, key := range slices.Sorted(maps.Keys(r.funcs)) {
		list = append(list, r.funcs[key])
	}
	return list
}

// AddHelper makes the hash of a helper's source part of [Registry.Hash].
func (r *Registry) AddHelper(name, hash string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.helpers = append(r.helpers, fmt.Sprintf("helper %q %q", name, hash))
}

// Hash returns a SHA-256 of the signatures and sources of all UDFs and helpers.
func (r *Registry) Hash() string {
	r.mu.RLock()
	lines := slices.Clone(r.helpers)
	for _, f := range r.funcs {
		lines = append(lines, fmt.Sprintf("%q %q", f.Signature(), f.Hash))
	}
	r.mu.RUnlock()
	slices.Sort(lines)
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(lines, "\n"))))
}

// SetTimeZone sets the one zone of UDFs and SQL. Setting a second zone is an
// error, which [Registry.Err] reports.
func (r *Registry) SetTimeZone(zone *time.Location) {
	if r.zone.CompareAndSwap(nil, zone) || r.TimeZone() == zone.String() {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.errs = append(r.errs, fmt.Errorf(
		"UDFs were generated for two time zones, %s and %s; give udfgen the same --time-zone for both",
		r.TimeZone(), zone))
}

// TimeZone returns the IANA name of the zone; "UTC" unless one was set.
func (r *Registry) TimeZone() string { return r.Location().String() }

// Location returns the zone that [Registry.TimeZone] names.
func (r *Registry) Location() *time.Location {
	if r != nil {
		if zone := r.zone.Load(); zone != nil {
			return zone
		}
	}
	return time.UTC
}

// MustLoadZone returns the zone with an IANA name. Generated code calls it with
// a name that udfgen has checked, and embeds the zone database.
func MustLoadZone(name string) *time.Location {
	zone, err := time.LoadLocation(name)
	if err != nil {
		panic(err)
	}
	return zone
}
