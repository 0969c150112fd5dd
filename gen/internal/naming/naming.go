// Package naming derives Go identifiers and file names from the names of UDFs.
// A UDF's names depend on nothing but its own, so adding one renames no other.
package naming

import (
	"crypto/sha256"
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The files that every output has, and the endings of the others.
const (
	RegisterFile   = "udfgen_register.go"
	RegistrarsFile = "udfgen_registrars.go"
	SourceSuffix   = "_udf.go"
	TestSuffix     = "_udf_test.go"
)

var (
	reserved    = regexp.MustCompile(`^(Register|UDFReg([0-9]|10)(Err|Of)?)$`)
	plainStem   = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)
	notAlphanum = regexp.MustCompile(`[^a-z0-9]+`)
)

// Exported returns the name of a UDF's Go function: local_sku gives LocalSku.
// It avoids the generated package's own names and those that are taken.
func Exported(name string, taken map[string]bool) string {
	var out string
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		first, size := utf8.DecodeRuneInString(word)
		last, _ := utf8.DecodeLastRuneInString(out)
		if unicode.IsDigit(last) && unicode.IsDigit(first) {
			out += "_" // p1_2 is not p12.
		}
		out += string(unicode.ToUpper(first)) + word[size:]
	}
	if out == "" {
		out = digest(name)
	}
	if first, _ := utf8.DecodeRuneInString(out); !token.IsExported(out) || unicode.ToLower(first) == first {
		out = "UDF" + out
	}
	for reserved.MatchString(out) || taken[out] {
		out += "UDF"
	}
	return out
}

// Private returns the name of something that belongs to the function goName.
func Private(goName, suffix string) string {
	first, size := utf8.DecodeRuneInString(goName)
	return string(unicode.ToLower(first)) + goName[size:] + suffix
}

// FileStem returns the start of the names of a UDF's files. It is safe on every
// file system, and differs for names that SQL tells apart.
func FileStem(name string) string {
	name = strings.ToLower(name)
	if plainStem.MatchString(name) {
		return name
	}
	stem := strings.Trim(notAlphanum.ReplaceAllString(name, "_"), "_")
	return strings.TrimPrefix(stem+"-"+digest(name), "-")
}

func digest(name string) string {
	sum := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%x", sum[:6])
}

// Package returns the name of the package in a folder.
func Package(folder string) string {
	name := notAlphanum.ReplaceAllString(strings.ToLower(folder), "")
	if !token.IsIdentifier(name) || name == "main" || name == "init" {
		return "generated"
	}
	return name
}

// Locals returns a variable for each parameter: its own name where that is free
// and valid, and otherwise one such as arg2.
func Locals(params []string, taken ...string) []string {
	used := map[string]bool{"_": true}
	for _, name := range taken {
		used[name] = true
	}
	locals := make([]string, len(params))
	for i, name := range params {
		for n := i + 1; used[name] || !token.IsIdentifier(name) || types.Universe.Lookup(name) != nil; n++ {
			name = "arg" + strconv.Itoa(n)
		}
		used[name], locals[i] = true, name
	}
	return locals
}
