package scala

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/library"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// operand is the receiver or an argument of a library call. The arguments of a
// repeated parameter xs are xs0, xs1 and so on, or xs... for a whole Seq.
type operand struct {
	name  string
	value ir.Expr
}

type argument struct {
	operand
	param *syntax.Type
	node  syntax.Node
}

// instantiate checks a call of one overload.
func (c *checker) instantiate(k *call, m *catalog.Method) ir.Expr {
	if m.Logs {
		defer c.ignoreMessages()()
	}
	lists := parameterLists(m.Signature)
	if lists == nil {
		k.noArgs()
	}
	in := &inference{checker: c, types: c.typeParameters(k, m)}
	var want *ir.Type
	if len(k.lists) == len(lists) {
		want = k.want
	}
	hints := in.hints(m.Result, want)
	var s sequence
	if len(lists) > 0 && len(lists[0]) == 1 && takesFunction(lists[0][0].Type) && k.receiver != nil {
		c.buildTableOnce(k, &s)
	}
	var args []argument
	for i, params := range lists {
		args = append(args, in.arguments(k, params, k.lists[i], hints)...)
	}
	k.lists = k.lists[len(lists):]
	inferred := mentions(m.Result, "CC") || m.Scala != "" && (k.receiver != nil || m.Name == "apply" && m.Owner.IR == ir.Option) && mentions(m.Result, in.unbound()...)
	if !inferred {
		in.finishResult(m.Result, hints, k.at)
	}
	in.close()
	in.packKeys(m)

	if m.Lookup && hidesNull(args[0].value.Type(), in.types[m.Owner.Params[0]]) {
		return s.then(c.lookUpIfHeld(k, m, args[0], in.types[m.Owner.Params[0]]))
	}
	operands := c.operands(k, m, args, in.types, &s)
	var result *ir.Type
	if !inferred {
		result = c.resolveInLibrary(m.Result, in.types)
	}
	at := &site{c, operands}
	entry, made := c.specialize(k, m, at), &origin{method: m, site: at}
	inherited, own := c.inlining == "" && c.staysAhead(k, m), c.inlining == "" && runsAhead(m, operands)
	var e ir.Expr
	if entry.Scala != "" {
		exact, outer := c.exactMessages, c.inlined
		c.exactMessages, c.inlined = entry.ExactMessage, m
		e = c.scalaBody(k, m, entry.Scala, operands, in.types, result)
		c.exactMessages, c.inlined = exact, outer
	} else {
		e = c.goBody(k, m, entry, operands, in.types, result)
	}
	c.checkKeys(e.Type(), k.at)
	made.ahead = inherited || own && e.Type().Class.Lazy()
	// A call that returns an operand must not become that operand's own origin.
	if e = s.then(e); !ir.IsAtom(e) && !slices.ContainsFunc(operands, func(o operand) bool { return o.value == e }) {
		c.made[e] = made
	}
	return e
}

// finishResult binds what only the expected type tells, and lets the elements
// of a new mutable collection become nullable.
func (in *inference) finishResult(result *syntax.Type, hints map[string]*ir.Type, at syntax.Node) {
	_, isParam := in.types[result.Name]
	mutable := !isParam && len(result.Args) > 0 && result.Name != syntax.TupleType && !takesFunction(result) && in.patternClass(result).Mutable
	for name, t := range in.types {
		if hint := hints[name]; hint != nil && (t == nil || mutable && in.open[name] && in.cost(t, hint) < impossible) {
			in.types[name] = hint
			delete(in.open, name)
		}
	}
	if mutable {
		in.store(result, at)
	}
}

// arguments checks one argument list: plain values first, since they may fix
// the parameter types of the functions.
func (in *inference) arguments(k *call, params []syntax.Param, nodes []syntax.Node, hints map[string]*ir.Type) []argument {
	expected := func(t *syntax.Type) *ir.Type {
		known := maps.Clone(hints)
		for name, bound := range in.types {
			if bound != nil && !in.open[name] {
				known[name] = bound
			}
		}
		return in.resolveInLibrary(t, known)
	}
	args := make([]argument, len(nodes))
	for i, node := range nodes {
		param := paramAt(params, i)
		if named, ok := node.(*syntax.Assign); ok && !param.Type.ByName && in.mutableVar(named.Target) == nil {
			node = unnamed(node)
		}
		arg := argument{operand{name: param.Name}, param.Type, node}
		if splat, ok := node.(*syntax.Splat); ok {
			arg.name, arg.node = arg.name+"...", splat.X
			arg.param = &syntax.Type{Name: "Seq", Args: []*syntax.Type{param.Type}}
		} else if param.Type.Repeated {
			arg.name += strconv.Itoa(i - len(params) + 1)
		}
		if !takesFunction(param.Type) {
			arg.value = in.expr(arg.node, expected(arg.param))
			switch {
			case param.Type.Name == "Any" && param.Type.Repeated:
				in.observe(arg.value.Type())
			case param.Type.Name == "Any", param.Type.Repeated, param.Type.ByName:
				arg.value = in.asHeld(arg.value)
			}
			in.bind(arg.param, arg.value.Type())
		}
		args[i] = arg
	}
	for i, arg := range args {
		if takesFunction(arg.param) {
			args[i].value = in.functionArgument(k, arg, expected)
		}
	}
	return args
}

