package jtime

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// What a parser returns in place of a width.
const (
	noMatch = -1
	// badMatch fails the whole text, even inside an optional section.
	badMatch = -2
)

// parser holds the fields that a Pattern has read.
type parser struct {
	values [fieldCount]int64
	has    fieldSet
	zone   Zone
	zoned  bool
	// err is the first failure, if more is known than that the text is bad.
	err error
}

func (p *parser) failure() error {
	if p.err != nil {
		return p.err
	}
	return errUnparsed
}

// put stores a field, unless it already has another value.
func (p *parser) put(f Field, value int64) bool {
	f = f.kind()
	if p.has.has(f) {
		return p.values[f] == value
	}
	p.values[f], p.has = value, p.has|1<<f
	return true
}

// parseAll returns the width of the text that elements match.
func (p *parser) parseAll(s string, elements []element) int {
	at := 0
	for i := 0; i < len(elements); i++ {
		var width int
		switch e := &elements[i]; e.Kind {
		case Literal:
			if width = len(e.Text); !hasPrefix(s[at:], e.Text, e.fold) {
				return noMatch
			}
		case optional:
			has, zone, zoned := p.has, p.zone, p.zoned
			if width = p.parseAll(s[at:], elements[i+1:][:e.Width]); width == noMatch {
				p.has, p.zone, p.zoned, width = has, zone, zoned, 0
			}
			i += e.Width
		case defaultValue:
			p.put(e.Field, e.base)
		case zoneID, regionID, zoneName:
			width = p.parseZone(s[at:], e)
		case instantElement:
			p.put(InstantSeconds, 0) // Only a mark: resolve works it out.
			width = p.parseAll(s[at:], isoInstant)
		default:
			var value int64
			if value, width = p.parseField(s[at:], e); width > 0 && !p.put(e.Field, value) {
				return noMatch
			}
		}
		if width < 0 {
			return width
		}
		at += width
	}
	return at
}

func (p *parser) parseField(s string, e *element) (value int64, width int) {
	switch e.Kind {
	case Number:
		return e.parseNumber(s)
	case ShortYear:
		if value, width = e.parseNumber(s); width == 2 {
			value = e.base + floorMod(value-e.base, 100)
		}
		return value, width
	case Fraction:
		if digitRun(s, e.Width) < e.Width {
			return 0, noMatch
		}
		return ScanFraction(s[:e.Width]), e.Width
	case trimmedFraction:
		return e.parseFraction(s)
	case offsetElement:
		return e.offset.parse(s, e.fold)
	case gmtOffset:
		return parseGMT(s, e.Style == Full)
	}
	if e.Style == Narrow && (e.Field == MonthOfYear || e.Field == DayOfWeek) {
		p.err = jvm.Unsupported("parsing one-letter names")
		return 0, badMatch
	}
	index, width := matchName(s, e.names, e.fold)
	return int64(index) + fields[e.Field].min, width
}

// matchName finds the longest name that s starts with.
func matchName(s string, list []string, fold bool) (index, width int) {
	width = noMatch
	for i, name := range list {
		size := len(name)
		if s == "" || s[0]|0x20 != name[0]|0x20 && s[0]|name[0] < utf8.RuneSelf {
			continue
		}
		if !strings.HasPrefix(s, name) { // In another case, a letter may have another size.
			if size, _ = jvm.Offset(s, jvm.Length(name)); !fold || size < 0 || !jvm.EqualsIgnoreCase(s[:size], name) {
				continue
			}
		}
		if size > width {
			index, width = i, size
		}
	}
	return index, width
}

func (e *element) parseFraction(s string) (value int64, width int) {
	rest, hasPoint := strings.CutPrefix(s, ".")
	if e.pointless {
		rest, hasPoint = s, true
	}
	digits := digitRun(rest, e.maxWidth)
	switch {
	case !hasPoint && e.Width == 0:
		return 0, 0
	case !hasPoint || digits < e.Width:
		return 0, noMatch
	}
	if value = ScanFraction(rest[:digits]); e.base > 1 {
		value -= value % e.base
	}
	return value, len(s) - len(rest) + digits
}

func (e *element) parseNumber(s string) (value int64, width int) {
	least, most := e.Width, e.maxWidth
	if e.lenient {
		least, most = 1, 9
	}
	sign := signOf(s)
	if sign != 0 {
		allowed := e.sign == signIfWider || e.sign == signIfNegative && sign < 0 || e.lenient && e.Width != e.maxWidth
		if s, width = s[1:], 1; !allowed {
			return 0, noMatch
		}
	}
	digits := digitRun(s, most+e.reserved)
	if digits < least {
		return 0, noMatch
	}
	digits = max(least, digits-e.reserved)
	var n uint64
	for i := range digits {
		n = 10*n + uint64(s[i]-'0')
	}
	if n > math.MaxInt64 { // The last digit is left for the next element.
		n, digits = n/10, digits-1
	}
	switch {
	case sign < 0 && (n != 0 || e.lenient):
		return -int64(n), width + digits
	case sign < 0, e.sign == signIfWider && (sign > 0) != (digits > e.Width):
		return 0, noMatch
	}
	return int64(n), width + digits
}

// parseZone reads an offset, a region or, for a zoneName, an abbreviation.
func (p *parser) parseZone(s string, e *element) int {
	zone, width := zoneAt(s)
	isPlain := width > 1 && (zone.rules == nil || strings.Contains(zone.rules.id, "/"))
	if zone == (Zone{prefix: prefixUTC}) && e.Style == Short && width == len("UTC") && width < len(s) && signOf(s[width:]) == 0 {
		isPlain = false // Only at the end of a text is UTC an ID and not a name.
	}
	if e.Kind == zoneName && !isPlain && mayBeZoneName(s) {
		names, n := familyNamed(s, e.Style)
		if n < 0 || names.region == "" {
			p.err = errZoneName
			return badMatch
		}
		zone, width = Must(ZoneOf(names.region)), n
	}
	if width > 0 {
		p.zone, p.zoned = zone, true
	}
	return width
}

// zoneAt returns the longest zone ID that s starts with.
func zoneAt(s string) (zone Zone, width int) {
	prefix, rest := cutZonePrefix(s)
	if (prefix != noPrefix || signOf(s) != 0) && !strings.HasPrefix(s, "GMT0") {
		zone.prefix, width = prefix, len(s)-len(rest)
		offset, n := offsetID.parse(rest, false)
		switch {
		case n == badMatch || abs(offset) > maxOffset || n < 0 && prefix == noPrefix:
			return zone, noMatch
		case n > 1:
			zone.offset, width = int32(offset), width+n
		}
		return zone, width
	}
	for width < len(s) && width < maxRegionID && isRegionChar(s[width]) {
		width++
	}
	for ; width > 0; width-- {
		if zone, err := ZoneOf(s[:width]); err == nil {
			return zone, width
		}
	}
	return zone, noMatch
}
