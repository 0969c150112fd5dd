package jformat

import (
	"math"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/udf"
)

// DecimalFormat is a java.text.DecimalFormat.
type DecimalFormat struct {
	pattern
	symbols     Symbols
	mode        roundingMode
	integerOnly bool
}

// NewDecimalFormat parses a pattern.
func NewDecimalFormat(text string) (*DecimalFormat, error) {
	f := &DecimalFormat{symbols: locales[0].symbols(), mode: halfEven}
	return f, f.ApplyPattern(text)
}

// MustDecimalFormat parses a pattern that is known to be valid.
func MustDecimalFormat(text string) *DecimalFormat {
	f, err := NewDecimalFormat(text)
	if err != nil {
		panic(err)
	}
	return f
}

// Style selects one of NumberFormat's instances.
type Style int

// The styles.
const (
	NumberStyle Style = iota
	IntegerStyle
	PercentStyle
	CurrencyStyle
)

var instances = func() (all [len(locales)][CurrencyStyle + 1]DecimalFormat) {
	for i := range locales {
		c := &locales[i]
		for style, text := range []string{"#,##0.###", "#,##0", c.percentPattern, c.currencyPattern} {
			all[i][style] = *MustDecimalFormat(text)
			all[i][style].symbols, all[i][style].integerOnly = c.symbols(), Style(style) == IntegerStyle
		}
	}
	return all
}()

// Instance is NumberFormat.getInstance and its kin.
func Instance(style Style, locale jvm.Locale) *DecimalFormat {
	f := instances[indexOf(locale)][style]
	return &f
}

// Clone returns a copy that can be changed.
func (f *DecimalFormat) Clone() *DecimalFormat {
	clone := *f
	return &clone
}

// ApplyPattern replaces the pattern.
func (f *DecimalFormat) ApplyPattern(text string) error {
	p, err := parsePattern(text)
	if err == nil {
		f.pattern = p
	}
	return err
}

// SetSymbols takes a copy of symbols.
func (f *DecimalFormat) SetSymbols(symbols *Symbols) { f.symbols = *symbols }

// Symbols returns a copy of the symbols.
func (f *DecimalFormat) Symbols() *Symbols {
	symbols := f.symbols
	return &symbols
}

// SetRoundingMode takes the ordinal of a java.math.RoundingMode.
func (f *DecimalFormat) SetRoundingMode(ordinal int32) { f.mode = roundingMode(ordinal) }

// SetMinFraction is setMinimumFractionDigits.
func (f *DecimalFormat) SetMinFraction(n int32) {
	f.minFraction = int(max(n, 0))
	f.maxFraction = max(f.maxFraction, f.minFraction)
}

// SetMaxFraction is setMaximumFractionDigits.
func (f *DecimalFormat) SetMaxFraction(n int32) {
	f.maxFraction = int(max(n, 0))
	f.minFraction = min(f.minFraction, f.maxFraction)
}

// SetMinWhole is setMinimumIntegerDigits.
func (f *DecimalFormat) SetMinWhole(n int32) {
	f.minWhole = int(max(n, 0))
	f.maxWhole = max(f.maxWhole, f.minWhole)
}

// SetMaxWhole is setMaximumIntegerDigits.
func (f *DecimalFormat) SetMaxWhole(n int32) {
	f.maxWhole = int(max(n, 0))
	f.minWhole = min(f.minWhole, f.maxWhole)
}

// SetGrouping is setGroupingUsed.
func (f *DecimalFormat) SetGrouping(used bool) { f.grouping = used }

// SetGroupSize is setGroupingSize.
func (f *DecimalFormat) SetGroupSize(n int32) error {
	if n < 0 || n > math.MaxInt8 {
		return jvm.IllegalArgumentException.New("newValue is out of valid range")
	}
	f.groupSize = int(n)
	return nil
}

// SetAlwaysPoint is setDecimalSeparatorAlwaysShown.
func (f *DecimalFormat) SetAlwaysPoint(always bool) { f.alwaysPoint = always }

// SetPositivePrefix is setPositivePrefix.
func (f *DecimalFormat) SetPositivePrefix(text string) { f.positive.prefix = quoteAffix(text) }

// SetPositiveSuffix is setPositiveSuffix.
func (f *DecimalFormat) SetPositiveSuffix(text string) { f.positive.suffix = quoteAffix(text) }

// SetNegativePrefix is setNegativePrefix.
func (f *DecimalFormat) SetNegativePrefix(text string) {
	f.negative.prefix, f.minus = quoteAffix(text), false
}

// SetNegativeSuffix is setNegativeSuffix.
func (f *DecimalFormat) SetNegativeSuffix(text string) { f.negative.suffix = quoteAffix(text) }

// SetIntegerOnly is setParseIntegerOnly.
func (f *DecimalFormat) SetIntegerOnly(only bool) { f.integerOnly = only }

// limits caps the digits of a number, whatever the format asks for.
type limits struct{ whole, fraction int }

var (
	primitiveLimits = limits{309, 340}
	bigLimits       = limits{math.MaxInt32, math.MaxInt32}
)

