package executor

/*
#include <stdint.h>
#include <stdlib.h>

// The start of the C data interface's struct ArrowArray.
struct array {
	int64_t length, null_count, offset, n_buffers, n_children;
	const void **buffers;
	struct array **children;
};

// Spark sends an array without rows, such as the elements of empty lists, with
// an empty buffer of offsets. The interface promises one offset, and arrow-go reads it.
static inline void mend_empty_arrays(struct array *a) {
	static const int64_t zero = 0;
	if (a->length == 0 && a->n_buffers > 1) {
		a->offset = 0;
		a->buffers[1] = &zero;
	}
	for (int64_t i = 0; i < a->n_children; i++) {
		mend_empty_arrays(a->children[i]);
	}
}
*/
import "C"

import (
	"encoding/json"
	"fmt"
	"unsafe"

	"github.com/apache/arrow-go/v18/arrow"
	"github.com/apache/arrow-go/v18/arrow/cdata"
	"github.com/apache/arrow-go/v18/arrow/memory/mallocator"
)

// Results outlive the call that makes them, so they may not be Go's memory.
var allocator = mallocator.NewMallocator()

// udfgen_request runs an operation on a JSON argument and, unless in is null,
// on a record batch, which it releases. It returns a reply in JSON, for the
// caller to pass to udfgen_free. If the reply says so, out holds a record batch.
//
//export udfgen_request
func udfgen_request(operation, argument *C.char, in, inSchema, out, outSchema unsafe.Pointer) *C.char {
	var reply struct {
		Result any    `json:"result"`
		Batch  bool   `json:"batch"`
		Error  string `json:"error"`
	}
	err := func() (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic in the bundle: %v", cause)
			}
		}()
		var input, output arrow.RecordBatch
		if in != nil {
			defer cdata.ReleaseCArrowArray((*cdata.CArrowArray)(in)) // Does nothing once it is imported.
			C.mend_empty_arrays((*C.struct_array)(in))
			if input, err = cdata.ImportCRecordBatch((*cdata.CArrowArray)(in), (*cdata.CArrowSchema)(inSchema)); err != nil {
				return err
			}
			defer input.Release()
		}
		reply.Result, output, err = shared.serve(C.GoString(operation), []byte(C.GoString(argument)), input)
		if reply.Batch = output != nil; reply.Batch {
			defer output.Release()
			cdata.ExportArrowRecordBatch(output, (*cdata.CArrowArray)(out), (*cdata.CArrowSchema)(outSchema))
		}
		return err
	}()
	if err != nil {
		reply.Error = err.Error()
	}
	text, _ := json.Marshal(reply) // Results are plain data.
	return C.CString(string(text))
}

//export udfgen_free
func udfgen_free(reply unsafe.Pointer) { C.free(reply) }
