// Package probe is the main function of the program that "udfgen verify" builds
// around generated code. It is exported only because that program is built in
// the user's module.
package probe

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/metrics"
	"time"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
	"github.com/udfgen/udfgen/runtime/udf/value"
)

// maxHeap is the memory past which a UDF counts as having run away.
const maxHeap = 4 << 30

// Request asks for one call of a kernel.
type Request struct {
	Name string
	Rows []json.RawMessage
}

// Response holds a value for each row, or what the call threw.
type Response struct {
	Values         []json.RawMessage
	Class, Message string
}

// Main answers the requests on standard input until it is closed.
func Main(register func(*udf.Registry)) {
	out := os.Stdout
	os.Stdout = os.Stderr // A UDF may print.
	go watchHeap()
	if err := serve(register, os.Stdin, out); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func serve(register func(*udf.Registry), in io.Reader, out io.Writer) error {
	registry, err := udf.NewRegistry(register)
	if err != nil {
		return err
	}
	// As in a real host, a UDF's calls share one batch.
	batches := map[*udf.Func]*udf.Batch{}
	for requests, responses := json.NewDecoder(in), json.NewEncoder(out); requests.More(); {
		var request Request
		if err := requests.Decode(&request); err != nil {
			return err
		}
		f, ok := registry.Lookup(request.Name)
		if !ok {
			return fmt.Errorf("no UDF is named %q", request.Name)
		}
		if batches[f] == nil {
			batches[f] = new(udf.Batch)
		}
		if err := load(batches[f], f, request.Rows); err != nil {
			return err
		}
		if err := responses.Encode(run(batches[f], f)); err != nil {
			return err
		}
	}
	return nil
}

func load(b *udf.Batch, f *udf.Func, rows []json.RawMessage) error {
	var types []udf.Type
	for _, p := range f.Params {
		types = append(types, p.Type)
	}
	columns := make([][]value.Value, len(types))
	for _, text := range rows {
		row, err := value.ParseRow(types, text, time.UTC)
		if err != nil {
			return err
		}
		for i, v := range row {
			columns[i] = append(columns[i], v)
		}
	}
	b.Len, b.Args = len(rows), nil
	for i, t := range types {
		b.Args = append(b.Args, value.Vector(t, columns[i]))
	}
	return nil
}

func run(b *udf.Batch, f *udf.Func) (r Response) {
	if err := f.Run(b); err != nil {
		if thrown, ok := errors.AsType[*jvm.Exception](err); ok {
			return Response{Class: thrown.Class.Name, Message: thrown.Message}
		}
		return Response{Class: "GoError", Message: errors.Unwrap(err).Error()}
	}
	for i := range b.Len {
		r.Values = append(r.Values, value.At(&b.Out, i).JSON(f.Result))
	}
	return r
}

func watchHeap() {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for range time.Tick(100 * time.Millisecond) {
		if metrics.Read(heap); heap[0].Value.Uint64() > maxHeap {
			fmt.Fprintf(os.Stderr, "took more than %d GiB of memory\n", maxHeap>>30)
			os.Exit(1)
		}
	}
}
