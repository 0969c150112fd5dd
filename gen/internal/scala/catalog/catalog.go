// Package catalog indexes the library's tables for the checker.
package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/library"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
	"github.com/udfgen/udfgen/runtime/jvm"
)

// Class is a class and its companion.
type Class struct {
	// IR is nil for a class that has no values.
	IR *ir.Class
	// Name is qualified.
	Name         string
	Params       []string
	Extends      *syntax.Type
	Upcast, Each string
	UpcastThrows bool
	Boxed        bool
	// These are the fields of [library.Class].
	MapsTo, StandsFor                   string
	Comparable, Keyed, Sorted, Reusable bool
	// Exception is set for a Throwable and its subclasses.
	Exception        *jvm.Class
	Methods, Statics map[string][]*Method
}

// Method is one overload.
type Method struct {
	library.Method
	syntax.Signature
	Owner *Class
}

// QualifiedName is the name with that of its class, as in "String.trim".
func (m *Method) QualifiedName() string { return SimpleName(m.Owner.Name) + "." + m.Name }

// MapsElements reports whether the result's type has a parameter of the method's own.
func (m *Method) MapsElements() bool {
	return slices.ContainsFunc(m.Result.Args, func(arg *syntax.Type) bool { return slices.Contains(m.TypeParams, arg.Name) })
}

// Catalog holds every class.
type Catalog struct {
	byName   map[string]*Class
	bySimple map[string]*Class
	byIR     map[*ir.Class]*Class
	boxes    map[*ir.Class]*Class
	packages map[string]bool
	bodies   sync.Map
}

var builtIn = map[string]*ir.Class{
	"scala.Boolean": ir.Boolean, "scala.Byte": ir.Byte, "scala.Short": ir.Short, "scala.Char": ir.Char,
	"scala.Int": ir.Int, "scala.Long": ir.Long, "scala.Float": ir.Float, "scala.Double": ir.Double,
	"scala.Unit": ir.Unit, "scala.Nothing": ir.Nothing, "scala.Any": ir.Any, "java.lang.String": ir.String,
	"java.sql.Date": ir.Date, "java.sql.Timestamp": ir.Timestamp, "scala.Option": ir.Option,
	"scala.util.Try": ir.Try, "scala.Seq": ir.Seq, "scala.Array": ir.Array, "scala.collection.immutable.Map": ir.Map,
	"java.lang.Throwable": ir.Throwable, "scala.util.Either": ir.Either, "scala.PartialFunction": ir.PartialFunction,
}

var boxed = map[string]*ir.Class{
	"java.lang.Boolean": ir.Boolean, "java.lang.Byte": ir.Byte, "java.lang.Short": ir.Short,
	"java.lang.Character": ir.Char, "java.lang.Integer": ir.Int, "java.lang.Long": ir.Long,
	"java.lang.Float": ir.Float, "java.lang.Double": ir.Double,
}

// Load returns the catalog. It panics on a malformed table, which tests rule out.
var Load = sync.OnceValue(func() *Catalog {
	c := &Catalog{
		byName: map[string]*Class{}, bySimple: map[string]*Class{}, byIR: map[*ir.Class]*Class{},
		boxes: map[*ir.Class]*Class{}, packages: map[string]bool{},
	}
	for name, class := range builtIn {
		c.class(name).IR = class
	}
	for name, class := range boxed {
		box := c.class(name)
		box.IR, box.Boxed, c.boxes[class] = class, true, box
	}
	for _, decl := range library.Classes() {
		c.add(decl)
	}
	for _, exception := range jvm.Classes {
		class := c.class(exception.Name)
		class.IR, class.Exception = ir.Throwable, exception
	}
	for _, name := range slices.Sorted(maps.Keys(c.byName)) {
		c.index(name, c.byName[name])
	}
	return c
})

func (c *Catalog) class(name string) *Class {
	if c.byName[name] == nil {
		c.byName[name] = &Class{Name: name, Methods: map[string][]*Method{}, Statics: map[string][]*Method{}}
	}
	return c.byName[name]
}

