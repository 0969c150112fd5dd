package jtime

import (
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
)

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

func seasonless(short, full string, hours float64, region string) *zoneNames {
	return &zoneNames{short: [2]string{short}, full: [2]string{full}, raw: int32(hours * 3600), region: region, legacy: region}
}

var (
	utcNames    = &zoneNames{short: [2]string{"UTC"}, full: [2]string{"Coordinated Universal Time"}, region: "Etc/UTC", legacy: "UTC"}
	gmtNames    = &zoneNames{short: [2]string{"GMT", "BST"}, full: [2]string{"Greenwich Mean Time", "British Summer Time"}, legacy: "Europe/London"}
	irishNames  = &zoneNames{short: [2]string{"GMT", "IST"}, full: [2]string{"Greenwich Mean Time", "Irish Standard Time"}}
	taipeiNames = family("CST", "CDT", "Taipei", "Daylight", 8, "", "")

	zoneFamilies = []*zoneNames{
		utcNames,
		gmtNames,
		family("EST", "EDT", "Eastern", "Daylight", -5, "America/New_York", "America/New_York"),
		family("CST", "CDT", "Central", "Daylight", -6, "America/Chicago", "America/Chicago"),
		family("MST", "MDT", "Mountain", "Daylight", -7, "America/Denver", "America/Denver"),
		family("PST", "PDT", "Pacific", "Daylight", -8, "America/Los_Angeles", "America/Los_Angeles"),
		family("AKST", "AKDT", "Alaska", "Daylight", -9, "America/Juneau", "America/Anchorage"),
		family("HST", "HDT", "Hawaii-Aleutian", "Daylight", -10, "Pacific/Honolulu", "Pacific/Honolulu"),
		family("AST", "ADT", "Atlantic", "Daylight", -4, "America/Halifax", "America/Halifax"),
		family("BRT", "BRST", "Brasilia", "Summer", -3, "America/Sao_Paulo", "America/Sao_Paulo"),
		family("WET", "WEST", "Western European", "Summer", 0, "Atlantic/Canary", "Europe/Lisbon"),
		family("CET", "CEST", "Central European", "Summer", 1, "Europe/Paris", "Europe/Paris"),
		family("EET", "EEST", "Eastern European", "Summer", 2, "Europe/Bucharest", "Europe/Bucharest"),
		family("SAST", "", "South Africa", "", 2, "Africa/Johannesburg", "Africa/Johannesburg"),
		family("MSK", "MSD", "Moscow", "Summer", 3, "Europe/Moscow", "Europe/Minsk"),
		family("GST", "", "Gulf", "", 4, "", "Asia/Dubai"),
		family("IST", "IDT", "Israel", "Daylight", 2, "", "Asia/Jerusalem"),
		family("IST", "", "India", "", 5.5, "", ""),
		family("CST", "CDT", "China", "Daylight", 8, "", ""),
		family("HKT", "HKST", "Hong Kong", "Summer", 8, "Asia/Hong_Kong", "Asia/Hong_Kong"),
		family("SGT", "", "Singapore", "", 8, "Asia/Singapore", "Asia/Singapore"),
		family("JST", "JDT", "Japan", "Daylight", 9, "Asia/Tokyo", "Asia/Tokyo"),
		family("KST", "KDT", "Korean", "Daylight", 9, "Asia/Seoul", "Asia/Seoul"),
		family("AEST", "AEDT", "Australian Eastern", "Daylight", 10, "Australia/Sydney", "Australia/Sydney"),
		family("NZST", "NZDT", "New Zealand", "Daylight", 12, "Pacific/Auckland", "Pacific/Auckland"),
		family("NST", "NDT", "Newfoundland", "Daylight", -3.5, "America/St_Johns", "America/St_Johns"),
		family("AWST", "AWDT", "Australian Western", "Daylight", 8, "Australia/Perth", "Australia/Perth"),
		family("ACST", "ACDT", "Australian Central", "Daylight", 9.5, "", "ACT"),
		family("PKT", "PKST", "Pakistan", "Summer", 5, "Asia/Karachi", "PLT"),
		family("WAT", "", "West Africa", "", 1, "Africa/Lagos", "Africa/Lagos"),
		family("ART", "ARST", "Argentina", "Summer", -3, "America/Argentina/Buenos_Aires", "America/Jujuy"),
		family("COT", "", "Colombia", "", -5, "America/Bogota", "America/Bogota"),
		family("PET", "", "Peru", "", -5, "America/Lima", "America/Lima"),
		family("CLT", "CLST", "Chile", "Summer", -4, "", "America/Santiago"),
		family("AST", "", "Arabian", "", 3, "", ""),
		family("IRST", "IRDT", "Iran", "Daylight", 3.5, "Asia/Tehran", "Asia/Tehran"),
		family("BDT", "", "Bangladesh", "", 6, "Asia/Dhaka", "BST"),
		family("PST", "", "Philippine", "", 8, "", ""),
		family("CHAST", "CHADT", "Chatham", "Daylight", 12.75, "", ""),
		family("LHST", "LHDT", "Lord Howe", "Daylight", 10.5, "", ""),
		family("WSST", "WSDT", "Apia", "Daylight", 13, "", ""),
		family("SST", "", "Samoa", "", -11, "", ""),
		family("ChST", "", "Chamorro", "", 10, "", ""),
		family("FJT", "FJST", "Fiji", "Summer", 12, "", ""),
		family("UZT", "UZST", "Uzbekistan", "Summer", 5, "", ""),
		family("UYT", "UYST", "Uruguay", "Summer", -3, "", ""),
		family("AZOT", "AZOST", "Azores", "Summer", -1, "", ""),
		seasonless("VET", "Venezuela Time", -4, ""),
		seasonless("AFT", "Afghanistan Time", 4.5, ""),
		seasonless("MMT", "Myanmar Time", 6.5, ""),
		seasonless("LINT", "Line Islands Time", 14, ""),
		seasonless("TRT", "Turkey Time", 3, "Europe/Istanbul"),
		seasonless("CAT", "Central Africa Time", 2, "Africa/Maputo"),
		seasonless("EAT", "East Africa Time", 3, "Africa/Nairobi"),
		seasonless("NPT", "Nepal Time", 5.75, "Asia/Kathmandu"),
		seasonless("ICT", "Indochina Time", 7, "Asia/Bangkok"),
		seasonless("WIB", "Western Indonesia Time", 7, "Asia/Jakarta"),
		seasonless("MYT", "Malaysia Time", 8, "Asia/Kuching"),
	}
)

