package files

import (
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/udfgen/udfgen/runtime/engine"
)

// numberProfile is what the values of a column show about it as numbers.
type numberProfile struct {
	// lenient is for a column stated to hold numbers. Otherwise 007, +4930123
	// and an integer of twenty digits are identifiers, which a number would change.
	lenient bool
	// decorated says that a value has marks that DuckDB's cast does not read.
	decorated bool
	// accounting says that a negative value is written (5) or 5-.
	accounting bool
	// twoWays is a value whose size depends on the decimal mark, such as 1,234.
	twoWays string
}

const (
	safeDigits = 18 // any integer this long fits a BIGINT
	minusSign  = "\u2212"
	// thousandsSpaces separate thousands whatever the decimal mark is.
	thousandsSpaces = " \u00a0\u202f'"
)

// read returns the readings of a value as a number.
func (n *numberProfile) read(value string) readings {
	unsigned := strings.TrimPrefix(value, "-")
	if fits := readPlain(unsigned); fits != 0 {
		return fits
	}
	if rest, ok := strings.CutPrefix(value, minusSign); ok {
		unsigned, n.decorated = rest, true
	} else if rest, ok := strings.CutPrefix(value, "+"); ok && (n.lenient || strings.ContainsAny(rest, ".,")) {
		unsigned = rest
	} else if rest, ok := cutAccountingSign(value); ok && countDigits(rest) > 0 {
		value, unsigned, n.accounting = rest, rest, true
	}
	switch {
	case unsigned == "NaN", unsigned == "nan", unsigned == "Infinity", unsigned == "inf", unsigned == "Inf":
		return asReal
	case unsigned == "", !n.lenient && isIdentifier(value, unsigned):
		return 0
	case countDigits(unsigned) == len(unsigned):
		return asNumber
	}
	fits := n.readWith(unsigned, '.', ',', asPoint) | n.readWith(unsigned, ',', '.', asComma)
	if n.twoWays == "" && fits&asPoint != 0 && fits&asComma != 0 && strings.ContainsAny(value, ".,") {
		n.twoWays = strings.Clone(value)
	}
	return fits
}

// readPlain reads the common spellings, 12 and 1.5, which leave nothing to note.
func readPlain(unsigned string) readings {
	digits := countDigits(unsigned)
	if digits == 0 || digits > safeDigits || digits > 1 && unsigned[0] == '0' {
		return 0
	}
	if digits == len(unsigned) {
		return asNumber
	}
	// Three digits could be thousands, and a last zero could end a whole number.
	fraction := unsigned[digits+1:]
	if n := len(fraction); unsigned[digits] == '.' && n > 0 && n != 3 && fraction[n-1] != '0' && countDigits(fraction) == n {
		return asPointReal
	}
	return 0
}

func cutAccountingSign(value string) (unsigned string, ok bool) {
	if inner, ok := strings.CutPrefix(value, "("); ok {
		return strings.CutSuffix(inner, ")")
	}
	return strings.CutSuffix(value, "-")
}

// isIdentifier reports whether a value would lose its meaning as a number.
func isIdentifier(value, unsigned string) bool {
	digits := countDigits(unsigned)
	switch {
	case digits > 1 && unsigned[0] == '0':
		return true
	case digits == len(unsigned):
		_, err := strconv.ParseInt(strings.Replace(value, minusSign, "-", 1), 10, 64)
		return err != nil
	case len(value) > len("1.100.100.10") && strings.Count(value, ".") == 3:
		_, err := netip.ParseAddr(value)
		return err == nil
	default:
		// Telephone numbers are grouped by plain spaces too, but have no fraction.
		return unsigned[digits] == ' ' && !strings.ContainsAny(unsigned, ".,")
	}
}

// readWith reads an unsigned value with the given marks. It returns all of
// family for a whole number, its real reading for another number, or none.
func (n *numberProfile) readWith(value string, decimal, thousands byte, family readings) readings {
	digits := countDigits(value)
	rest, grouped := value[digits:], false
	if 0 < digits && digits <= 3 && value[0] != '0' {
		for group := groupLength(rest, thousands); group > 0; group = groupLength(rest, thousands) {
			rest, digits, grouped = rest[group:], digits+3, true
		}
	}
	whole := rest == "" && digits <= safeDigits
	if rest != "" && rest[0] == decimal {
		fraction := countDigits(rest[1:])
		if fraction == 0 {
			return 0
		}
		whole = n.lenient && strings.Trim(rest[1:], "0") == ""
		digits, rest = digits+fraction, rest[1+fraction:]
	}
	if digits == 0 || rest != "" && !isExponent(rest) {
		return 0
	}
	n.decorated = n.decorated || grouped && decimal == '.'
	if whole {
		return family
	}
	return family & asReal
}

// groupLength returns the length of the separator and three digits that start s, or 0.
func groupLength(s string, thousands byte) int {
	for i, r := range s {
		if i > 0 {
			if countDigits(s[i:]) == 3 {
				return i + 3
			}
			break
		}
		if r != rune(thousands) && !strings.ContainsRune(thousandsSpaces, r) {
			break
		}
	}
	return 0
}

func isExponent(s string) bool {
	if len(s) < 2 || s[0] != 'e' && s[0] != 'E' {
		return false
	}
	// A longer exponent is more likely the tail of a hexadecimal id.
	exponent, err := strconv.Atoi(s[1:])
	return err == nil && -324 <= exponent && exponent <= 308
}

func countDigits(s string) int {
	i := 0
	for i < len(s) && s[i]-'0' <= 9 {
		i++
	}
	return i
}

// decimalMarkOf returns the decimal mark that some column proves, or "". A
// point wins, because "1,2" beside 1.5 is a list.
func decimalMarkOf(columns []column) string {
	proves := func(family readings) bool {
		return slices.ContainsFunc(columns, func(c column) bool {
			return c.text != nil && c.text.typed && c.text.fits != 0 && c.text.fits&^family == 0 && c.text.fits&asReal != 0
		})
	}
	switch {
	case proves(asPoint):
		return "."
	case proves(asComma):
		return ","
	default:
		return ""
	}
}

// settle keeps the readings of one decimal mark.
func (n *numberProfile) settle(fits readings, mark string, pointIsUsual bool) (readings, error) {
	switch {
	case fits&asInteger != 0:
		return asInteger, nil
	case mark == ",":
		return fits & asComma, nil
	case mark == ".":
		return fits & asPoint, nil
	case fits&asPoint == 0:
		return fits & asComma, nil
	case fits&asComma == 0, n.twoWays == "", pointIsUsual && strings.Contains(n.twoWays, "."):
		return fits & asPoint, nil
	default:
		return 0, fmt.Errorf(`%q could be a fraction or a number of thousands: state decimal as "." or ",", or the column's type as String`, n.twoWays)
	}
}

// plain returns SQL that respells text for DuckDB's cast, given the readings of one decimal mark.
func (n *numberProfile) plain(text string, fits readings) string {
	if n.accounting {
		text = builtin("regexp_replace", text, `'^\((.*)\)$|^(.*)-$'`, `'-\1\2'`)
	}
	// translate drops the characters that have no replacement.
	switch {
	case fits&asComma != 0:
		return builtin("translate", text, engine.String(minusSign+",."+thousandsSpaces), "'-.'")
	case n.decorated:
		return builtin("translate", text, engine.String(minusSign+","+thousandsSpaces), "'-'")
	default:
		return text
	}
}
