package library

func init() {
	const appendReplacement = "sb.append(this.replacement(replacement)); this"
	declare(Class{
		Name: "java.util.regex.Pattern", Go: "*jregex.Pattern",
		Statics: []Method{
			{Sig: "compile(regex: String): Pattern", Go: "jregex.Compile($regex, 0)", Throws: true, Severe: true, Specialize: onRegex("regex", regexValue)},
			{
				Sig: "compile(regex: String, flags: Int): Pattern", Go: "jregex.Compile($regex, $flags)", Throws: true, Severe: true,
				Specialize: onRegex("regex", regexValue),
			},
			{Sig: "matches(regex: String, input: String): Boolean", Scala: "input.matches(regex)"},
			{Sig: "quote(s: String): String", Go: "jregex.Quote($mem, $s)", Specialize: quoteLiteral},
			{Sig: "UNIX_LINES: Int", Scala: "1"},
			{Sig: "CASE_INSENSITIVE: Int", Scala: "2"},
			{Sig: "COMMENTS: Int", Scala: "4"},
			{Sig: "MULTILINE: Int", Scala: "8"},
			{Sig: "LITERAL: Int", Scala: "16"},
			{Sig: "DOTALL: Int", Scala: "32"},
			{Sig: "UNICODE_CASE: Int", Scala: "64"},
			{Sig: "UNICODE_CHARACTER_CLASS: Int", Scala: "256"},
		},
		Methods: []Method{
			{Sig: "matcher(input: String): Matcher", Go: "new(jregex.Matcher).Start($mem, $this, $input)"},
			{Sig: "pattern|toString(): String", Go: "$this.String()"},
			{Sig: "flags(): Int", Go: "$this.Flags()"},
			{
				Sig: "split(input: String): Array[String]", Go: "$this.Split($mem, $input, 0)", Throws: true, Severe: true,
				Specialize: onPlainRegex(regexSplit("$input")),
			},
			{
				Sig: "split(input: String, limit: Int): Array[String]", Go: "$this.Split($mem, $input, $limit)", Throws: true, Severe: true,
				Specialize: onPlainRegex(regexSplit("$input")),
			},
		},
	}, Class{
		Name: "java.util.regex.Matcher", Aliases: []string{"java.util.regex.MatchResult"}, Go: "*jregex.Matcher", Mutable: true,
		Statics: []Method{{Sig: "quoteReplacement(s: String): String", Go: "jregex.QuoteReplacement($mem, $s)"}},
		Methods: []Method{
			searching(Method{Sig: "matches(): Boolean", Go: "$this.Matches()", Mutates: true}, true),
			searching(Method{Sig: "lookingAt(): Boolean", Go: "$this.LookingAt()", Mutates: true}, true),
			searching(Method{Sig: "find(): Boolean", Go: "$this.Find()", Mutates: true}, true),
			{Sig: "find(start: Int): Boolean", Go: "$this.FindFrom($start)", Throws: true, Severe: true, Mutates: true},
			{Sig: "reset(): Matcher", Go: "$this.Reset($this.Source())", Mutates: true},
			{Sig: "reset(input: String): Matcher", Go: "$this.Reset($input)", Mutates: true},
			{Sig: "pattern(): Pattern", Go: "$this.Pattern()"},
			{Sig: "toMatchResult(): Matcher", Go: "$this.Result($mem)"},
			{Sig: "groupCount(): Int", Go: "$this.GroupCount()"},
			{Sig: "group(): String", Go: "$this.Matched()", Throws: true},
			{Sig: "group(group: Int): String?", Go: "$this.Group($group)", Throws: true},
			{Sig: "group(name: String): String?", Scala: "this.group(this.number(name))"},
			{Sig: "start(): Int", Go: "$this.GroupStart(0)", Throws: true},
			{Sig: "start(group: Int): Int", Go: "$this.GroupStart($group)", Throws: true},
			{Sig: "start(name: String): Int", Scala: "this.start(this.number(name))"},
			{Sig: "end(): Int", Go: "$this.GroupEnd(0)", Throws: true},
			{Sig: "end(group: Int): Int", Go: "$this.GroupEnd($group)", Throws: true},
			{Sig: "end(name: String): Int", Scala: "this.end(this.number(name))"},
			{Sig: "replaceAll(replacement: String): String", Go: "$this.Replace($mem, $replacement, true)", Throws: true, Severe: true, Mutates: true},
			{Sig: "replaceFirst(replacement: String): String", Go: "$this.Replace($mem, $replacement, false)", Throws: true, Severe: true, Mutates: true},
			{Sig: "replaceAll(replacer: Matcher => String?): String", Scala: `
				this.reset()
				build[String] {
					while (this.find()) emit(this.replacement(replacer(this)))
					emit(this.tail)
				}`},
			{Sig: "replaceFirst(replacer: Matcher => String?): String", Scala: `
				if (this.reset().find()) this.replacement(replacer(this)) + this.tail else this.tail`},
			{Sig: "appendReplacement(sb: java.lang.StringBuilder, replacement: String): Matcher", Scala: appendReplacement},
			{Sig: "appendReplacement(sb: StringBuffer, replacement: String): Matcher", Scala: appendReplacement},
			{Sig: "appendTail(sb: java.lang.StringBuilder): java.lang.StringBuilder", Scala: "sb.append(this.tail)"},
			{Sig: "appendTail(sb: StringBuffer): StringBuffer", Scala: "sb.append(this.tail)"},

			{Sig: "number(name: String): Int", Go: "$this.Number($name)", Throws: true, Internal: true},
			{Sig: "snapshot: Match", Go: "$this.Snapshot($mem)", Internal: true},
			{Sig: "replacement(text: String): String", Go: "$this.Replacement($mem, $text)", Throws: true, Mutates: true, Internal: true},
			{Sig: "tail: String", Go: "$this.Tail()", Internal: true},
		},
	})
}
