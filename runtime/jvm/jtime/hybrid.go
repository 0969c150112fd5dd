package jtime

// The classes of java.util and java.sql use the Julian calendar up to
// 1582-10-04, and the Gregorian from the next day, 1582-10-15.
const (
	cutoverYear     = 1582
	cutoverDay      = -141_427
	julianShiftDays = 1461*shiftYears/4 + 719_470
)

func julianDay(year, month, dayOfMonth int64) int64 {
	y, day := toMarch(year, month, dayOfMonth)
	return int64(1461*y/4) + day - julianShiftDays
}

// hybridCivil is civil in the hybrid calendar.
func hybridCivil(day int64) (year, month, dayOfMonth int64) {
	if day >= cutoverDay {
		return civil(day)
	}
	quarters := 4*uint64(day+julianShiftDays) + 3
	return fromMarch(int64(quarters/1461)-shiftYears, uint32(quarters%1461/4))
}

// hybridDay is epochDay in the hybrid calendar. The month and the day may
// overflow, and a day that the cutover skipped is read as Julian.
func hybridDay(year, month, dayOfMonth int64) int64 {
	inYear, month := YearMonth{12*year + month - 1}.split()
	gregorian := epochDay(inYear, month, dayOfMonth)
	if gregorian >= cutoverDay && year >= cutoverYear {
		return gregorian
	}
	return julianDay(inYear, month, dayOfMonth)
}

func hybridMonthLength(year, month int64) int64 {
	if year < cutoverYear && month == 2 && year&3 == 0 {
		return 29
	}
	return monthLength(year, month)
}

// toHybrid returns the day that has, in the hybrid calendar, the fields that day
// has in the Gregorian. Spark moves the days that the cutover skipped to its end.
func toHybrid(day int64) int64 {
	if day >= cutoverDay {
		return day
	}
	return min(julianDay(civil(day)), cutoverDay)
}

// fromHybrid is the inverse of toHybrid. A Julian leap day becomes 1 March.
func fromHybrid(day int64) int64 {
	if day >= cutoverDay {
		return day
	}
	return epochDay(hybridCivil(day))
}
