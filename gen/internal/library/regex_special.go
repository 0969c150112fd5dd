package library

import (
	"fmt"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/regex"
	"github.com/udfgen/udfgen/runtime/jvm/jregex"
	"github.com/udfgen/udfgen/runtime/jvm/jregex/syntax"
)

// This file specialises the calls whose regular expression is a literal.

// literalRegex is a regular expression that is known at generate time.
type literalRegex struct{ *syntax.Tree }

// regexAt parses an operand. It returns nil for one that is not known, or that
// Java rejects, since the lambda may catch that.
func regexAt(site Site, operand string) (*literalRegex, error) {
	source, known := site.Text(operand)
	flags, flagsKnown := site.Int("flags")
	if !known || !flagsKnown && site.Type("flags") != nil || flags < 0 || flags >= int64(syntax.UnicodeClasses)<<1 {
		return nil, nil
	}
	tree, err := syntax.Parse(source, syntax.Flags(flags))
	switch {
	case err == nil:
		return &literalRegex{tree}, nil
	case err.Unsupported:
		return nil, &Refusal{Message: "regular expression: " + err.Error(), Hint: "spell that part out, or write this one in Go"}
	}
	return nil, nil
}

// regexBehind returns the literal that a Regex, Pattern or Matcher was made of.
func regexBehind(site Site) *literalRegex {
	name, call, ok := site.MadeBy("this")
	if !ok {
		return nil
	}
	var re *literalRegex
	switch name[strings.LastIndexByte(name, '.')+1:] {
	case "r":
		re, _ = regexAt(call, "this")
	case "compile", "new":
		re, _ = regexAt(call, "regex")
	case "anchored", "unanchored", "pattern", "matcher", "labelled", "findAllIn":
		re = regexBehind(call)
	}
	return re
}

// declaration declares $decl as a *jregex.Pattern, and says if it is Go code.
func (re *literalRegex) declaration(use regex.Use) (decl string, compiled bool) {
	args := fmt.Sprintf("%s, %d", regex.Quote(re.Source), re.Given)
	if text, _ := re.Root.Text(); text != "" {
		return "var $decl = jregex.MustCompile(" + args + ")", true
	}
	if code, ok := regex.Compile(re.Tree, "$declProgram", use); ok {
		return "var $decl = jregex.Compiled(" + args + ", $declProgram)\n\n" + code, true
	}
	return "var $decl = jregex.MustCompile(" + args + ")", false
}

// call returns an entry for a body that can fail only in the library.
func (re *literalRegex) call(body string, compiled, readsGroups bool) (*Method, error) {
	if compiled {
		return &Method{Go: "jregex.Sure(" + body + ")"}, nil
	}
	if part := jregex.Inexact(re.Tree, readsGroups, true); part != "" {
		return nil, &Refusal{
			Message: "regular expression: cannot match exactly as Java does " + part,
			Hint:    "write (?:...) for groups that are not read, or write this one in Go",
		}
	}
	return &Method{Go: body, Throws: true, Severe: true}, nil
}

// declaredCall is call for a body that uses $decl.
func (re *literalRegex) declaredCall(body string, use regex.Use) (*Method, error) {
	decl, compiled := re.declaration(use)
	m, err := re.call(body, compiled, use == regex.Replace)
	if err == nil {
		m.Decl = decl
	}
	return m, err
}

// onRegex returns a Specialize that applies when an operand is a literal.
func onRegex(operand string, specialize func(Site, *literalRegex) (*Method, error)) func(Site) (*Method, error) {
	return func(site Site) (*Method, error) {
		re, err := regexAt(site, operand)
		if re == nil {
			return nil, err
		}
		return specialize(site, re)
	}
}

func regexValue(_ Site, re *literalRegex) (*Method, error) {
	decl, _ := re.declaration(regex.AnyMode)
	return &Method{Go: "$decl", Decl: decl}, nil
}

// searching completes a method of a Regex, Pattern or Matcher whose only
// failures are the library's. Its Each applies to a pattern compiled to Go.
func searching(m Method, readsGroups bool) Method {
	each := m.Each
	m.Throws, m.Each = true, ""
	m.Specialize = func(site Site) (*Method, error) {
		re := regexBehind(site)
		if re == nil {
			return nil, nil
		}
		_, compiled := re.declaration(regex.AnyMode)
		special, err := re.call(m.Go, compiled, readsGroups)
		if err == nil {
			if special.Mutates = m.Mutates; compiled {
				special.Each = each
			}
		}
		return special, err
	}
	return m
}

