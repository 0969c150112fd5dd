package engine

import (
	"slices"

	"github.com/udfgen/udfgen/runtime/udf"
)

const (
	// Looking for repeats starts after this many vectors, since a short query
	// has nothing to gain, and pauses as long after a vector with too few.
	repeatPause = 32
	slotBits    = 12
)

// repeats lets a deterministic UDF of strings run once for each distinct row of
// a vector. Rows from one dictionary entry or constant have the same 16-byte
// entry, so no text is compared.
type repeats struct {
	pause  int
	slots  [1 << slotBits]uint16 // by hash: 1 + an index of firsts
	firsts []uint16              // the row where each distinct value first appears
	source []uint16              // for each row, its index in firsts
	keys   [][][2]uint64
	valid  udf.Bitmap
}

func newRepeats(f *udf.Func, types []*Type) *repeats {
	// Under NullOnError, every failed row has to be counted.
	if !f.Deterministic || f.NullOnError || len(types) == 0 ||
		slices.ContainsFunc(types, func(t *Type) bool { return t.ID != TypeVarchar }) {
		return nil
	}
	return &repeats{pause: repeatPause, keys: make([][][2]uint64, len(types))}
}

// collapse cuts columns down to their distinct rows if that pays, and returns
// how many rows they then have.
func (r *repeats) collapse(columns []Column, rows int) int {
	if r.pause > 0 || rows > len(r.slots) {
		r.pause--
		return rows
	}
	if !r.find(columns, rows) {
		r.pause = repeatPause
		return rows
	}
	for k := range columns {
		c := &columns[k]
		for j, row := range r.firsts {
			c.Strings[j] = c.Strings[row]
		}
		if c.Valid != nil {
			c.ownValid = gatherBits(c.ownValid, c.Valid, r.firsts)
			c.Valid = c.ownValid
		}
		c.Len, c.Strings = len(r.firsts), c.Strings[:len(r.firsts)]
	}
	return len(r.firsts)
}

// find reports whether at most a third of the rows are distinct. Values whose
// hashes collide evict each other, which costs a call and nothing else.
func (r *repeats) find(columns []Column, rows int) bool {
	for k := range columns {
		r.keys[k] = view[[2]uint64](columns[k].data, rows)
	}
	clear(r.slots[:])
	firsts, source := r.firsts[:0], resize(r.source, rows)
	for i := range source {
		const mix = 0x9e3779b97f4a7c15
		var hash uint64
		for k, keys := range r.keys {
			if !columns[k].IsNull(i) {
				hash = ((hash^keys[i][0])*mix ^ keys[i][1]) * mix
			}
		}
		slot := &r.slots[hash>>(64-slotBits)]
		if *slot == 0 || !r.same(columns, i, int(firsts[*slot-1])) {
			if firsts = append(firsts, uint16(i)); len(firsts) > rows/3 {
				r.firsts, r.source = firsts, source
				return false
			}
			*slot = uint16(len(firsts))
		}
		source[i] = *slot - 1
	}
	r.firsts, r.source = firsts, source
	return true
}

func (r *repeats) same(columns []Column, i, j int) bool {
	for k, keys := range r.keys {
		if null := columns[k].IsNull(i); null != columns[k].IsNull(j) || !null && keys[i] != keys[j] {
			return false
		}
	}
	return true
}

// expand spreads the distinct results at the start of out over all rows, and
// returns the validity of those.
func (r *repeats) expand(out rawVector, results *udf.Vector) udf.Bitmap {
	switch results.Type.Kind {
	case udf.KindBoolean, udf.KindByte:
		spread[uint8](out, r.source)
	case udf.KindShort:
		spread[uint16](out, r.source)
	case udf.KindInt, udf.KindFloat, udf.KindDate:
		spread[uint32](out, r.source)
	case udf.KindLong, udf.KindDouble, udf.KindTimestamp:
		spread[uint64](out, r.source)
	case udf.KindString, udf.KindSeq, udf.KindMap:
		spread[[2]uint64](out, r.source)
	}
	if results.Valid == nil {
		return nil
	}
	r.valid = gatherBits(r.valid, results.Valid, r.source)
	return r.valid
}

// spread works in place, backwards, because no row's source comes after it.
func spread[T any](out rawVector, source []uint16) {
	values := view[T](out.data, len(source))
	for i := len(source) - 1; i >= 0; i-- {
		values[i] = values[source[i]]
	}
}

func gatherBits(dst, src udf.Bitmap, rows []uint16) udf.Bitmap {
	dst = emptyBitmap(dst, len(rows))
	for i, row := range rows {
		dst[i>>6] |= src[row>>6] >> (row & 63) & 1 << (i & 63)
	}
	return dst
}
