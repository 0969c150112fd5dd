package jformat

import (
	"testing"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/internal/recorded"
	"github.com/udfgen/udfgen/runtime/udf"
)

func TestRecordedAnswers(t *testing.T) {
	recorded.Replay(t, map[string]any{
		"Format": func(mem *udf.Arena, language, country, format string, k kind, text string, n int64, x float64) (string, error) {
			args := []Arg{
				{}, Byte(int8(n)), Short(int16(n)), Int(int32(n)), Long(n), BigInteger(text),
				Float(float32(x)), Double(x), BigDecimal(text), Char(uint16(n)), Boolean(n > 0), String(text),
			}
			return Format(mem, jvm.NewLocale(language, country), format, args[k])
		},
		"Double": withFormat((*DecimalFormat).Double),
		"Long":   withFormat((*DecimalFormat).Long),
		"Big":    withFormat((*DecimalFormat).Big),
		"Parse": withFormat(func(f *DecimalFormat, mem *udf.Arena, s string) (string, error) {
			n, err := f.Parse(mem, s)
			return n.Text(mem), err
		}),
	})
}

// withFormat calls method on the format that Record.java made from a recipe.
func withFormat[T any](method func(*DecimalFormat, *udf.Arena, T) (string, error)) any {
	return func(mem *udf.Arena, language, country, pattern string, recipe []int32, value T) (string, error) {
		style, mode, setter, digits := Style(recipe[0]), recipe[1], int(recipe[2]), recipe[3]
		in := jvm.Locale{Language: language, Country: country}
		f, err := NewDecimalFormat(pattern)
		f.SetSymbols(NewSymbols(in))
		if style <= CurrencyStyle {
			f = Instance(style, in)
		} else if err != nil {
			return "", err
		}
		f.SetRoundingMode(mode)
		setters := []func(int32){
			f.SetMinFraction, f.SetMaxFraction, f.SetMinWhole, f.SetMaxWhole,
			func(n int32) { f.SetGrouping(n > 2) }, func(n int32) { _ = f.SetGroupSize(n) },
		}
		if setter < len(setters) {
			setters[setter](digits)
		}
		return method(f, mem, value)
	}
}