func (in *inference) functionArgument(k *call, arg argument, expected func(*syntax.Type) *ir.Type) ir.Expr {
	last := len(arg.param.Args) - 1
	result := arg.param.Args[last]
	in.store(result, k.at)
	params := make([]*ir.Type, last)
	var hinted []int
	for i := range params {
		if params[i] = in.resolveInLibrary(arg.param.Args[i], in.types); params[i] == nil {
			params[i] = expected(arg.param.Args[i])
			hinted = append(hinted, i)
		}
	}
	lambda := in.function(arg.node, params, expected(result), arg.param.Name == partialFunction)
	for _, i := range hinted {
		if i < len(lambda.Params) {
			in.bind(arg.param.Args[i], lambda.Params[i].Type)
		}
	}
	if t := lambda.Body.Type(); arg.param.Name == partialFunction {
		in.bind(result, t.Args[0])
	} else {
		in.bind(result, t)
	}
	return lambda
}

// operands converts the receiver and the arguments. The JVM evaluates them all
// before any null is noticed, so they are held first if a later one can throw.
func (c *checker) operands(k *call, m *catalog.Method, args []argument, types map[string]*ir.Type, s *sequence) []operand {
	var operands []operand
	hold := func(e ir.Expr, later []argument) ir.Expr {
		if e.Type().Nullable && !m.Curried && slices.ContainsFunc(later, func(arg argument) bool { return !arg.param.ByName && !ir.EffectsOf(arg.value).Pure() }) {
			for i := range operands {
				if _, isLambda := operands[i].value.(*ir.Lambda); !isLambda {
					operands[i].value = c.hold(s, operands[i].value, k.at)()
				}
			}
			e = c.hold(s, e, k.at)()
			for i, arg := range later {
				if _, isLambda := arg.value.(*ir.Lambda); !isLambda && !arg.param.ByName {
					later[i].value = c.hold(s, arg.value, arg.node)()
				}
			}
		}
		return e
	}
	if k.receiver != nil {
		operands = append(operands, operand{"this", c.receiver(hold(k.receiver, args), m, k.at)})
	}
	for i := range args {
		arg := args[i]
		if lambda, ok := arg.value.(*ir.Lambda); ok && takesFunction(arg.param) {
			if result := arg.param.Args[len(arg.param.Args)-1]; arg.param.Name != partialFunction && !c.keepsOwnType(lambda.Body, result, m) {
				lambda.Body = c.convert(lambda.Body, c.resolveInLibrary(result, types), resultNode(arg.node))
			}
		} else if !c.keepsOwnType(arg.value, arg.param, m) {
			to := c.resolveInLibrary(arg.param, types)
			if !to.Nullable {
				arg.value = hold(arg.value, args[i+1:])
			}
			_, isParam := types[arg.param.Name]
			if m.Owner.Keyed && arg.param.Name == m.Owner.Params[0] {
				c.observe(arg.value.Type())
			}
			if isParam {
				c.checkStaysSorted(arg.value.Type(), to, arg.node)
			}
			if t := arg.value.Type(); isParam && t.Erased && t.Nullable && !to.Nullable && m.Owner.IR != nil && m.Owner.IR.Mutable && m.Owner.IR != ir.Array && c.inlining == "" {
				fail(arg.node, "put it in a val first, which makes a null 0", "this may be a null %s, which %s would keep", to, k.name)
			}
			if isParam && arg.value.Type().Nullable && !to.Nullable && isReference(to) && to.Origin == "" {
				fail(arg.node, "test it for null first", "this may be null, and %s cannot take a null here", k.name)
			}
			arg.value = c.convert(arg.value, to, arg.node)
		} else if strings.HasSuffix(arg.name, "...") && c.ancestor(arg.value.Type(), ir.Seq) != nil {
			arg.value = c.upcast(notNull(arg.value), ir.Seq, arg.node)
		}
		if arg.param.ByName {
			arg.value = &ir.Lambda{Body: arg.value}
		}
		operands = append(operands, arg.operand)
	}
	return operands
}

// keepsOwnType reports whether a value goes to the body as it is: for Any, and
// for a collection that a Scala body only walks.
func (c *checker) keepsOwnType(e ir.Expr, param *syntax.Type, m *catalog.Method) bool {
	if param.Name == "Seq" && len(param.Args) == 1 && param.Args[0].Name == "Any" {
		return true
	}
	return param.Name == "Any" || m.Scala != "" && param.Name == "IterableOnce" && c.ancestor(e.Type(), ir.Seq) != nil
}

