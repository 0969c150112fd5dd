package scala

import (
	"maps"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
	"github.com/udfgen/udfgen/runtime/spell"
)

// binding is what a name means. One of its fields is set, or none after an
// error in its declaration.
type binding struct {
	value value
	// cursor goes with the value of an iterator that is stepped through.
	cursor *ir.Var
	def    *localDef
	record *record
	// ofThis marks a member of the case class whose method is being checked.
	ofThis bool
	// inline is a function argument that a library body calls in one place.
	inline *ir.Lambda
	// path is a package or class; with member, one of the class's statics.
	path, member string
	entry        *entry
	goFunc       *ir.Func
}

type scope struct {
	parent    *scope
	names     map[string]binding
	wildcards []wildcard
	// types are the type parameters of a library body.
	types map[string]*ir.Type
}

type wildcard struct {
	path   string
	hidden []string
}

// enter opens a scope, which the function that it returns closes.
func (c *checker) enter() func() {
	outer, facts, orderings := c.scope, c.facts, c.orderings
	c.scope = &scope{parent: outer, types: outer.types}
	return func() { c.scope, c.facts, c.orderings = outer, facts, orderings }
}

func (s *scope) bind(name string, b binding) {
	if s.names == nil {
		s.names = map[string]binding{}
	}
	s.names[name] = b
}

// declare binds a name to a new variable.
func (c *checker) declare(name string, t *ir.Type) *ir.Var {
	v := &ir.Var{Name: name, Type: t, Synthetic: c.inlining != ""}
	if strings.HasPrefix(name, "_") && strings.Trim(name, "_0123456789") == "" {
		v.Name, v.Synthetic = "", true
	}
	read := valueOf(&ir.Ref{Var: v})
	switch {
	case c.inlining != "":
	case t.Erased:
		read = func() ir.Expr { return unbox(&ir.Ref{Var: v}) }
	case t.Class.Elements == ir.OnOneWalk:
		read = c.readOnce(name, read)
	}
	c.scope.bind(name, binding{value: read})
	return v
}

// defaultImports are in force everywhere, as in a file of Spark code.
var defaultImports = []string{"scala.Predef", "scala", "java.lang"}

// memberOf resolves name inside a package or object. A class and a static of
// one name are both kept.
func (c *checker) memberOf(path, name string) (binding, bool) {
	if class := c.catalog.Class(path); class != nil && len(c.visible(class.Statics[name])) > 0 {
		return binding{path: path, member: name}, true
	}
	if class := c.catalog.Class(path); class != nil && c.catalog.Exists(class.Name+"."+name) {
		path = class.Name
	}
	return binding{path: path + "." + name}, c.catalog.Exists(path + "." + name)
}

func (c *checker) visible(methods []*catalog.Method) []*catalog.Method {
	hidden := func(m *catalog.Method) bool { return m.Internal }
	if c.inlining != "" || !slices.ContainsFunc(methods, hidden) {
		return methods
	}
	return slices.DeleteFunc(slices.Clone(methods), hidden)
}

// lookup resolves a name; with wantType, only to a package or class.
func (c *checker) lookup(name string, wantType bool) (binding, bool) {
	for s := c.scope; s != nil; s = s.parent {
		if b, ok := s.names[name]; ok && (!wantType || b.path != "") {
			return b, true
		}
		for _, w := range slices.Backward(s.wildcards) {
			if b, ok := c.memberOf(w.path, name); ok && !slices.Contains(w.hidden, name) {
				return b, true
			}
		}
	}
	if b, ok := c.entries[name]; ok && !wantType && c.inlining == "" && b.entry != c.entry {
		return b, true
	}
	for _, path := range defaultImports {
		if b, ok := c.memberOf(path, name); ok {
			return b, true
		}
	}
	switch class := c.catalog.Simple(name); {
	case name == "Date" || name == "Timestamp":
		return binding{path: "java.sql." + name}, true
	case c.catalog.Exists(name):
		return binding{path: name}, true
	case c.inlining != "" && class != nil:
		return binding{path: class.Name}, true
	case c.inlining != "" && name == "mutable":
		return binding{path: "scala.collection.mutable"}, true
	case !wantType && name == c.entry.Name:
		return binding{entry: c.entry}, true
	}
	return binding{}, false
}

const maxGuessedNames = 100

func (c *checker) failUnknown(at syntax.Node, kind, name string) {
	if class := c.catalog.Simple(name); class != nil {
		fail(at, `add "`+class.Name+`" to imports`, "%s is not imported", name)
	}
	if name == "mutable" {
		fail(at, `add "scala.collection.mutable" to imports`, "mutable is not imported")
	}
	var names []string
	paths := slices.Clone(defaultImports)
	for s := c.scope; s != nil; s = s.parent {
		names = append(names, slices.Sorted(maps.Keys(s.names))...)
		for _, w := range s.wildcards {
			paths = append(paths, w.path)
		}
	}
	for _, path := range paths {
		names = append(names, c.namesIn(path)...)
	}
	// Comparing every error with every entry would take quadratic time.
	if c.unknownNames++; c.unknownNames <= maxGuessedNames {
		names = append(names, slices.Sorted(maps.Keys(c.entries))...)
	}
	hint := spell.Hint(name, names)
	if _, ok := c.memberOf("scala.math", name); ok {
		hint = "write math." + name + `, or add "scala.math._" to imports`
	}
	if hint == "" && kind == "type" && strings.HasSuffix(name, "Type") {
		hint = "write Scala's name for this Spark type, such as Int, String or Seq[Long]"
	}
	if hint == "" {
		hint = `declare it in an entry with "helper": true, or ` + writeInGo
	}
	fail(at, hint, "unknown %s %s", kind, name)
}

func (c *checker) namesIn(path string) []string {
	names := c.catalog.Members(path)
	if class := c.catalog.Class(path); class != nil {
		names = append(names, c.visibleNames(class.Statics)...)
	}
	return names
}

func (c *checker) visibleNames(members map[string][]*catalog.Method) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(members)), func(name string) bool {
		return len(c.visible(members[name])) == 0
	})
}

func nearestOrGo(name string, names []string) string {
	if hint := spell.Hint(name, names); hint != "" {
		return hint
	}
	return writeInGo
}

func (c *checker) failUnsupported(at syntax.Node, path, name string) {
	fail(at, nearestOrGo(name, c.namesIn(path)), "%s.%s is not supported", path, name)
}

// importAll accepts what it does not know, as a file's imports are often
// pasted whole. Using such a name is the error.
func (c *checker) importAll(clause *syntax.Import) {
	path := strings.Join(clause.Path, ".")
	if root, ok := c.lookup(clause.Path[0], true); ok {
		path = strings.Join(append([]string{root.path}, clause.Path[1:]...), ".")
	}
	var hidden []string
	for _, selector := range clause.Selectors {
		if selector.Name == "_" {
			c.scope.wildcards = append(c.scope.wildcards, wildcard{path, hidden})
			continue
		}
		hidden = append(hidden, selector.Name)
		b, _ := c.memberOf(path, selector.Name)
		c.scope.bind(selector.As, b)
	}
}
