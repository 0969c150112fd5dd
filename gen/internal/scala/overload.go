package scala

import (
	"maps"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

var partialFunction = ir.PartialFunction.Name

func takesFunction(t *syntax.Type) bool {
	return t.Name == syntax.FunctionType || t.Name == partialFunction
}

// parameterLists leaves out a lone (), which is optional.
func parameterLists(sig syntax.Signature) [][]syntax.Param {
	if len(sig.Lists) == 1 && len(sig.Lists[0]) == 0 {
		return nil
	}
	return sig.Lists
}

func isRepeated(params []syntax.Param) bool {
	return len(params) > 0 && params[len(params)-1].Type != nil && params[len(params)-1].Type.Repeated
}

func paramAt(params []syntax.Param, i int) syntax.Param { return params[min(i, len(params)-1)] }

func fitsCount(params []syntax.Param, args []syntax.Node) bool {
	if isRepeated(params) {
		return len(args) >= len(params)-1
	}
	return len(args) == len(params) && !slices.ContainsFunc(args, isSplat)
}

func isSplat(n syntax.Node) bool {
	_, ok := n.(*syntax.Splat)
	return ok
}

// fitting returns the overloads that use the most argument lists.
func fitting(methods []*catalog.Method, lists [][]syntax.Node) []*catalog.Method {
	var best []*catalog.Method
	most := 0
	for _, m := range methods {
		params := parameterLists(m.Signature)
		if len(params) > len(lists) || len(params) < most || !slices.EqualFunc(params, lists[:len(params)], fitsCount) {
			continue
		}
		if len(params) > most {
			best, most = nil, len(params)
		}
		best = append(best, m)
	}
	return best
}

// invoke picks an overload and checks the call.
func (c *checker) invoke(k *call, methods []*catalog.Method) ir.Expr {
	candidates := fitting(methods, k.lists)
	if len(k.lists) > 0 && len(k.lists[0]) > 1 && (candidates == nil || parameterLists(candidates[0].Signature) == nil || c.spellsElement(k, candidates[0])) {
		tupled := slices.Concat([][]syntax.Node{{&syntax.Tuple{Span: k.at.Pos(), Items: k.lists[0]}}}, k.lists[1:])
		if candidates = slices.DeleteFunc(fitting(methods, tupled), func(m *catalog.Method) bool { return !takesTuple(m) }); len(candidates) > 0 {
			k.lists = tupled
		}
	}
	if len(candidates) == 0 {
		fail(k.at, "it takes "+signatures(methods), "wrong number of arguments for %s", k.name)
	}
	best := candidates[0]
	if len(candidates) > 1 {
		best = c.cheapest(k, candidates)
	}
	return c.instantiate(k, best)
}

// spellsElement reports whether the arguments in pairs += (a, b) are the items of
// one element, although m takes several.
func (c *checker) spellsElement(k *call, m *catalog.Method) bool {
	args := k.lists[0]
	if k.receiver == nil || !isRepeated(m.Lists[0]) || isSplat(args[len(args)-1]) || isFunction(args[0]) {
		return false
	}
	elements := c.ancestor(k.receiver.Type(), ir.Seq)
	if elements == nil || !elements.Args[0].Is(ir.Tuple) || len(elements.Args[0].Args) != len(args) || !takesTuple(m) {
		return false
	}
	if param := c.typeParameters(k, m)[m.Lists[0][0].Type.Name]; param != nil && !param.Is(ir.Tuple) {
		return false
	}
	first := c.expr(args[0], nil)
	k.lists[0] = slices.Concat(checkedArgs(args[0], first)[0], args[1:])
	return c.cost(first.Type(), elements.Args[0].Args[0]) < impossible
}

func takesTuple(m *catalog.Method) bool {
	if parameterLists(m.Signature) == nil {
		return false
	}
	t := m.Lists[0][0].Type
	return t.Name == syntax.TupleType || slices.Contains(m.TypeParams, t.Name) || slices.Contains(m.Owner.Params, t.Name)
}

func signatures(methods []*catalog.Method) string {
	var list []string
	for _, m := range methods {
		_, rest := catalog.SplitSig(m.Sig)
		if sig := m.Name + strings.ReplaceAll(rest, "?", ""); !slices.Contains(list, sig) && len(list) < 4 {
			list = append(list, sig)
		}
	}
	return strings.Join(list, " or ")
}

// cheapest checks the plain arguments of the first list, once, and returns the
// overload that they fit best.
func (c *checker) cheapest(k *call, candidates []*catalog.Method) *catalog.Method {
	var args []syntax.Node
	if parameterLists(candidates[0].Signature) != nil {
		args = slices.Clone(k.lists[0])
		k.lists = slices.Concat([][]syntax.Node{args}, k.lists[1:])
	}
	var described []string
	for i, arg := range args {
		functions := 0
		for _, m := range candidates {
			if t := paramAt(m.Lists[0], i).Type; takesFunction(t) {
				functions++
			}
		}
		if arg = unnamed(arg); functions == len(candidates) || isSplat(arg) || functions > 0 && c.namesFunction(arg) || isFunction(arg) {
			described = append(described, "a function")
			continue
		}
		e := c.expr(arg, nil)
		args[i], described = checked{arg.Pos(), e}, append(described, e.Type().String())
	}
	var best *catalog.Method
	lowest := impossible
	for _, m := range candidates {
		total := c.callCost(k, m, args)
		if m.Owner != candidates[0].Owner {
			total += costInherited
		}
		if total < lowest {
			best, lowest = m, total
		}
	}
	if best == nil {
		fail(k.at, "it takes "+signatures(candidates), "%s cannot take (%s)", k.name, strings.Join(described, ", "))
	}
	return best
}

// unnamed drops the name of an argument, for library calls that give them in order.
func unnamed(arg syntax.Node) syntax.Node {
	if named, ok := arg.(*syntax.Assign); ok {
		return named.Value
	}
	return arg
}

func (c *checker) namesFunction(n syntax.Node) bool {
	name, ok := n.(*syntax.Ident)
	if !ok {
		return false
	}
	b, _ := c.lookup(name.Name, false)
	return b.def != nil && len(parameterLists(b.def.Signature)) > 0 || b.value != nil && b.value().Type().Is(ir.Function) ||
		b.inline != nil && len(b.inline.Params) > 0 || b.goFunc != nil || b.entry != nil && !b.entry.constant
}

func (c *checker) callCost(k *call, m *catalog.Method, args []syntax.Node) int {
	total := 0
	if k.receiver != nil && m.NullReceiver != k.receiver.Type().Nullable {
		total += costNull
	}
	types := c.typeParameters(k, m)
	for i, arg := range args {
		param := paramAt(m.Lists[0], i).Type
		e, isChecked := arg.(checked)
		switch {
		case isSplat(arg):
		case takesFunction(param) == isChecked:
			if t := types[param.Name]; isChecked && !e.Type().Is(ir.Function) || !isChecked && (t == nil || !t.Is(ir.Function)) {
				total += impossible
			}
		case isChecked:
			total += c.argumentCost(e.Expr, param, types)
		}
	}
	if len(m.Lists) > 0 && isRepeated(m.Lists[0]) {
		total += costStep * max(1, len(args)-len(m.Lists[0])+1)
	}
	return total
}

func (c *checker) argumentCost(e ir.Expr, param *syntax.Type, types map[string]*ir.Type) int {
	if to := c.resolveInLibrary(param, types); to != nil {
		return c.costOf(e, to)
	}
	trial := inference{c, maps.Clone(types), nil}
	trial.bind(param, e.Type())
	trial.close()
	if _, isParam := types[param.Name]; isParam {
		return costGeneric
	}
	return costStep + c.costOf(e, c.resolveInLibrary(param, trial.types))
}
