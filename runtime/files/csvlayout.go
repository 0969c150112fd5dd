package files

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The head of a file, which shows its layout.
const (
	headBytes   = 256 << 10
	headRecords = 100
)

// csvLayout says where the table is in a CSV file.
type csvLayout struct {
	delimiter       rune
	spaced          bool // a space follows each delimiter
	carriageReturns bool // lines end in CR alone
	skip            int  // lines above the table
	header          bool
	untidy          bool // DuckDB cannot read the file as it is

	names      []string // nil for an empty file
	unnamed    []string // those of names that the header left blank
	namedWidth int
}

// csvRecord is a record of the head that is not blank.
type csvRecord struct {
	line   int
	fields []string
}

// csvHead is the head of a file, as split by one delimiter.
type csvHead struct {
	layout  csvLayout
	records []csvRecord
	dates   *dateLayouts
}

// separatorLine is how Excel lets a file name its delimiter.
var separatorLine = regexp.MustCompile(`^"?sep=(.)"?\r?\n`)

func (r *reader) csvLayoutOf(f file) (csvLayout, error) {
	text, err := r.openText(f)
	if err != nil {
		return csvLayout{}, err
	}
	defer text.Close()
	data, err := io.ReadAll(io.LimitReader(text, headBytes))
	if err != nil {
		return csvLayout{}, err
	}
	head := string(data)
	if len(head) == headBytes {
		head = head[:strings.LastIndexAny(head, "\r\n")+1]
		if head == "" {
			return csvLayout{}, fmt.Errorf("the first line is longer than %d KiB", headBytes>>10)
		}
	}
	base := csvLayout{
		header:          r.source.Header == nil || *r.source.Header,
		carriageReturns: strings.Contains(head, "\r") && !strings.Contains(head, "\n"),
	}
	delimiters := strings.NewReplacer(`\t`, "\t", "tab", "\t").Replace(r.source.Delimiter)
	if utf8.RuneCountInString(delimiters) > 1 || strings.ContainsAny(delimiters, "\"\r\n\x00") {
		return csvLayout{}, fmt.Errorf("the delimiter is one character, and not a quote or a line end: %q", delimiters)
	}
	if match := separatorLine.FindStringSubmatch(head); match != nil {
		delimiters, base.skip = match[1], 1
	} else if delimiters == "" {
		delimiters = ",;\t|"
	}
	if r.source.Skip != nil {
		base.skip = *r.source.Skip
	}

	var best csvHead
	for i, delimiter := range delimiters {
		base.delimiter = delimiter
		candidate := findTable(head, base, r.dates, r.source.Skip == nil && base.header)
		if i == 0 || candidate.score() > best.score() {
			best = candidate
		}
	}
	if len(best.records) == 0 {
		return csvLayout{}, nil
	}
	if r.source.Header == nil && best.lacksHeader() {
		return csvLayout{}, fmt.Errorf("line %d looks like data, not a header: state header as false, or as true if it is one", best.records[0].line)
	}
	if err := best.nameColumns(); err != nil {
		return csvLayout{}, err
	}
	if labelled := best.labelledColumns(r.source.NullValue); labelled != nil && r.stated[strings.ToLower(labelled[0])] == "" {
		return csvLayout{}, fmt.Errorf("line %d looks like units or a second header: delete it, or state the type of column %q as String to keep it", best.records[1].line, labelled[0])
	}
	best.layout.skip = best.records[0].line - 1
	best.layout.untidy = text.recoded || best.layout.skip > 0 || best.layout.spaced || best.layout.carriageReturns
	return best.layout, nil
}

func splitHead(text string, layout csvLayout, dates *dateLayouts) csvHead {
	records := layout.newReader(strings.NewReader(text))
	records.LazyQuotes = true
	head := csvHead{layout: layout, dates: dates}
	for len(head.records) < headRecords {
		fields, err := records.Read()
		if err != nil {
			break
		}
		if line, _ := records.FieldPos(0); line > layout.skip && filledWidth(fields) > 0 {
			head.records = append(head.records, csvRecord{line, fields})
		}
	}
	return head
}

// findTable splits the head, and drops any title from it.
func findTable(text string, layout csvLayout, dates *dateLayouts, titled bool) csvHead {
	head := splitHead(text, layout, dates)
	if len(head.records) > 0 && titled {
		head.skipTitle()
	}
	if len(head.records) == 0 || layout.spaced || layout.delimiter == '\t' {
		return head
	}
	unspaced := func(field string) bool { return !strings.HasPrefix(field, " ") }
	if names := head.records[0].fields; len(names) > 1 && !slices.ContainsFunc(names[1:], unspaced) {
		layout.spaced = true
		return findTable(text, layout, dates, titled)
	}
	return head
}

// score rates the delimiter by the records that are as wide as the first, and then by that width.
func (h *csvHead) score() int {
	if len(h.records) == 0 || len(h.records[0].fields) == 1 {
		return 0
	}
	width, agreeing := len(h.records[0].fields), 0
	for _, record := range h.records {
		if len(record.fields) == width {
			agreeing++
		}
	}
	return agreeing*headBytes + width
}

