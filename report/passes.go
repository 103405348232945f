package report

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/weft/weft"
	"github.com/weft/weft/pdg"
)

// This file makes the page of the PDG after each pass. A value keeps one number for
// as long as it lives, and a pass that retires it names its heir, so the page can
// follow it. Where a pass has made copies, only their position in the source ties
// them to it.

// WritePasses compiles files, and writes a page with each of the user's functions
// after each pass that changes it. [weft.Debug.DumpFunction] narrows that to one
// function and those made from it.
func WritePasses(ctx context.Context, w io.Writer, options Options, paths ...string) error {
	c, err := compile(ctx, options, paths, func() *recorder {
		return &recorder{only: options.DumpFunction, films: map[*weft.Func]*film{}}
	})
	if err != nil {
		return err
	}
	films := slices.SortedFunc(maps.Values(c.watcher.films), func(a, b *film) int { return cmp.Compare(a.Name, b.Name) })
	if len(films) == 0 {
		return fmt.Errorf("the program has no function %s", options.DumpFunction)
	}
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = filepath.Base(path)
	}
	return writePage(w, "passes", titleOf(names), films)
}

type recorder struct {
	only string

	mu    sync.Mutex
	films map[*weft.Func]*film
}

// A film is the history of one function. Most lines outlast many passes, so frames
// refer to them by number.
type film struct {
	Name   string   `json:"name"`
	Lines  []string `json:"lines"`
	Frames []frame  `json:"frames"`

	numbers map[*pdg.Value]int
	lines   map[string]int
	alive   []*pdg.Value
	text    string
}

type frame struct {
	Pass  string      `json:"pass"`
	Lines []int       `json:"lines"`
	Heirs map[int]int `json:"heirs"` // of the values that the pass has replaced
	// Folded has the values that it has replaced by a constant or an address.
	Folded map[int]string `json:"folded"`
}

func (r *recorder) watch(pass string, f *weft.Func, _ *weft.Machine) {
	if !f.Symbol.Runtime && (r.only == "" || strings.HasPrefix(f.Symbol.Name+".", r.only+".")) {
		r.filmOf(f).shoot(pass, f)
	}
}

func (r *recorder) filmOf(f *weft.Func) *film {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.films[f] == nil {
		r.films[f] = &film{Name: f.Symbol.Name, numbers: map[*pdg.Value]int{}, lines: map[string]int{}}
	}
	return r.films[f]
}

func (m *film) shoot(pass string, f *weft.Func) {
	text := f.Numbered(m.numbers)
	if text == m.text {
		return
	}
	next := frame{Pass: pass, Heirs: map[int]int{}, Folded: map[int]string{}}
	for line := range strings.Lines(text) {
		if _, seen := m.lines[line]; !seen {
			m.lines[line], m.Lines = len(m.Lines), append(m.Lines, strings.TrimSuffix(line, "\n"))
		}
		next.Lines = append(next.Lines, m.lines[line])
	}
	for _, v := range m.alive {
		heir := v.Source()
		if number, listed := m.numbers[heir]; heir != v && listed {
			next.Heirs[m.numbers[v]] = number
		} else if heir != v && heir.Op.IsLeaf() {
			next.Folded[m.numbers[v]] = heir.String()
		}
	}
	m.alive = slices.DeleteFunc(slices.Collect(f.Body.Values()), func(v *pdg.Value) bool { return v.Type == pdg.Void })
	m.Frames, m.text = append(m.Frames, next), text
}
