package jtime

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// asker makes random questions, which crowd around the edges of the calendar.
type asker struct{ *rand.Rand }

func pick[T any](a asker, choices ...T) T { return choices[a.IntN(len(choices))] }

func (a asker) word(list string) string { return pick(a, strings.Fields(list)...) }

func (a asker) region() string {
	return a.word(`UTC UTC America/New_York America/Los_Angeles Europe/Paris Europe/London Asia/Kolkata
		America/Sao_Paulo Australia/Sydney Asia/Tokyo`)
}

func (a asker) zone() string {
	if a.IntN(4) > 0 {
		return a.region()
	}
	return a.word("Z +05:30 -08:00 -00:00:30 GMT+01:00 GMT Pacific/Apia Australia/Lord_Howe Europe/Amsterdam")
}

func (a asker) second() int64 {
	near := func(center, spread int64) int64 { return center + a.Int64N(2*spread) - spread }
	switch a.IntN(12) {
	case 0:
		return near(0, 100_000*365*secondsPerDay)
	case 1:
		return near(-1000*365*secondsPerDay, 1100*365*secondsPerDay)
	case 6:
		return near(cutoverDay*secondsPerDay, pick[int64](a, 20, 400)*secondsPerDay)
	case 7:
		return near(julianDay(1, 1, 1)*secondsPerDay, pick[int64](a, 8, 400)*secondsPerDay)
	case 2:
		return near(newYear(1990+a.Int64N(50))*secondsPerDay, 8*secondsPerDay)
	case 3, 4: // Changes of offset.
		return near(pick[int64](a, 1710054000, 1730613600, 1711846800, 1729990800, 1541300400, 1550368800, 1325239200), 26*3600) / 1800 * 1800
	case 5:
		return near(epochDay(1990+a.Int64N(50), 1+a.Int64N(12), 1)*secondsPerDay, 2*secondsPerDay)
	}
	return near(1e9, 3e9)
}

func (a asker) milli() int64 { return 1000*a.second() + pick(a, 0, a.Int64N(1000)) }

func (a asker) value(classes string) string {
	nano := pick(a, 0, a.Int64N(1000)*1e6, a.Int64N(1e6)*1e3, a.Int64N(1e9))
	return fmt.Sprint(a.word(classes), " ", a.second(), " ", nano, " ", a.zone())
}

func (a asker) amount() int64 {
	if a.IntN(8) == 0 {
		return pick(a, math.MinInt64, math.MaxInt64, a.Int64()>>a.IntN(50), -a.Int64()>>a.IntN(50))
	}
	return a.Int64N(70) - 10
}

const (
	anyClass = "date time local instant offset month zoned zoned zoned"

	commonPatterns = `yyyy-MM-dd;yyyyMMdd;yyyy-MM-dd HH:mm:ss;yyyyMMddHHmmssSSS;dd/MM/yyyy;M/d/yy;ddMMyy;yyyy-MM;MMM yyyy;HH:mm;` +
		`hh:mm a;h:mm:ss a;d MMMM yyyy;EEE, d MMM yyyy HH:mm:ss Z;dd/MMM/yyyy:HH:mm:ss Z;yyyy-MM-dd'T'HH:mm:ss.SSSXXX;` +
		`yyyy-MM-dd'T'HH:mm:ssX;EEE MMM dd HH:mm:ss zzz yyyy;YYYY-MM-dd;YYYY-ww-E;yyyyDDD;yyyy-MM-dd hh:mm;yyyy-MM-dd kk;` +
		`yyyy-MM W EEEE;G y M d;yyyy年MM月dd日;MM-dd;'o''clock' H''m;yyyy-MM-dd HH:mm zzzz`
	formatterPatterns = `;uuuu-MM-dd;uuuu-MM-dd[ HH:mm[:ss]][XXX];[yyyy/MM/dd][dd.MM.yyyy];yyyy-MM-dd HH:mm VV;yyyy-'Q'Q;Y-w-e;` +
		`uuuu-MM-dd HH:mm O;uuuu-MM-dd HH:mm ZZZZ;yyyy-MM-dd HH:mm:ss.n;yyyyMMdd A;mm:ss.SSS;hh:mm`
)

func (a asker) pattern(common, letters string) string {
	if a.IntN(3) > 0 {
		return pick(a, strings.Split(common, ";")...)
	}
	var pattern string
	for range 1 + a.IntN(5) {
		pattern += strings.Repeat(string(letters[a.IntN(len(letters))]), pick(a, 1, 1, 2, 2, 2, 3, 4, 5)) + pick(a, "", " ", "-", ":")
	}
	return pattern
}

