package jutil

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

const uuidLength = 36

var errUUID = jvm.IllegalArgumentException.New("Invalid UUID string")

// UUID is java.util.UUID.
type UUID struct{ High, Low int64 }

func versioned(high, low uint64, version uint64) UUID {
	return UUID{int64(high&^0xF000 | version<<12), int64(low&^(3<<62) | 1<<63)}
}

// RandomUUID draws from the runtime's ChaCha8, which the system seeds.
func RandomUUID() UUID { return versioned(rand.Uint64(), rand.Uint64(), 4) } //nolint:gosec // See above.

// NameUUID is nameUUIDFromBytes.
func NameUUID(name []int8) UUID {
	var room [16]byte
	sum := MD5.appendSum(room[:0], jvm.Unsigned(name))
	return versioned(binary.BigEndian.Uint64(sum), binary.BigEndian.Uint64(sum[8:]), 3)
}

// ParseUUID is fromString, which takes five numbers of any width.
func ParseUUID(s string) (UUID, error) {
	if jvm.Length(s) > uuidLength || strings.Count(s, "-") != 4 {
		return UUID{}, errUUID
	}
	var parts [5]int64
	for i, width := range [...]int{32, 16, 16, 16, 48} {
		part, rest, _ := strings.Cut(s, "-")
		n, err := jvm.ParseRadixQuiet[int64](part, 16)
		if err != nil {
			return UUID{}, err
		}
		parts[i], s = n&(1<<width-1), rest
	}
	return UUID{parts[0]<<32 | parts[1]<<16 | parts[2], parts[3]<<48 | parts[4]}, nil
}

// hexDigits spells n as eight digits, the first in the highest byte.
func hexDigits(n uint32) uint64 {
	const ones = 0x0101010101010101
	w := uint64(n)
	w = (w | w<<16) & 0x0000FFFF0000FFFF
	w = (w | w<<8) & 0x00FF00FF00FF00FF
	w = (w | w<<4) & (15 * ones)
	letters := (w + 6*ones) >> 4 & ones
	return w + '0'*ones + letters*('a'-'0'-10)
}

// Text is toString.
func (u UUID) Text(mem *udf.Arena) string {
	out := mem.Bytes(uuidLength)[:uuidLength]
	second, third := hexDigits(uint32(u.High)), hexDigits(uint32(u.Low>>32))
	binary.BigEndian.PutUint64(out, hexDigits(uint32(u.High>>32)))
	binary.BigEndian.PutUint32(out[9:], uint32(second>>32))
	binary.BigEndian.PutUint32(out[14:], uint32(second))
	binary.BigEndian.PutUint32(out[19:], uint32(third>>32))
	binary.BigEndian.PutUint32(out[24:], uint32(third))
	binary.BigEndian.PutUint64(out[28:], hexDigits(uint32(u.Low)))
	out[8], out[13], out[18], out[23] = '-', '-', '-', '-'
	return mem.String(out)
}

// Variant returns the layout that the high bits of Low declare.
func (u UUID) Variant() int32 { return [...]int32{0, 0, 0, 0, 2, 2, 6, 7}[uint64(u.Low)>>61] }

// Compare orders UUIDs as pairs of signed numbers.
func (u UUID) Compare(v UUID) int32 {
	return int32(cmp.Or(cmp.Compare(u.High, v.High), cmp.Compare(u.Low, v.Low)))
}