// skipTitle drops the short lines above the header, such as a report's name
// and date. Since they could also be a table that turns ragged, it does so only
// where what follows is plainly a header.
func (h *csvHead) skipTitle() {
	const titleWidth = 2 // a label and a value
	filled := mapSlice(h.records, func(record csvRecord) int {
		return len(slices.DeleteFunc(slices.Clone(record.fields), isBlank))
	})
	width := slices.Max(filled)
	at := slices.IndexFunc(filled, func(n int) bool { return n > min(titleWidth, width-1) })
	if at <= 0 || at == len(h.records)-1 {
		return
	}
	header, body := h.records[at], h.records[at+1:]
	if slices.ContainsFunc(header.fields, h.isValue) ||
		slices.ContainsFunc(body, func(record csvRecord) bool { return filledWidth(record.fields) > len(header.fields) }) {
		return
	}
	if header.line > h.records[at-1].line+1 || h.startsWithTitle(header, body, width > titleWidth && filled[at-1] == 1) {
		h.records = h.records[at:]
	}
}

// startsWithTitle judges short lines that no blank line sets apart from the header.
func (h *csvHead) startsWithTitle(header csvRecord, body []csvRecord, muchShorter bool) bool {
	hasValue := func(record csvRecord) bool { return slices.ContainsFunc(record.fields, h.isValue) }
	first := h.records[0]
	switch {
	case len(first.fields) == 1:
		// Under a line without it, any character but a comma may be part of the values of one column.
		return slices.ContainsFunc(body, hasValue) || muchShorter && h.layout.delimiter == ','
	case len(first.fields) == len(header.fields):
		// A spreadsheet pads a title to the table's width.
		return slices.ContainsFunc(body, hasValue) || muchShorter
	default:
		// "Exported,2024-01-31" cannot be the header of a narrower table, as "name,city" can.
		return hasValue(first)
	}
}

// isValue reports whether a field is a number or a date, which a column's name is not, unless it is a year.
func (h *csvHead) isValue(field string) bool {
	if year, err := strconv.Atoi(field); err == nil {
		return year < 1900 || year > 2100
	}
	if !strings.ContainsAny(field, "0123456789") {
		return false
	}
	p := newProfile("", asNumber|asDate, h.dates)
	p.observe(field)
	return p.typed
}

// lacksHeader reports whether the first record has values just where the second has.
func (h *csvHead) lacksHeader() bool {
	if len(h.records) < 2 || !slices.ContainsFunc(h.records[0].fields, h.isValue) {
		return false
	}
	return slices.EqualFunc(h.records[0].fields, h.records[1].fields, func(first, second string) bool {
		return first == "" || second == "" || h.isValue(first) == h.isValue(second)
	})
}

// labelledColumns returns the columns of numbers or dates that have text, such
// as a unit, right under the header, unless that record has a value too.
func (h *csvHead) labelledColumns(nullValue string) (names []string) {
	const fewestValues = 2
	if !h.layout.header || len(h.layout.names) < 2 || len(h.records) < 2+fewestValues {
		return nil
	}
	labels, otherText, codes := h.records[1].fields, false, false
	for i, name := range h.layout.names[:min(len(labels), len(h.layout.names))] {
		label, below := newProfile("", asNumber|asDate, h.dates), newProfile("", asNumber|asDate, h.dates)
		label.observe(labels[i])
		for _, record := range h.records[2:] {
			if i < len(record.fields) {
				below.observe(record.fields[i])
			}
		}
		switch {
		case label.typed:
			return nil
		case label.fits != 0, labels[i] == nullValue: // It is blank, or a missing mark.
		case below.typed && below.fits != 0:
			names, codes = append(names, name), below.fits&asInteger != 0
		default:
			otherText = true
		}
	}
	if otherText && codes && len(names) == 1 { // One odd code among integers is data.
		return nil
	}
	return names
}

// nameColumns gives each column a name of its own. Those without one are named as in Spark.
func (h *csvHead) nameColumns() error {
	l, first := &h.layout, h.records[0]
	if slices.ContainsFunc(first.fields, func(field string) bool { return strings.ContainsRune(field, 0) }) {
		return errors.New("it is not a text file, or is UTF-16 without a byte order mark")
	}
	l.namedWidth = filledWidth(first.fields)
	taken := map[string]bool{}
	for i, field := range first.fields {
		if !utf8.ValidString(field) {
			return notUTF8(first.line)
		}
		name := strings.TrimSpace(field)
		if name == "" || !l.header {
			name = "_c" + strconv.Itoa(i)
		}
		for base, n := name, 1; taken[strings.ToLower(name)]; n++ {
			name = base + "_" + strconv.Itoa(n)
		}
		taken[strings.ToLower(name)] = true
		l.names = append(l.names, name)
		if l.header && strings.TrimSpace(field) == "" {
			l.unnamed = append(l.unnamed, name)
		}
	}
	return nil
}