// spoil makes up to two small mistakes in a text.
func (a asker) spoil(text string) string {
	for range pick(a, 0, 0, 1, 1, 2) {
		runes := []rune(text)
		at := a.IntN(len(runes) + 1)
		insert := pick(a, "", "", "0", "1", "2", "3", "4", "6", "9", "00", "24", "31", "60", " ", "-", "+", ":", ".", "E", "Z", "٣", "x")
		text = string(runes[:at]) + insert + string(runes[min(at+pick(a, 0, len(insert), len(insert), 1), len(runes)):])
	}
	return pick(a, text, text, text, text, text, text, strings.ToLower(text), strings.ToUpper(text))
}

func ask(parts ...any) (q question) {
	for _, part := range parts {
		q = append(q, fmt.Sprint(part))
	}
	return q
}

func (a asker) formatterQuestion() question {
	pattern := a.pattern(commonPatterns+formatterPatterns, "GuyyyQMMMLDdddFYwWEecaHHkKhmmsSAnNVzOZXx[]")
	if a.IntN(4) == 0 {
		pattern = pick(a, slices.Sorted(maps.Keys(standardFormatters))...)
	}
	if a.IntN(6) == 0 {
		pattern = "build " + a.word(`fold~dd-MMM-yyyy fold~MMM~exact~a~yyyy~day yyyy-MM-dd[~literal~HH:mm~)~hour dd/MM/~reduced
			yyyy~month~dd HH:mm:ss~fraction HH:mm:ss~(~millis~)~X iso~literal date?~[yyyy-MM-dd]~hour reduced~month~day ) hour~HH yyyy]
			HH:mm:ss~wide HH:mm:ss,~pointless d/M/~either either~MMdd yyyy-Q~quarter YYYY-ww~monday iso~+HH:mm iso~+HHMMSS`)
	}
	zone := pick(a, "", "", "", a.zone())
	if a.IntN(4) == 0 {
		return ask("format", pattern, "", zone, a.value(anyClass))
	}
	text := ask("format", pattern, "", "", a.value("zoned")).answer()
	return ask("parse", pattern, pick(a, "", "", "", "STRICT", "LENIENT"), zone, a.spoil(text), a.IntN(int(LocalDayOfWeek)), 0)
}

func (a asker) simpleQuestion() question {
	pattern := a.pattern(commonPatterns, "GyyyMMMLwWdddDEuFaKhHHkmsSzZX")
	q := ask("simpleFormat", pattern, pick(a, a.region(), a.region(), a.word("GMT+5:30 EST PST nowhere")), a.milli())
	if a.IntN(4) == 0 {
		return q
	}
	return ask("simpleParse", pattern, a.region(), pick(a, 1, 1, 0), a.spoil(q.answer()))
}

func (a asker) calendarQuestion() question {
	q := ask("calendar", a.region(), a.milli())
	for range 1 + a.IntN(5) {
		step := a.word("set set set set set set add add add add roll get get max max year unset clear strict zone weeks new")
		q = append(q, ask(step, a.IntN(17), pick(a, a.IntN(3), a.IntN(8), a.IntN(70)-20))...)
	}
	return q
}

func (a asker) question() question {
	switch a.IntN(24) {
	case 0:
		return ask("move", a.value(anyClass), a.amount(), a.IntN(15))
	case 1:
		class := a.word(anyClass)
		return ask("until", a.value(class), a.value(pick(a, class, anyClass)), a.IntN(15))
	case 2:
		return ask("get", a.value(anyClass), a.IntN(int(fieldCount)), a.IntN(49))
	case 3:
		if a.IntN(4) == 0 {
			return ask("with", a.value("time month"), a.IntN(int(DayOfQuarter)), 0, a.amount())
		}
		return ask("with", a.value("date local offset zoned"), a.IntN(int(fieldCount)), a.IntN(49), pick(a, a.Int64N(8), a.amount()))
	case 4:
		return ask("zoned", a.value("zoned"), a.value("zoned"), a.IntN(9))
	case 5:
		return ask("duration", pick(a, a.amount(), a.second()), pick(a, 0, a.second()), pick(a, a.amount(), a.second()), a.IntN(9))
	case 6:
		return ask("amount", a.spoil(a.word("PT1H30M P2DT3H4M5.5S -PT-0.25S P1Y2M3D -P2W P10D PT1,S P1DT")))
	case 7:
		return ask("zone", a.spoil(pick(a, a.zone(), a.word("GMT+8 UTC-3 UT+0130 GMT-0 GMT+0 GMT0 GMT+530 EST IST CET Etc/GMT+5 US/Eastern +1"))), a.milli())
	case 8:
		return ask("valueOf", a.region(), a.spoil(a.word("2024-02-29 1582-10-10 1500-2-9 2024-03-10")+pick(a, "", " 02:30:00", " 1:2:3.045")))
	case 9:
		return ask("legacy", a.region(), a.milli(), a.IntN(30)-9, a.IntN(50)-9, a.IntN(40)-9)
	case 10:
		return ask("default", a.spoil(a.word("2024 2024-02 --02-29")))
	case 11, 12, 13, 14:
		return a.calendarQuestion()
	case 15, 16, 17, 18:
		return a.simpleQuestion()
	}
	return a.formatterQuestion()
}
