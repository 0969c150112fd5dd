package files

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// merge returns a query over two Parquet files or folders, and its columns. It is an error
// if the type that a column gets for both could change a value of either.
func (w *writer) merge(ctx context.Context, old, added string) (query string, merged []engine.Field, err error) {
	var queries [2]string
	var fields [2][]engine.Field
	partitions := map[string]string{} // Their values are in folders' names, which an append cannot change.
	for _, name := range w.PartitionBy {
		partitions[name] = "String"
	}
	for i, path := range [...]string{old, added} {
		relation, err := Source{Path: path, Format: Parquet, Columns: partitions}.Relation(ctx, w.session)
		if err != nil {
			return "", nil, err
		}
		queries[i] = "SELECT * FROM " + relation
		if fields[i], err = w.session.Schema(ctx, queries[i]); err != nil {
			return "", nil, err
		}
	}
	query = "SELECT * FROM " + union(queries[:])
	if merged, err = w.session.Schema(ctx, query); err != nil {
		return "", nil, err
	}
	for _, both := range merged {
		was, is := typeOf(fields[0], both.Name), typeOf(fields[1], both.Name)
		if was != nil && is != nil && was.ID != engine.TypeVarchar && (!holds(both.Type, was) || !holds(both.Type, is)) {
			return "", nil, fmt.Errorf("its column %q is %s, so %s cannot be appended to it: cast the column", both.Name, was, is)
		}
	}
	return query, merged, nil
}

// checkPartsMerge compares the staged parts with all of the destination's,
// since a reader will merge them.
func (w *writer) checkPartsMerge(ctx context.Context) error {
	for _, folder := range [...]string{w.Path, w.staged} {
		if parts, err := list(ctx, folder); err != nil || len(parts) == 0 {
			return err
		}
	}
	_, _, err := w.merge(ctx, w.Path, w.staged)
	return err
}

func typeOf(fields []engine.Field, name string) *engine.Type {
	if at := slices.IndexFunc(fields, func(f engine.Field) bool { return strings.EqualFold(f.Name, name) }); at >= 0 {
		return fields[at].Type
	}
	return nil
}

// integerDigits is how long the values of the narrower integer types get.
var integerDigits = map[engine.TypeID]int{
	engine.TypeTinyInt: 3, engine.TypeSmallInt: 5, engine.TypeInteger: 10,
	engine.TypeUTinyInt: 3, engine.TypeUSmallInt: 5, engine.TypeUInteger: 10,
}

// floatDigits is how many decimal digits a float always keeps.
var floatDigits = map[engine.TypeID]int{engine.TypeFloat: 6, engine.TypeDouble: 15}

// holds reports whether a cast to wide keeps every value of t, or else fails.
func holds(wide, t *engine.Type) bool {
	switch {
	case t.ID == engine.TypeNull:
		return true
	case isFloat(wide):
		digits := integerDigits[t.ID] + t.Width
		return t.ID == wide.ID || t.ID == engine.TypeFloat || 0 < digits && digits <= floatDigits[wide.ID]
	case wide.Numeric():
		return t.Numeric() && !isFloat(t) && t.Scale <= wide.Scale
	case t.ID == engine.TypeDate:
		return wide.ID != engine.TypeVarchar
	default:
		return t.ID == wide.ID && !slices.ContainsFunc(t.Fields, func(f engine.Field) bool {
			member := typeOf(wide.Fields, f.Name)
			return member == nil || !holds(member, f.Type)
		})
	}
}
