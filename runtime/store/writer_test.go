package store

import (
	"fmt"
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/store/redistest"
)

// BenchmarkWriter is for profiles of the client's side. `make bench` compares
// a whole load with redis-cli.
func BenchmarkWriter(b *testing.B) {
	for _, width := range []int{5, 200} {
		b.Run(fmt.Sprint(width, " columns"), func(b *testing.B) {
			r := numbered(2048, "www.example.com")
			for i := 1; i < width; i++ {
				r.columns = append(r.columns, resultOf(fmt.Sprintf("feature_%d %s", i, []string{"Long", "Double"}[i%2])).columns...)
				for id := range r.rows {
					r.rows[id] = append(r.rows[id], float64(id*i)/7)
				}
			}
			c, table, vectors := connect(b, redistest.Start(b)), byID("t"), r.vectors()
			table.TTL = time.Hour
			p, plan := start(b, c, table, r)
			defer p.Close(b.Context())
			w, err := c.NewWriter(b.Context(), plan)
			must(b, err)
			b.ReportAllocs()
			for b.Loop() {
				must(b, w.Write(vectors))
			}
			_, err = w.Close()
			must(b, err)
		})
	}
}
