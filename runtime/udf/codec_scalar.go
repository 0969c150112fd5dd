package udf

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"
)

// The codecs of the ten types.
var (
	String  = stringCodec()
	Int     = scalar(KindInt, cmp.Compare, func(v *Vector) []int32 { return v.Ints })
	Boolean = scalar(KindBoolean, compareBools, func(v *Vector) []bool { return v.Booleans })
	Byte    = scalar(KindByte, cmp.Compare, func(v *Vector) []int8 { return v.Bytes })
	Short   = scalar(KindShort, cmp.Compare, func(v *Vector) []int16 { return v.Shorts })
	Long    = scalar(KindLong, cmp.Compare, func(v *Vector) []int64 { return v.Longs })
	Float   = scalar(KindFloat, cmp.Compare, func(v *Vector) []float32 { return v.Floats })
	Double  = scalar(KindDouble, cmp.Compare, func(v *Vector) []float64 { return v.Doubles })
	Day     = scalar(KindDate, cmp.Compare, func(v *Vector) []Date { return v.Dates })
	Instant = scalar(KindTimestamp, cmp.Compare, func(v *Vector) []Timestamp { return v.Timestamps })
)

// The codecs of Go's int and time.Time. A function receives times in the
// registry's zone.
var (
	IntAsLong = intAsLongCodec()
	IntAsInt  = converted(Int, cmp.Compare,
		func(_ *Batch, x int32) (int, error) { return int(x), nil },
		func(x int) (int32, error) { return narrow[int32](int64(x), "Int") })
	TimeAsTimestamp = converted(Instant,
		func(x, y time.Time) int { return cmp.Compare(TimestampOf(x), TimestampOf(y)) },
		func(b *Batch, x Timestamp) (time.Time, error) { return x.In(b.zone), nil },
		func(x time.Time) (Timestamp, error) {
			return TimestampOf(x), checkTime(x, math.MaxInt64/1_000_000, KindTimestamp)
		})
	TimeAsDate = converted(Day,
		func(x, y time.Time) int { return cmp.Compare(DateOf(x), DateOf(y)) },
		func(b *Batch, x Date) (time.Time, error) { return x.In(b.zone), nil },
		func(x time.Time) (Date, error) {
			return DateOf(x), checkTime(x, (math.MaxInt32-1)*secondsPerDay, KindDate)
		})
)

func scalar[T any](kind Kind, compare func(x, y T) int, data func(*Vector) []T) *Codec[T] {
	return &Codec[T]{
		typ: Type{Kind: kind}, data: data, compare: compare,
		get: func(_ *Batch, _ *Arena, v *Vector, i int) (T, error) { return data(v)[i], nil },
		put: func(_ *Batch, v *Vector, i int, x T) error {
			data(v)[i] = x
			return nil
		},
		fill: func(_ *Arena, dst []T, v *Vector, from int) { copy(dst, data(v)[from:]) },
	}
}

func stringCodec() *Codec[string] {
	c := scalar(KindString, cmp.Compare, func(v *Vector) []string { return v.Strings })
	c.get = func(_ *Batch, a *Arena, v *Vector, i int) (string, error) { return a.keep(v.Strings[i]), nil }
	c.fill = func(a *Arena, dst []string, v *Vector, from int) {
		for i := range dst {
			dst[i] = a.keep(v.Strings[from+i])
		}
	}
	return c
}

func intAsLongCodec() *Codec[int] {
	if strconv.IntSize == 64 {
		return scalar(KindLong, cmp.Compare, func(v *Vector) []int { return longsAsInts(v.Longs) })
	}
	return converted(Long, cmp.Compare,
		func(_ *Batch, x int64) (int, error) { return narrow[int](x, "int") },
		func(x int) (int64, error) { return int64(x), nil })
}

// converted returns the codec of a T that is stored as an S.
func converted[T, S any](
	stored *Codec[S], compare func(x, y T) int, load func(*Batch, S) (T, error), store func(T) (S, error),
) *Codec[T] {
	return &Codec[T]{
		typ: stored.typ, compare: compare,
		get: func(b *Batch, _ *Arena, v *Vector, i int) (T, error) { return load(b, stored.data(v)[i]) },
		put: func(_ *Batch, v *Vector, i int, x T) (err error) {
			stored.data(v)[i], err = store(x)
			return err
		},
	}
}

func compareBools(x, y bool) int {
	switch {
	case x == y:
		return 0
	case y:
		return -1
	}
	return 1
}

func narrow[T int | int32](x int64, name string) (T, error) {
	if int64(T(x)) != x {
		return 0, fmt.Errorf("%d does not fit in an %s", x, name)
	}
	return T(x), nil
}

func checkTime(t time.Time, maxSeconds int64, kind Kind) error {
	if s := t.Unix(); s <= -maxSeconds || s >= maxSeconds {
		return fmt.Errorf("the year %d does not fit in a %s", t.Year(), kind)
	}
	return nil
}
