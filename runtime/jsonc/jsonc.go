// Package jsonc reads JSON as people write it: with comments, trailing commas,
// a byte order mark, UTF-16 or CRLF. Every value keeps its position, so that
// an error can point at it. Configs and job files are read with it.
package jsonc

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/pretty"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of a document.
const (
	MaxSize   = 8 << 20
	MaxDepth  = 64
	MaxValues = 500_000
)

// Document is a parsed file.
type Document struct {
	Name string
	// Text is the file as UTF-8 with LF line ends. All offsets point into it.
	Text string
	Root *Value
}

// ReadFile reads a file for [Parse] or [Decode]. It stops just past MaxSize, so
// that a huge file is refused without being loaded.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxSize+1))
}

// Decode returns the contents of a text file as UTF-8 with LF line ends and
// no byte order mark. The document has no Root. Its error is an [*Error].
func Decode(name string, data []byte) (*Document, error) {
	doc := &Document{Name: name}
	if len(data) > MaxSize {
		return doc, doc.Errorf(0, "the file is larger than the limit of %d MiB", MaxSize>>20)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return doc, doc.Errorf(0, "%v", err)
	}
	doc.Text = strings.ReplaceAll(string(data), "\r\n", "\n")
	for i, r := range doc.Text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(doc.Text[i:], string(utf8.RuneError)) {
			return doc, doc.Errorf(i, "the file is neither UTF-8 nor UTF-16 with a byte order mark").WithHint("save it as UTF-8")
		}
	}
	return doc, nil
}

// Parse reads a document. Its error is an [*Error]; the document that comes
// with an error has the Text that the error points into, and no Root.
func Parse(name string, data []byte) (*Document, error) {
	doc, err := Decode(name, data)
	if err != nil {
		return doc, err
	}
	plain := pretty.Spec([]byte(doc.Text))
	if len(plain) != len(doc.Text) {
		return doc, doc.Errorf(strings.LastIndex(doc.Text, "/*"), "this comment is never closed")
	}
	if len(bytes.TrimSpace(plain)) == 0 {
		return doc, doc.Errorf(0, "the file is empty")
	}
	if err := doc.checkSyntax(plain); err != nil {
		return doc, err
	}
	p := parser{doc: doc, text: string(plain), tokens: json.NewDecoder(bytes.NewReader(plain))}
	p.tokens.UseNumber()
	doc.Root, err = p.value(0)
	return doc, err
}

// checkSyntax runs before the tokens are read, since only whole-document
// validation reports exact offsets.
func (d *Document) checkSyntax(plain []byte) error {
	syntax, found := errors.AsType[*json.SyntaxError](json.Unmarshal(plain, new(json.RawMessage)))
	if !found {
		return nil
	}
	message, offset := syntax.Error(), max(int(syntax.Offset)-1, 0)
	switch {
	case strings.Contains(message, "exceeded max depth"):
		return d.tooDeep(offset)
	case strings.Contains(message, "unexpected end"):
		return d.Errorf(len(strings.TrimRight(d.Text, " \t\n")), "the file ends before its JSON does").
			WithHint("look for a missing bracket, brace or quote")
	}
	err := d.Errorf(offset, "not valid JSON: %s", message)
	switch {
	case strings.Contains(message, "escape"):
		err.Hint = `in a JSON string, write a backslash as \\`
	case strings.Contains(message, `'\n' in string`):
		err.Hint = "close the string on its line; long text can be an array of lines"
	case strings.Contains(message, "after object key:value"), strings.Contains(message, "after array element"):
		err.Hint = `look for a missing comma, or a quote that should be written \"`
	case strings.Contains(message, "beginning of"):
		err.Hint = "keys and strings take straight double quotes"
	}
	return err
}

func (d *Document) tooDeep(offset int) *Error {
	return d.Errorf(offset, "the JSON is nested deeper than the limit of %d", MaxDepth)
}

// parser builds values from the tokens of JSON that is known to be valid.
type parser struct {
	doc    *Document
	text   string // comments blanked
	tokens *json.Decoder
	values int
}

func (p *parser) next() (token json.Token, offset int, err error) {
	rest := strings.TrimLeft(p.text[p.tokens.InputOffset():], " \t\r\n,:")
	offset = len(p.text) - len(rest)
	if token, err = p.tokens.Token(); err != nil {
		return nil, offset, p.doc.Errorf(offset, "not valid JSON: %v", err)
	}
	return token, offset, nil
}

func (p *parser) value(depth int) (*Value, error) {
	token, offset, err := p.next()
	if err != nil {
		return nil, err
	}
	if p.values++; p.values > MaxValues {
		return nil, p.doc.Errorf(offset, "the file has more values than the limit of %d", MaxValues)
	}
	v := &Value{Offset: offset}
	switch token := token.(type) {
	case string:
		v.Kind, v.Text = String, token
	case json.Number:
		v.Kind, v.Text = Number, token.String()
	case bool:
		v.Kind, v.Text = Bool, fmt.Sprint(token)
	case json.Delim:
		if depth == MaxDepth {
			return nil, p.doc.tooDeep(offset)
		}
		fill := p.items
		if token == '{' {
			fill = p.members
		}
		if err := fill(v, depth+1); err != nil {
			return nil, err
		}
		if _, _, err := p.next(); err != nil {
			return nil, err
		}
	}
	v.Raw = p.text[offset:p.tokens.InputOffset()]
	return v, nil
}

func (p *parser) items(v *Value, depth int) error {
	v.Kind = Array
	for p.tokens.More() {
		item, err := p.value(depth)
		if err != nil {
			return err
		}
		v.Items = append(v.Items, item)
	}
	return nil
}

func (p *parser) members(v *Value, depth int) error {
	v.Kind = Object
	seen := map[string]int{}
	for p.tokens.More() {
		key, err := p.value(depth)
		if err != nil {
			return err
		}
		if first, repeated := seen[key.Text]; repeated {
			line, _ := p.doc.Position(first)
			return p.doc.Errorf(key.Offset, "the key %.80q is repeated; it first appears on line %d", key.Text, line)
		}
		seen[key.Text] = key.Offset
		value, err := p.value(depth)
		if err != nil {
			return err
		}
		v.Members = append(v.Members, Member{Key: key.Text, Offset: key.Offset, Value: value})
	}
	return nil
}
