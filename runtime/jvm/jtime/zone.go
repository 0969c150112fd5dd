package jtime

import (
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // A job binary runs where no zone files are installed.

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

const (
	maxOffset   = 18 * 3600
	maxRegionID = 32
)

// Zone is a ZoneId: a region, or an offset with or without a prefix. Regions
// are interned, so == is equals.
type Zone struct {
	rules  *rules
	offset int32
	prefix zonePrefix
}

type zonePrefix uint8

const (
	noPrefix zonePrefix = iota
	prefixUTC
	prefixGMT
	prefixUT
)

var zonePrefixes = [...]string{"", "UTC", "GMT", "UT"}

// UTC is ZoneOffset.UTC.
var UTC = Zone{}

var (
	errZoneID        = jvm.DateTimeException.New("Invalid ID for ZoneId, invalid format")
	errUnknownRegion = jvm.ZoneRulesException.New("Unknown time-zone ID")
)

// OffsetOfSeconds is ZoneOffset.ofTotalSeconds.
func OffsetOfSeconds(seconds int32) (Zone, error) {
	if seconds < -maxOffset || seconds > maxOffset {
		return UTC, errOffsetRange
	}
	return Zone{offset: seconds}, nil
}

// OffsetOf is ZoneOffset.ofHoursMinutesSeconds.
func OffsetOf(hours, minutes, seconds int32) (Zone, error) {
	mixed := min(hours, minutes, seconds) < 0 && max(hours, minutes, seconds) > 0
	if mixed || abs(int64(hours)) > 18 || abs(int64(minutes)) > 59 || abs(int64(seconds)) > 59 {
		return UTC, errOffsetRange
	}
	return OffsetOfSeconds(hours*3600 + minutes*60 + seconds)
}

// ParseOffset is ZoneOffset.of.
func ParseOffset(id string) (Zone, error) {
	var hours, minutes, seconds int64
	switch {
	case id == "Z":
		return UTC, nil
	case len(id) == 2 || len(id) == 3:
		hours = ScanDigits(id[1:])
	case len(id) == 5:
		hours, minutes = Scan2(id, 1), Scan2(id, 3)
	case len(id) == 6 && id[3] == ':':
		hours, minutes = Scan2(id, 1), Scan2(id, 4)
	case len(id) == 7:
		hours, minutes, seconds = Scan2(id, 1), Scan2(id, 3), Scan2(id, 5)
	case len(id) == 9 && id[3] == ':' && id[6] == ':':
		hours, minutes, seconds = Scan2(id, 1), Scan2(id, 4), Scan2(id, 7)
	default:
		return UTC, errZoneID
	}
	sign := signOf(id)
	if sign == 0 || hours|minutes|seconds < 0 {
		return UTC, errZoneID
	}
	return OffsetOf(int32(sign*hours), int32(sign*minutes), int32(sign*seconds))
}

// signOf returns 1 or -1 if s starts with a sign, and else 0.
func signOf(s string) int64 {
	switch {
	case s == "":
	case s[0] == '+':
		return 1
	case s[0] == '-':
		return -1
	}
	return 0
}

func cutZonePrefix(id string) (zonePrefix, string) {
	for prefix := prefixUTC; prefix <= prefixUT; prefix++ {
		if rest, ok := strings.CutPrefix(id, zonePrefixes[prefix]); ok {
			return prefix, rest
		}
	}
	return noPrefix, id
}

// ZoneOf is ZoneId.of.
func ZoneOf(id string) (Zone, error) {
	prefix, rest := cutZonePrefix(id)
	switch {
	case prefix != noPrefix && rest == "":
		return Zone{prefix: prefix}, nil
	case len(id) <= 1 || signOf(rest) != 0:
		zone, err := ParseOffset(rest)
		zone.prefix = prefix
		return zone, err
	}
	region, err := regionCache.get(id, loadRegion)
	return Zone{rules: region}, err
}

// IsRegion is ZoneId.getAvailableZoneIds.contains.
func IsRegion(id string) bool {
	zone, err := ZoneOf(id)
	return err == nil && (zone.rules != nil || id == "UTC" || id == "GMT")
}

var (
	regionCache cache[*rules]
	regions     sync.Map
)

func isRegionChar(c byte) bool {
	return isLetter(c) || isDigit(c) || strings.IndexByte("~/._+-", c) >= 0
}

func loadRegion(id string) (*rules, error) {
	for i := range len(id) {
		if !isRegionChar(id[i]) || !isLetter(id[0]) {
			return nil, errZoneID
		}
	}
	if known, ok := regions.Load(id); ok {
		return known.(*rules), nil //nolint:forcetypeassert // Only rules are stored.
	}
	if !couldBeRegion(id) {
		return nil, errUnknownRegion
	}
	location, err := time.LoadLocation(linkTarget(id))
	if err != nil {
		return nil, errUnknownRegion
	}
	known, _ := regions.LoadOrStore(id, newRules(id, location))
	return known.(*rules), nil //nolint:forcetypeassert // Only rules are stored.
}

// couldBeRegion rules out what Go would load and the JVM would not: the
// machine's own zone, other files beside the zones, and other spellings of a path.
func couldBeRegion(id string) bool {
	switch id {
	case "Local", "Factory", "ROC", "EST", "MST", "HST":
		return false
	}
	for part := range strings.SplitSeq(id, "/") {
		if part == "" || part[0] < 'A' || part[0] > 'Z' {
			return false
		}
	}
	return len(id) <= maxRegionID
}

func (z Zone) isOffset() bool { return z.rules == nil && z.prefix == noPrefix }

func (z Zone) offsetAt(second int64) int32 {
	if z.rules == nil {
		return z.offset
	}
	return z.rules.spanAt(second).offset
}

// OffsetAt is ZoneRules.getOffset for an instant.
func (z Zone) OffsetAt(i Instant) Zone { return Zone{offset: z.offsetAt(i.second)} }

// OffsetAtWall is ZoneRules.getOffset for a wall time.
func (z Zone) OffsetAtWall(t LocalDateTime) Zone {
	if z.rules != nil {
		z.offset, _ = z.rules.offsetsAtWall(t.wallSecond())
	}
	return Zone{offset: z.offset}
}

// IsDaylight is ZoneRules.isDaylightSavings.
func (z Zone) IsDaylight(i Instant) bool { return z.rules != nil && z.rules.spanAt(i.second).daylight }

// StandardOffset is ZoneRules.getStandardOffset.
func (z Zone) StandardOffset(i Instant) Zone {
	if z.rules == nil {
		return Zone{offset: z.offset}
	}
	return Zone{offset: z.rules.standardAt(i.second)}
}

// Normalized returns a zone whose offset never changes as that offset.
func (z Zone) Normalized() Zone {
	if z.rules != nil && !z.rules.isFixed() {
		return z
	}
	return Zone{offset: z.offsetAt(0)}
}

// TotalSeconds is ZoneOffset.getTotalSeconds.
func (z Zone) TotalSeconds() int32 { return z.offset }

// ID is getId.
func (z Zone) ID(mem *udf.Arena) string {
	if z.rules != nil {
		return z.rules.id
	}
	return mem.String(z.appendTo(mem.Bytes(12)))
}

func (z Zone) appendTo(b []byte) []byte {
	if z.rules != nil {
		return append(b, z.rules.id...)
	}
	b = append(b, zonePrefixes[z.prefix]...)
	if z.offset == 0 && z.prefix != noPrefix {
		return b
	}
	return offsetID.appendTo(b, z.offset)
}
