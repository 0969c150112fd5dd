package engine

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"math/big"
	"strconv"
	"time"

	"github.com/udfgen/udfgen/runtime/udf"
)

// AppendText appends row i as a person reads it. Collections look as they do in
// Spark, and an instant is shown in the session's zone.
func (c *Column) AppendText(dst []byte, i int) []byte {
	if c.IsNull(i) {
		return append(dst, "NULL"...)
	}
	switch c.Type.ID {
	case TypeVarchar, TypeEnum:
		return append(dst, c.Strings[i]...)
	case TypeBoolean:
		return strconv.AppendBool(dst, c.Booleans[i])
	case TypeBigInt:
		return strconv.AppendInt(dst, c.Longs[i], 10)
	case TypeFloat:
		return appendFloat(dst, float64(c.Floats[i]), 32)
	case TypeDouble:
		return appendFloat(dst, c.Doubles[i], 64)
	case TypeBlob, TypeGeometry:
		return appendBlob(dst, c.Strings[i])
	case TypeBit:
		return appendBits(dst, c.Strings[i])
	case TypeBigNum:
		return bigNum(c.Strings[i]).Append(dst, 10)
	case TypeUUID:
		return c.appendUUID(dst, i)
	case TypeDate:
		return c.appendInstant(dst, i, time.DateOnly)
	case TypeTime:
		return appendClock(dst, c.Longs[i]/1e6, c.Longs[i]%1e6*1e3)
	case TypeTimeNS:
		return appendClock(dst, c.Longs[i]/1e9, c.Longs[i]%1e9)
	case TypeTimeTZ:
		return appendZonedClock(dst, *at[uint64](c, i))
	case TypeInterval:
		return at[interval](c, i).append(dst)
	case TypeUnion:
		return c.Children[c.tags[i]].AppendText(dst, i)
	case TypeList, TypeArray, TypeMap, TypeStruct:
		return c.appendNestedText(dst, i)
	}
	if c.Vector.Type.Kind == udf.KindTimestamp {
		return c.appendInstant(dst, i, "2006-01-02 15:04:05.999999999")
	}
	return c.exact(i).Append(dst)
}

func (c *Column) appendNestedText(dst []byte, i int) []byte {
	if c.Type.ID == TypeStruct {
		dst = append(dst, '{')
		for k := range c.Children {
			dst = c.Children[k].AppendText(separate(dst, k, ", "), i)
		}
		return append(dst, '}')
	}
	brackets := "[]"
	if c.Type.ID == TypeMap {
		brackets = "{}"
	}
	dst = append(dst, brackets[0])
	for j := range int(c.Spans[i].Len) {
		dst = separate(dst, j, ", ")
		for k := range c.Children {
			dst = c.Children[k].AppendText(separate(dst, k, " -> "), int(c.Spans[i].Offset)+j)
		}
	}
	return append(dst, brackets[1])
}

// separate appends separator before every item but the first.
func separate(dst []byte, item int, separator string) []byte {
	if item == 0 {
		return dst
	}
	return append(dst, separator...)
}

func appendFloat(dst []byte, f float64, size int) []byte {
	switch abs := math.Abs(f); {
	case math.IsNaN(f):
		return append(dst, "NaN"...)
	case math.IsInf(f, 1):
		return append(dst, "Infinity"...)
	case math.IsInf(f, -1):
		return append(dst, "-Infinity"...)
	case abs >= 1e16 || abs < 1e-4 && f != 0:
		return strconv.AppendFloat(dst, f, 'e', -1, size)
	case f == math.Trunc(f):
		return append(strconv.AppendFloat(dst, f, 'f', -1, size), ".0"...)
	default:
		return strconv.AppendFloat(dst, f, 'f', -1, size)
	}
}

