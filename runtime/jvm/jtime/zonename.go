package jtime

// zoneNames holds the JVM's English names for a family of regions.
type zoneNames struct {
	// The names of standard time, then of daylight time.
	short, full [2]string
	raw         int32
	// region is what DateTimeFormatter takes the names for, and legacy what
	// SimpleDateFormat does. They are empty where that is not a steady choice.
	region, legacy string
}

func family(standard, daylight, name, summer string, hours float64, region, legacy string) *zoneNames {
	return &zoneNames{
		[2]string{standard, daylight},
		[2]string{name + " Standard Time", name + " " + summer + " Time"},
		int32(hours * 3600), region, legacy,
	}
}

var (
	utcNames = &zoneNames{short: [2]string{"UTC"}, full: [2]string{"Coordinated Universal Time"}, legacy: "UTC"}
	gmtNames = &zoneNames{short: [2]string{"GMT", "BST"}, full: [2]string{"Greenwich Mean Time", "British Summer Time"}, legacy: "Europe/London"}

	zoneFamilies = []*zoneNames{
		utcNames,
		gmtNames,
		family("EST", "EDT", "Eastern", "Daylight", -5, "America/New_York", "America/New_York"),
		family("CST", "CDT", "Central", "Daylight", -6, "America/Chicago", "America/Chicago"),
		family("MST", "MDT", "Mountain", "Daylight", -7, "America/Denver", "America/Denver"),
		family("PST", "PDT", "Pacific", "Daylight", -8, "America/Los_Angeles", "America/Los_Angeles"),
		family("AKST", "AKDT", "Alaska", "Daylight", -9, "America/Juneau", "America/Anchorage"),
		family("HST", "HDT", "Hawaii-Aleutian", "Daylight", -10, "Pacific/Honolulu", "Pacific/Honolulu"),
		family("AST", "ADT", "Atlantic", "Daylight", -4, "", ""),
		family("BRT", "BRST", "Brasilia", "Summer", -3, "America/Sao_Paulo", "America/Sao_Paulo"),
		family("WET", "WEST", "Western European", "Summer", 0, "Atlantic/Canary", "Europe/Lisbon"),
		family("CET", "CEST", "Central European", "Summer", 1, "Europe/Paris", "Europe/Paris"),
		family("EET", "EEST", "Eastern European", "Summer", 2, "Europe/Bucharest", "Europe/Bucharest"),
		family("SAST", "", "South Africa", "", 2, "Africa/Johannesburg", "Africa/Johannesburg"),
		family("MSK", "MSD", "Moscow", "Summer", 3, "Europe/Moscow", ""),
		family("GST", "", "Gulf", "", 4, "", ""),
		family("IST", "IDT", "Israel", "Daylight", 2, "", "Asia/Jerusalem"),
		family("IST", "", "India", "", 5.5, "", ""),
		family("CST", "CDT", "China", "Daylight", 8, "", ""),
		family("HKT", "HKST", "Hong Kong", "Summer", 8, "Asia/Hong_Kong", "Asia/Hong_Kong"),
		family("SGT", "", "Singapore", "", 8, "Asia/Singapore", "Asia/Singapore"),
		family("JST", "JDT", "Japan", "Daylight", 9, "Asia/Tokyo", "Asia/Tokyo"),
		family("KST", "KDT", "Korean", "Daylight", 9, "Asia/Seoul", "Asia/Seoul"),
		family("AEST", "AEDT", "Australian Eastern", "Daylight", 10, "Australia/Sydney", "Australia/Sydney"),
		family("NZST", "NZDT", "New Zealand", "Daylight", 12, "Pacific/Auckland", "Pacific/Auckland"),
	}
)

// abbreviations overrides the zone database: it has none for the first few,
// and the JVM names the rest apart from their family.
var abbreviations = map[string]string{
	"America/Sao_Paulo": "BRT", "Asia/Singapore": "SGT", "Asia/Dubai": "GST",
}

var errZoneName = unmatched("this name of a time zone; use an offset or a region's ID")

// namesOf finds a region's family by the zone database's name for its standard time.
func namesOf(id, abbreviation string, raw int32) *zoneNames {
	if other, ok := abbreviations[id]; ok {
		abbreviation = other
	}
	for _, names := range zoneFamilies {
		if names.short[0] == abbreviation && names.raw == raw {
			return names
		}
	}
	return nil
}

func (n *zoneNames) in(style TextStyle) [2]string {
	if style == Full {
		return n.full
	}
	return n.short
}

func (z Zone) appendName(b []byte, daylight bool, style TextStyle) ([]byte, error) {
	var names *zoneNames
	switch {
	case z.rules != nil:
		names = z.rules.names
	case z == Zone{prefix: prefixUTC}:
		names = utcNames
	case z == Zone{prefix: prefixGMT}:
		names = gmtNames
	default:
		return z.appendTo(b), nil
	}
	season := 0
	if daylight {
		season = 1
	}
	if names == nil || names.short[season] == "" {
		return b, unmatched("the name of the time zone " + z.rules.id)
	}
	return append(b, names.in(style)[season]...), nil
}

// matchZoneName finds the name that s starts with as a whole word.
func matchZoneName(s string, style TextStyle, fold bool) (names *zoneNames, season, width int) {
	for _, names := range zoneFamilies {
		for season, name := range names.in(style) {
			if names.short[season] != "" && hasPrefix(s, name, fold) && (len(s) == len(name) || !isLetter(s[len(name)])) {
				return names, season, len(name)
			}
		}
	}
	return nil, 0, noMatch
}
