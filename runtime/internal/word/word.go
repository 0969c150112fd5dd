// Package word works on text eight bytes at a time, in blocks of a fixed size.
// Most strings fit in one block, and then no branch depends on their length,
// which the processor would mispredict.
package word

// The lowest and the highest bit of each byte.
const (
	LowBits  = 0x0101010101010101
	HighBits = 0x8080808080808080
)

// Equal sets the high bit of each byte of w that is c.
func Equal(w uint64, c byte) uint64 {
	w ^= uint64(c) * LowBits
	return ^(w&^HighBits + ^uint64(HighBits) | w) & HighBits
}

// Positions has a bit for each of the 16 bytes of two words, whose only bits
// are the high ones.
func Positions(a, b uint64) uint64 {
	const gather = 0x02040810204081 // Moves the high bit of each byte to the top byte.
	return a*gather>>56 | b*gather>>56<<8
}

// Sum adds up the bytes of w, whose sum fits in a byte.
func Sum(w uint64) int { return int(w * LowBits >> 56) }

// Number reads the bytes of w, which are below 128, as digits in a radix up to
// 31. The lowest byte is the leading digit.
func Number(w, radix uint64) uint64 {
	const bytes, halves = 0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF
	w = w&bytes*radix + w>>8&bytes
	w = w&halves*(radix*radix) + w>>16&halves
	return w&0xFFFFFFFF*(radix*radix*radix*radix) + w>>32
}

// Bit is 1 for true, without a branch.
func Bit(b bool) (n int) {
	if b {
		n = 1
	}
	return n
}
