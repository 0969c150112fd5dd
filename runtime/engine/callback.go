package engine

// #include "callback.h"
import "C"

import (
	"fmt"
	"runtime/cgo"
	"unsafe"

	duck "github.com/duckdb/duckdb-go-bindings"
)

// attach makes a DuckDB function call f. DuckDB releases the handle.
func attach(scalar duck.ScalarFunction, f *function) {
	C.udfgen_attach(scalar.Ptr, C.uintptr_t(cgo.NewHandle(f)))
}

func valueOf[T any](handle C.uintptr_t) *T {
	value, _ := cgo.Handle(handle).Value().(*T)
	return value
}

//export udfgenRelease
func udfgenRelease(handle C.uintptr_t) { cgo.Handle(handle).Delete() }

// udfgenBind refuses wrong arguments before any row is read.
//
//export udfgenBind
func udfgenBind(handle C.uintptr_t, infoPtr unsafe.Pointer) {
	f, info := valueOf[function](handle), duck.BindInfo{Ptr: infoPtr}
	types := make([]*Type, duck.ScalarFunctionBindGetArgumentCount(info))
	for i := range types {
		arg := duck.ScalarFunctionBindGetArgument(info, duck.IdxT(i))
		types[i] = takeType(duck.ExpressionReturnType(arg))
		duck.DestroyExpression(&arg)
		if types[i].ID == TypeID(duck.TypeInvalid) {
			return // A parameter; DuckDB binds again when it has the value.
		}
	}
	if _, err := newArguments(f.Func, types); err != nil {
		duck.ScalarFunctionBindSetError(info, f.failures.record(err))
	}
}

//export udfgenNewWorker
func udfgenNewWorker(handle C.uintptr_t) C.uintptr_t {
	return C.uintptr_t(cgo.NewHandle(&worker{function: valueOf[function](handle)}))
}

// udfgenCall runs one vector. The result's vector follows those of the arguments.
//
//export udfgenCall
func udfgenCall(handle C.uintptr_t, info unsafe.Pointer, vectors *C.udfgen_vector, args, rows C.uint64_t) {
	w := valueOf[worker](handle)
	fail := func(err error) {
		w.errors.Add(1)
		duck.ScalarFunctionSetError(duck.FunctionInfo{Ptr: info}, w.failures.record(err))
	}
	defer func() {
		// A panic must not unwind DuckDB's frames. A kernel that left a
		// malformed result is one way to get here.
		if p := recover(); p != nil {
			fail(fmt.Errorf("udf %q failed: %v", w.Name, p))
		}
	}()
	raw := view[rawVector](unsafe.Pointer(vectors), int(args)+1)
	if err := w.call(raw[:args], raw[args], int(rows)); err != nil {
		fail(err)
	}
}
