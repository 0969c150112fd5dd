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

func locale(language, country string) jvm.Locale {
	return jvm.Locale{Language: language, Country: country}
}

// locales holds Java 17's conventions, the default first.
var locales = [...]conventions{
	{locale("en", "US"), '.', ',', "$", "USD", "¤#,##0.00", "#,##0%"},
	{locale("", ""), '.', ',', "¤", "XXX", "¤\u00a0#,##0.00", "#,##0%"},
	{locale("en", ""), '.', ',', "¤", "XXX", "¤#,##0.00", "#,##0%"},
	{locale("en", "GB"), '.', ',', "£", "GBP", "¤#,##0.00", "#,##0%"},
	{locale("en", "IN"), '.', ',', "₹", "INR", "¤#,##0.00", "#,##0%"},
	{locale("en", "IE"), '.', ',', "€", "EUR", "¤#,##0.00", "#,##0%"},
	{locale("en", "NZ"), '.', ',', "$", "NZD", "¤#,##0.00", "#,##0%"},
	{locale("en", "SG"), '.', ',', "$", "SGD", "¤#,##0.00", "#,##0%"},
	{locale("de", ""), ',', '.', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{locale("de", "DE"), ',', '.', "€", "EUR", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{locale("de", "CH"), '.', '’', "CHF", "CHF", "¤\u00a0#,##0.00;¤-#,##0.00", "#,##0%"},
	{locale("fr", ""), ',', '\u202f', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{locale("fr", "FR"), ',', '\u202f', "€", "EUR", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{locale("fr", "CA"), ',', '\u00a0', "$\u00a0CA", "CAD", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{locale("it", ""), ',', '.', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0%"},
	{locale("it", "IT"), ',', '.', "€", "EUR", "#,##0.00\u00a0¤", "#,##0%"},
	{locale("es", ""), ',', '.', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{locale("es", "ES"), ',', '.', "€", "EUR", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{locale("es", "MX"), '.', ',', "$", "MXN", "¤#,##0.00", "#,##0\u00a0%"},
	{locale("pt", ""), ',', '.', "¤", "XXX", "¤\u00a0#,##0.00", "#,##0%"},
	{locale("pt", "BR"), ',', '.', "R$", "BRL", "¤\u00a0#,##0.00", "#,##0%"},
	{locale("pt", "PT"), ',', '\u00a0', "€", "EUR", "#,##0.00\u00a0¤", "#,##0%"},
	{locale("nl", ""), ',', '.', "¤", "XXX", "¤\u00a0#,##0.00;¤\u00a0-#,##0.00", "#,##0%"},
	{locale("nl", "NL"), ',', '.', "€", "EUR", "¤\u00a0#,##0.00;¤\u00a0-#,##0.00", "#,##0%"},
	{locale("pl", ""), ',', '\u00a0', "¤", "XXX", "#,##0.00\u00a0¤", "#,##0%"},
	{locale("pl", "PL"), ',', '\u00a0', "zł", "PLN", "#,##0.00\u00a0¤", "#,##0%"},
	{locale("tr", ""), ',', '.', "¤", "XXX", "¤#,##0.00", "%#,##0"},
	{locale("tr", "TR"), ',', '.', "₺", "TRY", "¤#,##0.00", "%#,##0"},
	{locale("da", "DK"), ',', '.', "kr.", "DKK", "#,##0.00\u00a0¤", "#,##0\u00a0%"},
	{locale("id", "ID"), ',', '.', "Rp", "IDR", "¤#,##0.00", "#,##0%"},
	{locale("vi", "VN"), ',', '.', "₫", "VND", "#,##0\u00a0¤", "#,##0%"},
	{locale("ja", ""), '.', ',', "¤", "XXX", "¤#,##0.00", "#,##0%"},
	{locale("ja", "JP"), '.', ',', "￥", "JPY", "¤#,##0", "#,##0%"},
	{locale("ko", ""), '.', ',', "¤", "XXX", "¤#,##0.00", "#,##0%"},
	{locale("ko", "KR"), '.', ',', "₩", "KRW", "¤#,##0", "#,##0%"},
	{locale("zh", ""), '.', ',', "¤", "XXX", "¤#,##0.00", "#,##0%"},
	{locale("zh", "CN"), '.', ',', "¥", "CNY", "¤#,##0.00", "#,##0%"},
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
