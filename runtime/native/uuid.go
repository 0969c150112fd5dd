// Package native holds UDFs written over whole vectors. A config names one in
// a ref, such as "github.com/udfgen/udfgen/runtime/native.UUID".
package native

import (
	"crypto/rand"
	"encoding/hex"
	"strings"

	"github.com/udfgen/udfgen/runtime/udf"
)

const (
	uuidBytes = 16
	uuidChars = 36
)

// UUID gives each row a random version 4 UUID. It draws random bytes for many
// rows at a time, and all the rows of a vector share one allocation.
func UUID(out udf.Column[string]) {
	var (
		random [256 * uuidBytes]byte
		unused []byte
		text   strings.Builder
	)
	text.Grow(len(out) * uuidChars)
	spelled := [uuidChars]byte{8: '-', 13: '-', 18: '-', 23: '-'}
	for row := range out {
		if len(unused) == 0 {
			unused = random[:min(len(random), (len(out)-row)*uuidBytes)]
			rand.Read(unused)
		}
		id := unused[:uuidBytes]
		id[6], id[8] = id[6]&0x0F|0x40, id[8]&0x3F|0x80 // the version and the variant
		hex.Encode(spelled[0:], id[0:4])
		hex.Encode(spelled[9:], id[4:6])
		hex.Encode(spelled[14:], id[6:8])
		hex.Encode(spelled[19:], id[8:10])
		hex.Encode(spelled[24:], id[10:])
		text.Write(spelled[:])
		out[row], unused = text.String()[row*uuidChars:], unused[uuidBytes:]
	}
}
