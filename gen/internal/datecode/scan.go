package datecode

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/udfgen/udfgen/runtime/jvm/jtime"
)

// scanner compiles a pattern into stretches of fixed width, which numbers of
// one or two digits may part. Each stretch starts at s[0].
type scanner struct {
	dialect Dialect
	body    strings.Builder
	// has holds the variables that are declared.
	has map[string]bool

	// The open stretch: its width, the conditions under which a literal is
	// missing, and the statements that read its fields.
	width      int
	mismatches []string
	reads      string
}

func compileScan(pieces []jtime.Piece, dialect Dialect) (code string, ok bool) {
	s := scanner{dialect: dialect, has: map[string]bool{}}
	for i, piece := range pieces {
		before, after := pieces[max(i-1, 0):i], pieces[i+1:min(i+2, len(pieces))]
		if piece.Kind == jtime.Literal {
			ok = s.literal(piece.Text, before)
		} else {
			ok = s.field(piece, !isNumber(before) && !isNumber(after))
		}
		if !ok {
			return "", false
		}
	}
	rest := s.endStretch()
	if !s.joinClockHour() || len(s.has) == 0 || dialect == DateTimeFormatter && !s.resolves() {
		return "", false
	}
	arguments := []string{"1970", "1", "1", "0", "0", "0", "0"}
	for i, part := range []string{"year", "month", "day", "hour", "minute", "second", "nano"} {
		if s.has[part] {
			arguments[i] = part
		}
	}
	return fmt.Sprintf("func(s string) (t jtime.LocalDateTime, rest string, ok bool) {\n%st, ok = jtime.Scanned(%s)\nreturn t, %s, ok\n}",
		&s.body, strings.Join(arguments, ", "), rest), true
}

// isNumber reports whether a neighbour, if there is one, is read from digits.
func isNumber(neighbour []jtime.Piece) bool {
	return len(neighbour) > 0 && neighbour[0].Kind != jtime.Literal && neighbour[0].Kind != jtime.Name
}

// endStretch writes the open stretch, and returns the text that follows it.
func (s *scanner) endStretch() (rest string) {
	if s.width == 0 {
		return "s"
	}
	conditions := append([]string{fmt.Sprintf("len(s) < %d", s.width)}, s.mismatches...)
	fmt.Fprintf(&s.body, "if %s {\nreturn t, s, false\n}\n%s", strings.Join(conditions, " || "), s.reads)
	rest = fmt.Sprintf("s[%d:]", s.width)
	s.width, s.mismatches, s.reads = 0, nil, ""
	return rest
}

// literal refuses a text that the general parser could take for more of the
// field before it.
func (s *scanner) literal(text string, before []jtime.Piece) bool {
	first, _ := utf8.DecodeRuneInString(text)
	afterName := len(before) > 0 && before[0].Kind == jtime.Name
	if unicode.IsDigit(first) || first == 'E' || afterName && unicode.IsLetter(first) {
		return false
	}
	if len(text) == 1 {
		s.mismatches = append(s.mismatches, fmt.Sprintf("s[%d] != %s", s.width, strconv.QuoteRune(first)))
	} else {
		s.mismatches = append(s.mismatches, s.slice(len(text))+" != "+strconv.Quote(text))
	}
	s.width += len(text)
	return true
}

func (s *scanner) slice(width int) string { return fmt.Sprintf("s[%d:%d]", s.width, s.width+width) }

// field reads a piece. Only one that stands alone may vary in width.
func (s *scanner) field(piece jtime.Piece, alone bool) bool {
	part, width := variables[piece.Field], piece.Width
	if piece.Field == jtime.ClockHourOfAmPm {
		part = "clockHour"
	}
	read := fmt.Sprintf("jtime.Scan%d(s, %d)", width, s.width)
	switch {
	case piece.Kind == jtime.Name && piece.Field == jtime.MonthOfYear && piece.Style == jtime.Short:
		read, width = fmt.Sprintf("jtime.ScanMonth(s, %d)", s.width), 3
	case piece.Kind == jtime.Name && piece.Field == jtime.AmPmOfDay:
		part, read, width = "half", s.slice(2), 2
	case piece.Kind == jtime.ShortYear && s.dialect == SimpleDateFormat:
		read = "jtime.CenturyYear(" + read + ")"
	case piece.Kind == jtime.ShortYear:
		read = "2000 + " + read
	case piece.Kind == jtime.Fraction, piece.Field == jtime.MilliOfSecond && width == 3:
		part, read = "nano", "jtime.ScanFraction("+s.slice(width)+")"
	case piece.Kind != jtime.Number, part == "year" && width != 4, part != "year" && width > 2, width == 1 && !alone:
		return false
	}
	if part == "" || s.has[part] {
		return false
	}
	s.has[part] = true
	if piece.Kind == jtime.Number && width == 1 {
		rest := s.endStretch()
		fmt.Fprintf(&s.body, "%s, s := jtime.CutNumber(%s)\n", part, rest)
	} else {
		s.reads, s.width = s.reads+part+" := "+read+"\n", s.width+width
	}
	return true
}

// joinClockHour makes one hour of h and a, and fails if either stands alone.
func (s *scanner) joinClockHour() bool {
	if !s.has["clockHour"] || !s.has["half"] || s.has["hour"] {
		return !s.has["clockHour"] && !s.has["half"]
	}
	s.has["hour"] = true
	s.body.WriteString("hour := jtime.ScanClockHour(clockHour, half)\n")
	return true
}

// resolves reports whether java.time makes a whole date or time of every part.
func (s *scanner) resolves() bool {
	implies := func(part, other string) bool { return !s.has[part] || s.has[other] }
	return s.has["year"] == s.has["month"] && s.has["month"] == s.has["day"] &&
		implies("nano", "second") && implies("second", "minute") && implies("minute", "hour")
}
