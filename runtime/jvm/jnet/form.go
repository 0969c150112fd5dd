package jnet

import (
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

var errEscape = jvm.IllegalArgumentException.New("URLDecoder: Illegal or incomplete escape (%) pattern")

// Encode is URLEncoder.encode.
func Encode(mem *udf.Arena, s string, charset jvm.Charset) string {
	const hex = "0123456789ABCDEF"
	if span(s, inForm) == len(s) {
		return s
	}
	scratch, out := mem.Bytes(len(s)), mem.Bytes(3*len(s))
	for s != "" {
		n := span(s, inForm)
		out, s = append(out, s[:n]...), s[n:]
		if rest, ok := strings.CutPrefix(s, " "); ok {
			out, s = append(out, '+'), rest
			continue
		}
		for n = 0; n < len(s) && s[n] != ' ' && classes[s[n]]&inForm == 0; {
			n++
		}
		for _, b := range charset.AppendEncoded(scratch, s[:n]) {
			out = append(out, '%', hex[b>>4], hex[b&15])
		}
		s = s[n:]
	}
	return mem.String(out)
}

// Decode is URLDecoder.decode.
func Decode(mem *udf.Arena, s string, charset jvm.Charset) (string, error) {
	if strings.IndexByte(s, '%') < 0 && strings.IndexByte(s, '+') < 0 {
		return s, nil
	}
	scratch, out := mem.Bytes(len(s)/3), mem.Bytes(len(s))
	for s != "" {
		switch s[0] {
		case '+':
			out, s = append(out, ' '), s[1:]
		case '%':
			var ok bool
			if out, s, ok = appendEscapes(out, scratch, s, charset); !ok {
				return "", errEscape
			}
		default:
			out, s = append(out, s[0]), s[1:]
		}
	}
	return mem.String(out), nil
}

// appendEscapes decodes the run of escapes that s starts with, by way of run.
func appendEscapes(out, run []byte, s string, charset jvm.Charset) (_ []byte, rest string, ok bool) {
	for s != "" && s[0] == '%' {
		if len(s) >= 3 && isHex(s[1]) && isHex(s[2]) {
			run, s = append(run, nibble(s[1])<<4|nibble(s[2])), s[3:]
			continue
		}
		// Java reads the two characters as a number, so "%+5" is an escape too.
		end, inside := jvm.Offset(s, 3)
		if end < 0 || inside {
			return out, "", false
		}
		value, err := jvm.ParseRadixQuiet[int32](s[1:end], 16)
		if err != nil || value < 0 {
			return out, "", false
		}
		run, s = append(run, byte(value)), s[end:]
	}
	return charset.AppendDecoded(out, run), s, true
}

func nibble(c byte) byte { return c&15 + c>>6*9 }
