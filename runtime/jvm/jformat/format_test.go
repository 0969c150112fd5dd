package jformat

import (
	"math"
	"testing"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	price, tie = 1234.5678, 1234.565
	money      = MustDecimalFormat("#,##0.00")
	sink       string
)

var hotPaths = []struct {
	name string
	call func(mem *udf.Arena)
}{
	{"Fixed", func(mem *udf.Arena) { sink = Begin(mem).Fixed(price, Spec{Precision: 2}).End() }},
	{"Tie", func(mem *udf.Arena) { sink = Begin(mem).Fixed(tie, Spec{Precision: 2}).End() }},
	{"Grouped", func(mem *udf.Arena) { sink = Begin(mem).Fixed(price, Spec{Flags: Group, Precision: 2}).End() }},
	{"Code", func(mem *udf.Arena) { sink = Begin(mem).Text("INV-").Integer(4217, Spec{Flags: Zero, Width: 6}).End() }},
	{"Hex", func(mem *udf.Arena) { sink = Begin(mem).Hex(Byte(-7), Spec{Flags: Zero, Width: 2}).End() }},
	{"RunTime", func(mem *udf.Arena) {
		sink, _ = Format(mem, jvm.DefaultLocale, "%-8s|%5.1f", String("a"), Double(price))
	}},
	{"DecimalFormat", func(mem *udf.Arena) { sink, _ = money.Clone().Double(mem, price) }},
	{"DecimalTie", func(mem *udf.Arena) { sink, _ = Instance(CurrencyStyle, jvm.DefaultLocale).Double(mem, tie) }},
}

func TestHotPathsDoNotAllocate(t *testing.T) {
	mem := new(udf.Arena)
	for _, path := range hotPaths {
		if count := testing.AllocsPerRun(10, func() { mem.Reset(); path.call(mem) }); count > 0 {
			t.Errorf("%s allocates %v times", path.name, count)
		}
	}
}

func BenchmarkHotPaths(b *testing.B) {
	mem := new(udf.Arena)
	for _, path := range hotPaths {
		b.Run(path.name, func(b *testing.B) {
			for i := range b.N {
				if i%1024 == 0 {
					mem.Reset()
				}
				path.call(mem)
			}
		})
	}
}

func TestRunTimeLimits(t *testing.T) {
	for format, want := range map[string]*jvm.Class{
		"%2000000000s": jvm.OutOfMemoryError, "%.2000000000f": jvm.OutOfMemoryError,
		"%9999999999s": jvm.IllegalFormatWidthException, "%.2000000000a": jvm.OutOfMemoryError,
	} {
		if _, err := Format(nil, jvm.DefaultLocale, format, Double(1)); err == nil || jvm.ClassOf(err) != want {
			t.Errorf("%s: got %v, want %s", format, err, want.Name)
		}
	}
}

func FuzzFormat(f *testing.F) {
	f.Add("%-8s|%2$(,08d|%3$.2e %<g%n%%", "é", int64(-5), 1.005)
	f.Add("'#'#,##0.0#E0%;(¤)", "-1,2.5E3", int64(math.MinInt64), math.Inf(-1))
	f.Fuzz(func(t *testing.T, format, s string, n int64, x float64) {
		mem, whole := new(udf.Arena), ""
		for piece, err := range Pieces(format) {
			if whole += piece.Text; err != nil || piece.Width > 1e4 || piece.Precision > 1e4 {
				whole = ""
				break
			}
		}
		if whole != "" {
			if whole != format {
				t.Errorf("the pieces of %q spell %q", format, whole)
			}
			_, _ = Format(mem, jvm.DefaultLocale, format, String(s), Long(n), Double(x), Arg{}, Int(int32(n)))
			_, _ = Format(mem, jvm.DefaultLocale, format, Double(x), BigDecimal(jvm.IntString(mem, n)), BigInteger(jvm.IntString(mem, n)))
		}
		if decimal, err := NewDecimalFormat(format); err == nil {
			_, _ = decimal.Double(mem, x)
			_, _ = decimal.Long(mem, n)
			_, _ = decimal.Parse(mem, s)
		}
	})
}
