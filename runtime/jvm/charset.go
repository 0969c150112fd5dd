package jvm

import (
	"encoding/binary"
	"regexp"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Charset is a java.nio.charset.Charset. The zero value is UTF-8.
type Charset uint8

// The supported charsets.
const (
	UTF8 Charset = iota
	Latin1
	ASCII
	UTF16
	UTF16BE
	UTF16LE
	Windows1252
)

// charsetNames lists each charset's name, and then its aliases.
var charsetNames = [...][]string{
	UTF8:        {"UTF-8", "UTF8", "unicode-1-1-utf-8"},
	Latin1:      {"ISO-8859-1", "latin1", "ISO8859_1", "ISO8859-1", "ISO_8859_1", "ISO_8859-1", "8859_1", "l1", "cp819"},
	ASCII:       {"US-ASCII", "ASCII", "us", "ISO646-US", "ANSI_X3.4-1968"},
	UTF16:       {"UTF-16", "UTF16", "UTF_16", "unicode", "UnicodeBig"},
	UTF16BE:     {"UTF-16BE", "UTF_16BE", "X-UTF-16BE", "UnicodeBigUnmarked"},
	UTF16LE:     {"UTF-16LE", "UTF_16LE", "X-UTF-16LE", "UnicodeLittleUnmarked"},
	Windows1252: {"windows-1252", "cp1252", "cp5348"},
}

func (c Charset) String() string { return charsetNames[c][0] }

// CharsetForName is Charset.forName.
func CharsetForName(name string) (Charset, error) {
	if name == "" || strings.ContainsAny(name[:1], "-+:_.") || strings.ContainsFunc(name, isIllegalInName) {
		return UTF8, IllegalCharsetNameException.New(name)
	}
	return findCharset(name, UnsupportedCharsetException)
}

func isIllegalInName(r rune) bool {
	return r >= utf8.RuneSelf || !IsLetterOrDigit(r) && !strings.ContainsRune("-+:_.", r)
}

// EncodingNamed finds a charset for the methods that take one by name.
func EncodingNamed(name string) (Charset, error) {
	return findCharset(name, UnsupportedEncodingException)
}

// otherCharset matches the families of the JVM's other charsets.
var otherCharset = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(iso|windows|cp\d|ms\d|ibm|x-|utf.?32|cesu|s(hift.)?jis|jis|euc|gb|big5|koi8|ks|tis|latin|mac)`)
})

func findCharset(name string, failure *Class) (Charset, error) {
	for charset, names := range charsetNames {
		for _, known := range names {
			if len(known) == len(name) && strings.EqualFold(known, name) {
				return Charset(charset), nil
			}
		}
	}
	if otherCharset().MatchString(name) {
		return UTF8, Unsupported("the charset " + name)
	}
	return UTF8, failure.New(name)
}

// GetBytes is String.getBytes.
func GetBytes(mem *udf.Arena, s string, charset Charset) []int8 {
	size := len(s)
	if charset.isUTF16() {
		size = 2*len(s) + 2
	}
	return Signed(charset.AppendEncoded(mem.Bytes(size), s))
}

// Decode is new String(bytes, charset).
func Decode(mem *udf.Arena, b []int8, charset Charset) string {
	return mem.String(charset.AppendDecoded(mem.Bytes(3*len(b)), Unsigned(b)))
}

const byteOrderMark = 0xFEFF

func (c Charset) isUTF16() bool { return c == UTF16 || c == UTF16BE || c == UTF16LE }

// AppendEncoded appends the bytes of s. What the charset lacks becomes '?'.
func (c Charset) AppendEncoded(buf []byte, s string) []byte {
	switch {
	case c == UTF8:
		return append(buf, WellFormed(s)...)
	case c.isUTF16():
		return c.appendUTF16(buf, s)
	}
	for r := range CodePoints(s) {
		b, ok := byte(r), r < utf8.RuneSelf || c == Latin1 && r <= 0xFF
		if !ok && c == Windows1252 && r != utf8.RuneError {
			b, ok = charmap.Windows1252.EncodeRune(r)
		}
		if !ok {
			b = '?'
		}
		buf = append(buf, b)
	}
	return buf
}

func (c Charset) appendUTF16(buf []byte, s string) []byte {
	var order binary.AppendByteOrder = binary.BigEndian
	if c == UTF16LE {
		order = binary.LittleEndian
	}
	if c == UTF16 && s != "" {
		buf = order.AppendUint16(buf, byteOrderMark)
	}
	for r := range CodePoints(s) {
		switch {
		case r >= firstSupplementary:
			buf = order.AppendUint16(order.AppendUint16(buf, highHalf(r)), lowHalf(r))
		case utf16.IsSurrogate(r):
			buf = order.AppendUint16(buf, utf8.RuneError)
		default:
			buf = order.AppendUint16(buf, uint16(r))
		}
	}
	return buf
}

// AppendDecoded appends the text of b. Malformed input becomes U+FFFD.
func (c Charset) AppendDecoded(buf, b []byte) []byte {
	switch {
	case c == UTF8:
		return appendFromUTF8(buf, b)
	case c.isUTF16():
		return c.appendFromUTF16(buf, b)
	}
	for _, unit := range b {
		r := rune(unit)
		if c == Windows1252 {
			r = charmap.Windows1252.DecodeByte(unit)
		} else if c == ASCII && r >= utf8.RuneSelf {
			r = utf8.RuneError
		}
		buf = utf8.AppendRune(buf, r)
	}
	return buf
}

func appendFromUTF8(buf, b []byte) []byte {
	if utf8.Valid(b) {
		return append(buf, b...)
	}
	for len(b) > 0 {
		r, size := utf8.DecodeRune(b)
		if r == utf8.RuneError && size == 1 {
			// Java replaces a truncated sequence, or an encoded half, as a whole.
			for size < min(len(b), halfSize) && !utf8.RuneStart(b[size]) && (b[0] == halfLead || !utf8.FullRune(b[:size+1])) {
				size++
			}
		}
		buf, b = utf8.AppendRune(buf, r), b[size:]
	}
	return buf
}

func (c Charset) appendFromUTF16(buf, b []byte) []byte {
	var order binary.ByteOrder = binary.BigEndian
	marked := c == UTF16 && len(b) >= 2
	if c == UTF16LE || marked && binary.LittleEndian.Uint16(b) == byteOrderMark {
		order = binary.LittleEndian
	}
	if marked && order.Uint16(b) == byteOrderMark {
		b = b[2:]
	}
	for len(b) > 0 {
		r, size := utf8.RuneError, len(b)
		if len(b) >= 2 && !IsHighSurrogate(order.Uint16(b)) {
			r, size = rune(order.Uint16(b)), 2
		} else if len(b) >= 4 {
			r, size = utf16.DecodeRune(rune(order.Uint16(b)), rune(order.Uint16(b[2:]))), 4
		}
		buf, b = utf8.AppendRune(buf, r), b[size:]
	}
	return buf
}
