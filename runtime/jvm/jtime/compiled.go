package jtime

// Code is a literal pattern that the generator compiled to Go. It covers the
// pattern but for an offset at its end, and the years from 1600 to 9999; the
// general printers and parsers do the rest.
type Code struct {
	// Append writes t.
	Append func(b []byte, t LocalDateTime) []byte
	// Scan, unless nil, reads the start of a text that has the usual widths and
	// valid fields.
	Scan func(s string) (t LocalDateTime, rest string, ok bool)
}

const (
	firstCompiledYear = 1600
	firstCompiledDay  = -135_140
	lastCompiledDay   = 2_932_896
)

func (c *Code) prints(d LocalDate) bool {
	return c.Append != nil && firstCompiledDay <= d.day && d.day <= lastCompiledDay
}

func (c *Code) scan(s string) (t LocalDateTime, rest string, ok bool) {
	if c.Scan != nil {
		t, rest, ok = c.Scan(s)
	}
	return
}

// Scanned ends a Scan. It fails if a field is negative or out of range.
func Scanned(year, month, day, hour, minute, second, nano int64) (LocalDateTime, bool) {
	if year < firstCompiledYear || uint64(month-1) > 11 || uint64(day-1) >= uint64(monthLength(year, month)) ||
		uint64(hour) > 23 || uint64(minute) > 59 || uint64(second) > 59 || nano < 0 {
		return LocalDateTime{}, false
	}
	nano += ((hour*60+minute)*60 + second) * nanosPerSecond
	return LocalDateTime{LocalDate{epochDay(year, month, day)}, LocalTime{nano}}, true
}

// monthSlots finds a month by a perfect hash of its short name.
var monthSlots = func() (slots [32]uint8) {
	for i, name := range monthNames[Short] {
		slots[(name[1]+name[2])%32] = uint8(i)
	}
	return slots
}()

// ScanMonth reads a month's three letters at s[i], or returns 0.
func ScanMonth(s string, i int) int64 {
	month := monthSlots[(s[i+1]+s[i+2])%32]
	if s[i:i+3] != monthNames[Short][month][:3] {
		return 0
	}
	return int64(month) + 1
}

// ScanClockHour joins an hour from 1 to 12 with AM or PM, or returns -1.
func ScanClockHour(hour int64, half string) int64 {
	switch {
	case hour < 1 || hour > 12:
	case half == "AM":
		return hour % 12
	case half == "PM":
		return hour%12 + 12
	}
	return -1
}

// AmPm names the half of the day that an hour is in.
func AmPm(hour int64) string { return amPmNames[hour/12] }

// Value returns a field of the date or the time.
func (t LocalDateTime) Value(f Field) int64 {
	if timeFields.has(f) {
		return t.Time.get(f)
	}
	return t.Date.get(f)
}

// Piece is one step of a pattern, as the generator sees it.
type Piece struct {
	Kind  PieceKind
	Field Field
	// Width is the least number of digits.
	Width int
	Style TextStyle
	Text  string
}

// PieceKind says what a Piece writes.
type PieceKind uint8

// The pieces that the generator can compile.
const (
	Literal PieceKind = iota
	Number
	// ShortYear is the last two digits of a year.
	ShortYear
	// Fraction is the leading digits of the nanoseconds.
	Fraction
	Name
)
