package sqltext

import (
	"slices"
	"strings"
)

// Split returns the statements of sql, without their semicolons and without
// the comments after them.
func Split(sql string) []string {
	var statements []string
	start, end := 0, 0
	for _, t := range append(Scan(sql), Token{Kind: Symbol, Text: ";", Start: len(sql)}) {
		if !t.Is(";") {
			end = t.End()
			continue
		}
		if end > start {
			statements = append(statements, sql[start:end])
		}
		start = t.End()
	}
	return statements
}

// Closing returns the index of the bracket that closes tokens[open], or -1.
func Closing(tokens []Token, open int) int {
	depth := 0
	for i := open; i < len(tokens); i++ {
		if depth += tokens[i].nesting(); depth == 0 {
			return i
		}
	}
	return -1
}

// Items splits a list at its commas. It starts at tokens[start], and stops with
// the bracket around it or at an index outside brackets for which ends is true.
func Items(tokens []Token, start int, ends func(i int) bool) [][]Token {
	var items [][]Token
	depth, i := 0, start
	for ; i < len(tokens) && (depth > 0 || !ends(i)); i++ {
		if depth += tokens[i].nesting(); depth < 0 {
			break
		}
		if depth == 0 && tokens[i].Is(",") {
			items, start = append(items, tokens[start:i]), i+1
		}
	}
	if start < i {
		items = append(items, tokens[start:i])
	}
	return items
}

// Enclosing returns the index of the last bracket that tokens leave open, or -1.
func Enclosing(tokens []Token) int {
	depth := 0
	for i, t := range slices.Backward(tokens) {
		if depth += t.nesting(); depth > 0 {
			return i
		}
	}
	return -1
}

// Depth returns how deep the brackets of tokens nest, and whether they pair up.
func Depth(tokens []Token) (deepest int, balanced bool) {
	depth, lowest := 0, 0
	for _, t := range tokens {
		depth += t.nesting()
		deepest, lowest = max(deepest, depth), min(lowest, depth)
	}
	return deepest, depth == 0 && lowest == 0
}

func (t Token) nesting() int {
	switch t.Text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	default:
		return 0
	}
}

// Calls returns the names that stand before an opening parenthesis. Every
// function that tokens call is among them.
func Calls(tokens []Token) []string {
	var names []string
	for i := 1; i < len(tokens); i++ {
		if name := tokens[i-1].Name(); name != "" && tokens[i].Is("(") {
			names = append(names, name)
		}
	}
	return names
}

// Tables returns, in lower case, the names that stand where a table can.
func Tables(tokens []Token) []string {
	var names []string
	inFrom := []bool{false} // for each open bracket, whether a comma starts a table
	for i, t := range tokens {
		top := len(inFrom) - 1
		if name := t.Name(); i > 0 && name != "" {
			before := tokens[i-1]
			if before.Is("from", "join", "table", "pivot", "unpivot", "describe", "summarize") || inFrom[top] && before.Is(",", "(") {
				names = append(names, strings.ToLower(name))
			}
		}
		switch {
		case t.nesting() > 0:
			inFrom = append(inFrom, i > 0 && tokens[i-1].Is("from", "join"))
		case t.nesting() < 0 && top > 0:
			inFrom = inFrom[:top]
		case t.Is("from", "select", "where", "group", "order"):
			inFrom[top] = t.Is("from")
		}
	}
	return names
}