// bigNum decodes a header of three bytes and a magnitude, which is inverted in
// a negative number.
func bigNum(stored string) *big.Int {
	magnitude := []byte(stored[3:])
	if stored[0]&0x80 != 0 {
		return new(big.Int).SetBytes(magnitude)
	}
	for i := range magnitude {
		magnitude[i] ^= 0xff
	}
	n := new(big.Int).SetBytes(magnitude)
	return n.Neg(n)
}

func appendBlob(dst []byte, blob string) []byte {
	const digits = "0123456789ABCDEF"
	for i := range len(blob) {
		if b := blob[i]; b < ' ' || b > '~' || b == '\\' || b == '"' || b == '\'' {
			dst = append(dst, '\\', 'x', digits[b>>4], digits[b&15])
		} else {
			dst = append(dst, b)
		}
	}
	return dst
}

// appendBits decodes a count of padding bits and then the bits.
func appendBits(dst []byte, stored string) []byte {
	for i := 8 + int(stored[0]); i < 8*len(stored); i++ {
		dst = append(dst, '0'+stored[i/8]>>(7-i%8)&1)
	}
	return dst
}

func (c *Column) appendUUID(dst []byte, i int) []byte {
	hi, lo := c.Int128(i)
	var id [16]byte
	binary.BigEndian.PutUint64(id[:], uint64(hi)^1<<63) // DuckDB flips the top bit, to sort as text does.
	binary.BigEndian.PutUint64(id[8:], lo)
	for k, group := range [...][]byte{id[:4], id[4:6], id[6:8], id[8:10], id[10:]} {
		dst = hex.AppendEncode(separate(dst, k, "-"), group)
	}
	return dst
}

func (c *Column) appendInstant(dst []byte, i int, layout string) []byte {
	switch c.infinity(i) {
	case 1:
		return append(dst, "infinity"...)
	case -1:
		return append(dst, "-infinity"...)
	}
	instant := c.instant(i)
	// RFC 3339 has no seconds in an offset, which old local mean times need.
	if _, offset := instant.Zone(); offset%60 != 0 && layout == time.RFC3339Nano {
		instant = instant.UTC()
	}
	return instant.AppendFormat(dst, layout)
}

// appendClock appends a time of day, or a duration with any number of hours.
func appendClock(dst []byte, seconds, nanos int64) []byte {
	if seconds < 10*3600 {
		dst = append(dst, '0')
	}
	dst = strconv.AppendInt(dst, seconds/3600, 10)
	return time.Unix(seconds%3600, nanos).UTC().AppendFormat(dst, ":04:05.999999999")
}

// appendZonedClock decodes 40 bits of microseconds and 24 of offset.
func appendZonedClock(dst []byte, stored uint64) []byte {
	const maxOffset = 16*60*60 - 1
	micros, offset, sign := int64(stored>>24), maxOffset-int64(stored&(1<<24-1)), byte('+')
	if offset < 0 {
		offset, sign = -offset, '-'
	}
	dst = append(appendClock(dst, micros/1e6, micros%1e6*1e3), sign)
	dst = appendClock(dst, offset, 0)
	if offset%60 == 0 {
		dst = dst[:len(dst)-len(":00")]
	}
	return dst
}

// interval is duckdb_interval.
type interval struct {
	months, days int32
	micros       int64
}

func (v *interval) append(dst []byte) []byte {
	parts := 0
	for k, n := range [...]int32{v.months / 12, v.months % 12, v.days} {
		if n == 0 {
			continue
		}
		dst = strconv.AppendInt(separate(dst, parts, " "), int64(n), 10)
		dst = append(dst, [...]string{" year", " month", " day"}[k]...)
		if parts++; n != 1 && n != -1 {
			dst = append(dst, 's')
		}
	}
	if v.micros == 0 && parts > 0 {
		return dst
	}
	dst = separate(dst, parts, " ")
	seconds, micros := v.micros/1e6, v.micros%1e6
	if v.micros < 0 {
		dst, seconds, micros = append(dst, '-'), -seconds, -micros
	}
	return appendClock(dst, seconds, micros*1e3)
}