// abbreviations overrides the zone database, which gives some regions a number
// for a name. Those left empty have names of their own on the JVM.
var abbreviations = map[string]string{
	"America/Sao_Paulo": "BRT", "Asia/Singapore": "SGT", "Asia/Dubai": "GST",
	"America/Argentina/Buenos_Aires": "ART", "America/Bogota": "COT", "America/Lima": "PET", "America/Santiago": "CLT",
	"Asia/Riyadh": "AST", "Asia/Qatar": "AST", "Asia/Tehran": "IRST", "Asia/Dhaka": "BDT", "Europe/Istanbul": "TRT",
	"Asia/Kathmandu": "NPT", "Asia/Bangkok": "ICT", "Asia/Ho_Chi_Minh": "ICT", "Asia/Kuala_Lumpur": "MYT",
	"Pacific/Chatham": "CHAST", "Australia/Lord_Howe": "LHST", "Pacific/Apia": "WSST", "Pacific/Fiji": "FJT",
	"Asia/Tashkent": "UZT", "America/Montevideo": "UYT", "Atlantic/Azores": "AZOT", "America/Caracas": "VET",
	"Asia/Kabul": "AFT", "Asia/Yangon": "MMT", "Pacific/Kiritimati": "LINT", "Asia/Colombo": "IST", "Asia/Muscat": "GST",
	"Asia/Kuwait": "AST", "Asia/Baghdad": "AST", "Europe/Minsk": "MSK", "Asia/Katmandu": "NPT", "Asia/Saigon": "ICT",
	"America/Buenos_Aires": "ART", "Brazil/East": "BRT", "Singapore": "SGT",
	"America/Adak": "", "America/Atka": "", "US/Aleutian": "", "Pacific/Johnston": "",
	"America/Hermosillo": "", "America/Mazatlan": "", "Mexico/BajaSur": "", "America/Santa_Isabel": "",
	"Asia/Famagusta": "", "Europe/Volgograd": "", "Eire": "",
	"MET": "",
}

