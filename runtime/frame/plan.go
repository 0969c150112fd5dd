package frame

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// maxSteps bounds the depth of a plan, below DuckDB's own limit.
const maxSteps = 400

// DataFrame is a plan for a table. Apart from its cache, it never changes.
type DataFrame struct {
	session *Session
	inputs  []*DataFrame
	// build gives this step's SQL and, if it knows them, its columns.
	build func(p *planner, inputs []*relation) (*relation, error)
	alias string
	cache cache
}

// relation is a DataFrame as one action sees it: a CTE over those of its inputs.
type relation struct {
	frame   *DataFrame
	inputs  []*relation
	name    string
	sql     string
	columns []string // nil until known
	// renamed has the new names of the second input's columns in a join.
	renamed map[string]string
	stored  bool // sql only reads stored rows, and none of the inputs
	depth   int
}

func (r *relation) from() string { return engine.Ident(r.name) }

// planner turns the DataFrames of one action into SQL.
type planner struct {
	ctx       context.Context //nolint:containedctx // A planner lives for one call.
	session   *Session
	relations map[*DataFrame]*relation
	unfilled  []*relation // cached, but not yet stored; inputs first
}

// plan checks df's column names and calls, without reading a row.
func (df *DataFrame) plan(ctx context.Context) (*planner, *relation, error) {
	p := &planner{ctx: ctx, session: df.session, relations: map[*DataFrame]*relation{}}
	r, err := p.relation(df)
	return p, r, err
}

// query fills the caches that df reads, and returns its SQL.
func (df *DataFrame) query(ctx context.Context) (string, error) {
	p, r, err := df.plan(ctx)
	if err != nil {
		return "", err
	}
	if len(p.unfilled) > 0 {
		// A mistake in a later step must show before a cache reads its rows.
		if _, err := df.session.engine.Schema(ctx, r.query()); err != nil {
			return "", err
		}
	}
	for _, cached := range p.unfilled {
		if err := cached.fill(ctx); err != nil {
			return "", err
		}
	}
	return r.query(), nil
}

func (p *planner) relation(df *DataFrame) (*relation, error) {
	if r := p.relations[df]; r != nil {
		return r, nil
	}
	if df.session != p.session {
		return nil, errors.New("the DataFrames belong to different sessions")
	}
	r, wanted := df.cache.lookup()
	if r == nil {
		var err error
		if r, err = p.step(df); err != nil {
			return nil, err
		}
		if wanted {
			p.unfilled = append(p.unfilled, r)
		}
	}
	r.frame, r.name = df, fmt.Sprintf("step %d", len(p.relations)+1)
	p.relations[df] = r
	return r, nil
}

func (p *planner) step(df *DataFrame) (*relation, error) {
	inputs, depth := make([]*relation, len(df.inputs)), 0
	for i, input := range df.inputs {
		var err error
		if inputs[i], err = p.relation(input); err != nil {
			return nil, err
		}
		depth = max(depth, inputs[i].depth+1)
	}
	if depth > maxSteps {
		return nil, fmt.Errorf("the DataFrame is more than %d steps deep; add many columns with one Select", maxSteps)
	}
	r, err := df.build(p, inputs)
	if err != nil {
		return nil, err
	}
	r.inputs, r.depth = inputs, depth
	return r, nil
}

// columnsOf returns r's column names, asking DuckDB if the step does not know them.
func (p *planner) columnsOf(r *relation) ([]string, error) {
	if r.columns != nil {
		return r.columns, nil
	}
	fields, err := p.session.engine.Schema(p.ctx, r.query())
	for _, f := range fields {
		r.columns = append(r.columns, f.Name)
	}
	return r.columns, err
}

// query returns a statement for r's rows.
func (r *relation) query() string {
	var order []*relation
	uses := map[*relation]int{}
	var visit func(*relation)
	visit = func(r *relation) {
		if uses[r]++; uses[r] > 1 {
			return
		}
		if !r.stored {
			for _, input := range r.inputs {
				visit(input)
			}
		}
		order = append(order, r)
	}
	visit(r)
	ctes := make([]string, len(order))
	for i, step := range order {
		ctes[i] = cte(step.name, step.sql, uses[step] > 1 && !step.stored)
	}
	return with(ctes, "FROM "+r.from())
}

// cte names a query. DuckDB evaluates a shared one once; the others stream.
func cte(name, sql string, shared bool) string {
	if shared {
		return engine.Ident(name) + " AS MATERIALIZED (" + sql + ")"
	}
	return engine.Ident(name) + " AS NOT MATERIALIZED (" + sql + ")"
}

func with(ctes []string, query string) string {
	if len(ctes) == 0 {
		return query
	}
	return "WITH " + strings.Join(ctes, ",\n") + "\n" + query
}

// indexOf finds a column without regard to case, as SQL does.
func indexOf(columns []string, name string) int {
	return slices.IndexFunc(columns, func(column string) bool { return strings.EqualFold(column, name) })
}
