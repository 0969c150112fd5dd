package engine

import "github.com/udfgen/udfgen/runtime/udf"

func words(rows int) int { return (rows + 63) / 64 }

// emptyBitmap reuses b for a bitmap of the given rows, with no bit set.
func emptyBitmap(b udf.Bitmap, rows int) udf.Bitmap {
	b = resize(b, words(rows))
	clear(b)
	return b
}

// allSet reports whether b leaves none of the given rows NULL.
func allSet(b udf.Bitmap, rows int) bool {
	for i, word := range b {
		if left := rows - i*64; left < 64 {
			word |= ^uint64(0) << left
		}
		if word != ^uint64(0) {
			return false
		}
	}
	return true
}

func setBits(b udf.Bitmap, from, n uint64) {
	for ; from&63+n > 64; from, n = (from|63)+1, n-(64-from&63) {
		b[from>>6] |= ^uint64(0) << (from & 63)
	}
	b[from>>6] |= (1<<n - 1) << (from & 63)
}
