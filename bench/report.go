package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/cpuid/v2"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// report collects the Markdown of a run.
type report struct {
	rows     int // the largest size, at which targets are judged
	versions []string
	targets  [][]string
	notes    []string
	body     strings.Builder
	chart    string // SVG, or ""
}

func (r *report) table(title string, header []string, rows [][]string) {
	r.body.WriteString(markdownTable(title, header, rows))
}

// text adds a paragraph below the last table.
func (r *report) text(paragraph string) { r.body.WriteString("\n" + paragraph + "\n") }

func (r *report) target(work, against, target, measured string, met bool) {
	verdict := "**missed**"
	if met {
		verdict = "met"
	}
	r.targets = append(r.targets, []string{work, against, target, measured, verdict})
}

// note adds a line about what did not run.
func (r *report) note(format string, args ...any) {
	r.notes = append(r.notes, "- "+strings.Join(strings.Fields(fmt.Sprintf(format, args...)), " ")+"\n")
}

func (r *report) software(version string) {
	if !slices.Contains(r.versions, version) {
		r.versions = append(r.versions, version)
	}
}

func (r *report) markdown() string {
	text := fmt.Sprintf("# Benchmarks\n\nWritten by `make bench` on %d cores of %s (%s/%s), with %s.\n"+
		"[How it measures](benchmarking.md) describes the workloads and the peers.\n",
		runtime.NumCPU(), strings.TrimSpace(cpuid.CPU.BrandName), runtime.GOOS, runtime.GOARCH,
		strings.Join(append([]string{runtime.Version()}, r.versions...), ", "))
	if r.notes != nil {
		text += "\n" + strings.Join(r.notes, "")
	}
	if r.chart != "" {
		text += "\n![Time of each workload, by engine](benchmarks.svg)\n"
	}
	if r.targets != nil {
		text += markdownTable("Targets, at "+count(r.rows)+" rows", []string{"Work", "Against", "Target", "Measured", "Result"}, r.targets)
	}
	return text + r.body.String()
}

// save prints the report, and writes it and its chart to a folder.
func (r *report) save(folder string) error {
	fmt.Print(r.markdown())
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if r.chart != "" {
		if err := os.WriteFile(filepath.Join(folder, "benchmarks.svg"), []byte(r.chart), 0o666); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(folder, "benchmarks.md"), []byte(r.markdown()), 0o666)
}

// markdownTable pads its cells, to be read on a terminal too. Columns of figures are aligned to the right.
func markdownTable(title string, header []string, rows [][]string) string {
	lines := make([]string, len(rows)+2)
	for i, name := range header {
		width, figures := max(len(name), 3), true
		for _, row := range rows {
			width = max(width, len(row[i]))
			figures = figures && (row[i] == "" || '0' <= row[i][0] && row[i][0] <= '9')
		}
		format, rule := "| %-*s ", strings.Repeat("-", width)
		if figures {
			format, rule = "| %*s ", rule[1:]+":"
		}
		lines[0] += fmt.Sprintf(format, width, name)
		lines[1] += fmt.Sprintf(format, width, rule)
		for j, row := range rows {
			lines[j+2] += fmt.Sprintf(format, width, row[i])
		}
	}
	return "\n## " + title + "\n\n" + strings.Join(lines, "|\n") + "|\n"
}

var english = message.NewPrinter(language.English)

func count(n int) string { return english.Sprint(n) }

func megabytes(bytes int64) string { return english.Sprintf("%d MB", bytes/1e6) }

func millis(d time.Duration) string {
	if d < 10*time.Millisecond {
		return fmt.Sprintf("%.1f", d.Seconds()*1e3)
	}
	return english.Sprint(d.Milliseconds())
}

func times(ratio float64) string {
	if ratio < 2 {
		return fmt.Sprintf("%.3gx", math.Round(ratio*100)/100)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", ratio), ".0") + "x"
}
