package jtime

import (
	"slices"
	"strings"
)

// The JVM gives regions that have agreed since 1970 one history, where Go keeps
// each one's own. The regions on a line have the history of its first.
const links = `
Africa/Abidjan Africa/Accra Africa/Bamako Africa/Banjul Africa/Conakry
Africa/Abidjan Africa/Dakar Africa/Freetown Africa/Lome Africa/Nouakchott
Africa/Abidjan Africa/Ouagadougou Atlantic/Reykjavik Atlantic/St_Helena
Africa/Asmera Africa/Addis_Ababa Africa/Asmara Africa/Dar_es_Salaam Africa/Djibouti
Africa/Asmera Africa/Kampala Africa/Mogadishu Indian/Antananarivo Indian/Comoro
Africa/Asmera Indian/Mayotte
Africa/Johannesburg Africa/Maseru Africa/Mbabane
Africa/Lagos Africa/Bangui Africa/Brazzaville Africa/Douala Africa/Kinshasa
Africa/Lagos Africa/Libreville Africa/Luanda Africa/Malabo Africa/Niamey
Africa/Lagos Africa/Porto-Novo
Africa/Maputo Africa/Blantyre Africa/Bujumbura Africa/Gaborone Africa/Harare
Africa/Maputo Africa/Kigali Africa/Lubumbashi Africa/Lusaka
America/Chicago CST6CDT
America/Coral_Harbour America/Atikokan America/Cayman
America/Denver MST7MDT
America/Kralendijk America/Anguilla America/Antigua America/Aruba America/Blanc-Sablon
America/Kralendijk America/Curacao America/Dominica America/Grenada America/Guadeloupe
America/Kralendijk America/Montserrat America/Port_of_Spain America/St_Kitts America/St_Lucia
America/Kralendijk America/St_Thomas America/St_Vincent America/Tortola
America/Los_Angeles PST8PDT
America/Montreal America/Nassau
America/New_York EST5EDT
America/Phoenix America/Creston
Antarctica/South_Pole Antarctica/McMurdo
Arctic/Longyearbyen Europe/Copenhagen Europe/Oslo Europe/Stockholm
Asia/Bangkok Asia/Phnom_Penh Asia/Vientiane Indian/Christmas
Asia/Dubai Asia/Muscat Indian/Mahe Indian/Reunion
Asia/Kuching Asia/Brunei
Asia/Qatar Asia/Bahrain
Asia/Rangoon Indian/Cocos
Asia/Riyadh Antarctica/Syowa Asia/Aden Asia/Kuwait
Asia/Singapore Asia/Kuala_Lumpur
Europe/Athens EET
Europe/Belfast Europe/Guernsey Europe/Isle_of_Man Europe/Jersey
Europe/Belgrade Europe/Ljubljana Europe/Sarajevo Europe/Skopje Europe/Zagreb
Europe/Brussels CET Europe/Amsterdam Europe/Luxembourg MET
Europe/Busingen Europe/Vaduz
Europe/Lisbon WET
Europe/Paris Europe/Monaco
Indian/Maldives Indian/Kerguelen
Pacific/Guadalcanal Pacific/Pohnpei
Pacific/Guam Pacific/Saipan
Pacific/Pago_Pago Pacific/Midway
Pacific/Port_Moresby Antarctica/DumontDUrville Pacific/Chuuk
Pacific/Tarawa Pacific/Funafuti Pacific/Majuro Pacific/Wake Pacific/Wallis
`

// linkTarget returns the region whose history in Go is that of id on the JVM.
func linkTarget(id string) string {
	for line := range strings.Lines(links) {
		if regions := strings.Fields(line); slices.Contains(regions, id) {
			return regions[0]
		}
	}
	return id
}
