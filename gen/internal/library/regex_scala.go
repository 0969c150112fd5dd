package library

func init() {
	declare(Class{
		Name: "java.lang.String",
		Methods: []Method{
			{Sig: "r: Regex", Go: "jregex.Compile($this, 0)", Throws: true, Severe: true, Specialize: onRegex("this", regexValue)},
			{Sig: "r(groupNames: String*): Regex", Scala: "this.r.labelled(groupNames: _*)"},
			{Sig: "matches(regex: String): Boolean", Scala: "regex.r.matches(this)", Specialize: onRegex("regex", regexMatches("$this"))},
			{Sig: "split(regex: String): Array[String]", Scala: "regex.r.split(this)", Specialize: onRegex("regex", regexSplit("$this"))},
			{
				Sig: "split(regex: String, limit: Int): Array[String]", Scala: "regex.r.pattern.split(this, limit)",
				Specialize: onRegex("regex", regexSplit("$this")),
			},
			{
				Sig: "replaceAll(regex: String, replacement: String?): String", Scala: "regex.r.replaceAllIn(this, replacement)",
				Specialize: onRegex("regex", regexReplace("$this", true)),
			},
			{
				Sig: "replaceFirst(regex: String, replacement: String?): String", Scala: "regex.r.replaceFirstIn(this, replacement)",
				Specialize: onRegex("regex", regexReplace("$this", false)),
			},
		},
	}, Class{
		Name: "scala.util.matching.Regex", Aliases: []string{"scala.util.matching.UnanchoredRegex"}, Go: "*jregex.Pattern",
		Statics: []Method{
			{Sig: "new(regex: String): Regex", Go: "jregex.Compile($regex, 0)", Throws: true, Severe: true, Specialize: onRegex("regex", regexValue)},
			{Sig: "new(regex: String, groupNames: String*): Regex", Scala: "regex.r.labelled(groupNames: _*)"},
			{Sig: "quote(text: String): String", Scala: "Pattern.quote(text)"},
			{Sig: "quoteReplacement(text: String): String", Go: "jregex.QuoteReplacement($mem, $text)"},
		},
		Methods: []Method{
			{Sig: "labelled(groupNames: String*): Regex", Go: "$this.Labelled($groupNames)", Internal: true},
			{Sig: "unanchored: Regex", Go: "$this.Unanchored(true)"},
			{Sig: "anchored: Regex", Go: "$this.Unanchored(false)"},
			{Sig: "pattern: Pattern", Go: "$this"},
			{Sig: "regex|toString(): String", Go: "$this.String()"},
			searching(Method{Sig: "matches(source: String): Boolean", Go: "$this.Matches($source)"}, false),
			searching(Method{Sig: "findFirstIn(source: String): Option[String]", Go: "$this.Find($source, jregex.Search)"}, false),
			searching(Method{Sig: "findPrefixOf(source: String): Option[String]", Go: "$this.Find($source, jregex.Prefix)"}, false),
			searching(Method{Sig: "findFirstMatchIn(source: String): Option[Match]", Go: "$this.FindMatch($mem, $source, jregex.Search)"}, true),
			searching(Method{Sig: "findPrefixMatchOf(source: String): Option[Match]", Go: "$this.FindMatch($mem, $source, jregex.Prefix)"}, true),
			searching(Method{Sig: "findAllIn(source: String): MatchIterator", Go: "new(jregex.Iterator).Start($mem, $this, $source)"}, false),
			searching(Method{
				Sig: "findAllMatchIn(source: String): Iterator[Match]", Go: "$this.FindAllMatches($mem, $source)",
				Each: "$this.MatchSeq($mem, $source)",
			}, true),
			searching(Method{Sig: "unapplySeq(s: String): Option[List[String?]]", Go: "$this.Extract($mem, $s)"}, true),
			searching(Method{Sig: "unapplySeq(m: Match): Option[List[String?]]", Go: "$this.ExtractMatch($mem, $m)"}, true),
			{Sig: "unapplySeq(c: Char): Option[List[Char]]", Scala: `
				this.unapplySeq(c.toString).map(groups => if (groups.isEmpty) "".toList else groups.head.toList)`},
			{
				Sig: "split(source: String): Array[String]", Go: "$this.Split($mem, $source, 0)", Throws: true, Severe: true,
				Specialize: onPlainRegex(regexSplit("$source")),
			},
			{
				Sig: "replaceAllIn(target: String, replacement: String?): String", Go: "$this.Replace($mem, $target, $replacement, true)",
				Throws: true, Severe: true, Specialize: onPlainRegex(regexReplace("$target", true)),
			},
			{
				Sig: "replaceFirstIn(target: String, replacement: String?): String", Go: "$this.Replace($mem, $target, $replacement, false)",
				Throws: true, Severe: true, Specialize: onPlainRegex(regexReplace("$target", false)),
			},
			{Sig: "replaceAllIn(target: String, replacer: Match => String?): String", Scala: `
				val matcher = this.pattern.matcher(target)
				build[String] {
					while (matcher.find()) emit(matcher.replacement(replacer(matcher.snapshot)))
					emit(matcher.tail)
				}`},
			{Sig: "replaceSomeIn(target: String, replacer: Match => Option[String?]): String", Scala: `
				val matcher = this.pattern.matcher(target)
				build[String] {
					while (matcher.find()) replacer(matcher.snapshot).foreach(text => emit(matcher.replacement(text)))
					emit(matcher.tail)
				}`},
		},
	}, Class{
		Name: "scala.util.matching.Regex.Match", Aliases: []string{"scala.util.matching.Regex.MatchData"}, Go: "*jregex.Match",
		Methods: []Method{
			{Sig: "matched|toString(): String", Go: "$this.Text()"},
			{Sig: "source: String", Go: "$this.Source()"},
			{Sig: "before: String", Go: "$this.Before()"},
			{Sig: "after: String", Go: "$this.After()"},
			{Sig: "groupCount: Int", Go: "$this.GroupCount()"},
			{Sig: "group(i: Int): String?", Go: "$this.Group($i)", Throws: true},
			{Sig: "group(id: String): String?", Go: "$this.Named($id)", Throws: true},
			{Sig: "subgroups: List[String?]", Go: "$this.Subgroups($mem)"},
			{Sig: "start: Int", Go: "jregex.Sure($this.Start(0))"},
			{Sig: "end: Int", Go: "jregex.Sure($this.End(0))"},
			{Sig: "start(i: Int): Int", Go: "$this.Start($i)", Throws: true},
			{Sig: "end(i: Int): Int", Go: "$this.End($i)", Throws: true},
			{Sig: "before(i: Int): String?", Scala: "if (this.start(i) >= 0) this.source.substring(0, this.start(i)) else null"},
			{Sig: "after(i: Int): String?", Scala: "if (this.end(i) >= 0) this.source.substring(this.end(i)) else null"},
		},
	}, Class{
		Name: "scala.util.matching.Regex.Groups", Go: "struct{}",
		Statics: []Method{{Sig: "instance: Groups", Go: "struct{}{}", Internal: true}},
		Methods: []Method{{Sig: "unapplySeq(m: Match): Option[List[String?]]", Scala: "if (m.groupCount > 0) Some(m.subgroups) else None"}},
	}, Class{
		Name: "scala.util.matching.Regex.MatchIterator", Go: "*jregex.Iterator", Mutable: true,
		Extends: "Iterator[String]", Upcast: "$this.Rest()",
		Methods: []Method{
			{Sig: "hasNext|nonEmpty(): Boolean", Go: "$this.HasNext()", Mutates: true},
			{Sig: "isEmpty: Boolean", Go: "!$this.HasNext()", Mutates: true},
			{Sig: "next(): String", Go: "$this.Next()", Throws: true, Mutates: true},
			searching(Method{Sig: "matchData: Iterator[Match]", Go: "$this.MatchData($mem)"}, true),
			{Sig: "drain: Seq[String]", Go: "$this.Drain()", Mutates: true, Internal: true},
			{Sig: "length|size: Int", Scala: "this.drain.length"},
			{Sig: "toList: List[String]", Scala: "this.drain.toList"},
			{Sig: "toSeq: Seq[String]", Scala: "this.drain.toList"},
			{Sig: "toArray: Array[String]", Scala: "this.drain.toArray"},
			{Sig: "groupCount: Int", Scala: "this.current.groupCount()"},
			{Sig: "current: Matcher", Go: "$this.Current($mem)", Throws: true, Mutates: true, Internal: true},
			{Sig: "matched: String", Scala: "this.current.group()"},
			{Sig: "group(i: Int): String?", Scala: "this.current.group(i)"},
			{Sig: "group(id: String): String?", Scala: "this.current.snapshot.group(id)"},
			{Sig: "subgroups: List[String?]", Scala: "this.current.snapshot.subgroups"},
			{Sig: "start: Int", Scala: "this.current.start()"},
			{Sig: "end: Int", Scala: "this.current.end()"},
			{Sig: "start(i: Int): Int", Scala: "this.current.start(i)"},
			{Sig: "end(i: Int): Int", Scala: "this.current.end(i)"},
		},
	})
}
