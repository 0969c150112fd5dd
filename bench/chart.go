package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// chartColours can be told apart by people with any common colour blindness.
var chartColours = map[string]string{
	udfgen.name: "#0072b2", polars.name: "#56b4e9", duckDB.name: "#e69f00", rowUDF.name: "#999999", spark.name: "#d55e00",
}

// drawChart draws every workload at the largest size, a panel each. A panel has a linear scale of its own.
func (b *bench) drawChart(all results) string {
	const (
		columns, panelWidth, margin = 4, 220, 16
		top, barHeight, longestBar  = 64, 11, 150
	)
	engines := append([]peer{udfgen}, b.peers...)
	panelHeight := 28 + len(engines)*(barHeight+1)
	width, height := 2*margin+columns*panelWidth, top+(len(b.workloads)+columns-1)/columns*panelHeight

	var svg strings.Builder
	bar := func(x, y int, length float64, p peer, label string) {
		fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%.1f" height="%d" fill="%s"/><text x="%.1f" y="%d">%s</text>`+"\n",
			x, y, length, barHeight, chartColours[p.name], float64(x)+length+4, y+barHeight-2, label)
	}
	heading := func(x, y, size int, text string) {
		fmt.Fprintf(&svg, `<text x="%d" y="%d" font-size="%d" font-weight="bold">%s</text>`+"\n", x, y, size, text)
	}
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="11" fill="#222">`+
		"\n"+`<rect width="100%%" height="100%%" fill="#fff"/>`+"\n", width, height)
	heading(margin, 24, 15, fmt.Sprintf("Milliseconds for %s rows (shorter is better)", count(b.largestSize())))
	x := margin
	for _, p := range engines {
		bar(x, 36, barHeight, p, p.title)
		x += 36 + 6*len(p.title)
	}
	for i, w := range b.workloads {
		x, y := margin+i%columns*panelWidth, top+i/columns*panelHeight
		heading(x, y+10, 12, w.Name)
		took := make([]time.Duration, len(engines))
		for j, p := range engines {
			took[j] = all[trial{w.Name, p.name, b.largestSize()}].time
		}
		for j, p := range engines {
			if took[j] > 0 {
				bar(x, y+16+j*(barHeight+1), math.Max(1, longestBar*took[j].Seconds()/slices.Max(took).Seconds()), p, millis(took[j]))
			}
		}
	}
	return svg.String() + "</svg>\n"
}
