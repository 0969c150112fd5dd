package engine

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	duck "github.com/duckdb/duckdb-go-bindings"

	"github.com/udfgen/udfgen/runtime/engine/internal/sqltext"
)

const maxDecimalDigits = 38

// instantText captures a timestamp's digits past the microsecond, and its zone.
var instantText = regexp.MustCompile(`^-?\d+[-/ ]\d+[-/ ]\d+(?:T|\s+)\d+:[\d:]*(?:\.\d{0,6}(\d*))?(.*)$`)

// keepExact replaces each use of a text parameter that DuckDB might round or cut,
// as it does 2.5 beside an integer, with a constant that holds all of its value.
func (c *connection) keepExact(sql string) (string, error) {
	tokens := sqltext.Scan(sql)
	for i, t := range slices.Backward(tokens) { // An edit leaves the earlier offsets alone.
		if t.Kind != sqltext.Param || isCast(tokens, i) {
			continue
		}
		value, _ := paramValue(c.params, t.Text[1:]) // Binding reports a missing one.
		text, _ := value.(string)
		exact, fits := exactConstant(strings.TrimSpace(text))
		before, after := sql[:t.Start], sql[t.End():]
		if exact == "" || !c.mayNarrow(before, t.Text, after) {
			continue
		}
		if !fits {
			return "", fmt.Errorf("parameter %s: %q has more digits than SQL can hold", t.Text, text)
		}
		sql = before + "(" + exact + ")" + after
	}
	return sql, nil
}

// isCast reports whether the SQL itself gives token i a type.
func isCast(tokens []sqltext.Token, i int) bool {
	return i+2 < len(tokens) && (tokens[i+1].Is(":") && tokens[i+2].Is(":") ||
		i >= 2 && tokens[i-2].Is("cast", "try_cast") && tokens[i+1].Is("as"))
}

// exactConstant spells a fraction or a timestamp in SQL, and is "" for other text.
func exactConstant(text string) (sql string, fits bool) {
	if match := instantText.FindStringSubmatch(text); match != nil {
		name := "TIMESTAMP"
		if match[2] != "" {
			name += "TZ"
		}
		nanos := strings.TrimRight(match[1], "0")
		if nanos != "" {
			name += "_NS"
		}
		return String(text) + "::" + name, len(nanos) <= 3
	}
	number, ok := new(big.Rat).SetString(strings.ReplaceAll(text, "_", ""))
	if !ok || number.IsInt() || strings.Contains(text, "/") {
		return "", false
	}
	scale, _ := number.FloatPrec()
	sql = number.FloatString(scale)
	return sql, len(strings.TrimPrefix(sql, "-"))-len(".") <= maxDecimalDigits
}

// mayNarrow reports whether DuckDB would convert the text of param, between two
// halves of a statement, to a type that has a fixed precision.
func (c *connection) mayNarrow(before, param, after string) bool {
	before, err := Inline(before, c.params...)
	if err != nil {
		return false
	}
	if after, err = Inline(after, c.params...); err != nil {
		return false
	}
	var wanted *Type
	err = c.planAsWritten(before+param+after, false, func(stmt duck.PreparedStatement, _ string) error {
		if duck.ParamType(stmt, 1) != duck.TypeInvalid {
			wanted = takeType(duck.ParamLogicalType(stmt, 1))
		}
		return nil
	})
	if err == nil && wanted != nil {
		return !slices.Contains([]TypeID{TypeVarchar, TypeEnum, TypeBlob, TypeFloat, TypeDouble}, wanted.ID)
	}
	// The value would choose among overloads. It stays text if one of them takes text.
	binds := func(use string) bool {
		use, err := Inline(use, c.params...)
		return err == nil && c.planAsWritten(before+use+after, false, func(duck.PreparedStatement, string) error { return nil }) == nil
	}
	return !binds(" CAST("+param+" AS VARCHAR)") && binds(param)
}
