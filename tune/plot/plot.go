// Package plot draws line charts as SVG files that need nothing else, in light
// and dark. All that a caller passes is shown as text, never taken as markup.
package plot

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strings"
)

// A Chart is some series over two axes.
type Chart struct {
	Title  string
	X, Y   Axis
	Series []Series
}

// A Series is points that belong together.
type Series struct {
	Name   string // for the legend, which leaves out a series with none
	Points []Point
	Dots   bool // no line joins them
	Level  bool // a dashed line of reference
}

// A Point is one measurement.
type Point struct {
	X, Y float64
	Note string // shown under the pointer; a point with none has no dot
}

// Sizes, in pixels.
const (
	chartHeight = 400
	frameWidth  = 600
	left        = 84
	top         = 44
	bottom      = chartHeight - 60
	right       = left + frameWidth
	legendStep  = 16
	letterWidth = 7 // about
)

const (
	colours      = 8
	maxLegend    = (bottom - top) / legendStep
	maxNameRunes = 44
)

// The colours are Okabe and Ito's, which suit colour-blind readers.
const style = `<style>
svg { font: 12px sans-serif; --paper: #fff; --ink: #1f2328; --rule: #dde1e6 }
@media (prefers-color-scheme: dark) { svg { --paper: #14171c; --ink: #e6e8eb; --rule: #343a43 } }
.paper { fill: #fff; fill: var(--paper) } text { fill: #1f2328; fill: var(--ink) } .rule { stroke: #dde1e6; stroke: var(--rule) }
.title { font-size: 15px; font-weight: bold }
polyline { fill: none; stroke: currentColor; stroke-width: 1.8 } circle { fill: currentColor }
.c0 { color: #0072b2 } .c1 { color: #d55e00 } .c2 { color: #009e73 } .c3 { color: #cc79a7 }
.c4 { color: #e69f00 } .c5 { color: #56b4e9 } .c6 { color: #888 } .c7 { color: #b3a800 }
</style>
`

// SVG draws charts one above the other.
func SVG(charts ...Chart) []byte {
	var d drawing
	width := right + 24
	for _, c := range charts {
		for _, s := range c.Series {
			if s.Name != "" {
				width = max(width, right+60+letterWidth*len([]rune(shorten(s.Name, maxNameRunes))))
			}
		}
	}
	height := chartHeight * len(charts)
	fmt.Fprintf(&d, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`+"\n", width, height)
	d.WriteString(style + `<rect class="paper" width="100%" height="100%"/>` + "\n")
	for i, c := range charts {
		fmt.Fprintf(&d, `<g transform="translate(0 %d)">`+"\n", i*chartHeight)
		d.chart(c)
		d.WriteString("</g>\n")
	}
	d.WriteString("</svg>\n")
	return d.Bytes()
}

type drawing struct{ bytes.Buffer }

func (d *drawing) chart(c Chart) {
	var xs, ys []float64
	for _, s := range c.Series {
		for _, p := range s.Points {
			xs, ys = append(xs, p.X), append(ys, p.Y)
		}
	}
	const inset = 24 // keeps dots off the labels
	x, y := c.X.fit(xs, left+inset, right-inset), c.Y.fit(ys, bottom, top)

	d.text(left, top-20, `class="title"`, shorten(c.Title, 72))
	d.text((left+right)/2, bottom+42, `text-anchor="middle"`, c.X.Label)
	d.text(-(top+bottom)/2, 20, `text-anchor="middle" transform="rotate(-90)"`, c.Y.Label)
	for _, t := range y.ticks {
		d.rule(left, y.pixel(t.at), right, y.pixel(t.at))
		d.text(left-8, y.pixel(t.at)+4, `text-anchor="end"`, t.label)
	}
	for _, t := range x.ticks {
		d.rule(x.pixel(t.at), top, x.pixel(t.at), bottom)
		d.text(x.pixel(t.at), bottom+18, `text-anchor="middle"`, shorten(t.label, frameWidth/len(x.ticks)/letterWidth))
	}
	for i, s := range c.Series {
		fmt.Fprintf(d, `<g class="c%d" stroke-dasharray="%s">`+"\n", i%colours, s.dashes(i))
		d.series(s, x, y)
		if s.Name != "" && i < maxLegend {
			d.legend(i, s)
		}
		d.WriteString("</g>\n")
	}
	if extra := len(c.Series) - maxLegend; extra > 0 {
		d.text(right+44, top+8+maxLegend*legendStep, "", fmt.Sprintf("and %d more", extra))
	}
}

// dashes tells apart the series that share a colour.
func (s Series) dashes(i int) string {
	if s.Level {
		return "6 4"
	}
	return [...]string{"none", "7 3", "2 3"}[i/colours%3]
}

func (d *drawing) series(s Series, x, y *scale) {
	if !s.Dots {
		var corners []string
		for _, p := range s.Points {
			corners = append(corners, fmt.Sprintf("%.1f,%.1f", x.pixel(p.X), y.pixel(p.Y)))
		}
		fmt.Fprintf(d, `<polyline points="%s"/>`+"\n", strings.Join(corners, " "))
	}
	for _, p := range s.Points {
		if p.Note != "" {
			fmt.Fprintf(d, `<circle cx="%.1f" cy="%.1f" r="3"><title>%s</title></circle>`+"\n", x.pixel(p.X), y.pixel(p.Y), escape(p.Note))
		}
	}
}

func (d *drawing) legend(row int, s Series) {
	y := top + 4 + row*legendStep
	if s.Dots {
		fmt.Fprintf(d, `<circle cx="%d" cy="%d" r="3"/>`+"\n", right+26, y)
	} else {
		fmt.Fprintf(d, `<polyline points="%d,%d %d,%[2]d"/>`+"\n", right+14, y, right+38)
	}
	d.text(right+44, float64(y+4), "", shorten(s.Name, maxNameRunes))
}

func (d *drawing) rule(x1, y1, x2, y2 float64) {
	fmt.Fprintf(d, `<path class="rule" d="M%.1f %.1fL%.1f %.1f"/>`+"\n", x1, y1, x2, y2)
}

func (d *drawing) text(x, y float64, attributes, text string) {
	fmt.Fprintf(d, `<text x="%g" y="%g" %s>%s</text>`+"\n", math.Round(x), math.Round(y), attributes, escape(text))
}

func escape(text string) string {
	var escaped strings.Builder
	xml.EscapeText(&escaped, []byte(text)) // a Builder cannot fail
	return escaped.String()
}

func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
