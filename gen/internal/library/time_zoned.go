package library

import (
	"slices"

	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

// zonedMethods lists what ZonedDateTime and OffsetDateTime share.
func zonedMethods(class, compare string) []Method {
	return slices.Concat([]Method{
		{Sig: "getOffset: ZoneOffset", Go: "$this.Offset()"},
		{Sig: "toLocalDateTime: LocalDateTime", Go: "$this.Local"},
		{Sig: "toLocalDate: LocalDate", Go: "$this.Local.Date"},
		{Sig: "toLocalTime: LocalTime", Go: "$this.Local.Time"},
		{Sig: "toInstant: Instant", Go: "$this.Instant()"},
		{Sig: "toEpochSecond: Long", Go: "$this.EpochSecond()"},
		{Sig: "isEqual(other: " + class + "): Boolean", Go: "$this.Instant() == $other.Instant()"},
		{Sig: "`with`(clock: LocalTime): " + class, Go: "$this.WithLocal($this.Local.Date.At($clock))"},
		{Sig: "`with`(date: LocalDate): " + class, Go: "$this.WithLocal($date.At($this.Local.Time))"},
		truncatedTo(class), fieldRange("Temporal"),
	}, onReceiver("$this.Local.Date", dateGetters), onReceiver("$this.Local.Time", clockGetters),
		timeArithmetic(class, dateUnits+" "+clockUnits), timeSetters(class, dateParts+" "+clockParts),
		timeAdjusters(class), timeOrder(class, compare))
}

func zonedFactories(class, zone string) []Method {
	return []Method{
		{Sig: "of(local: LocalDateTime, in: " + zone + "): " + class, Go: "$local.AtZone($in)"},
		{Sig: "of(date: LocalDate, clock: LocalTime, in: " + zone + "): " + class, Go: "$date.At($clock).AtZone($in)"},
		{
			Sig: "of(year: Int, month: Int, day: Int, hour: Int, minute: Int, second: Int, nano: Int, in: " + zone + "): " + class,
			Go:  "jtime.ZonedOf($year, $month, $day, $hour, $minute, $second, $nano, $in)", Throws: true,
		},
	}
}

var validOffset = validInts("hours minutes seconds", func(n []int32) error {
	_, err := jtime.OffsetOf(n[0], n[1], n[2])
	return err
})

func init() {
	declare(Class{
		Name: "java.time.Instant", Go: "jtime.Instant", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: slices.Concat([]Method{
			{Sig: "getEpochSecond: Long", Go: "$this.EpochSecond()"},
			{Sig: "getNano: Int", Go: "$this.Nano()"},
			{Sig: "toEpochMilli: Long", Go: "$this.EpochMilli()", Throws: true},
			{Sig: "atZone(in: ZoneId): ZonedDateTime", Go: "$this.AtZone($in)", Throws: true},
			{Sig: "atOffset(offset: ZoneOffset): OffsetDateTime", Go: "$this.AtZone($offset)", Throws: true},
			{Sig: "`with`(field: TemporalField, value: Long): Instant", Go: "$this.With($field, $value)", Throws: true},
			truncatedTo("Instant"),
		}, timeArithmetic("Instant", "Seconds Millis Nanos"), timeOrder("Instant", "Compare"), timeHash),
		Statics: slices.Concat([]Method{
			{Sig: "ofEpochMilli(milli: Long): Instant", Go: "jtime.InstantOfMilli($milli)"},
			{Sig: "ofEpochSecond(second: Long): Instant", Go: "jtime.InstantOf($second, 0)", Throws: true},
			{Sig: "ofEpochSecond(second: Long, nanos: Long): Instant", Go: "jtime.InstantOf($second, $nanos)", Throws: true},
		}, timeConstants("Instant", "EPOCH", "(jtime.Instant{})", "MIN", "jtime.MinInstant", "MAX", "jtime.MaxInstant"),
			timeFactories("Instant", "jtime.Now()", "ISOInstant")),
	}, Class{
		Name: "java.time.ZonedDateTime", Go: "jtime.ZonedDateTime", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.Temporal()",
		Methods: append([]Method{
			{Sig: "format(formatter: DateTimeFormatter): String", Go: "$formatter.FormatZoned($mem, $this)", Throws: true, Severe: true},
			{Sig: "getZone: ZoneId", Go: "$this.Zone()"},
			{Sig: "withZoneSameInstant(in: ZoneId): ZonedDateTime", Go: "$this.Instant().AtZone($in)", Throws: true},
			{Sig: "withZoneSameLocal(in: ZoneId): ZonedDateTime", Go: "$this.WithZoneSameLocal($in)"},
			{Sig: "withEarlierOffsetAtOverlap: ZonedDateTime", Go: "$this.AtOverlap(false)"},
			{Sig: "withLaterOffsetAtOverlap: ZonedDateTime", Go: "$this.AtOverlap(true)"},
			{Sig: "withFixedOffsetZone: ZonedDateTime", Go: "$this.Fixed()"},
			{Sig: "toOffsetDateTime: OffsetDateTime", Go: "$this.Fixed()"},
		}, zonedMethods("ZonedDateTime", "Compare")...),
		Statics: slices.Concat([]Method{
			{Sig: "ofInstant(instant: Instant, in: ZoneId): ZonedDateTime", Go: "$instant.AtZone($in)", Throws: true},
		}, zonedFactories("ZonedDateTime", "ZoneId"), timeFactories("ZonedDateTime", "$now", "ISOZonedDateTime")),
	}, Class{
		Name: "java.time.OffsetDateTime", Go: "jtime.ZonedDateTime", Comparable: true, Extends: "TemporalAccessor", Upcast: "$this.FixedTemporal()",
		Methods: append([]Method{
			{Sig: "withOffsetSameInstant(offset: ZoneOffset): OffsetDateTime", Go: "$this.Instant().AtZone($offset)", Throws: true},
			{Sig: "withOffsetSameLocal(offset: ZoneOffset): OffsetDateTime", Go: "$this.WithZoneSameLocal($offset)"},
			{Sig: "atZoneSameInstant(in: ZoneId): ZonedDateTime", Go: "$this.Instant().AtZone($in)", Throws: true},
			{Sig: "atZoneSimilarLocal(in: ZoneId): ZonedDateTime", Go: "$this.WithZoneSameLocal($in)"},
			formatTemporal("FixedTemporal"),
			{Sig: "toOffsetTime: OffsetTime", Scala: "this.toLocalTime.atOffset(this.getOffset)"},
			{Sig: "toZonedDateTime: ZonedDateTime", Go: "$this"},
		}, zonedMethods("OffsetDateTime", "CompareFixed")...),
		Statics: slices.Concat([]Method{
			{Sig: "ofInstant(instant: Instant, in: ZoneId): OffsetDateTime", Go: "$instant.AtZone($in.OffsetAt($instant))", Throws: true},
		}, zonedFactories("OffsetDateTime", "ZoneOffset"), timeFactories("OffsetDateTime", "$now.Fixed()", "ISOOffsetDateTime")),
	}, Class{
		Name: "java.time.ZoneId", Go: "jtime.Zone", Comparable: true,
		Methods: []Method{
			{Sig: "getId|toString: String", Go: "$this.ID($mem)"},
			{Sig: "getRules: ZoneRules", Go: "$this"},
			{Sig: "normalized: ZoneId", Go: "$this.Normalized()"},
		},
		Statics: []Method{
			succeedsWhen(Method{Sig: "of(id: String): ZoneId", Go: "jtime.ZoneOf($id)"}, validText("id", jtime.ZoneOf)),
			{Sig: "of(id: String, aliases: ShortZoneIds): ZoneId", Go: "jtime.ZoneOfShortID($id)", Throws: true},
			{Sig: "SHORT_IDS: ShortZoneIds", Go: "struct{}{}", Doc: "Only as an argument of ZoneId.of."},
			{Sig: "ofOffset(prefix: String, offset: ZoneOffset): ZoneId", Scala: `
				if (!Seq("", "GMT", "UTC", "UT").contains(prefix)) throw new IllegalArgumentException("prefix should be GMT, UTC or UT, is: " + prefix)
				ZoneId.of(if (prefix != "" && offset == ZoneOffset.UTC) prefix else prefix + offset)`},
			{Sig: "getAvailableZoneIds(): ZoneIds", Go: "struct{}{}"},
			{Sig: "systemDefault(): ZoneId", Go: defaultZone},
			{Sig: "from(temporal: TemporalAccessor): ZoneId", Go: "$temporal.Zone()", Throws: true},
		},
	}, Class{
		Name: "udfgen.ZoneIds", Go: "struct{}",
		Methods: []Method{{Sig: "contains(id: String?): Boolean", Go: "jtime.IsRegion($id.V)"}, {Sig: "asScala: ZoneIds", Go: "$this"}},
	}, Class{
		Name: "java.time.Clock", Go: "jtime.Zone", // Only the system's, so a zone says it all.
		Methods: []Method{
			{Sig: "getZone: ZoneId", Go: "$this"},
			{Sig: "instant(): Instant", Scala: "Instant.now()"},
			{Sig: "millis(): Long", Scala: "System.currentTimeMillis()"},
		},
		Statics: []Method{
			{Sig: "system(in: ZoneId): Clock", Go: "$in"},
			{Sig: "systemUTC(): Clock", Go: "jtime.UTC"},
			{Sig: "systemDefaultZone(): Clock", Go: defaultZone},
		},
	}, Class{
		Name: "udfgen.ShortZoneIds", Go: "struct{}",
	}, Class{
		Name: "java.time.ZoneOffset", Go: "jtime.Zone", Comparable: true, Extends: "ZoneId",
		Methods: []Method{
			{Sig: "getTotalSeconds|hashCode: Int", Go: "$this.TotalSeconds()"},
			{Sig: "compareTo(other: ZoneOffset): Int", Go: "$other.TotalSeconds() - $this.TotalSeconds()"},
		},
		Statics: []Method{
			{Sig: "UTC: ZoneOffset", Go: "jtime.UTC"},
			succeedsWhen(Method{Sig: "of(id: String): ZoneOffset", Go: "jtime.ParseOffset($id)"}, validText("id", jtime.ParseOffset)),
			succeedsWhen(Method{Sig: "ofHours(hours: Int): ZoneOffset", Go: "jtime.OffsetOf($hours, 0, 0)"}, validOffset),
			succeedsWhen(Method{Sig: "ofHoursMinutes(hours: Int, minutes: Int): ZoneOffset", Go: "jtime.OffsetOf($hours, $minutes, 0)"}, validOffset),
			{Sig: "ofHoursMinutesSeconds(hours: Int, minutes: Int, seconds: Int): ZoneOffset", Go: "jtime.OffsetOf($hours, $minutes, $seconds)", Throws: true},
			{Sig: "ofTotalSeconds(seconds: Int): ZoneOffset", Go: "jtime.OffsetOfSeconds($seconds)", Throws: true},
			{Sig: "from(temporal: TemporalAccessor): ZoneOffset", Go: "$temporal.Offset()", Throws: true},
		},
	}, Class{
		Name: "java.time.zone.ZoneRules", Go: "jtime.Zone",
		Methods: []Method{
			{Sig: "getOffset(instant: Instant): ZoneOffset", Go: "$this.OffsetAt($instant)"},
			{Sig: "getOffset(local: LocalDateTime): ZoneOffset", Go: "$this.OffsetAtWall($local)"},
			{Sig: "getStandardOffset(instant: Instant): ZoneOffset", Go: "$this.StandardOffset($instant)"},
			{Sig: "getDaylightSavings(instant: Instant): java.time.Duration",
				Scala: "java.time.Duration.ofSeconds(this.getOffset(instant).getTotalSeconds - this.getStandardOffset(instant).getTotalSeconds)"},
			{Sig: "isValidOffset(local: LocalDateTime, offset: ZoneOffset): Boolean", Scala: "this.getOffset(local.toInstant(offset)) == offset"},
			{Sig: "getValidOffsets(local: LocalDateTime): FixedList[ZoneOffset]", Scala: `
				val zoned = local.atZone(this.zone)
				val offsets = List(zoned.getOffset, zoned.withLaterOffsetAtOverlap.getOffset)
				offsets.take(if (zoned.toLocalDateTime != local) 0 else if (offsets.head == offsets.last) 1 else 2).asJava`},
			{Sig: "zone: ZoneId", Go: "$this", Internal: true},
			{Sig: "isDaylightSavings(instant: Instant): Boolean", Go: "$this.IsDaylight($instant)"},
		},
	})
}
