package engine

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/udfgen/udfgen/runtime/internal/calendar"
	"github.com/udfgen/udfgen/runtime/udf"
)

// AsInt reads row i of a number or a numeral, and reports whether it is exactly an int64.
func (c *Column) AsInt(i int) (int64, bool) {
	if c.Type.ID == TypeFloat || c.Type.ID == TypeDouble {
		f := c.float(i)
		return int64(f), f == math.Trunc(f) && -1<<63 <= f && f < 1<<63
	}
	if n, small := c.smallExact(i); small && c.Type.Scale <= 18 {
		unit := int64(math.Pow10(c.Type.Scale))
		return n / unit, n%unit == 0
	}
	whole, fraction, _ := strings.Cut(c.numeral(i), ".")
	n, err := strconv.ParseInt(whole, 10, 64)
	return n, err == nil && strings.Trim(fraction, "0") == ""
}

// smallExact returns the unscaled value of an exact number, if it has 64 bits.
func (c *Column) smallExact(i int) (int64, bool) {
	if !c.Type.exact() {
		return 0, false
	}
	hi, lo := c.Int128(i)
	return int64(lo), hi == int64(lo)>>63 && (hi == 0 || c.Type.ID != TypeUHugeInt)
}

func (c *Column) numeral(i int) string {
	if c.Type.exact() {
		return c.text(i)
	}
	return strings.TrimSpace(c.Strings[i])
}

// AsFloat reads row i of a number or a numeral as a float of 32 or 64 bits. A
// fraction gets the nearest one; a value of an integer type must fit exactly.
func (c *Column) AsFloat(i, size int) (float64, bool) {
	if c.Type.ID == TypeFloat || c.Type.ID == TypeDouble {
		f := c.float(i)
		return f, size == 64 || math.IsInf(f, 0) == math.IsInf(float64(float32(f)), 0)
	}
	// The quotient of two floats that are exact is the nearest there is.
	limit, maxScale := int64(1<<53), 22
	if size == 32 {
		limit, maxScale = 1<<24, 10
	}
	if n, small := c.smallExact(i); small && -limit <= n && n <= limit && c.Type.Scale <= maxScale {
		return float64(n) / math.Pow10(c.Type.Scale), true
	}
	numeral := c.numeral(i)
	f, err := strconv.ParseFloat(numeral, size)
	if c.Type.exact() && c.Type.ID != TypeDecimal {
		return f, strconv.FormatFloat(f, 'f', 0, 64) == numeral
	}
	return f, err == nil
}

func (c *Column) asDate(i int) (udf.Date, bool) {
	t, zoned, fits := c.asTime(i)
	if zoned {
		t = t.In(c.zone)
	}
	hour, minute, second := t.Clock()
	return udf.DateOf(t), fits && hour+minute+second+t.Nanosecond() == 0
}

func (c *Column) asTimestamp(i int) (udf.Timestamp, bool) {
	t, zoned, fits := c.asTime(i)
	if !zoned {
		t = calendar.FromWallClock(t, c.zone)
	}
	micros := t.UnixMicro()
	return udf.Timestamp(micros), fits && time.UnixMicro(micros).Equal(t)
}

var timeLayouts = []struct {
	layout string
	zoned  bool
}{
	{time.DateOnly, false}, {time.DateTime, false}, {"2006-01-02 15:04", false},
	{time.DateTime + "Z07:00", true}, {time.DateTime + "Z0700", true}, {time.DateTime + "Z07", true},
}

// asTime returns an instant if zoned, and otherwise a wall clock in UTC.
func (c *Column) asTime(i int) (t time.Time, zoned, fits bool) {
	if c.Vector.Type.Kind != udf.KindString {
		return c.instant(i), c.Type.zoned(), c.infinity(i) == 0
	}
	text := strings.Replace(strings.TrimSpace(c.Strings[i]), "T", " ", 1)
	for _, form := range timeLayouts {
		if len(text) > len(time.DateOnly) && form.layout == time.DateOnly {
			continue // A failed Parse allocates.
		}
		if t, err := time.ParseInLocation(form.layout, text, time.UTC); err == nil {
			return t, form.zoned, true
		}
	}
	return t, false, false
}
