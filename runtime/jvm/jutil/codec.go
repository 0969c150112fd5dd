package jutil

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/hex"
	"slices"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var (
	errBase64   = jvm.IllegalArgumentException.New("Illegal base64 character or ending")
	errOddHex   = jvm.IllegalArgumentException.New("string length not even")
	errHexDigit = jvm.NumberFormatException.New("not a hexadecimal digit")
)

// Base64 is an encoder or a decoder of java.util.Base64.
type Base64 uint8

// The options of a Base64, which add up.
const (
	Base64Basic Base64 = 0
	Base64URL   Base64 = 1
	Unpadded    Base64 = 2
	Base64MIME  Base64 = 4
)

var encodings = [...]*base64.Encoding{base64.StdEncoding, base64.URLEncoding, base64.RawStdEncoding, base64.RawURLEncoding}

// Encode returns the text of data.
func (b Base64) Encode(mem *udf.Arena, data []int8) string {
	encoding, line := encodings[b&^Base64MIME], len(data)+1
	if b&Base64MIME != 0 {
		line = 57 // 76 characters
	}
	out := mem.Bytes(encoding.EncodedLen(len(data)) + 2*(len(data)/line))
	for chunk := range slices.Chunk(jvm.Unsigned(data), line) {
		if len(out) > 0 {
			out = append(out, "\r\n"...)
		}
		out = encoding.AppendEncode(out, chunk)
	}
	return mem.String(out)
}

// Decode returns the bytes of text, whose padding is optional.
func (b Base64) Decode(mem *udf.Arena, text []int8) ([]int8, error) {
	in := jvm.Unsigned(text)
	if b&Base64MIME != 0 {
		in = withoutNoise(mem.Bytes(len(in)), in)
	} else if bytes.IndexByte(in, '\n') >= 0 || bytes.IndexByte(in, '\r') >= 0 { // Go would skip them.
		return nil, errBase64
	}
	encoding := encodings[b&Base64URL|Unpadded]
	if bytes.HasSuffix(in, []byte("=")) {
		encoding = encodings[b&Base64URL]
	}
	out, err := encoding.AppendDecode(mem.Bytes(len(in)), in)
	if err != nil {
		return nil, errBase64
	}
	return jvm.Signed(out), nil
}

// withoutNoise appends what a MIME decoder reads: the alphabet, and the first
// padding, whose two signs must touch.
func withoutNoise(out, in []byte) []byte {
	padding := bytes.IndexByte(in, '=')
	for i, c := range in {
		if (c|0x20)-'a' < 26 || c-'0' <= 9 || c == '+' || c == '/' || c == '=' && (i == padding || i == padding+1 && len(out)%4 == 3) {
			out = append(out, c)
		}
	}
	return out
}

// Hex is java.util.HexFormat.
type Hex struct {
	Delimiter string
	Upper     bool
}

// Format is formatHex.
func (h Hex) Format(mem *udf.Arena, data []int8) string {
	out, rest := mem.Bytes(len(data)*(2+len(h.Delimiter))), jvm.Unsigned(data)
	for ; h.Delimiter == "" && !h.Upper && len(rest) >= 4; rest = rest[4:] {
		out = binary.BigEndian.AppendUint64(out, hexDigits(binary.BigEndian.Uint32(rest)))
	}
	digits := "0123456789abcdef"
	if h.Upper {
		digits = "0123456789ABCDEF"
	}
	for i, b := range rest {
		if i > 0 {
			out = append(out, h.Delimiter...)
		}
		out = append(out, digits[b>>4], digits[b&15])
	}
	return mem.String(out)
}

// Digits is toHexDigits, for the low size bytes of n.
func (h Hex) Digits(mem *udf.Arena, n int64, size int) string {
	var data [8]int8
	for i := range size {
		data[i] = int8(n >> (8 * (size - 1 - i)))
	}
	return Hex{Upper: h.Upper}.Format(mem, data[:size])
}

// Parse is parseHex.
func (h Hex) Parse(mem *udf.Arena, s string) ([]int8, error) {
	if s != "" && (jvm.Length(s)-2)%(2+jvm.Length(h.Delimiter)) != 0 {
		return nil, errOddHex
	}
	gap := len(h.Delimiter)
	out := mem.Bytes(len(s) / 2)
	for at := 0; at < len(s); at += 2 + gap {
		var err error
		if out, err = hex.AppendDecode(out, []byte(s[at:min(at+2, len(s))])); err != nil {
			return nil, errHexDigit
		}
		if rest := s[at+2:]; rest != "" && (len(rest) < gap || rest[:gap] != h.Delimiter) {
			return nil, errOddHex
		}
	}
	return jvm.Signed(out), nil
}
