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
		`"%s".format(Seq(Some(x)): _*)`:       "cannot spread a sequence of Option[Double]",
		`s.format(java.time.LocalDate.EPOCH)`: "this format of a java.time value",
		`java.time.Month.MAY.getDisplayName(java.time.format.TextStyle.NARROW, java.util.Locale.ITALY)`:         "the style must be",
		`new java.text.SimpleDateFormat("z", java.util.Locale.ITALY)`:                                           "zones' names outside Locale.US",
		`new java.time.format.DateTimeFormatterBuilder().appendValue(java.time.temporal.ChronoField.EPOCH_DAY)`: "this field or width",
		`new java.util.HashSet[Long]().contains(1)`:                                                             "never finds a key of type Int",
		`{ val a = new Timestamp(0); val b = a; a.setTime(1); b }`:                                              "only right after the val",
		`s.getBytes("Shift_JIS").length`:                                                                        `the charset "Shift_JIS" is not supported`,
		`s.toLowerCase(new java.util.Locale("lt"))`:                                                             `the locale "lt" is not supported`,
		`s.toLowerCase(new java.util.Locale(s))`:                                                                "must be made from literals",
		`new java.text.DecimalFormat("0").format(s)`:                                                            "cannot format a value of type String",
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
