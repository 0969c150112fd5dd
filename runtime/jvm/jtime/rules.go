package jtime

import (
	"math"
	"slices"
	"time"
)

const (
	// Transitions are listed up to the end of a 400-year cycle, in which they
	// only recur. Later instants fold back into that cycle.
	cycleStart   = 4_102_444_800 // 2100-01-01
	cycleSeconds = daysPerCycle * secondsPerDay
	indexStart   = -5_364_662_400 // 1800-01-01, before any transition.
	bucketShift  = 22             // A bucket of the index spans 48 days.

	// java.util.TimeZone knows nothing before 1900.
	legacyStart = -2_208_988_800
)

// rules holds a region's offsets, indexed for a look-up in constant time.
type rules struct {
	id string
	// spans ends with a sentinel that never starts.
	spans []span
	// index gives the span in force at the start of each bucket.
	index []uint16
	// raw is today's standard offset.
	raw int32
	// names is nil if the JVM's names for the region are not known.
	names *zoneNames
}

// span is a stretch of time with one offset.
type span struct {
	start    int64
	offset   int32
	daylight bool
}

func newRules(id string, location *time.Location) *rules {
	r := &rules{id: id}
	const end = cycleStart + cycleSeconds + 2*secondsPerDay
	for at := time.Unix(indexStart, 0).In(location); at.Unix() < end; {
		_, offset := at.Zone()
		next := span{at.Unix(), int32(offset), at.IsDST()}
		if n := len(r.spans); n == 0 || r.spans[n-1].offset != next.offset || r.spans[n-1].daylight != next.daylight {
			r.spans = append(r.spans, next)
		}
		_, until := at.ZoneBounds()
		if until.IsZero() {
			break
		}
		if !until.After(at) { // Go ends a leap year's last span a day early.
			until = at.Add(24 * time.Hour)
		}
		at = until
	}
	for i := 1; i < len(r.spans)-1; i++ {
		// Where Go has a winter time below the standard, the JVM has a summer time above it.
		if this, next := &r.spans[i], &r.spans[i+1]; this.daylight && !next.daylight && this.offset < next.offset {
			this.daylight, next.daylight = false, true
			i++
		}
	}
	r.spans[0].start = math.MinInt64 / 2
	r.spans = append(r.spans, span{start: math.MaxInt64 / 2})
	r.index = make([]uint16, (end-indexStart)>>bucketShift+1)
	current := 0
	for bucket := range r.index {
		for r.spans[current+1].start <= indexStart+int64(bucket)<<bucketShift {
			current++
		}
		r.index[bucket] = uint16(current)
	}

	winter, summer := r.spanAt(cycleStart), r.spanAt(cycleStart+182*secondsPerDay)
	if summer.offset < winter.offset {
		winter = summer
	}
	r.raw = winter.offset
	abbreviation, _ := time.Unix(max(winter.start, cycleStart), 0).In(location).Zone()
	r.names = namesOf(id, abbreviation, r.raw)
	return r
}

func fold(second int64) int64 {
	if second >= cycleStart+cycleSeconds {
		return cycleStart + (second-cycleStart)%cycleSeconds
	}
	return max(second, indexStart+secondsPerDay)
}

// find returns the position of the span that holds a folded second.
func (r *rules) find(second int64) int {
	i := int(r.index[(second-indexStart)>>bucketShift])
	for r.spans[i+1].start <= second {
		i++
	}
	return i
}

func (r *rules) spanAt(second int64) span { return r.spans[r.find(fold(second))] }

// standardAt returns the offset without daylight time.
func (r *rules) standardAt(second int64) int32 {
	i := r.find(fold(second))
	for i > 0 && r.spans[i].daylight {
		i--
	}
	return r.spans[i].offset
}

// changedAt returns the last transition up to second.
func (r *rules) changedAt(second int64) int64 {
	return r.spanAt(second).start + second - fold(second)
}

// offsetsAtWall returns the offsets before and after the transition that
// skipped or repeated a wall time. They are equal for any other wall time.
func (r *rules) offsetsAtWall(wall int64) (before, after int32) {
	wall = fold(wall)
	for i := r.find(wall - secondsPerDay); ; i++ {
		this, next := r.spans[i], r.spans[i+1]
		if wall < next.start+int64(min(this.offset, next.offset)) {
			return this.offset, this.offset
		}
		if wall < next.start+int64(max(this.offset, next.offset)) {
			return this.offset, next.offset
		}
	}
}

func (r *rules) isFixed() bool {
	return !slices.ContainsFunc(r.spans[:len(r.spans)-1], func(s span) bool { return s.offset != r.raw })
}