func regexMatches(text string) func(Site, *literalRegex) (*Method, error) {
	return func(_ Site, re *literalRegex) (*Method, error) {
		if code, ok := regex.Compile(re.Tree, "$decl", regex.Test); ok {
			return &Method{Go: "$decl(" + text + ")", Decl: code}, nil
		}
		return re.declaredCall("$decl.Matches("+text+")", regex.Locate)
	}
}

func regexSplit(text string) func(Site, *literalRegex) (*Method, error) {
	return func(site Site, re *literalRegex) (*Method, error) {
		limit, known := site.Int("limit")
		limitText := "$limit"
		if site.Type("limit") == nil {
			known, limitText = true, "0"
		}
		plain := known && limit == 0
		separator, isText := re.Root.Text()
		quoted := text + ", " + regex.Quote(separator)
		class, runs, isClass := regex.Class(re.Tree)
		switch {
		case separator != "" && plain:
			return &Method{Go: "jvm.Split($mem, " + quoted + ")", Each: "jvm.SplitSeq(" + quoted + ")"}, nil
		case separator != "" && known && limit < 0:
			return &Method{Go: "jvm.SplitN($mem, " + quoted + ", $limit)", Each: "jvm.SplitAllSeq(" + quoted + ")"}, nil
		case separator != "":
			return &Method{Go: "jvm.SplitN($mem, " + quoted + ", $limit)"}, nil
		case isText && plain:
			return &Method{Go: "jvm.SplitChars($mem, " + text + ")"}, nil
		case isClass && plain:
			args := fmt.Sprintf("%s, %t)", text, runs)
			return &Method{Go: "$decl.Split($mem, " + args, Each: "$decl.SplitSeq(" + args, Decl: "var $decl = " + class}, nil
		}
		return re.declaredCall("$decl.Split($mem, "+text+", "+limitText+")", regex.Locate)
	}
}

func regexReplace(text string, all bool) func(Site, *literalRegex) (*Method, error) {
	return func(site Site, re *literalRegex) (*Method, error) {
		with, known := site.Text("replacement")
		if !known || !jregex.MustCompile(re.Source, int32(re.Given)).CanReplace(with) {
			m, err := re.declaredCall("", regex.Replace)
			if err == nil {
				m.Go, m.Throws = fmt.Sprintf("$decl.Replace($mem, %s, $replacement, %t)", text, all), true
			}
			return m, err
		}
		use, plain := regex.Replace, jregex.IsPlain(with)
		if plain {
			use = regex.Locate
		}
		if m := plainReplace(re, text, with); m != nil && all && plain {
			return m, nil
		}
		method := map[bool]string{true: "ReplaceAll", false: "ReplaceFirst"}[all]
		body := fmt.Sprintf("$decl.%s($mem, %s, %s)", method, text, regex.Quote(with))
		m, err := re.declaredCall(body, use)
		if err == nil { // The result may be too large.
			m.Go, m.Throws = body, true
		}
		return m, err
	}
}

// plainReplace returns string code for replacing all of a text or a class.
func plainReplace(re *literalRegex, text, with string) *Method {
	if old, _ := re.Root.Text(); old != "" {
		return &Method{Go: fmt.Sprintf("jvm.Replace($mem, %s, %s, %s)", text, regex.Quote(old), regex.Quote(with))}
	}
	class, runs, ok := regex.Class(re.Tree)
	if !ok || len(with) > 1 {
		return nil
	}
	m := &Method{Go: "$decl.Remove($mem, " + text + ")", Decl: "var $decl = " + class}
	if with != "" {
		method := map[bool]string{true: "ReplaceRuns", false: "ReplaceEach"}[runs]
		m.Go = fmt.Sprintf("$decl.%s($mem, %s, %q)", method, text, with[0])
	}
	return m
}

// onPlainRegex applies a specialisation of String's to a Regex, where that
// gives plain string code. Otherwise the Regex's own program serves.
func onPlainRegex(specialize func(Site, *literalRegex) (*Method, error)) func(Site) (*Method, error) {
	return func(site Site) (*Method, error) {
		re := regexBehind(site)
		if re == nil {
			return nil, nil
		}
		m, err := specialize(site, re)
		if err != nil || slices.ContainsFunc([]string{"jregex.Compiled(", "jregex.MustCompile("}, func(call string) bool {
			return strings.HasPrefix(m.Decl, "var $decl = "+call)
		}) {
			return nil, err
		}
		return m, nil
	}
}

// quoteLiteral makes the quoted form of a literal a literal too.
func quoteLiteral(site Site) (*Method, error) {
	if text, known := site.Text("s"); known && !strings.Contains(text, `\E`) {
		return &Method{Scala: `"\\Q" + s + "\\E"`}, nil
	}
	return nil, nil
}