var errZoneName = jvm.Unsupported("this name of a time zone; use an offset or a region's ID")

// namesOf finds a region's family by the zone database's name for its standard time.
func namesOf(id, abbreviation string, raw int32) *zoneNames {
	switch id {
	case "Europe/Dublin":
		return irishNames
	case "Asia/Taipei":
		return taipeiNames
	}
	if strings.HasPrefix(id, "Etc/GMT") && raw != 0 {
		name := string(appendGMT(nil, raw, true))
		return seasonless(name, name, 0, "")
	}
	if other, ok := abbreviations[id]; ok {
		abbreviation = other
	}
	for _, names := range zoneFamilies {
		if names.short[0] == abbreviation && names.raw == raw {
			if id == abbreviation && strings.HasSuffix(id, "ET") { // The zone CET has "Central European Time".
				own := *names
				own.full[0] = strings.Replace(own.full[0], " Standard", "", 1)
				return &own
			}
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

// names returns nil for an offset, and for a region whose names are not known.
func (z Zone) names() *zoneNames {
	switch {
	case z.rules != nil:
		return z.rules.names
	case z == Zone{prefix: prefixUTC}:
		return utcNames
	case z == Zone{prefix: prefixGMT}:
		return gmtNames
	}
	return nil
}

func (z Zone) appendName(b []byte, daylight bool, style TextStyle) ([]byte, error) {
	names, season := z.names(), 0
	if daylight {
		season = 1
	}
	switch {
	case names == nil && z.rules == nil:
		return z.appendTo(b), nil
	case names == nil || names.short[season] == "":
		return b, jvm.Unsupported("the name of the time zone " + z.rules.id)
	}
	return append(b, names.in(style)[season]...), nil
}

// match finds the name that s starts with, as a whole word.
func (n *zoneNames) match(s string, style TextStyle, fold bool) (season, width int) {
	for season, name := range n.in(style) {
		if n.short[season] != "" && hasPrefix(s, name, fold) && (len(s) == len(name) || !isLetter(s[len(name)])) {
			return season, len(name)
		}
	}
	return 0, noMatch
}

// matchAny is match in any style and letter case. Nil names match nothing.
func (n *zoneNames) matchAny(s string) (season, width int) {
	if n == nil {
		return 0, noMatch
	}
	if season, width = n.match(s, Short, true); width > 0 {
		return season, width
	}
	return n.match(s, Full, true)
}

// otherShortNames are what DateTimeFormatter makes of some names that are no family's own.
// The JVM does take BST for Bougainville, and IST for Iceland.
var otherShortNames = []*zoneNames{
	seasonless("ET", "", 0, "America/New_York"), seasonless("CT", "", 0, "America/Chicago"),
	seasonless("PT", "", 0, "America/Los_Angeles"), seasonless("BST", "", 0, "Pacific/Bougainville"), seasonless("IST", "", 0, "Africa/Abidjan"),
}

// familyNamed finds the first family with a name that s starts with.
func familyNamed(s string, style TextStyle) (names *zoneNames, width int) {
	for _, names := range otherShortNames {
		if _, width := names.match(s, Short, false); width > 0 && style == Short {
			return names, width
		}
	}
	for _, names := range zoneFamilies {
		if _, width := names.match(s, style, false); width > 0 {
			return names, width
		}
	}
	return nil, noMatch
}

// mayBeZoneName rules out text that starts with none of the JVM's names. Its
// long names have the word Time, and nearly all short ones a T among five letters.
func mayBeZoneName(s string) bool {
	if len(s) < 2 || !isLetter(s[0]) {
		return false
	}
	for i := 1; i < min(len(s), 5) && isLetter(s[i]); i++ {
		if s[i]|0x20 == 't' {
			return true
		}
	}
	for at := range s {
		if hasPrefix(s[at:], " Time", true) {
			return true
		}
	}
	return hasPrefix(s, "MSK", true) || hasPrefix(s, "MSD", true) || hasPrefix(s, "WIB", true)
}