// Double formats x.
func (f *DecimalFormat) Double(mem *udf.Arena, x float64) (string, error) {
	if math.IsNaN(x) {
		return f.symbols.locale.notANumber(), nil
	}
	x *= exactPowers[f.shift]
	if math.IsInf(x, 0) {
		return mem.String(f.appendSuffix(append(f.appendPrefix(mem.Bytes(usualSize), x < 0), "∞"...), x < 0)), nil
	}
	var scratch [scratchSize]byte
	if f.exponentDigits == 0 && f.mode.isHalf() {
		if scaled, ok := roundScaled(math.Abs(x), f.maxFraction); ok {
			return f.write(mem, scaledDecimal(scratch[:0], math.Signbit(x), scaled, f.maxFraction), primitiveLimits), nil
		}
	}
	d := doubleDecimal(scratch[:0], x)
	if len(d.digits) == 1 && d.point < -2 && !f.isPlain() {
		d.digits = append(d.digits, '0') // Java rounds the digits of "5.0E-4".
	}
	return f.format(mem, d, math.Abs(x), primitiveLimits)
}

// isPlain reports whether f is like NumberFormat.getInstance, for which Java
// has rounding of its own.
func (f *DecimalFormat) isPlain() bool {
	return f.mode == halfEven && f.grouping && f.groupSize == 3 && f.shift == 0 && !f.alwaysPoint && !f.money &&
		f.minWhole == 1 && f.maxWhole >= 10 && f.minFraction == 0 && f.maxFraction == 3
}

// Long formats n.
func (f *DecimalFormat) Long(mem *udf.Arena, n int64) (string, error) {
	var scratch [scratchSize]byte
	d := longDecimal(scratch[:0], n)
	d.point += f.shift
	return f.format(mem, d, exactly, primitiveLimits)
}

// Big formats the java.math.BigDecimal or BigInteger whose toString is text.
func (f *DecimalFormat) Big(mem *udf.Arena, text string) (string, error) {
	var scratch [scratchSize]byte
	d := parseDecimal(scratch[:0], text)
	if !d.isZero() {
		d.digits, d.point = appendRepeated(d.digits, '0', f.shift), d.point+f.shift
	}
	if max(f.minWhole, f.minFraction, d.point, min(-d.point, f.maxFraction)) > jvm.MaxSize {
		return "", jvm.ErrTooLarge
	}
	return f.format(mem, d, exactly, bigLimits)
}

// format rounds and writes d, the digits of source.
func (f *DecimalFormat) format(mem *udf.Arena, d decimal, source float64, most limits) (string, error) {
	count := min(f.maxFraction, most.fraction)
	if f.exponentDigits > 0 {
		count += min(f.maxWhole, most.whole)
	} else {
		count += d.point
	}
	if count != 0 || f.exponentDigits > 0 {
		d = d.trimmed()
	}
	up, err := f.mode.roundsUp(d, count, source)
	if err != nil {
		return "", err
	}
	return f.write(mem, d.cut(count, up), most), nil
}

func (f *DecimalFormat) write(mem *udf.Arena, d decimal, most limits) string {
	d = d.trimmed()
	minWhole, maxWhole := min(f.minWhole, most.whole), min(f.maxWhole, most.whole)
	minFraction := min(f.minFraction, most.fraction)
	point, group := f.separators()
	groupSize, exponent := f.groupSize, 0
	if !f.grouping || f.exponentDigits > 0 {
		groupSize = 0
	}
	whole := min(max(minWhole, d.wholeDigits()), maxWhole)
	if f.exponentDigits > 0 {
		whole = minWhole
		if maxWhole > max(minWhole, 1) { // Engineering notation.
			whole = int(jvm.Mod(int64(d.point-1), int64(maxWhole))) + 1
			if d.isZero() {
				whole = 1
			}
		}
		if !d.isZero() {
			exponent = d.point - whole
		}
		d.point, minFraction = whole, max(minWhole+minFraction-whole, 0)
	}
	fraction := minFraction
	if !d.isZero() {
		fraction = max(fraction, len(d.digits)-d.point)
	}
	buf := d.appendWhole(f.appendPrefix(mem.Bytes(usualSize), d.negative), whole, groupSize, group)
	if whole == 0 && fraction == 0 && f.exponentDigits == 0 {
		buf = append(buf, '0')
	}
	if fraction > 0 || f.alwaysPoint {
		buf = d.appendFraction(jvm.AppendChar(buf, point), fraction)
	}
	if f.exponentDigits > 0 {
		if buf = append(buf, f.symbols.locale.exponentMark()); exponent < 0 {
			buf, exponent = append(buf, '-'), -exponent
		}
		buf = jvm.AppendDigits(buf, uint64(exponent), f.exponentDigits)
	}
	return mem.String(f.appendSuffix(buf, d.negative))
}

// separators returns those in use. Money has its own, which setters miss.
func (f *DecimalFormat) separators() (point, group uint16) {
	if f.money {
		return uint16(f.symbols.locale.decimal), f.symbols.locale.group
	}
	return f.symbols.Decimal, f.symbols.Group
}

func (f *DecimalFormat) appendPrefix(buf []byte, negative bool) []byte {
	if !negative {
		return appendAffix(buf, f.positive.prefix, f.symbols.locale)
	}
	if f.minus {
		buf = append(buf, '-')
	}
	return appendAffix(buf, f.negative.prefix, f.symbols.locale)
}

func (f *DecimalFormat) appendSuffix(buf []byte, negative bool) []byte {
	if negative {
		return appendAffix(buf, f.negative.suffix, f.symbols.locale)
	}
	return appendAffix(buf, f.positive.suffix, f.symbols.locale)
}
