package jformat

import (
	"math"
	"strings"

	"github.com/udfgen/udfgen/runtime/jvm"
)

// affixes is the text around a number, as a pattern spells it.
type affixes struct{ prefix, suffix string }

func (a affixes) unquoted() affixes {
	return affixes{string(appendAffix(nil, a.prefix, &locales[0])), string(appendAffix(nil, a.suffix, &locales[0]))}
}

// pattern is the part of a DecimalFormat that a pattern sets.
type pattern struct {
	positive, negative       affixes
	minWhole, maxWhole       int
	minFraction, maxFraction int
	groupSize                int
	// exponentDigits is zero unless the notation is scientific.
	exponentDigits int
	// shift is the power of ten that a percent or per mille sign applies.
	shift int
	// With minus set, a minus sign leads the negative prefix.
	minus, grouping, alwaysPoint, money bool
}

const numberChars = "#0,."

func parsePattern(text string) (pattern, error) {
	p := pattern{maxWhole: math.MaxInt32, minus: true}
	if text == "" {
		p.maxFraction, p.grouping, p.groupSize = math.MaxInt32, true, 3
		return p, nil
	}
	positive, rest, ok := splitSubpattern(text)
	ok = ok && p.setNumber(positive.number)
	p.positive, p.negative, p.shift, p.money = positive.affixes, positive.affixes, positive.shift, positive.money
	if len(rest) > 1 && ok {
		var negative subpattern
		negative, rest, ok = splitSubpattern(rest[1:])
		ok, p.money = ok && rest == "", p.money || negative.money
		p.negative, p.minus = negative.affixes, negative.unquoted() == p.positive.unquoted()
	}
	if !ok {
		return p, jvm.IllegalArgumentException.New(`Malformed pattern "` + text + `"`)
	}
	return p, nil
}

type subpattern struct {
	affixes
	number string
	shift  int
	money  bool
}

// splitSubpattern reads up to a semicolon. Java takes a pattern's digits from
// wherever they stand: "00-00" has four, and the suffix "-".
func splitSubpattern(text string) (sub subpattern, rest string, ok bool) {
	if sub.prefix, rest, ok = sub.cutAffix(text); rest != "" && rest[0] == ';' {
		return sub, "", false
	}
	for ok && rest != "" && rest[0] != ';' {
		end := strings.TrimLeft(rest, numberChars)
		if exponent, found := strings.CutPrefix(end, "E"); found {
			end = strings.TrimLeft(exponent, "0")
			ok = end != exponent && !strings.HasPrefix(end, "E")
		}
		ok = ok && !strings.Contains(sub.number, "E")
		sub.number += rest[:len(rest)-len(end)]
		suffix, after, closed := sub.cutAffix(end)
		if strings.HasSuffix(sub.suffix, "'") && strings.HasPrefix(suffix, "'") {
			sub.suffix, suffix = sub.suffix[:len(sub.suffix)-1], suffix[1:] // Together they would spell a quote.
		}
		sub.suffix, rest, ok = sub.suffix+suffix, after, ok && closed
	}
	return sub, rest, ok
}

func (sub *subpattern) cutAffix(text string) (affix, rest string, ok bool) {
	quoted := false
	for i, r := range text {
		switch {
		case r == '\'':
			quoted = !quoted
		case quoted:
		case r == ';' || strings.ContainsRune(numberChars, r):
			return text[:i], text[i:], true
		case r == '¤':
			sub.money = true
		case r == '%' && sub.shift == 0:
			sub.shift = 2
		case r == '‰' && sub.shift == 0:
			sub.shift = 3
		case r == '%' || r == '‰':
			return "", "", false
		}
	}
	return text, "", !quoted
}

// setNumber reads the digits of a pattern, which run #*0*#* around the point.
func (p *pattern) setNumber(number string) bool {
	var leading, zeros, trailing int
	point := -1
	number, exponent, scientific := strings.Cut(number, "E")
	p.exponentDigits = len(exponent)
	for i := range len(number) {
		switch c := number[i]; {
		case c == ',':
			p.grouping, p.groupSize = true, 0
			continue
		case c == '.' && point < 0:
			point = leading + zeros + trailing
			continue
		case c == '#' && zeros == 0:
			leading++
		case c == '#':
			trailing++
		case c == '0' && trailing == 0:
			zeros++
		default:
			return false
		}
		if p.grouping && point < 0 {
			p.groupSize++
		}
	}
	total := leading + zeros + trailing
	if scientific && total == 0 {
		return false
	}
	if zeros == 0 && leading > 0 && point >= 0 {
		leading, zeros = max(point-1, 0), 1 // "#.##" means "0.##", and ".##" means ".0#".
	}
	p.alwaysPoint = point == 0 || point == total
	if point < 0 {
		point = total
	}
	p.minWhole, p.minFraction, p.maxFraction = point-leading, leading+zeros-point, total-point
	if p.exponentDigits > 0 {
		p.maxWhole = point
	}
	return p.minWhole >= 0 && p.minFraction >= 0 && (!p.grouping || p.groupSize > 0)
}

// quoteAffix returns the affix that stands for exactly this text.
func quoteAffix(text string) string {
	return strings.Replace(strings.ReplaceAll(text, "'", "''"), "¤", "'¤", 1)
}

// appendAffix appends an affix without its quotes, and with its currency.
func appendAffix(buf []byte, affix string, locale *conventions) []byte {
	for quoted := false; affix != ""; {
		size := 1
		switch {
		case strings.HasPrefix(affix, "''"):
			buf, size = append(buf, '\''), 2
		case affix[0] == '\'':
			quoted = !quoted
		case !quoted && strings.HasPrefix(affix, "¤¤"):
			buf, size = append(buf, locale.currencyCode...), len("¤¤")
		case !quoted && strings.HasPrefix(affix, "¤"):
			buf, size = append(buf, locale.currency...), len("¤")
		default:
			buf = append(buf, affix[0])
		}
		affix = affix[size:]
	}
	return buf
}
