package jformat

import "github.com/udfgen/udfgen/runtime/jvm"

// conventions is how a locale writes numbers.
type conventions struct {
	jvm.Locale
	decimal                         byte
	group                           uint16
	currency, currencyCode          string
	currencyPattern, percentPattern string
}

// locales holds Java 17's conventions, the default first.
var locales = [...]conventions{
	{jvm.NewLocale("en", "US"), '.', ',', "$", "USD", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("", ""), '.', ',', "¤", "XXX", "¤\u00a0#,##0.00", "#,##0%"},
	{jvm.NewLocale("en", ""), '.', ',', "¤", "XXX", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("en", "GB"), '.', ',', "£", "GBP", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("en", "IN"), '.', ',', "₹", "INR", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("en", "IE"), '.', ',', "€", "EUR", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("en", "NZ"), '.', ',', "$", "NZD", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("en", "SG"), '.', ',', "$", "SGD", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("de", ""), ',', '.', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("de", "DE"), ',', '.', "€", "EUR", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("de", "CH"), '.', '’', "CHF", "CHF", "¤\u00a0#,##0.00;¤-#,##0.00", "#,##0%"},
	{jvm.NewLocale("fr", ""), ',', '\u202f', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("fr", "FR"), ',', '\u202f', "€", "EUR", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("fr", "CA"), ',', '\u00a0', "$\u00a0CA", "CAD", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("it", ""), ',', '.', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0%"},
	{jvm.NewLocale("it", "IT"), ',', '.', "€", "EUR", "#,##0.00\u00a0¤", "#,##0%"},
	{jvm.NewLocale("es", ""), ',', '.', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("es", "ES"), ',', '.', "€", "EUR", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("es", "MX"), '.', ',', "$", "MXN", "¤#,##0.00", "#,##0\u00a0%"},
	{jvm.NewLocale("pt", ""), ',', '.', "¤", "XXX", "¤\u00a0#,##0.00", "#,##0%"},
	{jvm.NewLocale("pt", "BR"), ',', '.', "R$", "BRL", "¤\u00a0#,##0.00", "#,##0%"},
	{jvm.NewLocale("pt", "PT"), ',', '\u00a0', "€", "EUR", "#,##0.00\u00a0¤", "#,##0%"},
	{jvm.NewLocale("nl", ""), ',', '.', "¤", "XXX", "¤\u00a0#,##0.00;¤\u00a0-#,##0.00", "#,##0%"},
	{jvm.NewLocale("nl", "NL"), ',', '.', "€", "EUR", "¤\u00a0#,##0.00;¤\u00a0-#,##0.00", "#,##0%"},
	{jvm.NewLocale("pl", ""), ',', '\u00a0', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0%"},
	{jvm.NewLocale("pl", "PL"), ',', '\u00a0', "zł", "PLN", "#,##0.00\u00a0¤", "#,##0%"},
	{jvm.NewLocale("tr", ""), ',', '.', "¤", "XXX", "¤#,##0.00", "%#,##0"},
	{jvm.NewLocale("tr", "TR"), ',', '.', "₺", "TRY", "¤#,##0.00", "%#,##0"},
	{jvm.NewLocale("da", "DK"), ',', '.', "kr.", "DKK", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("id", "ID"), ',', '.', "Rp", "IDR", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("vi", "VN"), ',', '.', "₫", "VND", "#,##0\u00a0¤", "#,##0%"},
	{jvm.NewLocale("ja", ""), '.', ',', "¤", "XXX", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("ja", "JP"), '.', ',', "￥", "JPY", "¤#,##0", "#,##0%"},
	{jvm.NewLocale("ko", ""), '.', ',', "¤", "XXX", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("ko", "KR"), '.', ',', "₩", "KRW", "¤#,##0", "#,##0%"},
	{jvm.NewLocale("zh", ""), '.', ',', "¤", "XXX", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("zh", "CN"), '.', ',', "¥", "CNY", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("en", "CA"), '.', ',', "$", "CAD", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("en", "AU"), '.', ',', "$", "AUD", "¤#,##0.00", "#,##0%"},
	{jvm.NewLocale("ru", ""), ',', '\u00a0', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("ru", "RU"), ',', '\u00a0', "₽", "RUB", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{jvm.NewLocale("zh", "TW"), '.', ',', "$", "TWD", "¤#,##0.00", "#,##0%"},
}

func (c *conventions) notANumber() string {
	switch {
	case c.Language == "ru":
		return "не\u00a0число"
	case c.Country == "TW":
		return "非數值"
	}
	return "NaN"
}

func (c *conventions) exponentMark() byte {
	if c.Language == "en" && (c.Country == "CA" || c.Country == "AU") {
		return 'e'
	}
	return 'E'
}

var localeIndex = func() map[jvm.Locale]int {
	index := map[jvm.Locale]int{}
	for i := range locales {
		index[locales[i].Locale] = i
	}
	return index
}()

// Locales returns the locales that can be formatted for.
func Locales() []jvm.Locale {
	list := make([]jvm.Locale, len(locales))
	for i := range locales {
		list[i] = locales[i].Locale
	}
	return list
}

func indexOf(locale jvm.Locale) int {
	if locale == jvm.DefaultLocale {
		return 0
	}
	return localeIndex[locale]
}

func conventionsOf(locale jvm.Locale) *conventions { return &locales[indexOf(locale)] }

// Symbols is a java.text.DecimalFormatSymbols.
type Symbols struct {
	Decimal, Group uint16
	locale         *conventions
}

// NewSymbols returns the symbols of a locale.
func NewSymbols(locale jvm.Locale) *Symbols {
	symbols := conventionsOf(locale).symbols()
	return &symbols
}

func (c *conventions) symbols() Symbols { return Symbols{uint16(c.decimal), c.group, c} }

// SetDecimal sets the decimal separator.
func (s *Symbols) SetDecimal(c uint16) { s.Decimal = c }

// SetGroup sets the grouping separator.
func (s *Symbols) SetGroup(c uint16) { s.Group = c }
