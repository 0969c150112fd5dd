package jtime

// OffsetTime is a java.time.OffsetTime.
type OffsetTime struct {
	Time   LocalTime
	Offset Zone
}

// Temporal returns t as a TemporalAccessor.
func (t OffsetTime) Temporal() Temporal {
	temporal := t.Time.Temporal()
	temporal.offset, temporal.has = t.Offset.offset, temporal.has|1<<OffsetSeconds
	return temporal
}

// OffsetTime is OffsetTime.from.
func (t Temporal) OffsetTime() (OffsetTime, error) {
	offset, err := t.Offset()
	if err == nil {
		err = t.need(1 << NanoOfDay)
	}
	return OffsetTime{t.local.Time, offset}, err
}
