package scala

import (
	"maps"
	"slices"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// maxInstances ends a def that calls itself with ever larger types.
const maxInstances = 32

// withType adds a type name to the scope.
func (s *scope) withType(name string, t *ir.Type) {
	types := map[string]*ir.Type{}
	maps.Copy(types, s.types)
	types[name], s.types = t, types
}

// instance returns the copy of a generic def that serves a call's types.
func (c *checker) instance(def *localDef, k *call) *localDef {
	types := c.defTypes(def, k)
	home, key := &scope{parent: def.scope, types: def.scope.types}, def.key
	for _, name := range def.TypeParams {
		home.withType(name, plain(types[name]))
		key += " " + types[name].String() + types[name].Go()
	}
	if at := slices.IndexFunc(def.instances, func(other *localDef) bool { return other.key == key }); at >= 0 {
		return def.instances[at]
	}
	if len(def.instances) == maxInstances {
		fail(k.at, writeInGo, "%s is called with more than %d sets of types", def.Name, maxInstances)
	}
	concrete := *def.Def
	concrete.TypeParams = nil
	def.instances = append(def.instances, &localDef{Def: &concrete, scope: home, facts: def.facts, home: def.home, key: key})
	return def.instances[len(def.instances)-1]
}

// defTypes infers a def's type parameters from a trial check of the arguments.
func (c *checker) defTypes(def *localDef, k *call) map[string]*ir.Type {
	in := &inference{checker: c, types: map[string]*ir.Type{}}
	for i, name := range def.TypeParams {
		if in.types[name] = nil; i < len(k.types) {
			in.types[name] = c.declared(k.types[i])
		}
	}
	for i, params := range def.Lists[:min(len(def.Lists), len(k.lists))] {
		for j, node := range arrange(k, params, k.lists[i]) {
			switch param := paramAt(params, j).Type; {
			case node == nil || param == nil || isSplat(node) || !mentions(param, def.TypeParams...):
			case param.Name == syntax.FunctionType:
				in.functionArgument(k, argument{param: param, node: node}, func(*syntax.Type) *ir.Type { return nil })
			default:
				in.bind(param, c.expr(node, nil).Type())
			}
		}
	}
	in.close()
	return in.types
}
