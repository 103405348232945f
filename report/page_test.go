package report_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/report"
	"github.com/weft/weft/tests/browser"
)

func openReport(t *testing.T, p *browser.Page, r *report.Report) {
	t.Helper()
	var page bytes.Buffer
	require.NoError(t, r.WriteHTML(&page))
	p.OpenFile(write(t, "report.html", page.String()))
}

func openPasses(t *testing.T, p *browser.Page, options report.Options, path string) {
	t.Helper()
	var page bytes.Buffer
	require.NoError(t, report.WritePasses(t.Context(), &page, options, path))
	p.OpenFile(write(t, "passes.html", page.String()))
}

func textOf(p *browser.Page, selector string) string { return strings.Join(p.Texts(selector), "\n") }

// The pages share one browser, which is slow to start.
func TestPages(t *testing.T) {
	p := browser.Start(t)
	for _, check := range []func(*testing.T, *browser.Page){checkReport, checkSlots, checkPasses, checkMarkupStaysText, checkLargeProgram, checkNoLoops} {
		check(t, p)
	}
}

func checkReport(t *testing.T, p *browser.Page) {
	r := explain(t, running(on(t, "x1")), "../examples/smooth.c")
	openReport(t, p, r)
	hottest := r.Loops[r.Run.Hottest[0]-1]
	assert.Len(t, p.Texts("#loops tbody tr"), len(r.Loops))
	assert.Contains(t, textOf(p, "#verdict h2"), fmt.Sprintf("smooth.c:%d: %s", hottest.Line, hottest.Summary))
	assert.Contains(t, textOf(p, "#verdict .remedy"), hottest.Blockers[0].Remedy)
	for _, part := range []string{"#loops .stalls span", "#roofline .point.selected", "#graph .edge.blocking", "#restructured .linked", "#assembly .linked"} {
		assert.NotEmpty(t, p.Texts(part), part)
	}
	assert.Greater(t, browser.Eval[int](p, `new Set(new Uint32Array(timeline.canvas.getContext("2d").getImageData(30, 2, 1300, 1).data.buffer)).size`), 2, "colours of the timeline")
	p.Review("report")

	p.Press("j")
	assert.Contains(t, textOf(p, "#verdict h2"), fmt.Sprintf("smooth.c:%d:", r.Loops[r.Run.Hottest[1]-1].Line))
	p.Press("k")
	p.Do(chromedp.Focus(chromedp.ID("source")))
	p.Press(kb.ArrowDown)
	next := fmt.Sprintf(`^ *%d `, hottest.Line+1)
	for _, pane := range []string{"#source", "#restructured", "#assembly"} {
		assert.Regexp(t, next, textOf(p, pane+" .linked"), "the panes are linked by line")
	}
	// Clicking an element would first scroll it into view, and scrolling makes the rows anew.
	at := browser.Eval[[]float64](p, `(box => [box.left + 40, box.top + 5])(document.querySelector("#assembly .cursor ~ .near").getBoundingClientRect())`)
	p.Do(chromedp.MouseClickXY(at[0], at[1]))
	assert.Equal(t, "assembly", browser.Eval[string](p, "document.activeElement.id"))
	assert.Equal(t, strings.Fields(textOf(p, "#assembly .cursor"))[0], strings.Fields(textOf(p, "#source .linked"))[0])

	p.Press("/")
	assert.Equal(t, "filter", browser.Eval[string](p, "document.activeElement.id"))
	p.Press(kb.Backspace + "streamed" + kb.Enter)
	assert.Less(t, len(p.Texts("#loops tbody tr")), len(r.Loops))
	assert.Contains(t, textOf(p, "#verdict h2"), "streamed")
}

func checkSlots(t *testing.T, p *browser.Page) {
	openReport(t, p, explain(t, running(on(t, "trace28")), "../tests/corpus/microcode/dotprod.c"))
	assert.Contains(t, textOf(p, "#verdict .slots th"), "cycle")
	assert.Regexp(t, `mul\.d `, textOf(p, "#verdict .slots td"))
	p.Review("slots")
}

