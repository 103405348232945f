// Package unparse writes a planned function as source for people to read, in the
// style of C or of Cedar Fortran. The text is not meant to be compiled: it has no
// declarations, and leaves out the widths and signs of integers.
//
// Predicates become nested ifs, counted loops get their counters back, and
// addresses become subscripts. A value is written out where it is used, unless
// it needs a variable: because it is used twice, or in another loop, or because it
// is a load that a store comes after. Each draft of the text finds more such
// values, and the first that finds none is the last.
//
//	loop [vector]                          for (i = 0; i < n; i++) {  // vector
//	  i = carried 0, i1                      t1 = b[i];
//	  x = load (offset b, 8*i)               if (t1 > 0.0) {
//	  c = lt 0, x                              a[i] = t1;
//	  store (offset a, 8*i), x  if c         }
//	while (lt i1, n)                       }
package unparse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// A Line is one line of text, with the place in the source that it comes from.
type Line struct {
	Text string
	Pos  pdg.Pos
}

// Options say how to write a function.
type Options struct {
	Machine *isa.Machine
	// Counter returns the source's name for the counter of the loop at a position, or "".
	Counter func(pdg.Pos) string
}

// maxDrafts bounds the work. A draft that is cut short may use a variable that it
// never sets.
const maxDrafts = 8

// Func returns the text of f, which it does not change. The style is Fortran's if
// the source is, or if the machine has its kinds of loop.
func Func(f *pdg.Func, options Options) *Text {
	w := newWriter(f, options)
	var body *block
	for draft := 0; draft < maxDrafts && (draft == 0 || w.stale); draft++ {
		w.draft = newDraft()
		body = w.function()
	}
	return &Text{w.print(body), w.objects, w.Machine}
}

// A Text is a function as source.
type Text struct {
	lines   []Line
	objects []object
	machine *isa.Machine
}

// An object is a variable in memory that the text names.
type object struct {
	name  string
	place *pdg.Place
}

// Lines returns the text. On a machine with global memory it declares where the
// variables are by now, which passes after the planner decide.
func (t *Text) Lines() []Line {
	if !t.machine.HasGlobalMemory() {
		return t.lines
	}
	var global, cluster []string
	for _, o := range t.objects {
		if *o.place == pdg.InGlobal {
			global = append(global, o.name)
		} else {
			cluster = append(cluster, o.name)
		}
	}
	declare := func(keyword string, names []string) []Line {
		if names == nil {
			return nil
		}
		return []Line{{Text: indent + keyword + " " + strings.Join(names, ", ")}}
	}
	return slices.Concat(t.lines[:1], declare("GLOBAL", global), declare("CLUSTER", cluster), t.lines[1:])
}

// A writer holds what lasts from one draft to the next.
type writer struct {
	Options
	*dialect
	fortran bool
	base    int64 // the first subscript of an array in the source
	f       *pdg.Func
	forms   *affine.Analysis

	order  map[*pdg.Value]int // of the values, as they are listed
	writes map[*pdg.Value]int // how many items that may write memory come before each
	arrays map[*pdg.Value]*array
	loops  map[*pdg.Loop]*loop
	held   map[*pdg.Value]bool // it is put in a variable; a carried value, in a second one

	draft
}

// A draft is the state of one walk through the function.
type draft struct {
	stale    bool // it has found something that it should have known from the start
	names    map[variable]string
	taken    map[string]bool
	numbered map[string]int      // the names made from each stem
	written  map[*pdg.Value]bool // as an expression
	updated  map[*pdg.Value]bool // the carried values that have their next value already
	shown    []*array
	objects  []object

	at      *pdg.Value // the statement being written
	in      *pdg.Loop
	section *loop // the vector loop being written as array assignments, if any
	depth   int   // of the expression being written
	tests   int   // in the condition being written
}

// A variable is that of a value, or holds what a carried value was at the top of its loop.
type variable struct {
	value *pdg.Value
	old   bool
}

func newDraft() draft {
	return draft{names: map[variable]string{}, taken: map[string]bool{}, numbered: map[string]int{}, written: map[*pdg.Value]bool{}, updated: map[*pdg.Value]bool{}}
}

func newWriter(f *pdg.Func, options Options) *writer {
	w := &writer{
		Options: options, dialect: &cDialect, f: f, forms: affine.New(f),
		order: map[*pdg.Value]int{}, writes: map[*pdg.Value]int{}, loops: map[*pdg.Loop]*loop{}, held: map[*pdg.Value]bool{},
	}
	if w.fortran = f.Pos.InFortran() || HasLoopLevels(w.Machine); w.fortran {
		w.dialect = &fortranDialect
	}
	if f.Pos.InFortran() {
		w.base = 1
	}
	writes := 0
	for v := range f.Body.Values() {
		w.order[v], w.writes[v] = len(w.order), writes
		if hasEffect(v) {
			writes++
		}
	}
	w.findArrays()
	return w
}

// hasEffect reports whether v is a statement whether or not it is used.
func hasEffect(v *pdg.Value) bool {
	return !v.Op.IsPure() && v.Op != pdg.Repeat && v.Op != pdg.Carried && v.Op != pdg.Exit && (!v.Op.IsLoad() || v.Has(pdg.Volatile))
}

// hold gives v a variable, from the next draft on.
func (w *writer) hold(v *pdg.Value) {
	w.stale = w.stale || !w.held[v]
	w.held[v] = true
}

// name returns the variable of v, under the source's name if it has one.
func (w *writer) name(v variable) string {
	if w.names[v] == "" {
		wanted := strings.ReplaceAll(strings.TrimPrefix(v.value.Name, "a "), " ", "_")
		if strings.HasPrefix(wanted, ".") { // the front end's own
			wanted = ""
		}
		if a := w.arrays[v.value]; wanted == "" && a != nil {
			wanted = a.spelling
		}
		if wanted == "" && v.value.Op == pdg.Slot {
			wanted = "temp"
		}
		if w.names[v] = w.fresh(wanted); v.value.Op == pdg.Slot {
			w.objects = append(w.objects, object{w.names[v], &v.value.Frame.Place})
		}
	}
	return w.names[v]
}

// fresh returns a name like wanted that nothing else has.
func (w *writer) fresh(wanted string) string {
	stem, separator := wanted, "_"
	if wanted == "" {
		stem, separator = "t", ""
	}
	name := wanted
	for name == "" || w.taken[name] {
		w.numbered[stem]++
		name = fmt.Sprint(stem, separator, w.numbered[stem])
	}
	w.taken[name] = true
	return name
}

func (w *writer) function() *block {
	for _, p := range w.f.Params {
		w.name(variable{value: p})
	}
	body := &block{}
	w.list(newCursor(body, w.f.True), w.f.Body)
	return body
}

func (w *writer) print(body *block) []Line {
	params := make([]string, len(w.f.Params))
	for i, p := range w.f.Params {
		params[i] = w.name(variable{value: p})
	}
	lines := []Line{{fmt.Sprintf(w.header, pdg.FunctionName(w.f.Symbol.Name, w.f.Pos), strings.Join(params, ", ")), w.f.Pos}}
	for _, a := range slices.Clone(w.shown) {
		if shape := w.describe(a); shape != "" {
			lines = append(lines, Line{Text: indent + w.comment + shape})
		}
	}
	return append(w.printBlock(lines, body, indent), Line{Text: w.endFunction})
}
