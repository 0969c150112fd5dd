package jobfile

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/udfgen/udfgen/runtime/store"
)

// Summary is what a run reports at its end.
type Summary struct {
	Job    string   `json:"job"`
	DryRun bool     `json:"dryRun"`
	Sink   SinkType `json:"sink"`
	// Target is a path, or a server's address without its secrets.
	Target       string            `json:"target,omitempty"`
	Rows         int64             `json:"rows"`
	PreviousRows *int64            `json:"previousRows,omitempty"`
	Params       map[string]string `json:"params"`
	Seconds      float64           `json:"seconds"`
	// LoadSeconds is the part of Seconds that writing to Redis took.
	LoadSeconds float64 `json:"loadSeconds,omitempty"`
	// SampleKeys are a few of the keys that a dry run would have written.
	SampleKeys []string        `json:"sampleKeys,omitempty"`
	Manifest   *store.Manifest `json:"manifest,omitempty"`
	Warnings   []string        `json:"warnings,omitempty"`
}

// String words the summary for a person.
func (s *Summary) String() string {
	var text strings.Builder
	rows := fmt.Sprintf("%d rows", s.Rows)
	if s.Rows == 1 {
		rows = "1 row"
	}
	fmt.Fprintf(&text, "%s: ", printable(s.Job))
	switch {
	case s.DryRun:
		fmt.Fprintf(&text, "dry run, nothing written; %s passed the checks", rows)
	case s.Manifest != nil:
		fmt.Fprintf(&text, "published %s to %s as version %s", rows, printable(s.Target), s.Manifest.Version)
	case s.Target != "":
		fmt.Fprintf(&text, "wrote %s to %s", rows, printable(s.Target))
	default:
		text.WriteString(rows)
	}
	fmt.Fprintf(&text, " in %.1f s", s.Seconds)
	if s.PreviousRows != nil {
		fmt.Fprintf(&text, "\n  rows before: %d", *s.PreviousRows)
	}
	if s.Manifest != nil && !s.Manifest.Expires.IsZero() {
		fmt.Fprintf(&text, "\n  expires: %s", s.Manifest.Expires.Format(time.RFC3339))
	}
	for _, key := range s.SampleKeys {
		fmt.Fprintf(&text, "\n  sample key: %s", printable(key))
	}
	for _, warning := range s.Warnings {
		fmt.Fprintf(&text, "\n  warning: %s", printable(warning))
	}
	return text.String()
}

// printable quotes text that holds a control character.
func printable(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}