func checkPasses(t *testing.T, p *browser.Page) {
	path := write(t, "f.c", "void f(int n, double *restrict a, double x) {\n  double y = x * x;\n  for (int i = 0; i < n; i++)\n    a[i] *= y;\n}\n")
	openPasses(t, p, report.Options{}, path)
	assert.Subset(t, p.Texts("h2"), []string{"lower", "tidy", "plan", "vector"})

	p.Wait(`document.querySelector(".value")`)
	browser.Eval[bool](p, `[...document.querySelectorAll("pre div")].find(e => / = load f64 %x/.test(e.textContent)).querySelector(".value").click(), true`)
	assert.Regexp(t, `is made by lower; tidy replaces it by %\d+`, textOf(p, "#story"))
	assert.Contains(t, textOf(p, "section:nth-child(2) .followed"), "%x.")
	p.Review("passes")

	p.Press(kb.ArrowRight + kb.ArrowDown)
	assert.Equal(t, "After tidy", browser.Eval[string](p, "document.activeElement.ariaLabel"))
	assert.Len(t, p.Texts("section:nth-child(2) .defines"), 1)
}

func checkMarkupStaysText(t *testing.T, p *browser.Page) {
	const markup, symbol = `</script><img src=x onerror="document.title='run'"><!-- =1+1`, `<b>f</b>`
	folder := filepath.Join(t.TempDir(), "<i>=SUM(A1) & 'x")
	require.NoError(t, os.Mkdir(folder, 0o777))
	path := filepath.Join(folder, "<u>.c")
	source := fmt.Sprintf("int puts(const char *);\nvoid f(int) __asm__(%q);\nvoid g(int n) {\n  for (int i = 0; i < n; i++) // %s\n    puts(%q), f(i);\n}\n", symbol, markup, markup)
	require.NoError(t, os.WriteFile(path, []byte(source), 0o666))
	check := func() {
		assert.Empty(t, p.Texts("img, u, b:not(#legend b, li > b), h1 *"))
		assert.Contains(t, browser.Eval[string](p, "document.title"), "<u>.c")
	}
	openReport(t, p, explain(t, report.Options{}, path))
	check()
	assert.Contains(t, textOf(p, "#source"), markup)
	assert.Contains(t, textOf(p, "#verdict"), "it calls "+symbol)
	assert.Contains(t, textOf(p, "#file"), path)

	openPasses(t, p, report.Options{}, path)
	p.Wait(`document.querySelector(".value")`)
	check()
	assert.Contains(t, textOf(p, "pre"), symbol)
}

// The page stays quick because it makes elements only for what is in view.
func checkLargeProgram(t *testing.T, p *browser.Page) {
	const functions, linesEach = 400, 50
	var source strings.Builder
	for i := range functions {
		fmt.Fprintf(&source, "void f%d(int n, int *a) { for (int i = 1; i < n; i++) a[i] ^= a[i - 1]; }%s", i, strings.Repeat("\n// more", linesEach-1)+"\n")
	}
	options := report.Options{}
	options.Level = weft.O1
	openReport(t, p, explain(t, options, write(t, "large.c", source.String())))
	p.Do(chromedp.Focus(chromedp.ID("assembly")))
	p.Press(kb.End)
	assert.Contains(t, textOf(p, "#source .linked"), fmt.Sprintf("void f%d(", functions-1))
	assert.Contains(t, textOf(p, "#loops [aria-current]"), fmt.Sprint("f", functions-1))
	assert.Less(t, browser.Eval[int](p, `document.querySelectorAll("*").length`), 2500)
}

func checkNoLoops(t *testing.T, p *browser.Page) {
	openReport(t, p, explain(t, running(report.Options{}), write(t, "none.c", "int main(void) { return 0; }\n")))
	p.Press("j")
	assert.Contains(t, textOf(p, "#verdict"), "no loops")
}
