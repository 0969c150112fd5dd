package engine

import (
	"fmt"
	"strings"
	"sync"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/engine/internal/rewrite"
	"github.com/udfgen/udfgen/runtime/udf"
)

// catalog tracks the UDFs that DuckDB knows. A UDF is declared when a statement
// first names it, so a large registry costs nothing at the start.
type catalog struct {
	mu        sync.Mutex
	functions map[*udf.Func]*function
	views     map[string]bool // the views that call a UDF, in lower case
	failures  failures
}

// function is a UDF in a session.
type function struct {
	*udf.Func
	counters
	failures *failures
}

// declare makes sure that DuckDB has f under its private names.
func (c *catalog) declare(conn duck.Connection, f *udf.Func) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.functions[f] != nil {
		return nil
	}
	declared := &function{Func: f, failures: &c.failures}
	for _, pure := range []bool{false, true} {
		if !declared.register(conn, pure) {
			return fmt.Errorf("DuckDB refused to register udf %q", f.Name)
		}
	}
	if c.functions == nil {
		c.functions = map[*udf.Func]*function{}
	}
	c.functions[f] = declared
	return nil
}

func (f *function) register(conn duck.Connection, pure bool) bool {
	scalar := duck.CreateScalarFunction()
	defer duck.DestroyScalarFunction(&scalar)
	anything, result := duck.CreateLogicalType(duck.TypeAny), logicalType(f.Result)
	defer duck.DestroyLogicalType(&anything)
	defer duck.DestroyLogicalType(&result)

	duck.ScalarFunctionSetName(scalar, rewrite.PrivateName(f.Name, pure))
	duck.ScalarFunctionSetVarargs(scalar, anything)
	duck.ScalarFunctionSetReturnType(scalar, result)
	duck.ScalarFunctionSetSpecialHandling(scalar) // Func.Run applies the NULL rule.
	if !pure {
		duck.ScalarFunctionSetVolatile(scalar)
	}
	attach(scalar, f)
	return duck.RegisterScalarFunction(conn, scalar) == duck.StateSuccess
}

func (c *catalog) noteView(name string, callsUDF bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.views == nil {
		c.views = map[string]bool{}
	}
	if callsUDF {
		c.views[strings.ToLower(name)] = true
	} else {
		delete(c.views, strings.ToLower(name))
	}
}

func (c *catalog) viewCallsUDF(name string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.views[strings.ToLower(name)]
}

var scalarTypes = map[udf.Kind]duck.Type{
	udf.KindString: duck.TypeVarchar, udf.KindBoolean: duck.TypeBoolean, udf.KindByte: duck.TypeTinyInt,
	udf.KindShort: duck.TypeSmallInt, udf.KindInt: duck.TypeInteger, udf.KindLong: duck.TypeBigInt,
	udf.KindFloat: duck.TypeFloat, udf.KindDouble: duck.TypeDouble, udf.KindDate: duck.TypeDate,
	udf.KindTimestamp: duck.TypeTimestampTZ,
}

// logicalType returns the DuckDB type of a result. The caller destroys it.
func logicalType(t udf.Type) duck.LogicalType {
	if id, scalar := scalarTypes[t.Kind]; scalar {
		return duck.CreateLogicalType(id)
	}
	elem := logicalType(*t.Elem)
	defer duck.DestroyLogicalType(&elem)
	if t.Kind == udf.KindSeq {
		return duck.CreateListType(elem)
	}
	key := logicalType(*t.Key)
	defer duck.DestroyLogicalType(&key)
	return duck.CreateMapType(key, elem)
}
