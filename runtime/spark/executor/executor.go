// Package executor is the C library of a Spark bundle. Python workers call it
// once for each Arrow batch, to run a kernel or to write to Redis.
package executor

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"github.com/apache/arrow-go/v18/arrow"

	"github.com/udfgen/udfgen/runtime/udf"
)

// executor is the state of one process. Python's threads take turns with it.
type executor struct {
	mu       sync.Mutex
	registry udf.Registry
	kernels  map[string]*kernel
	redis    redisWriter
}

var shared executor

// Init registers the library's UDFs. The bundle's main package calls it.
func Init(register func(*udf.Registry)) { register(&shared.registry) }

func (e *executor) serve(operation string, argument []byte, in arrow.RecordBatch) (result any, out arrow.RecordBatch, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	switch operation {
	case "describe":
		return describe(&e.registry), nil, e.registry.Err()
	case "call":
		var request callRequest
		if err := json.Unmarshal(argument, &request); err != nil {
			return nil, nil, err
		}
		return e.call(request, in)
	case "store":
		var request storeRequest
		if err := json.Unmarshal(argument, &request); err != nil {
			return nil, nil, err
		}
		result, err = e.redis.store(&request, in)
		return result, nil, err
	}
	return nil, nil, fmt.Errorf("unknown operation %q", operation)
}

// signature is a UDF with its types in Spark's DDL.
type signature struct {
	Name          string `json:"name"`
	Params        string `json:"params"`
	Result        string `json:"result"`
	Variadic      bool   `json:"variadic"`
	Deterministic bool   `json:"deterministic"`
	NullOnError   bool   `json:"nullOnError"`
}

func describe(registry *udf.Registry) []signature {
	signatures := []signature{}
	for _, f := range registry.List() {
		params := make([]string, len(f.Params))
		for i, p := range f.Params {
			params[i] = fmt.Sprintf("p%d:%s", i, ddl(p.Type))
		}
		signatures = append(signatures, signature{
			Name: f.Name, Params: "struct<" + strings.Join(params, ",") + ">", Result: ddl(f.Result),
			Variadic: f.Variadic, Deterministic: f.Deterministic, NullOnError: f.NullOnError,
		})
	}
	return signatures
}

func ddl(t udf.Type) string {
	switch t.Kind {
	case udf.KindSeq:
		return "array<" + ddl(*t.Elem) + ">"
	case udf.KindMap:
		return "map<" + ddl(*t.Key) + "," + ddl(*t.Elem) + ">"
	case udf.KindTimestamp:
		return "timestamp_ltz" // A setting decides what plain "timestamp" means.
	default:
		return strings.ToLower(t.Kind.String())
	}
}
