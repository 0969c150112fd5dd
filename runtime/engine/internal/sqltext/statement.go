package sqltext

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
