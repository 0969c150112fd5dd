package jtime

import (
	"math/bits"

	"github.com/udfgen/udfgen/runtime/udf"
)

// Period is an amount of the calendar.
type Period struct{ Years, Months, Days int32 }

// PeriodOf returns a Period, or an error if a part does not fit an Int.
func PeriodOf(years, months, days int64) (Period, error) {
	if !fitsInt(years) || !fitsInt(months) || !fitsInt(days) {
		return Period{}, errIntOverflow
	}
	return Period{int32(years), int32(months), int32(days)}, nil
}

// PeriodUntil is Period.between.
func (d LocalDate) PeriodUntil(end LocalDate) Period {
	y1, m1, d1 := civil(d.day)
	y2, m2, d2 := civil(end.day)
	months, days := 12*(y2-y1)+m2-m1, d2-d1
	if months > 0 && days < 0 {
		months--
		previous := monthLength(YearMonth{12*y2 + m2 - 2}.split())
		days = d2 + max(previous-d1, 0)
	} else if months < 0 && days > 0 {
		months++
		days -= monthLength(y2, m2)
	}
	return Period{int32(months / 12), int32(months % 12), int32(days)}
}

// TotalMonths is toTotalMonths.
func (p Period) TotalMonths() int64 { return 12*int64(p.Years) + int64(p.Months) }

// IsNegative reports whether any part is negative.
func (p Period) IsNegative() bool { return p.Years|p.Months|p.Days < 0 }

// Get is get.
func (p Period) Get(unit Unit) (int64, error) {
	switch unit {
	case Years:
		return int64(p.Years), nil
	case Months:
		return int64(p.Months), nil
	case Days:
		return int64(p.Days), nil
	}
	return 0, errUnit
}

// With replaces the Years, Months or Days.
func (p Period) With(unit Unit, n int32) Period {
	switch unit {
	case Years:
		p.Years = n
	case Months:
		p.Months = n
	default:
		p.Days = n
	}
	return p
}

// Plus adds Years, Months or Days.
func (p Period) Plus(n int64, unit Unit) (Period, error) {
	years, months, days := int64(p.Years), int64(p.Months), int64(p.Days)
	switch unit {
	case Years:
		years += n
	case Months:
		months += n
	default:
		days += n
	}
	return PeriodOf(years, months, days)
}

// Minus subtracts Years, Months or Days.
func (p Period) Minus(n int64, unit Unit) (Period, error) { return p.Plus(negate(n), unit) }

// Add adds a multiple of other, part by part.
func (p Period) Add(other Period, times int32) (Period, error) {
	n := int64(times)
	return PeriodOf(int64(p.Years)+n*int64(other.Years), int64(p.Months)+n*int64(other.Months), int64(p.Days)+n*int64(other.Days))
}

// Times is multipliedBy.
func (p Period) Times(factor int32) (Period, error) { return Period{}.Add(p, factor) }

// Normalized carries whole years out of the months.
func (p Period) Normalized() (Period, error) {
	return PeriodOf(p.TotalMonths()/12, p.TotalMonths()%12, int64(p.Days))
}

// Hash is hashCode.
func (p Period) Hash() int32 {
	return p.Years + int32(bits.RotateLeft32(uint32(p.Months), 8)+bits.RotateLeft32(uint32(p.Days), 16))
}

// Text is toString.
func (p Period) Text(mem *udf.Arena) string {
	if p == (Period{}) {
		return "P0D"
	}
	b := appendPart(append(mem.Bytes(40), 'P'), int64(p.Years), 'Y')
	return mem.String(appendPart(appendPart(b, int64(p.Months), 'M'), int64(p.Days), 'D'))
}
