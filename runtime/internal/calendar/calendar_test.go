package calendar

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestParseInstant(t *testing.T) {
	zone, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"2024-01-31":                  "2024-01-30T23:00:00Z",
		"2024-01-31 12:00:00.5":       "2024-01-31T11:00:00.5Z",
		"2024-01-31 12:00:00+09:00":   "2024-01-31T03:00:00Z",
		"2024-03-31T02:30:00":         "2024-03-31T01:30:00Z", // skipped
		"2024-10-27T02:30:00":         "2024-10-27T00:30:00Z", // repeated
		"+12000-02-29T00:00:00Z":      "12000-02-29T00:00:00Z",
		"-0044-03-15T00:00:00Z":       "-0044-03-15T00:00:00Z",
		"12100-02-29":                 "",
		"24-01-31":                    "",
		"999999999999-01-01":          "",
		"2024-01-31 12:00:00 or more": "",
		"":                            "",
	} {
		got := ""
		if instant, err := ParseInstant(text, zone); err == nil {
			got = instant.Format(time.RFC3339Nano)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
