package library_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/udfgen/udfgen/gen"
)

func TestTextRefusals(t *testing.T) {
	for body, want := range map[string]string{
		`"%d".format(x)`:                             "always throws java.util.IllegalFormatConversionException",
		`"%s: 100%".format(s)`:                       "always throws java.util.UnknownFormatConversionException",
		`"%s %s".format(s)`:                          `no argument for "%s"`,
		`"%a".format(x)`:                             "does not support the conversion %a",
		`"%s".format(Seq(Some(x)): _*)`:              "cannot spread a sequence of Option[Double]",
		`s.getBytes("Shift_JIS").length`:             `the charset "Shift_JIS" is not supported`,
		`s.toLowerCase(new java.util.Locale("lt"))`:  `the locale "lt" is not supported`,
		`s.toLowerCase(new java.util.Locale(s))`:     "must be made from literals",
		`new java.text.DecimalFormat("#.#.#")`:       `the number pattern "#.#.#" is malformed`,
		`new java.text.DecimalFormat("0").format(s)`: "cannot format a value of type String",
	} {
		dir := t.TempDir()
		config, _ := json.Marshal([]map[string]string{{"name": "f", "fun": "(s: String, x: Double) => " + body}})
		path := filepath.Join(dir, "udfs.json")
		if err := os.WriteFile(path, config, 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := gen.Compile(gen.Options{Configs: []string{path}, Out: filepath.Join(dir, "generated")})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", body, err, want)
		}
	}
}
