package jvm

// Locale is a java.util.Locale. Its language is in lower case and its country,
// which may be empty, in upper case. The zero value is Locale.ROOT.
type Locale struct{ Language, Country string }

// NewLocale returns the locale of a language and a country.
func NewLocale(language, country string) Locale { return Locale{Language: language, Country: country} }

// DefaultLocale is the locale of every lambda, whatever the machine's.
var DefaultLocale = Locale{Language: "en", Country: "US"}

// String is Locale.toString.
func (l Locale) String() string {
	if l.Country == "" {
		return l.Language
	}
	return l.Language + "_" + l.Country
}
