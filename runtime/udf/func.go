package udf

import (
	"strconv"
	"strings"
	"time"
)

// Func is a registered UDF.
type Func struct {
	Name   string
	Doc    string
	Params []Param
	// Variadic says that the last parameter, a Seq, also takes loose
	// arguments. The host packs them, so a kernel always sees the Seq.
	Variadic      bool
	Result        Type
	Deterministic bool
	// NullOnError turns a row that fails into NULL.
	NullOnError bool
	// Position is where the UDF is declared, such as "udfs.json:12".
	Position string
	// Hash identifies the UDF's source.
	Hash   string
	Kernel Kernel

	registry *Registry
}

// Param is a parameter of a UDF.
type Param struct {
	Name string
	Type Type
	// Nullable parameters receive NULL. For any other, NULL gives NULL
	// without a call.
	Nullable bool
}

// Kernel applies a UDF to the [Batch.Rows] of a batch. Hosts call [Func.Run].
type Kernel func(b *Batch)

// Location returns the time zone of the registry that the UDF is in.
func (f *Func) Location() *time.Location { return f.registry.Location() }

// Signature spells the UDF as in "join(sep: String, parts: String*): String".
func (f *Func) Signature() string {
	params := make([]string, len(f.Params))
	for i, p := range f.Params {
		params[i] = p.Name + ": " + p.Type.String()
		if f.Variadic && i == len(params)-1 {
			params[i] = p.Name + ": " + p.Type.Elem.String() + "*"
		}
	}
	return f.Name + "(" + strings.Join(params, ", ") + "): " + f.Result.String()
}

// Option sets a property of a UDF as it is registered.
type Option func(*Func)

// Deterministic promises that equal arguments give equal results, which lets an
// engine fold a call with constant arguments.
func Deterministic() Option { return func(f *Func) { f.Deterministic = true } }

// AsNondeterministic makes every row call the UDF. It is the default for Go
// functions, and undoes an earlier [Deterministic].
func AsNondeterministic() Option { return func(f *Func) { f.Deterministic = false } }

// NullOnError turns a row that fails into NULL.
func NullOnError() Option { return func(f *Func) { f.NullOnError = true } }

// Variadic lets the last parameter, a slice, take loose arguments too.
func Variadic() Option { return func(f *Func) { f.Variadic = true } }

// Doc describes the UDF.
func Doc(text string) Option { return func(f *Func) { f.Doc = text } }

// Hash identifies the UDF's source.
func Hash(hash string) Option { return func(f *Func) { f.Hash = hash } }

// WithKernel replaces the kernel that a registrar would build around a closure.
func WithKernel(k Kernel) Option { return func(f *Func) { f.Kernel = k } }

// ParamNames names the parameters, in order, for messages and listings.
func ParamNames(names ...string) Option {
	return func(f *Func) {
		for i := range min(len(names), len(f.Params)) {
			f.Params[i].Name = names[i]
		}
	}
}

// Cursor walks down a config. Generated code gives each UDF's line as a
// distance from the one before, so that an edit changes one number.
type Cursor struct {
	File string
	line int
}

// Down moves the cursor, and returns its new line as a UDF's position.
func (c *Cursor) Down(lines int) Option {
	c.line += lines
	position := c.File + ":" + strconv.Itoa(c.line)
	return func(f *Func) { f.Position = position }
}
