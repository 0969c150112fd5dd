package datecode

import (
	"testing"
	"time"

	"github.com/udfgen/udfgen/runtime/jvm/jtime"
	"github.com/udfgen/udfgen/runtime/udf"
)

type workload struct {
	name string
	row  func(mem *udf.Arena, i int64) error
}

// workloads does what generated code does for one row of typical UDFs.
func workloads() []workload {
	formatter := func(pattern string) jtime.Formatter { return jtime.MustPattern(pattern, codes[pattern].formatter) }
	const stamp = "yyyy-MM-dd HH:mm:ss"
	dateTime, log, loose := formatter(stamp), formatter("dd/MMM/yyyy:HH:mm:ss Z"), formatter("M/d/yyyy")
	simple, simpleLoose := jtime.MustSimplePattern(stamp, codes[stamp].simple), jtime.MustSimplePattern("M/d/yyyy", codes["M/d/yyyy"].simple)
	paris := jtime.Must(jtime.ZoneOf("Europe/Paris"))
	milli := func(i int64) int64 { return 1e12 + i%1e5*7_777_777 }
	return []workload{
		{"AddMonths", func(_ *udf.Arena, i int64) error {
			d, _ := jtime.LocalDateOf(udf.Date(i%20_000), time.UTC)
			d, _ = d.Plus(3, jtime.Months)
			return failure(jtime.SQLDate.ValueOf(d.AtStartOfDay(), time.UTC).DateColumn(time.UTC))
		}},
		{"Format", func(mem *udf.Arena, i int64) error {
			t, _ := jtime.LocalDateTimeOf(udf.Timestamp(1000*milli(i)), time.UTC)
			return failure(dateTime.FormatDateTime(mem, t))
		}},
		{"FormatInZone", func(mem *udf.Arena, i int64) error {
			t, _ := jtime.InstantOfMilli(milli(i)).AtZone(paris)
			return failure(dateTime.FormatZoned(mem, t))
		}},
		{"Parse", func(*udf.Arena, int64) error { return failure(dateTime.ParseDateTime("2024-02-29 12:34:56")) }},
		{"ParseISODate", func(*udf.Arena, int64) error { return failure(jtime.ISOLocalDate.ParseDate("2024-02-29")) }},
		{"ParseInstant", func(*udf.Arena, int64) error {
			return failure(jtime.ISOInstant.ParseInstant("2024-02-29T12:34:56.789Z"))
		}},
		{"ParseOffset", func(*udf.Arena, int64) error {
			return failure(log.ParseZoned("29/Feb/2024:12:34:56 +0100"))
		}},
		{"ParseLoose", func(*udf.Arena, int64) error { return failure(loose.ParseDate("2/29/2024")) }},
		{"ParseDirty", func(*udf.Arena, int64) error {
			_, _ = dateTime.Quiet().ParseDateTime("not a date")
			return nil
		}},
		{"RunTimePattern", func(*udf.Arena, int64) error {
			f, _ := jtime.OfPattern("dd.MM.yyyy")
			return failure(f.ParseDate("29.02.2024"))
		}},
		{"SimpleFormat", func(mem *udf.Arena, i int64) error {
			return failure(jtime.NewSimpleDateFormat(simple, jtime.DefaultTimeZone(time.UTC)).Format(mem, jtime.UtilDate.At(milli(i))))
		}},
		{"SimpleParse", func(*udf.Arena, int64) error {
			return failure(jtime.NewSimpleDateFormat(simple, jtime.DefaultTimeZone(time.UTC)).Parse("2024-02-29 12:34:56"))
		}},
		{"SimpleParseLoose", func(*udf.Arena, int64) error {
			return failure(jtime.NewSimpleDateFormat(simpleLoose, jtime.DefaultTimeZone(time.UTC)).Parse("2/29/2024"))
		}},
		{"SimpleParseDirty", func(*udf.Arena, int64) error {
			_, _ = jtime.NewSimpleDateFormat(simple, jtime.DefaultTimeZone(time.UTC)).ParseQuiet("not a date")
			return nil
		}},
		{"CalendarGet", func(_ *udf.Arena, i int64) error {
			c := jtime.NewCalendar(jtime.DefaultTimeZone(time.UTC))
			c.SetTime(milli(i))
			return failure(c.Get(jtime.CalendarDayOfWeek))
		}},
		{"CalendarAdd", func(_ *udf.Arena, i int64) error {
			c := jtime.NewCalendar(jtime.DefaultTimeZone(time.UTC))
			c.SetTime(milli(i))
			_ = c.Add(jtime.CalendarMonth, 3)
			return failure(c.Time())
		}},
	}
}

func failure[T any](_ T, err error) error { return err }

func TestRowsAllocateNothing(t *testing.T) {
	var mem udf.Arena
	for _, w := range workloads() {
		allocations := testing.AllocsPerRun(100, func() {
			mem.Reset()
			if err := w.row(&mem, 7); err != nil {
				t.Fatalf("%s: %v", w.name, err)
			}
		})
		if allocations != 0 {
			t.Errorf("%s allocates %v times a row", w.name, allocations)
		}
	}
}

func BenchmarkRow(b *testing.B) {
	var mem udf.Arena
	for _, w := range workloads() {
		b.Run(w.name, func(b *testing.B) {
			for i := int64(0); b.Loop(); i++ {
				mem.Reset()
				_ = w.row(&mem, i)
			}
		})
	}
}
