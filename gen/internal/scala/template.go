package scala

import (
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/ir"
	"github.com/udfgen/udfgen/gen/internal/library"
	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
	"github.com/udfgen/udfgen/gen/internal/scala/syntax"
)

// goBody calls an entry that is a Go template.
func (c *checker) goBody(k *call, m *catalog.Method, entry *library.Method, operands []operand, types map[string]*ir.Type, result *ir.Type) ir.Expr {
	if result == nil { // CC, for a template that keeps the receiver's type.
		result = operands[0].value.Type()
	}
	op := &ir.Op{
		Typed: typed(result), Name: m.QualifiedName(), Cuts: m.Cuts,
		Go: entry.Go, Quiet: entry.Quiet, Each: entry.Each, Decl: entry.Decl, Generic: infersFromValue(m, types) || k.receiver != nil && k.receiver.Type().Numeric(),
		Throws: entry.Throws, ExactMessage: entry.ExactMessage, Severe: entry.Severe, Mutates: entry.Mutates, Random: entry.Random,
	}
	operands = slices.Clone(operands)
	if k.receiver != nil && !m.NullReceiver && !m.Owner.Boxed {
		operands[0].value = c.upcast(operands[0].value, m.Owner.IR, k.at)
	}
	if m.Owner.IR == ir.Throwable && c.readsMessage == nil {
		c.readsMessage = k.at
	}
	var closures []*ir.Lambda
	for i, o := range operands {
		if lambda, ok := o.value.(*ir.Lambda); ok && lambda.T == nil {
			closures = append(closures, c.closure(lambda.Params, lambda.Body, k.at))
			operands[i].value = closures[len(closures)-1]
		}
	}
	if entry.Infallible != "" && !slices.ContainsFunc(closures, func(f *ir.Lambda) bool { return f.Effects.Throws }) {
		op.Go, op.Throws = entry.Infallible, false
	}
	for _, closure := range closures {
		closure.Effects.Throws = op.Throws
	}
	for _, params := range m.Lists {
		if isRepeated(params) {
			spellRepeated(op, params[len(params)-1].Name, operands)
		}
	}
	return c.goCall(op, operands, types, k.at)
}

// infersFromValue reports whether a parameter's type is a type parameter.
func infersFromValue(m *catalog.Method, types map[string]*ir.Type) bool {
	return slices.ContainsFunc(slices.Concat(m.Lists...), func(param syntax.Param) bool {
		return types[param.Type.Name] != nil && !slices.Contains(m.Owner.Params, param.Type.Name)
	})
}

// spellRepeated writes $name as the list of its arguments.
func spellRepeated(op *ir.Op, name string, operands []operand) {
	var holes []string
	for i, o := range operands {
		if o.name == name+"..." {
			operands[i].name, holes = name, []string{"$" + name + "..."}
		}
	}
	for _, o := range repeatedOperands(operands, name) {
		holes = append(holes, "$"+o.name)
	}
	for _, template := range []*string{&op.Go, &op.Quiet, &op.Each} {
		*template = ir.Expand(*template, func(hole string) string {
			if hole == name {
				return strings.Join(holes, ", ")
			}
			return "$" + hole
		})
	}
}

// goCall numbers the operands in op's templates. One that they leave out is
// still evaluated, in its turn.
func (c *checker) goCall(op *ir.Op, operands []operand, types map[string]*ir.Type, at syntax.Node) ir.Expr {
	used := func(o operand) bool {
		return ir.Mentions(op.Go, o.name) || ir.Mentions(op.Quiet, o.name) || ir.Mentions(op.Each, o.name)
	}
	lastDropped := -1
	for i, o := range operands {
		if !used(o) && !ir.EffectsOf(o.value).Pure() {
			lastDropped = i
		}
	}
	var s sequence
	numbers := map[string]int{}
	for i, o := range operands {
		if _, isLambda := o.value.(*ir.Lambda); i <= lastDropped && !isLambda {
			o.value = c.hold(&s, o.value, at)()
		}
		if used(o) {
			numbers[o.name], op.Args = len(op.Args), append(op.Args, c.settle(o.value, at))
		}
	}
	for _, template := range []*string{&op.Go, &op.Quiet, &op.Each} {
		*template = ir.Expand(*template, func(name string) string {
			if number, ok := numbers[name]; ok {
				return "$" + strconv.Itoa(number)
			}
			if t := types[name]; t != nil {
				return t.Go()
			}
			return "$" + name
		})
	}
	if op.Go == "$0" && !op.Throws && len(op.Args) == 1 && op.Args[0].Type().Go() == op.T.Go() {
		return s.then(retype(op.Args[0], op.T))
	}
	return s.then(op)
}

