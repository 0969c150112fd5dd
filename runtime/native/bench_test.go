package native_test

import (
	"fmt"
	"testing"

	"github.com/udfgen/udfgen/generated"
	"github.com/udfgen/udfgen/runtime/udf"
)

// BenchmarkUUID runs both forms of the root config's UUID, in an engine's batches.
func BenchmarkUUID(b *testing.B) {
	const batchRows = 2048
	registry, err := udf.NewRegistry(generated.Register)
	if err != nil {
		b.Fatal(err)
	}
	for _, rows := range []int{1000, 100_000, 1_000_000, 10_000_000} {
		for _, form := range [][2]string{{"native", "uuid"}, {"lambda", "randomUUID"}} {
			b.Run(fmt.Sprintf("rows=%d/%s", rows, form[0]), func(b *testing.B) {
				f, _ := registry.Lookup(form[1])
				var batch udf.Batch
				for b.Loop() {
					for left := rows; left > 0; left -= batchRows {
						batch.Len = min(left, batchRows)
						if err := f.Run(&batch); err != nil {
							b.Fatal(err)
						}
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*rows), "ns/row")
			})
		}
	}
}
