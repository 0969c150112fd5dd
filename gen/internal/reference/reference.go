// Package reference writes the page that lists the Scala library.
package reference

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/udfgen/udfgen/gen/internal/scala/catalog"
)

const introduction = `# Scala library reference

Every class and member that a lambda may use. The page is made from the tables that the compiler itself reads; see
[Scala lambdas](scala.md) for the language, and for the operators and ` + "`toInt`" + `-style conversions of numbers.

A class also has the members of the one it extends. ` + "`CC`" + ` is the receiver's own collection class, and ` + "`?`" + ` marks a value
that may be null. The exception classes are listed last.
`

// Page returns the page as Markdown.
func Page() string {
	var page strings.Builder
	page.WriteString(introduction)
	var exceptions []string
	for _, class := range catalog.Load().Classes() {
		if class.Exception != nil {
			exceptions = append(exceptions, "`"+class.Name+"`")
		}
		statics, methods := members(class.Statics), members(class.Methods)
		if statics+methods == "" {
			continue
		}
		name := class.Name
		if len(class.Params) > 0 {
			name += "[" + strings.Join(class.Params, ", ") + "]"
		}
		fmt.Fprintf(&page, "\n## `%s`\n", name)
		if class.Extends != nil {
			fmt.Fprintf(&page, "\nExtends `%s`.\n", class.Extends.Name)
		}
		if statics != "" {
			page.WriteString("\nOn the companion:\n\n" + statics)
		}
		if methods != "" {
			page.WriteString("\nOn a value:\n\n" + methods)
		}
	}
	return page.String() + "\n## Exceptions\n\n- " + strings.Join(exceptions, "\n- ") + "\n"
}

// members lists each name on one line, with its overloads and their notes.
func members(byName map[string][]*catalog.Method) string {
	var list strings.Builder
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		var overloads, notes []string
		for _, m := range byName[name] {
			_, rest := catalog.SplitSig(m.Sig)
			if overload := "`" + name + rest + "`"; !m.Internal && !slices.Contains(overloads, overload) {
				overloads = append(overloads, overload)
			}
			if !m.Internal && m.Doc != "" && !slices.Contains(notes, m.Doc) {
				notes = append(notes, m.Doc)
			}
		}
		if overloads != nil {
			list.WriteString(strings.TrimSuffix("- "+strings.Join(overloads, ", ")+". "+strings.Join(notes, " "), ". ") + "\n")
		}
	}
	return list.String()
}
