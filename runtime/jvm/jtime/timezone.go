package jtime

import (
	"strings"
	"sync/atomic"
	"time"
)

// TimeZone is a java.util.TimeZone. It never changes.
type TimeZone struct {
	id   string
	zone Zone
}

var (
	utcTimeZone = &TimeZone{"UTC", Zone{prefix: prefixUTC}}
	gmtTimeZone = &TimeZone{"GMT", Zone{prefix: prefixGMT}}

	timeZoneCache   cache[*TimeZone]
	lastDefaultZone atomic.Pointer[defaultZone]
)

type defaultZone struct {
	location *time.Location
	TimeZone
}

// DefaultTimeZone is TimeZone.getDefault.
func DefaultTimeZone(local *time.Location) *TimeZone {
	if local == time.UTC {
		return utcTimeZone
	}
	return timeZoneOfLocation(local)
}

// DefaultZone is ZoneId.systemDefault.
func DefaultZone(local *time.Location) Zone { return DefaultTimeZone(local).zone }

func timeZoneOfLocation(location *time.Location) *TimeZone {
	if last := lastDefaultZone.Load(); last != nil && last.location == location {
		return &last.TimeZone
	}
	zone, err := ZoneOf(location.String())
	if err != nil {
		zone = Zone{rules: newRules(location.String(), location)}
	}
	last := &defaultZone{location, *TimeZoneOf(zone)}
	lastDefaultZone.Store(last)
	return &last.TimeZone
}

// shortIDs is ZoneId.SHORT_IDS.
var shortIDs = map[string]string{
	"ACT": "Australia/Darwin", "AET": "Australia/Sydney", "AGT": "America/Argentina/Buenos_Aires",
	"ART": "Africa/Cairo", "AST": "America/Anchorage", "BET": "America/Sao_Paulo", "BST": "Asia/Dhaka",
	"CAT": "Africa/Harare", "CNT": "America/St_Johns", "CST": "America/Chicago", "CTT": "Asia/Shanghai",
	"EAT": "Africa/Addis_Ababa", "ECT": "Europe/Paris", "IET": "America/Indiana/Indianapolis", //nolint:misspell // These are IDs.
	"IST": "Asia/Kolkata", "JST": "Asia/Tokyo", "MIT": "Pacific/Apia", "NET": "Asia/Yerevan",
	"NST": "Pacific/Auckland", "PLT": "Asia/Karachi", "PNT": "America/Phoenix", "PRT": "America/Puerto_Rico",
	"PST": "America/Los_Angeles", "SST": "Pacific/Guadalcanal", "VST": "Asia/Ho_Chi_Minh",
	"EST": "-05:00", "MST": "-07:00", "HST": "-10:00",
}

// ZoneOfShortID is ZoneId.of with ZoneId.SHORT_IDS.
func ZoneOfShortID(id string) (Zone, error) {
	if long, ok := shortIDs[id]; ok {
		id = long
	}
	return ZoneOf(id)
}

// IsTimeZone is TimeZone.getAvailableIDs.contains.
func IsTimeZone(id string) bool { return shortIDs[id] != "" || IsRegion(id) }

// TimeZoneNamed is TimeZone.getTimeZone, which takes an unknown ID for GMT.
func TimeZoneNamed(id string) *TimeZone {
	z, _ := timeZoneCache.get(id, func(id string) (*TimeZone, error) { return loadTimeZone(id), nil })
	return z
}

func loadTimeZone(id string) *TimeZone {
	if id == "UTC" {
		return utcTimeZone
	}
	if zone, err := ZoneOfShortID(id); err == nil && (zone.rules != nil || shortIDs[id] != "") {
		return &TimeZone{id, zone}
	}
	custom, ok := strings.CutPrefix(id, "GMT")
	sign := signOf(custom)
	if !ok || sign == 0 {
		return gmtTimeZone
	}
	hourText, minuteText, hasColon := strings.Cut(custom[1:], ":")
	if len(custom) == 1 || len(hourText) > 9 || hasColon && (len(hourText) > 2 || len(minuteText) != 2) {
		return gmtTimeZone
	}
	hours, minutes := ScanDigits(hourText), ScanDigits(minuteText)
	if len(hourText) > 2 {
		hours, minutes = hours/100, hours%100
	}
	if uint64(hours) > 23 || uint64(minutes) > 59 {
		return gmtTimeZone
	}
	id = string(Append2(append(Append2([]byte(id[:len("GMT+")]), hours), ':'), minutes))
	return &TimeZone{id, Zone{offset: int32(sign * (hours*3600 + minutes*60)), prefix: prefixGMT}}
}

