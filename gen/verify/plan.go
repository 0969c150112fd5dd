package verify

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen"
	"github.com/udfgen/udfgen/gen/internal/conformance"
	"github.com/udfgen/udfgen/gen/internal/ir"
)

var (
	// freeName matches a name that is not a member's.
	freeName       = regexp.MustCompile(`(?:^|[^.\pL\pN_])([\pL_][\pL\pN_]*)`)
	typedParams    = regexp.MustCompile(`^[^=]*:[^=]*=>`)
	repeatedParam  = regexp.MustCompile(`:\s*([^:]+?)\s*\*\s*(\)\s*=>)`)
	transcendental = regexp.MustCompile(`\b(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)\b`)
)

var primitives = []*ir.Class{ir.Boolean, ir.Byte, ir.Short, ir.Int, ir.Long, ir.Float, ir.Double}

// plan returns a check, as yet without rows, for each UDF of a config.
func plan(result *gen.Result) (checks []*check) {
	byName := map[string]*gen.Entry{}
	for _, e := range result.Entries {
		byName[e.Name.Value] = e
	}
	for _, e := range result.Entries {
		if e.Helper {
			continue
		}
		c := &check{entry: e}
		checks = append(checks, c)
		callees := reachable(e, byName)
		switch i := slices.IndexFunc(callees, func(callee *gen.Entry) bool { return !callee.Scala }); {
		case !e.Scala:
			c.excuse = "it is written in Go"
		case i >= 0:
			c.excuse = fmt.Sprintf("it calls %s, which is written in Go", callees[i].Name.Value)
		case !e.Func.Deterministic:
			c.excuse = "it is not deterministic"
		default:
			c.Subject = conformance.NewSubject(newCase(e, callees, byName), e)
			if zone := result.Zone.String(); zone != gen.DefaultTimeZone {
				c.TimeZone = zone
			}
		}
	}
	return checks
}

// reachable returns the entries that e names, directly or not. It reads the
// source, since the optimiser may have inlined a call.
func reachable(e *gen.Entry, byName map[string]*gen.Entry) (callees []*gen.Entry) {
	for queue := []*gen.Entry{e}; len(queue) > 0; queue = queue[1:] {
		caller := queue[0]
		if !caller.Scala {
			continue
		}
		for _, match := range freeName.FindAllStringSubmatch(caller.Fun.Value, -1) {
			callee := byName[match[1]]
			if callee != nil && !slices.Contains(callees, callee) && !declares(caller, match[1]) {
				callees, queue = append(callees, callee), append(queue, callee)
			}
		}
	}
	return callees
}

// declares reports whether an entry has a parameter or a local of this name.
func declares(e *gen.Entry, name string) bool {
	return slices.ContainsFunc(e.Func.Params, func(p *ir.Var) bool { return p.Name == name }) ||
		regexp.MustCompile(`\b(val|var|def)\s+`+regexp.QuoteMeta(name)+`\b`).MatchString(e.Fun.Value)
}

func newCase(e *gen.Entry, callees []*gen.Entry, byName map[string]*gen.Entry) *conformance.Case {
	c := &conformance.Case{Entry: scalaEntry(e, false), Params: []string{}}
	if e.Func.Variadic {
		// Spark has no variadic lambda, and the kernel takes a Seq too.
		c.Fun = conformance.Source(repeatedParam.ReplaceAllString(string(c.Fun), ": Seq[$1]$2"))
	}
	for _, p := range e.Params {
		c.Params = append(c.Params, p.Type.String())
	}
	for _, callee := range callees {
		c.Helpers = append(c.Helpers, scalaEntry(callee, slices.Contains(reachable(callee, byName), callee)))
	}
	if transcendental.MatchString(code(c)) {
		c.Tags = []string{conformance.Approximate}
	}
	return c
}

// scalaEntry gives Scala's compiler the types that it cannot infer: those of
// bare parameters, a declared result, and that of an entry which calls itself.
func scalaEntry(e *gen.Entry, recursive bool) conformance.Entry {
	entry := conformance.Entry{Name: e.Name.Value, Fun: conformance.Source(e.Fun.Value), Imports: e.ImportLines()}
	if e.TargetType.Value != "" || !e.Helper {
		entry.TargetType = scalaType(e.Func.Result)
	}
	var params []string
	for _, p := range e.Func.Params {
		params = append(params, scalaType(p.Type))
	}
	switch {
	case e.Func.Constant:
		entry.ScalaType = entry.TargetType
	case recursive || e.Helper && entry.TargetType != "" || len(params) > 0 && !typedParams.MatchString(e.Fun.Value):
		entry.ScalaType = "(" + strings.Join(params, ", ") + ") => " + scalaType(e.Func.Result)
	}
	return entry
}

// scalaType spells a type so that it can hold null if the compiled one can.
func scalaType(t *ir.Type) string {
	if t.Nullable && t.Is(primitives...) {
		boxed := *t
		boxed.Boxed = true
		return boxed.String()
	}
	return t.String()
}

// code returns all the Scala that a case runs.
func code(c *conformance.Case) string {
	text := string(c.Fun)
	for _, helper := range c.Helpers {
		text += "\n" + string(helper.Fun)
	}
	return text
}