// origin is the library call that made a value.
type origin struct {
	method *catalog.Method
	site   *site
	// ahead says that elements which may throw were computed before Scala would.
	ahead bool
}

func (o *origin) isLiveView() bool { return o.method.Live && o.site.Type("this").Class.Mutable }

// site shows a call to a library entry's Specialize.
type site struct {
	*checker
	operands []operand
}

func (s *site) operand(name string) ir.Expr {
	for _, o := range s.operands {
		if o.name == name || o.name == name+"..." {
			return o.value
		}
	}
	return nil
}

func (s *site) Text(name string) (string, bool) {
	known, ok := s.constant(s.operand(name))
	return known.Text, ok && known.T.Is(ir.String)
}

func (s *site) Int(name string) (int64, bool) {
	known, ok := s.constant(s.operand(name))
	return known.Int, ok && !known.T.Is(ir.String, ir.Float, ir.Double)
}

func (s *site) Type(name string) *ir.Type {
	if e := s.operand(name); e != nil {
		return e.Type()
	}
	return nil
}

func (s *site) MayThrow(name string) bool {
	if f, ok := s.operand(name).(*ir.Lambda); ok {
		return ir.EffectsOf(f.Body).Throws
	}
	lazy := lazyPart(s.operand(name))
	return lazy != nil && !ir.EffectsOf(lazy).Pure()
}

func (s *site) IsConstant(name string) bool {
	f, ok := s.operand(name).(*ir.Lambda)
	return ok && ir.EffectsOf(f.Body).Constant() && !isMutable(f.Body.Type()) &&
		!slices.ContainsFunc(f.Params, func(param *ir.Var) bool { return ir.Uses(f.Body, param) > 0 })
}

func (s *site) MadeBy(name string) (string, library.Site, bool) {
	if made := s.originOf(s.operand(name)); made != nil {
		return made.method.QualifiedName(), made.site, true
	}
	return "", nil, false
}

// originOf returns the library call that gave e its value, or nil.
func (u *unit) originOf(e ir.Expr) *origin {
	for ; e != nil; e = u.source(e) {
		if made := u.made[e]; made != nil {
			return made
		}
	}
	return nil
}

// source returns the expression that e takes its value from, or nil.
func (u *unit) source(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Ref:
		return u.inits[e.Var]
	case *ir.Retype:
		return e.X
	case *ir.Wrap:
		if e.T.Nullable {
			return e.X
		}
	case *ir.Unwrap:
		if e.X.Type().Nullable {
			return e.X
		}
	case *ir.Block:
		return e.Value
	case *ir.Call:
		if e.Func.Constant {
			return e.Func.Body
		}
	}
	return nil
}

// constant returns e's value if that is known at generate time.
func (u *unit) constant(e ir.Expr) (*ir.Const, bool) {
	const maxText = 1 << 16
	for ; e != nil; e = u.source(e) {
		switch e := e.(type) {
		case *ir.Const:
			return e, true
		case *ir.Concat:
			text := ""
			for _, part := range e.Parts {
				known, ok := u.constant(part)
				if text += known.Text; !ok || len(text) > maxText {
					return known, false
				}
			}
			return ir.TextConst(text), true
		}
	}
	return ir.IntConst(0), false
}
