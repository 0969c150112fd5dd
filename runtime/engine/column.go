package engine

import (
	"math"
	"slices"
	"time"
	"unsafe"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Column is a view of one of DuckDB's vectors; nothing in it outlives its chunk.
//
// The embedded Vector holds the types that UDFs have too. Strings also holds
// BLOB and ENUM, Longs holds TIME, and Timestamps holds every TIMESTAMP type in
// microseconds, one without a zone as if it were in UTC. The methods read the rest.
type Column struct {
	udf.Vector
	Type *Type
	// Children has a column for each of Type.Fields. Spans indexes those of a
	// LIST, ARRAY or MAP.
	Children []Column

	zone *time.Location
	data unsafe.Pointer
	tags []uint8 // of a UNION

	// Memory for what cannot be viewed in place.
	ownValid, reached udf.Bitmap
	ownSpans          []udf.Span
}

func newColumn(t *Type, zone *time.Location) Column {
	c := Column{Type: t, zone: zone, Children: make([]Column, len(t.Fields))}
	for i, f := range t.Fields {
		c.Children[i] = newColumn(f.Type, zone)
	}
	c.Vector.Type.Kind = t.Kind()
	if kind := c.Vector.Type.Kind; kind == udf.KindSeq || kind == udf.KindMap {
		c.Elems = &c.Children[len(c.Children)-1].Vector
		c.Vector.Type.Elem = &c.Elems.Type
		if kind == udf.KindMap {
			c.Keys = &c.Children[0].Vector
			c.Vector.Type.Key = &c.Keys.Type
		}
	}
	return c
}

// rawVector is a flat DuckDB vector with its buffers.
type rawVector struct{ handle, data, validity unsafe.Pointer }

func rawOf(v duck.Vector) rawVector {
	return rawVector{v.Ptr, duck.VectorGetData(v), duck.VectorGetValidity(v)}
}

func (r rawVector) vector() duck.Vector { return duck.Vector{Ptr: r.handle} }

func view[T any](data unsafe.Pointer, n int) []T {
	if data == nil {
		return nil
	}
	return unsafe.Slice((*T)(data), n)
}

// resize returns s with length n and arbitrary contents.
func resize[S ~[]T, T any](s S, n int) S { return slices.Grow(s[:0], n)[:n] }

// load points c at n rows of raw. Rows outside live, if given, count as NULL:
// they belong to no parent row, and may hold anything.
func (c *Column) load(raw rawVector, n int, live udf.Bitmap) {
	c.Len, c.data = n, raw.data
	c.loadValidity(raw, live)
	switch c.Vector.Type.Kind {
	case udf.KindTimestamp:
		c.loadTimestamps()
	case udf.KindString:
		c.loadStrings()
	case udf.KindSeq, udf.KindMap:
		c.loadCollection(raw.vector())
	case 0:
		c.loadMembers(raw.vector())
	default:
		point(&c.Vector, c.Vector.Type.Kind, c.data, n)
	}
}

func (c *Column) loadValidity(raw rawVector, live udf.Bitmap) {
	valid := udf.Bitmap(view[uint64](raw.validity, words(c.Len)))
	switch {
	case c.Type.ID == TypeNull:
		c.ownValid = emptyBitmap(c.ownValid, c.Len)
		valid = c.ownValid
	case valid == nil:
		valid = live
	case live != nil:
		c.ownValid = resize(c.ownValid, len(valid))
		for i := range valid {
			c.ownValid[i] = valid[i] & live[i]
		}
		valid = c.ownValid
	}
	if allSet(valid, c.Len) {
		valid = nil
	}
	c.Valid = valid
}

// stringEntry is duckdb_string_t. Up to inlineLen bytes follow the length in
// place of the prefix and the address.
type stringEntry struct {
	length  uint32
	prefix  uint32
	address uint64
}

const inlineLen = 12

// text returns the entry's string, or none if keep is zero and not all ones.
// Arithmetic chooses the address, as short strings and NULLs come at random.
func (e *stringEntry) text(keep uint64) string {
	length := uint64(e.length) & keep
	inline, long := uint64(uintptr(unsafe.Pointer(&e.prefix))), uint64(int64(inlineLen-length)>>63)
	address := inline ^ (inline^e.address)&long
	return unsafe.String(*(**byte)(unsafe.Pointer(&address)), uint32(length))
}

func (c *Column) entries() []stringEntry { return view[stringEntry](c.data, c.Len) }

func (c *Column) loadStrings() {
	c.Strings = resize(c.Strings, c.Len)
	switch texts := c.Strings; {
	case c.Type.ID == TypeEnum:
		for i := range texts {
			if texts[i] = ""; !c.IsNull(i) {
				texts[i] = c.Type.Labels[c.Uint(i)]
			}
		}
	case c.Valid == nil:
		entries := c.entries()[:len(texts)]
		for i := range texts {
			texts[i] = entries[i].text(math.MaxUint64)
		}
	default:
		entries, valid := c.entries()[:len(texts)], c.Valid
		for i := range texts {
			texts[i] = entries[i].text(-(valid[i>>6] >> (i & 63) & 1))
		}
	}
}

// DuckDB's infinite timestamps and dates are these, and their negatives.
const (
	infiniteTicks = math.MaxInt64
	infiniteDays  = math.MaxInt32
)

func (c *Column) loadTimestamps() {
	if c.Type.ID == TypeTimestamp || c.Type.ID == TypeTimestampTZ {
		c.Timestamps = view[udf.Timestamp](c.data, c.Len)
		return
	}
	c.Timestamps = resize(c.Timestamps, c.Len)
	for i, ticks := range view[int64](c.data, c.Len) {
		if ticks != infiniteTicks && ticks != -infiniteTicks {
			ticks = c.instant(i).UnixMicro()
		}
		c.Timestamps[i] = udf.Timestamp(ticks)
	}
}

func (c *Column) loadCollection(v duck.Vector) {
	var child duck.Vector
	var size int
	if c.Type.ID == TypeArray {
		child, size = duck.ArrayVectorGetChild(v), c.Len*c.Type.Size
		c.ownSpans = resize(c.ownSpans, c.Len)
		for i := range c.ownSpans {
			c.ownSpans[i] = udf.Span{Offset: uint64(i * c.Type.Size), Len: uint64(c.Type.Size)}
		}
	} else {
		child, size = duck.ListVectorGetChild(v), int(duck.ListVectorGetSize(v))
		c.ownSpans = append(c.ownSpans[:0], view[udf.Span](c.data, c.Len)...)
	}
	c.Spans = c.ownSpans
	size, live := c.reach(size)
	if c.Type.ID != TypeMap {
		c.Children[0].load(rawOf(child), size, live)
		return
	}
	for k := range c.Children {
		c.Children[k].load(rawOf(duck.StructVectorGetChild(child, duck.IdxT(k))), size, live)
	}
}

// reach empties the spans of NULL rows. It returns how far the others reach
// into a child of the given size and, if they leave gaps, the rows they cover.
func (c *Column) reach(size int) (int, udf.Bitmap) {
	var end, skipped uint64
	for i, span := range c.Spans {
		if c.IsNull(i) {
			span.Len = 0
		}
		// Arithmetic stands in for branches, as empty rows come at random.
		span.Offset *= min(span.Len, 1)
		skipped |= max(span.Offset, end) - end
		c.Spans[i], end = span, max(end, span.Offset+span.Len)
	}
	size = min(size, int(end))
	if skipped == 0 {
		return size, nil
	}
	c.reached = emptyBitmap(c.reached, size)
	for _, span := range c.Spans {
		setBits(c.reached, span.Offset, span.Len)
	}
	return size, c.reached
}

func (c *Column) loadMembers(v duck.Vector) {
	first := 0
	if c.Type.ID == TypeUnion {
		c.tags, first = view[uint8](duck.VectorGetData(duck.StructVectorGetChild(v, 0)), c.Len), 1
	}
	for k := range c.Children {
		c.Children[k].load(rawOf(duck.StructVectorGetChild(v, duck.IdxT(first+k))), c.Len, c.Valid)
	}
}

func at[T any](c *Column, i int) *T { return &view[T](c.data, c.Len)[i] }

// Uint returns row i of an unsigned column of up to 64 bits.
func (c *Column) Uint(i int) uint64 {
	switch c.Type.storage {
	case TypeUTinyInt:
		return uint64(*at[uint8](c, i))
	case TypeUSmallInt:
		return uint64(*at[uint16](c, i))
	case TypeUInteger:
		return uint64(*at[uint32](c, i))
	default:
		return *at[uint64](c, i)
	}
}

// Int128 returns row i of any integer column, or the unscaled value of a
// DECIMAL. For a UHUGEINT, hi holds the bits of an unsigned number.
func (c *Column) Int128(i int) (hi int64, lo uint64) {
	var n int64
	switch c.Type.storage {
	case TypeTinyInt:
		n = int64(*at[int8](c, i))
	case TypeSmallInt:
		n = int64(*at[int16](c, i))
	case TypeInteger:
		n = int64(*at[int32](c, i))
	case TypeBigInt:
		n = *at[int64](c, i)
	case TypeHugeInt, TypeUHugeInt, TypeUUID:
		halves := at[[2]uint64](c, i)
		return int64(halves[1]), halves[0]
	default:
		return 0, c.Uint(i)
	}
	return n >> 63, uint64(n)
}

// instant returns row i of a DATE or TIMESTAMP column at full precision: in the
// session's zone if the type has a zone, and otherwise in UTC.
func (c *Column) instant(i int) time.Time {
	if c.Type.ID == TypeDate {
		return time.Unix(int64(c.Dates[i])*secondsPerDay, 0).UTC()
	}
	switch ticks := *at[int64](c, i); c.Type.ID {
	case TypeTimestampS:
		return time.Unix(ticks, 0).UTC()
	case TypeTimestampMS:
		return time.UnixMilli(ticks).UTC()
	case TypeTimestampNS:
		return time.Unix(0, ticks).UTC()
	case TypeTimestampTZNS:
		return time.Unix(0, ticks).In(c.zone)
	case TypeTimestampTZ:
		return time.UnixMicro(ticks).In(c.zone)
	default:
		return time.UnixMicro(ticks).UTC()
	}
}

// infinity returns 1 or -1 for an infinite DATE or TIMESTAMP, and otherwise 0.
func (c *Column) infinity(i int) int {
	if c.Type.ID == TypeDate {
		return int(c.Dates[i] / infiniteDays)
	}
	return int(c.Timestamps[i] / infiniteTicks)
}

func (t *Type) zoned() bool { return t.ID == TypeTimestampTZ || t.ID == TypeTimestampTZNS }

const secondsPerDay = 24 * 60 * 60