// TimeZoneOf is TimeZone.getTimeZone for a ZoneId.
func TimeZoneOf(zone Zone) *TimeZone {
	switch {
	case zone == UTC:
		return utcTimeZone
	case zone.isOffset():
		zone.prefix = prefixGMT
	case zone.rules != nil:
		z, _ := timeZoneCache.get(zone.rules.id, func(id string) (*TimeZone, error) { return &TimeZone{id, zone}, nil })
		return z
	}
	return TimeZoneNamed(zone.ID(nil))
}

// ID is getID.
func (z *TimeZone) ID() string { return z.id }

// Zone is toZoneId.
func (z *TimeZone) Zone() (Zone, error) {
	_, err := OffsetOfSeconds(z.zone.offset)
	return z.zone, err
}

// RawOffset is getRawOffset, in milliseconds.
func (z *TimeZone) RawOffset() int32 {
	if z.zone.rules != nil {
		return 1000 * z.zone.rules.raw
	}
	return 1000 * z.zone.offset
}

func (r *rules) legacySpanAt(milli int64) span {
	if milli < 1000*legacyStart {
		return span{offset: r.raw}
	}
	return r.spanAt(floorDiv(milli, 1000))
}

// Offset is getOffset, in milliseconds.
func (z *TimeZone) Offset(milli int64) int32 {
	if z.zone.rules == nil {
		return 1000 * z.zone.offset
	}
	return 1000 * z.zone.rules.legacySpanAt(milli).offset
}

// InDaylightTime is inDaylightTime.
func (z *TimeZone) InDaylightTime(milli int64) bool {
	return z.zone.rules != nil && z.zone.rules.legacySpanAt(milli).daylight
}

// UsesDaylightTime is useDaylightTime.
func (z *TimeZone) UsesDaylightTime() bool {
	return z.InDaylightTime(1000*cycleStart) || z.InDaylightTime(1000*(cycleStart+182*secondsPerDay))
}

// DaylightSavings is getDSTSavings.
func (z *TimeZone) DaylightSavings() int32 {
	return max(z.Offset(1000*cycleStart), z.Offset(1000*(cycleStart+182*secondsPerDay))) - z.RawOffset()
}

// wall returns the milliseconds that the zone's clocks show at an instant.
func (z *TimeZone) wall(milli int64) int64 {
	if z == utcTimeZone {
		return milli
	}
	return milli + int64(z.Offset(milli))
}

// instant is the inverse of wall. Unlike java.time, it takes the later of two
// instants that share a wall time.
func (z *TimeZone) instant(wall int64) int64 {
	r := z.zone.rules
	if r == nil {
		return wall - 1000*int64(z.zone.offset)
	}
	second := floorDiv(wall, 1000)
	offset := min(r.offsetsAtWall(second))
	if second-int64(offset) < legacyStart {
		offset = r.raw
	}
	return wall - 1000*int64(offset)
}

// standardOffset is Offset without daylight time.
func (z *TimeZone) standardOffset(milli int64) int32 {
	if !z.InDaylightTime(milli) {
		return z.Offset(milli)
	}
	return 1000 * z.zone.rules.standardAt(floorDiv(milli, 1000))
}

func (z *TimeZone) names() *zoneNames {
	if z.zone.isOffset() { // EST, MST and HST have their family's names.
		names, _ := familyNamed(z.id, Short)
		return names
	}
	return z.zone.names()
}

func (z *TimeZone) appendName(b []byte, milli int64, style TextStyle) ([]byte, error) {
	switch {
	case z.zone.isOffset():
		return append(b, z.names().in(style)[0]...), nil
	case z.zone.rules == nil && len(z.id) > len("GMT"):
		return append(b, z.id...), nil
	}
	return z.zone.appendName(b, z.InDaylightTime(milli), style)
}
