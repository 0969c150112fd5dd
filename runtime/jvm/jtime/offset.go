package jtime

// offsetForm is a way to write an offset, such as +HH:MM.
type offsetForm struct {
	// zero stands for no offset, unless it is empty.
	zero  string
	colon bool
	// From required to allowed of the hours, minutes and seconds are written.
	required, allowed int
	// lenient parsing asks only for the hours, and takes the seconds too.
	lenient bool
}

var (
	offsetID     = offsetForm{zero: "Z", colon: true, required: 2, allowed: 3}
	offsetRFC822 = offsetForm{required: 2, allowed: 2}
)

func (f *offsetForm) appendTo(b []byte, offset int32) []byte {
	total := abs(int64(offset))
	parts := [...]int64{total / 3600, total / 60 % 60, total % 60}
	clear(parts[f.allowed:])
	if parts == [3]int64{} && f.zero != "" {
		return append(b, f.zero...)
	}
	count := f.allowed
	for count > f.required && parts[count-1] == 0 {
		count--
	}
	b = Append2(appendSign(b, offset), parts[0])
	for _, part := range parts[1:count] {
		if f.colon {
			b = append(b, ':')
		}
		b = Append2(b, part)
	}
	return b
}

func appendSign(b []byte, offset int32) []byte {
	if offset < 0 {
		return append(b, '-')
	}
	return append(b, '+')
}

// parse returns the offset that s starts with, and its width or else noMatch
// or badMatch.
func (f *offsetForm) parse(s string, fold bool) (offset int64, width int) {
	if f.zero != "" && hasPrefix(s, f.zero, fold) {
		return 0, len(f.zero)
	}
	sign := signOf(s)
	if sign == 0 {
		return 0, noMatch
	}
	required, allowed := f.required, f.allowed
	if f.lenient {
		required, allowed = 1, 3
	}
	var parts [3]int64
	count := 0
	for width = 1; count < allowed; count++ {
		at := width
		if count > 0 && f.colon {
			if at++; at > len(s) || s[at-1] != ':' {
				break
			}
		}
		if at+2 > len(s) || uint64(Scan2(s, at)) > 59 {
			break
		}
		parts[count], width = Scan2(s, at), at+2
	}
	switch {
	case count < required:
		return 0, noMatch
	case parts[0] > 23:
		return 0, badMatch
	}
	return sign * (parts[0]*3600 + parts[1]*60 + parts[2]), width
}

// appendGMT writes GMT+8, or GMT+08:00 in full.
func appendGMT(b []byte, offset int32, full bool) []byte {
	b = append(b, "GMT"...)
	switch {
	case offset == 0:
		return b
	case full:
		return offsetID.appendTo(b, offset)
	}
	start := len(b)
	b = (&offsetForm{colon: true, required: 1, allowed: 3}).appendTo(b, offset)
	if b[start+1] == '0' {
		b = append(b[:start+1], b[start+2:]...)
	}
	return b
}

// parseGMT reads what appendGMT writes. No part has an upper limit.
func parseGMT(s string, full bool) (offset int64, width int) {
	if !hasPrefix(s, "GMT", false) {
		return 0, noMatch
	}
	sign := signOf(s[3:])
	if sign == 0 {
		return 0, 3
	}
	digits := digitRun(s[4:], 2)
	width = 4 + digits
	offset = 3600 * ScanDigits(s[4:width])
	count := 1
	for scale := int64(60); scale > 0 && len(s) >= width+3 && s[width] == ':' && Scan2(s, width+1) >= 0; scale /= 60 {
		offset += scale * Scan2(s, width+1)
		width, count = width+3, count+1
	}
	if digits == 0 || full && (digits < 2 || count < 2) {
		return 0, noMatch
	}
	return sign * offset, width
}
