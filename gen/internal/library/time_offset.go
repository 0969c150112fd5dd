package library

import (
	"slices"
	"strings"
)

// onLocalTime declares the methods of OffsetTime that change only its LocalTime.
func onLocalTime() (methods []Method) {
	add := func(name, params, args string) {
		methods = append(methods, Method{Sig: name + "(" + params + "): OffsetTime", Scala: "this.toLocalTime." + name + "(" + args + ").atOffset(this.getOffset)"})
	}
	for unit := range strings.FieldsSeq(clockUnits) {
		add("plus"+unit, "n: Long", "n")
		add("minus"+unit, "n: Long", "n")
		add("with"+strings.TrimSuffix(unit, "s"), "n: Int", "n")
	}
	for _, name := range []string{"plus", "minus"} {
		add(name, "n: Long, unit: TemporalUnit", "n, unit")
		add(name, "amount: java.time.Duration", "amount")
	}
	add("truncatedTo", "unit: TemporalUnit", "unit")
	return methods
}

func init() {
	declare(Class{
		Name:    "java.time.LocalTime",
		Methods: []Method{{Sig: "atOffset(offset: ZoneOffset): OffsetTime", Go: "(jtime.OffsetTime{Time: $this, Offset: $offset})"}},
	}, Class{
		Name: "java.time.OffsetTime", Go: "jtime.OffsetTime", Comparable: true,
		Methods: slices.Concat([]Method{
			{Sig: "toLocalTime: LocalTime", Go: "$this.Time"},
			{Sig: "getOffset: ZoneOffset", Go: "$this.Offset"},
			{Sig: "atDate(date: LocalDate): OffsetDateTime", Scala: "date.atTime(this.toLocalTime).atOffset(this.getOffset)"},
			{Sig: "anchored: OffsetDateTime", Scala: "this.atDate(LocalDate.EPOCH)", Internal: true},
			{Sig: "withOffsetSameInstant(offset: ZoneOffset): OffsetTime", Scala: "this.anchored.withOffsetSameInstant(offset).toOffsetTime"},
			{Sig: "withOffsetSameLocal(offset: ZoneOffset): OffsetTime", Scala: "this.toLocalTime.atOffset(offset)"},
			{Sig: "isBefore(other: OffsetTime): Boolean", Scala: "this.anchored.isBefore(other.anchored)"},
			{Sig: "isAfter(other: OffsetTime): Boolean", Scala: "this.anchored.isAfter(other.anchored)"},
			{Sig: "isEqual(other: OffsetTime): Boolean", Scala: "this.anchored.isEqual(other.anchored)"},
			{Sig: "toString: String", Scala: `"" + this.toLocalTime + this.getOffset`},
			formatTemporal("Temporal"),
		}, onReceiver("$this.Time", clockGetters), onLocalTime()),
		Statics: append([]Method{
			{Sig: "of(clock: LocalTime, offset: ZoneOffset): OffsetTime", Scala: "clock.atOffset(offset)"},
			{Sig: "of(hour: Int, minute: Int, second: Int, nano: Int, offset: ZoneOffset): OffsetTime", Scala: "LocalTime.of(hour, minute, second, nano).atOffset(offset)"},
			{Sig: "ofInstant(instant: Instant, in: ZoneId): OffsetTime", Scala: "OffsetDateTime.ofInstant(instant, in).toOffsetTime"},
		}, timeFactories("OffsetTime", "jtime.Must($now.Temporal().OffsetTime())", "ISOOffsetTime")...),
	})
}
