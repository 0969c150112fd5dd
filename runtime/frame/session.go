// Package frame is a lazy DataFrame API on the engine.
//
// A [DataFrame] is a plan. Transformations return a new plan and never fail; an
// action, such as [DataFrame.Show] or [Collect], checks the whole plan and then
// runs it as one SQL statement.
package frame

import (
	"fmt"
	"strings"
	"sync"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/files"
	"github.com/udfgen/udfgen/runtime/udf"
)

// Session makes DataFrames. It and they are safe for concurrent use.
type Session struct {
	engine *engine.Session

	mu    sync.Mutex
	views map[string]*DataFrame // by name in lower case
}

// Open starts a session with the UDFs of registry, which may be nil.
func Open(registry *udf.Registry, options engine.Options) (*Session, error) {
	e, err := engine.Open(registry, options)
	if err != nil {
		return nil, err
	}
	return &Session{engine: e, views: map[string]*DataFrame{}}, nil
}

// Close stops the running actions, and frees caches and spill files.
func (s *Session) Close() error { return s.engine.Close() }

// Engine returns the session underneath, for statements that are not queries.
// Its tables are visible to [Session.SQL], but it does not see temporary views.
func (s *Session) Engine() *engine.Session { return s.engine }

// Stats returns the calls, time and errors of each UDF that has run.
func (s *Session) Stats() []engine.Stat { return s.engine.Stats() }

// Range returns one column, id, that counts from start up to but not including end.
func (s *Session) Range(start, end int64) *DataFrame {
	return &DataFrame{session: s, build: func(*planner, []*relation) (*relation, error) {
		return &relation{sql: fmt.Sprintf("FROM system.main.range(%d, %d) AS numbers(id)", start, end), columns: []string{"id"}, stored: true}, nil
	}}
}

// Read returns the rows of a file, glob or folder, in the format that the
// files' extension names. Each action reads the files as they then are.
func (s *Session) Read(path string) *DataFrame { return s.ReadSource(files.Source{Path: path}) }

// ReadSource is like [Session.Read], with a stated format, column types or date formats.
func (s *Session) ReadSource(source files.Source) *DataFrame {
	table := files.NewTable(s.engine, source)
	return &DataFrame{session: s, build: func(p *planner, _ []*relation) (*relation, error) {
		from, err := table.Relation(p.ctx)
		return &relation{sql: "FROM " + from, stored: true}, err
	}}
}

// SQL returns the result of a query, in which $name is a parameter. The query
// keeps the temporary views that exist now, even if they are replaced later.
func (s *Session) SQL(query string, params ...engine.Param) *DataFrame {
	query, err := engine.Subquery(query)
	if err == nil {
		query, err = engine.Inline(query, params...)
	}
	if err != nil {
		return s.failed(err)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	var names []string
	var views []*DataFrame
	uses := map[string]int{}
	for _, name := range engine.Tables(query) {
		if uses[name]++; uses[name] == 1 && s.views[name] != nil {
			names, views = append(names, name), append(views, s.views[name])
		}
	}
	return &DataFrame{session: s, inputs: views, build: func(_ *planner, in []*relation) (*relation, error) {
		ctes := make([]string, len(in))
		for i, view := range in {
			ctes[i] = cte(names[i], "FROM "+view.from(), uses[names[i]] > 1 && !view.stored)
		}
		return &relation{sql: with(ctes, "FROM (\n"+query+"\n)")}, nil
	}}
}

// Table returns a temporary view, or a table of the engine.
func (s *Session) Table(name string) *DataFrame { return s.SQL("FROM " + engine.Ident(name)) }

// CreateOrReplaceTempView lets [Session.SQL] read df by name. Nothing runs.
func (df *DataFrame) CreateOrReplaceTempView(name string) {
	df.session.mu.Lock()
	defer df.session.mu.Unlock()
	df.session.views[strings.ToLower(name)] = df
}

// DropTempView forgets a temporary view, and reports whether there was one.
func (s *Session) DropTempView(name string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, found := s.views[strings.ToLower(name)]
	delete(s.views, strings.ToLower(name))
	return found
}

// failed returns a DataFrame whose every action returns err.
func (s *Session) failed(err error) *DataFrame {
	return &DataFrame{session: s, build: func(*planner, []*relation) (*relation, error) { return nil, err }}
}