// SimpleName returns the last part of a qualified name.
func SimpleName(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

func (c *Catalog) index(name string, class *Class) {
	if simple := SimpleName(name); c.bySimple[simple] == nil || isJavaCollection(c.bySimple[simple].Name) {
		c.bySimple[simple] = class
	}
	if class.IR != nil && !class.Boxed && (class.Exception == nil || class.Exception == jvm.Throwable) {
		c.byIR[class.IR] = class
	}
	for i, r := range name {
		if r == '.' {
			c.packages[name[:i]] = true
		}
	}
}

func must[T any](source string, parse func(string) (T, *syntax.Error)) T {
	parsed, err := parse(source)
	if err != nil {
		panic(fmt.Sprintf("library table: %s: %v", source, err))
	}
	return parsed
}

func (c *Catalog) add(decl library.Class) {
	head := must(decl.Name, syntax.ParseTypes)[0]
	class := c.class(head.Name)
	for _, param := range head.Args[min(len(class.Params), len(head.Args)):] {
		class.Params = append(class.Params, param.Name)
	}
	for _, alias := range decl.Aliases {
		c.byName[alias] = class
	}
	if decl.Go != "" && class.IR == nil {
		class.IR = &ir.Class{Name: displayName(head.Name), Go: decl.Go, Mutable: decl.Mutable, Elements: decl.Elements}
		class.MapsTo, class.StandsFor, class.Sorted, class.Reusable = decl.MapsTo, decl.StandsFor, decl.Sorted, decl.Reusable
	}
	if decl.Extends != "" {
		class.Extends, class.Upcast, class.Each = must(decl.Extends, syntax.ParseTypes)[0], decl.Upcast, decl.Each
		class.UpcastThrows = decl.UpcastThrows
	}
	class.Comparable, class.Keyed = class.Comparable || decl.Comparable, class.Keyed || decl.Keyed
	class.addAll(class.Methods, decl.Methods)
	class.addAll(class.Statics, decl.Statics)
}

// isJavaCollection reports whether name is a class whose simple name Scala's
// collections have the first claim to.
func isJavaCollection(name string) bool {
	return strings.HasPrefix(name, "java.util.") &&
		slices.ContainsFunc([]string{"List", "Map", "Set", "Stack", "Queue", "Deque"}, func(kind string) bool { return strings.HasSuffix(name, kind) })
}

func displayName(name string) string {
	if isJavaCollection(name) {
		return name
	}
	if strings.HasPrefix(name, "scala.collection.mutable.") && (strings.HasSuffix(name, ".Map") || strings.HasSuffix(name, ".Set")) {
		return "mutable." + SimpleName(name)
	}
	return SimpleName(name)
}

func (class *Class) addAll(members map[string][]*Method, entries []library.Method) {
	for _, entry := range entries {
		names, rest := SplitSig(entry.Sig)
		sig := must(rest, syntax.ParseSignature)
		for _, sig.Name = range names {
			members[sig.Name] = append(members[sig.Name], &Method{entry, sig, class})
		}
	}
}

// SplitSig returns the names that an entry declares, and the rest of its Sig.
func SplitSig(sig string) (names []string, rest string) {
	end := strings.IndexAny(sig, "([")
	if colon := strings.Index(sig, ": "); colon >= 0 && (end < 0 || colon < end) {
		end = colon
	}
	if end < 0 {
		end = len(sig)
	}
	for name := range strings.SplitSeq(strings.TrimSpace(sig[:end]), "|") {
		if name = strings.Trim(name, "`"); name == "" { // The operator | itself.
			name = "|"
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, sig[end:]
}

// Class returns the class with a qualified name, or nil.
func (c *Catalog) Class(name string) *Class { return c.byName[name] }

// Simple returns a class by its simple name, or nil.
func (c *Catalog) Simple(name string) *Class { return c.bySimple[name] }

// Of returns the declaration of t's class, or nil. That of a box is [Catalog.Box].
func (c *Catalog) Of(t *ir.Type) *Class { return c.byIR[t.Class] }

// Box returns the box class of a primitive.
func (c *Catalog) Box(t *ir.Type) *Class { return c.boxes[t.Class] }

// Exists reports whether name is a class or a package.
func (c *Catalog) Exists(name string) bool { return c.byName[name] != nil || c.packages[name] }

// Members lists the classes directly inside a package or object.
func (c *Catalog) Members(path string) []string {
	var names []string
	for name := range c.byName {
		if rest, ok := strings.CutPrefix(name, path+"."); ok && !strings.Contains(rest, ".") {
			names = append(names, rest)
		}
	}
	slices.Sort(names)
	return names
}

// Classes lists every class by name.
func (c *Catalog) Classes() []*Class {
	var classes []*Class
	for _, name := range slices.Sorted(maps.Keys(c.byName)) {
		if class := c.byName[name]; class.Name == name {
			classes = append(classes, class)
		}
	}
	return classes
}

// Body returns the parsed form of an entry's Scala body.
func (c *Catalog) Body(source string) *syntax.Block {
	body, ok := c.bodies.Load(source)
	if !ok {
		body, _ = c.bodies.LoadOrStore(source, must(source, syntax.Parse))
	}
	return body.(*syntax.Block)
}
