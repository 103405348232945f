package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/weft/weft/internal/numeral"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg/unparse"
)

// This file makes the web page. All that comes from the user goes into it as JSON,
// and the scripts put it only into text nodes.

//go:embed page
var assets embed.FS

// writePage fills the template NAME.html with its style, its script and data.
func writePage[T any](w io.Writer, name, title string, data T) error {
	page, err := template.ParseFS(assets, "page/"+name+".html")
	if err != nil {
		return err
	}
	read := func(names ...string) (text string) {
		for _, name := range names {
			contents, _ := assets.ReadFile("page/" + name) // embedded, so it is there
			text += string(contents)
		}
		return text
	}
	return page.Execute(w, struct {
		Title  string
		Style  template.CSS
		Script template.JS
		Data   T
	}{title, template.CSS(read("common.css", name+".css")), template.JS(read(scripts[name]...)), data})
}

var scripts = map[string][]string{
	"report": {"common.js", "pane.js", "charts.js", "graph.js", "report.js"},
	"passes": {"common.js", "passes.js"},
}

type pageData struct {
	Report       *Report             `json:"report"`
	Heading      string              `json:"heading"`
	Words        []wording           `json:"words"` // by loop
	Legend       []Mark              `json:"legend"`
	Files        []pageFile          `json:"files"`
	Restructured pane                `json:"restructured"`
	Assembly     pane                `json:"assembly"`
	Slots        map[int][]slotTable `json:"slots"`
	Roofs        roofs               `json:"roofs"`
	Timeline     *timeline           `json:"timeline"`
}

// A wording is what the listing says of a loop.
type wording struct {
	Items   []item `json:"items"`
	Marks   string `json:"marks"`
	Run     string `json:"run"`
	Vectors bool   `json:"vectors"`
}

type pageFile struct {
	Path    string        `json:"path"`
	Lines   []string      `json:"lines"`
	Margins []string      `json:"margins"`
	Cycles  map[int]int64 `json:"cycles"` // by line
}

// A pane is text whose rows come from lines of the source.
type pane struct {
	Rows   []string `json:"rows"`
	Files  []int    `json:"files"` // by row: an index in pageData.Files, or -1
	Lines  []int32  `json:"lines"`
	Depths []int    `json:"depths"` // of the loops around each row, if that is known
}

// roofs are a machine's limits, in flops and bytes a cycle. A rate of 0 is no limit.
type roofs struct {
	Flops  float64 `json:"flops"`
	Cache  float64 `json:"cache"`
	Memory float64 `json:"memory"`
}

// WriteHTML writes the report as one page that needs no other file.
func (r *Report) WriteHTML(w io.Writer) error {
	code, err := r.assembly()
	if err != nil {
		return err
	}
	data := pageData{
		Report: r, Heading: r.heading(), Legend: r.usedMarks(), Roofs: roofsOf(r.evidence.Code.Machine),
		Restructured: r.pane(slices.Concat(r.restructured...)), Assembly: r.pane(code.lines), Slots: r.slotTables(code.instructions),
	}
	data.Assembly.Depths = code.depths
	if r.Run != nil {
		data.Heading, data.Timeline = data.Heading+": "+r.Run.summary(), &r.Run.timeline
	}
	for _, l := range r.Loops {
		words := wording{Items: r.account(l), Marks: l.marksAsRun(), Vectors: l.ranVectors()}
		if l.Run != nil {
			words.Run = l.wordRun()
		}
		data.Words = append(data.Words, words)
	}
	var names []string
	for _, file := range r.files {
		data.Files, names = append(data.Files, r.pageFile(file)), append(names, filepath.Base(file.path))
	}
	return writePage(w, "report", titleOf(names), data)
}

func titleOf(names []string) string {
	const shown = 3
	if len(names) > shown {
		return strings.Join(names[:shown], ", ") + " and " + numeral.Counted(len(names)-shown, "other")
	}
	return strings.Join(names, ", ")
}

func (r *Report) pageFile(file *source) pageFile {
	out := pageFile{Path: file.path, Lines: []string{}, Margins: r.margins(file), Cycles: map[int]int64{}}
	for i, text := range file.lines {
		at := Place{file.path, i + 1}
		out.Lines, out.Margins[i] = append(out.Lines, expandTabs(printable(text))), fmt.Sprintf("%-2s%s", r.flags(at), out.Margins[i])
		if r.Run != nil && r.Run.lines[at] > 0 {
			out.Cycles[at.Line] = r.Run.lines[at]
		}
	}
	return out
}

func (r *Report) pane(lines []unparse.Line) pane {
	numbers := map[string]int{}
	for i, file := range r.files {
		numbers[file.path] = i + 1
	}
	p := pane{Rows: []string{}}
	for _, line := range lines {
		p.Rows, p.Files, p.Lines = append(p.Rows, printable(line.Text)), append(p.Files, numbers[line.Pos.File]-1), append(p.Lines, line.Pos.Line)
	}
	return p
}

// roofsOf takes the rate of the caches to be that of the processors' ports, unless
// the table sets a lower one.
func roofsOf(m *isa.Machine) roofs {
	caches := 1.0
	if m.HasGlobalMemory() {
		caches = float64(m.Clusters())
	}
	r := roofs{Flops: m.PeakFlops(), Memory: caches * m.Memory.Main.Bytes}
	if load, found := m.Cost(isa.Load, isa.F64, m.Vector.Length > 1); found {
		for _, unit := range load.Units {
			r.Cache += float64(m.Processors*(unit.Count%isa.MaxWord)*max(load.ElementsPerStep, 1)*isa.F64.Size()) / float64(load.Occupancy)
		}
	}
	if shared := m.Memory.SharedCache; shared.LoadBytes > 0 {
		r.Cache = min(r.Cache, caches*(shared.LoadBytes+shared.StoreBytes))
	}
	return r
}
