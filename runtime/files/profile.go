package files

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/engine"
	"github.com/udfgen/udfgen/runtime/udf"
)

// readings is a set of ways to read a text as a value of another type.
type readings uint8

const (
	asBoolean    readings = 1 << iota
	asDate                // or a timestamp
	asInteger             // 1234
	asPointWhole          // 1,234
	asPointReal           // 1,234.5
	asCommaWhole          // 1.234
	asCommaReal           // 1.234,5

	asWhole    = asInteger | asPointWhole | asCommaWhole
	asReal     = asPointReal | asCommaReal
	asPoint    = asPointWhole | asPointReal
	asComma    = asCommaWhole | asCommaReal
	asNumber   = asWhole | asReal
	asAnything = asBoolean | asDate | asNumber
)

// padding may surround a number or a date.
const padding = " \t\u00a0"

// missingMarks stand for NULL among numbers or dates. Among text they are text.
var missingMarks = []string{
	"", "NA", "N/A", "n/a", "NULL", "null", "None", `\N`,
	"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!",
}

// East Asian keyboards type numbers and dates in wide characters.
const (
	wideCharacters   = "０１２３４５６７８９．，＋－／：\u3000"
	narrowCharacters = "0123456789.,+-/: "
)

// dateSerial is a spreadsheet's date without its format. It counts from 1900 or from 1904.
var dateSerial = regexp.MustCompile(`^\d{5}([.,]\d+)?$`)

// profile narrows the readings of a text column, one value at a time. A column
// with none left is text.
type profile struct {
	stated string // the SQL type that the user gave, or ""
	fits   readings
	misfit string // the value that ruled out the last reading

	filled  bool // some value is not NULL
	typed   bool // some value is not a missing mark either
	padded  bool
	wide    bool
	missing []string // the marks seen

	numbers numberProfile
	dates   dateProfile
}

func newProfile(stated string, inferred readings, layouts *dateLayouts) *profile {
	p := &profile{stated: stated, fits: inferred, dates: dateProfile{layouts: layouts}}
	if stated != "" {
		p.fits, p.numbers.lenient = readingsOf(stated), true
	}
	return p
}

// settled reports whether more values can change nothing.
func (p *profile) settled() bool { return p.fits == 0 && p.filled }

func (p *profile) observeVector(v *udf.Vector) {
	for i := 0; i < len(v.Strings) && !p.settled(); i++ {
		if !v.IsNull(i) {
			p.observe(v.Strings[i])
		}
	}
}

// observe takes one value. It may be a view of engine memory, so what is kept is cloned.
func (p *profile) observe(value string) {
	p.filled = true
	if p.fits == 0 {
		return
	}
	fits := p.read(value)
	if fits == 0 && strings.ContainsAny(value, wideCharacters) {
		p.wide, value = true, strings.Map(narrow, value)
		fits = p.read(value)
	}
	if fits == 0 {
		if trimmed := strings.Trim(value, padding); trimmed != value {
			p.padded, value = true, trimmed
			fits = p.read(value)
		}
	}
	if fits != 0 {
		p.fits, p.typed = fits, true
		return
	}
	switch mark := slices.Index(missingMarks, value); {
	case mark < 0:
		p.fits, p.misfit = 0, strings.Clone(value)
	case !slices.Contains(p.missing, value):
		p.missing = append(p.missing, missingMarks[mark])
	}
}

func narrow(r rune) rune {
	if at := strings.IndexRune(wideCharacters, r); at >= 0 {
		return rune(narrowCharacters[at/utf8.RuneLen(r)])
	}
	return r
}

// read returns those of the remaining readings that a value has.
func (p *profile) read(value string) readings {
	var fits readings
	if p.fits&asNumber != 0 {
		fits |= p.numbers.read(value)
	}
	if p.fits&asDate != 0 && p.dates.read(value) {
		fits |= asDate
	}
	if p.fits&asBoolean != 0 && (strings.EqualFold(value, "true") || strings.EqualFold(value, "false")) {
		fits |= asBoolean
	}
	return fits & p.fits
}

// convert returns SQL that turns the observed text into the column's type, and
// that type. The mark is the source's decimal mark, or "" when nothing shows it.
func (p *profile) convert(text, mark string, pointIsUsual bool) (value, sqlType string, err error) {
	switch {
	case p.stated != "" && readingsOf(p.stated) == 0:
		return cast(text, p.stated), p.stated, nil
	case readingsOf(p.stated) == asDate && p.fits == 0 && dateSerial.MatchString(p.misfit):
		return "", "", fmt.Errorf("%q looks like a spreadsheet's count of days: format the column as dates before saving it", p.misfit)
	case p.stated != "" && p.fits == 0:
		return "", "", fmt.Errorf("cannot read %.80q as %s", p.misfit, p.stated)
	case p.stated != "" && !p.typed:
		return cast("NULL", p.stated), p.stated, nil
	case p.fits == 0 || !p.typed:
		return text, "VARCHAR", nil
	case p.fits&asDate != 0:
		return p.dates.convert(p.clean(text), p.stated)
	case p.fits&asBoolean != 0:
		return cast(p.clean(text), "BOOLEAN"), "BOOLEAN", nil
	}
	fits, err := p.numbers.settle(p.fits, mark, pointIsUsual)
	switch {
	case err != nil:
		return "", "", err
	case fits == 0 && p.stated != "":
		return "", "", fmt.Errorf("its values are not all %s with the decimal mark %q", p.stated, mark)
	case fits == 0:
		return text, "VARCHAR", nil
	case fits&asWhole != 0:
		sqlType = cmp.Or(p.stated, "BIGINT")
	default:
		sqlType = cmp.Or(p.stated, "DOUBLE")
	}
	return cast(p.numbers.plain(p.clean(text), fits), sqlType), sqlType, nil
}

// clean returns SQL that undoes the wide characters, padding and missing marks that were seen.
func (p *profile) clean(text string) string {
	if p.wide {
		text = builtin("translate", text, engine.String(wideCharacters), engine.String(narrowCharacters))
	}
	if p.padded {
		text = builtin("trim", text, engine.String(padding))
	}
	if len(p.missing) > 0 {
		text = "CASE WHEN " + text + " NOT IN (" + strings.Join(mapSlice(p.missing, engine.String), ", ") + ") THEN " + text + " END"
	}
	return text
}