func (c *checker) receiver(e ir.Expr, m *catalog.Method, at syntax.Node) ir.Expr {
	switch t := e.Type(); {
	case m.NullReceiver && !t.Nullable:
		return wrap(e, orNull(t))
	case m.NullReceiver:
		return e
	case m.Owner.Boxed:
		return unbox(notNull(e))
	case t.Boxed:
		return unbox(e)
	}
	return notNull(e)
}

func (c *checker) specialize(k *call, m *catalog.Method, at *site) *library.Method {
	if m.Specialize == nil {
		return &m.Method
	}
	entry, err := m.Specialize(at)
	if refusal, ok := errors.AsType[*library.Refusal](err); ok {
		fail(k.at, refusal.Hint, "%s", refusal.Message)
	} else if err != nil {
		fail(k.at, writeInGo, "%v", err)
	}
	if entry == nil {
		entry = &m.Method
	}
	if entry.Go == "" && entry.Scala == "" {
		fail(k.at, writeInGo, "%s is not supported with these arguments", k.name)
	}
	return entry
}

var identifier = regexp.MustCompile(`[\pL_][\pL\d_]*`)

func occurrences(source, name string) (n int) {
	for _, word := range identifier.FindAllString(source, -1) {
		if word == name {
			n++
		}
	}
	return n
}

// scalaBody inlines an entry that is written in Scala. result is nil if the
// body decides it.
func (c *checker) scalaBody(k *call, m *catalog.Method, source string, operands []operand, types map[string]*ir.Type, result *ir.Type) (e ir.Expr) {
	var s sequence
	err, ok := attempt(func() {
		c.inLibrary(k.at, types, func() {
			c.inlining += m.Name
			for _, o := range operands {
				c.bindOperand(o, source, k.at, &s)
			}
			c.bindRepeated(m, source, operands, k.at, &s)
			if result == nil {
				e = c.expr(c.catalog.Body(source), nil)
			} else if e = c.exprAs(c.catalog.Body(source), result); e.Type().Never() && !result.Never() {
				e = ir.Then([]ir.Expr{e}, ir.ZeroOf(result)) // A call that surely throws still has its type.
			}
		})
	})
	if err != nil {
		if c.inlining == "" && !strings.Contains(err.Message, k.name) {
			err.Message = k.name + ": " + err.Message
		}
		fail(k.at, err.Hint, "%s", err.Message)
	}
	if !ok {
		panic(followOn{})
	}
	return s.then(e)
}

func (c *checker) bindOperand(o operand, source string, at syntax.Node, s *sequence) {
	name := strings.TrimSuffix(o.name, "...")
	lambda, isLambda := o.value.(*ir.Lambda)
	switch {
	case lazyPart(o.value) != nil && (name == "this" && occurrences(source, name) == 1 || o.value.Type().Class.Elements == ir.Endless):
		c.scope.bind(name, binding{value: s.deferred(o.value)})
	case rangeMaker(o.value) != nil:
		c.scope.bind(name, binding{value: c.holdRange(s, o.value, at)})
	case !isLambda || lambda.T != nil: // One with a type is a value like any other.
		c.scope.bind(name, binding{value: c.hold(s, o.value, at)})
	case occurrences(source, name) <= 1:
		c.scope.bind(name, binding{inline: lambda})
	default:
		lambda = c.closure(lambda.Params, lambda.Body, at)
		v := &ir.Var{Name: name, Type: lambda.T, Closure: lambda}
		s.let(v, lambda)
		b := binding{value: valueOf(&ir.Ref{Var: v})}
		if len(lambda.Params) == 0 {
			b.value = func() ir.Expr { return &ir.Apply{Typed: typed(lambda.Body.Type()), Func: v} }
		}
		c.scope.bind(name, b)
	}
}

// bindRepeated gives a body the loose arguments of a repeated parameter as a Seq.
func (c *checker) bindRepeated(m *catalog.Method, source string, operands []operand, at syntax.Node, s *sequence) {
	for _, params := range m.Lists {
		if !isRepeated(params) {
			continue
		}
		param := params[len(params)-1]
		if _, whole := c.scope.names[param.Name]; whole || occurrences(source, param.Name) == 0 {
			continue
		}
		elem := c.resolve(param.Type)
		var items []ir.Expr
		for _, o := range repeatedOperands(operands, param.Name) {
			items = append(items, c.convert(c.scope.names[o.name].value(), elem, at))
		}
		c.scope.bind(param.Name, binding{value: c.hold(s, sliceLiteral(ir.Of(ir.Seq, elem), items), at)})
	}
}

func repeatedOperands(operands []operand, name string) (loose []operand) {
	for _, o := range operands {
		if o.name == name+strconv.Itoa(len(loose)) {
			loose = append(loose, o)
		}
	}
	return loose
}
