package library

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
	"github.com/udfgen/udfgen/runtime/jvm/jformat"
)

// namedLocales maps Locale's constants to their language tags.
var namedLocales = map[string]string{
	"getDefault": "en-US", "ROOT": "", "US": "en-US", "UK": "en-GB", "ENGLISH": "en", "CANADA": "en-CA", "CANADA_FRENCH": "fr-CA",
	"FRANCE": "fr-FR", "FRENCH": "fr", "GERMANY": "de-DE", "GERMAN": "de", "ITALY": "it-IT", "ITALIAN": "it",
	"JAPAN": "ja-JP", "JAPANESE": "ja", "KOREA": "ko-KR", "KOREAN": "ko", "CHINESE": "zh", "CHINA": "zh-CN", "PRC": "zh-CN",
	"SIMPLIFIED_CHINESE": "zh-CN", "TAIWAN": "zh-TW", "TRADITIONAL_CHINESE": "zh-TW",
}

func init() {
	doc := "The arguments must be literals that name one of: " + supportedLocales() + "."
	locale := Class{
		Name: "java.util.Locale", Go: "jvm.Locale", Comparable: true,
		Methods: []Method{
			{Sig: "getLanguage(): String", Go: "$this.Language"},
			{Sig: "getCountry(): String", Go: "$this.Country"},
			{Sig: "toString(): String", Go: "$this.String()"},
		},
		Statics: []Method{
			{Sig: "new(language: String): Locale", Specialize: literalLocale, Doc: doc},
			{Sig: "new(language: String, country: String): Locale", Specialize: literalLocale},
			{Sig: "forLanguageTag(tag: String): Locale", Specialize: literalLocale},
		},
	}
	for _, name := range slices.Sorted(maps.Keys(namedLocales)) {
		sig := name + ": Locale"
		if name == "getDefault" {
			sig = name + "(): Locale"
		}
		locale.Statics = append(locale.Statics, Method{Sig: sig, Go: localeInGo(localeOfTag(namedLocales[name]))})
	}
	declare(locale)
}

func supportedLocales() string {
	var names []string
	for _, locale := range jformat.Locales() {
		names = append(names, locale.String())
	}
	slices.Sort(names)
	return strings.Join(names[1:], ", ") // The first is ROOT.
}

func localeOfTag(tag string) jvm.Locale {
	language, country, _ := strings.Cut(tag, "-")
	return jvm.NewLocale(strings.ToLower(language), strings.ToUpper(country))
}

func localeInGo(locale jvm.Locale) string {
	if locale == jvm.DefaultLocale {
		return "jvm.DefaultLocale"
	}
	return fmt.Sprintf("jvm.NewLocale(%q, %q)", locale.Language, locale.Country)
}

// constructedLocale returns what a constructor or forLanguageTag makes.
func constructedLocale(site Site) (jvm.Locale, bool) {
	if tag, ok := site.Text("tag"); ok {
		return localeOfTag(tag), true
	}
	language, ok := site.Text("language")
	country, known := site.Text("country")
	return jvm.NewLocale(strings.ToLower(language), strings.ToUpper(country)), ok && (known || site.Type("country") == nil)
}

func literalLocale(site Site) (*Method, error) {
	locale, ok := constructedLocale(site)
	switch {
	case !ok:
		return nil, &Refusal{Message: "a Locale must be made from literals", Hint: "choose between constants, as in if (german) Locale.GERMANY else Locale.US"}
	case !slices.Contains(jformat.Locales(), locale):
		return nil, &Refusal{Message: fmt.Sprintf("the locale %q is not supported", locale), Hint: "use one of " + supportedLocales()}
	}
	return &Method{Go: localeInGo(locale)}, nil
}

// localeOf returns a Locale operand that is known at generate time.
func localeOf(site Site, operand string) (jvm.Locale, bool) {
	name, call, ok := site.MadeBy(operand)
	member, isLocale := strings.CutPrefix(name, "Locale.")
	if !ok || !isLocale {
		return jvm.Locale{}, false
	}
	if tag, ok := namedLocales[member]; ok {
		return localeOfTag(tag), true
	}
	return constructedLocale(call)
}

// ifPlainCase uses a body without the locale, if that has no case rules.
func ifPlainCase(body string) func(Site) (*Method, error) {
	return func(site Site) (*Method, error) {
		if locale, ok := localeOf(site, "locale"); ok && !locale.HasDotlessI() {
			return &Method{Go: body}, nil
		}
		return nil, nil
	}
}
