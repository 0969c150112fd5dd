package emit

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/udfgen/udfgen/gen/internal/ir"
)

var literals = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|` + "`[^`]*`")

// shape is what the emitter must know of a template to fill it in safely.
type shape struct {
	precedence int
	// statement says that Go allows the template as one.
	statement bool
	holes     map[string]*hole
}

type hole struct {
	uses int
	// precedence is the least that needs no brackets here.
	precedence int
	// computed says that Go would work on a constant here at compile time.
	computed bool
	// guarded says that the operand might not be evaluated.
	guarded bool
}

const holePrefix = "ǃ"

var shapes sync.Map

func shapeOf(template string) *shape {
	if known, ok := shapes.Load(template); ok {
		return known.(*shape)
	}
	s := &shape{precedence: token.HighestPrec, holes: map[string]*hole{}}
	source := ir.Expand(template, func(name string) string {
		if s.holes[name] == nil {
			s.holes[name] = &hole{}
		}
		s.holes[name].uses++
		return holePrefix + name
	})
	// A template may be a statement. One that does not parse fails in gofmt.
	file, err := parser.ParseFile(token.NewFileSet(), "", "package p; func _() {"+source+"}", parser.SkipObjectResolution)
	if err == nil {
		s.read(file.Decls[0].(*ast.FuncDecl).Body)
	}
	shapes.Store(template, s)
	return s
}

func (s *shape) read(body *ast.BlockStmt) {
	if stmt, ok := body.List[0].(*ast.ExprStmt); ok {
		switch top := stmt.X.(type) {
		case *ast.BinaryExpr:
			s.precedence = top.Op.Precedence()
		case *ast.UnaryExpr, *ast.StarExpr:
			s.precedence = token.UnaryPrec
		case *ast.CompositeLit:
			s.precedence = token.LowestPrec
		case *ast.CallExpr:
			s.statement = !isBuiltinCall(top)
		}
	}
	ast.PreorderStack(body, nil, func(n ast.Node, stack []ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok && strings.HasPrefix(name.Name, holePrefix) {
			s.holes[strings.TrimPrefix(name.Name, holePrefix)].placeIn(name, stack)
		}
		return true
	})
}

// isBuiltinCall reports whether call is a conversion or a call of a builtin.
func isBuiltinCall(call *ast.CallExpr) bool {
	switch fun := call.Fun.(type) {
	case *ast.Ident:
		return !strings.HasPrefix(fun.Name, holePrefix+"decl")
	case *ast.SelectorExpr:
		return fun.Sel.Name == "Date" || fun.Sel.Name == "Timestamp"
	}
	return false
}

func (h *hole) placeIn(name *ast.Ident, stack []ast.Node) {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.BinaryExpr:
		h.precedence, h.computed = max(h.precedence, parent.Op.Precedence()+1), true
	case *ast.UnaryExpr, *ast.StarExpr, *ast.SelectorExpr:
		h.precedence, h.computed = token.HighestPrec, true
	case *ast.IndexExpr:
		if h.computed = true; parent.X == name {
			h.precedence = token.HighestPrec
		}
	case *ast.SliceExpr:
		if h.computed = true; parent.X == name {
			h.precedence = token.HighestPrec
		}
	case *ast.CallExpr:
		h.computed = h.computed || isBuiltinCall(parent)
	case *ast.ParenExpr:
		h.computed = true
	}
	for _, outer := range stack {
		test, isBinary := outer.(*ast.BinaryExpr)
		_, isClosure := outer.(*ast.FuncLit)
		h.guarded = h.guarded || isClosure || isBinary && (test.Op == token.LAND || test.Op == token.LOR)
	}
}

func (e *emitter) templateOf(op *ir.Op) string {
	if op.Quiet != "" && !e.readsMessage && (e.handler != nil || e.fn.NullOnError) {
		return op.Quiet
	}
	return op.Go
}

// mustHold tells which arguments need a variable: those used twice or perhaps
// never, and constants that Go might refuse to compute with.
func (*emitter) mustHold(op *ir.Op, template string) []bool {
	s, hold := shapeOf(template), make([]bool, len(op.Args))
	variables := 0
	for _, arg := range op.Args {
		if _, constant := arg.(*ir.Const); !constant {
			variables++
		}
	}
	for i, arg := range op.Args {
		h := s.holes[strconv.Itoa(i)]
		constant, isConst := arg.(*ir.Const)
		_, isRef := arg.(*ir.Ref)
		switch {
		case h == nil || h.guarded:
			hold[i] = !ir.EffectsOf(arg).Pure()
		case isConst && constant.T.Numeric():
			small := constant.Int > 0 && constant.Int < 128 || constant.Int == 0 && !strings.ContainsAny(template, "/%") || constant.Float != 0
			compared := s.precedence <= token.EQL.Precedence() && h.precedence > 0
			hold[i] = h.computed && (variables == 0 || !small && !compared)
		}
		hold[i] = hold[i] || h != nil && h.uses > 1 && !isRef && !ir.IsAtom(arg)
	}
	return hold
}

func (e *emitter) expand(op *ir.Op, template string) code {
	s := shapeOf(template)
	args := e.operands(op.Args, e.mustHold(op, template))
	allConstant := !slices.ContainsFunc(args, func(arg code) bool { return !arg.untyped })
	for i, arg := range args {
		if (op.Generic || allConstant) && op.Name != ir.SliceLiteral {
			args[i] = e.typed(arg, op.Args[i].Type())
		}
	}
	if op.Name == ir.SliceLiteral && len(texts(args)) > longLine {
		return primary(op.T.Go() + "{\n" + wrapped(args) + "}")
	}
	text := ir.Expand(template, func(name string) string {
		i, err := strconv.Atoi(name)
		if err == nil {
			return args[i].atLeast(s.holes[name].precedence)
		}
		if name == "mem" && e.mem == "nil" && s.holes[name].computed {
			return "(*udf.Arena)(nil)"
		}
		return e.ambient(name, op)
	})
	return code{text: text, precedence: s.precedence}
}

// ambient fills in the holes that are not arguments.
func (e *emitter) ambient(name string, op *ir.Op) string {
	if suffix, ok := strings.CutPrefix(name, "decl"); ok {
		return e.declare(op) + suffix
	}
	switch name {
	case "mem":
		return e.mem
	case "zone":
		e.usesZone = true
		return "timeZone"
	case "T":
		return op.T.Go()
	}
	return "$" + name
}

const longLine = 80

// wrapped lays out a long list, with a line for each compound item.
func wrapped(items []code) string {
	var text strings.Builder
	width := 0
	for _, item := range items {
		if width > 0 && (width+len(item.text) > longLine || strings.HasSuffix(item.text, ")")) {
			text.WriteString("\n")
			width = 0
		}
		text.WriteString(item.text + ", ")
		width += len(item.text) + 2
	}
	return text.String() + "\n"
}
