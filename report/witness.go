package report

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/weft/weft"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/unparse"
)

// A witness watches a compilation, and keeps what the verdicts need of it.
type witness struct {
	counters counterNames

	mu        sync.Mutex
	functions map[*weft.Func]*history
	reached   map[pdg.Pos]bool // the loops that the program starts with
}

// A history is what was seen of one function of the user's.
type history struct {
	*weft.Func
	original bool // no pass made it
	copies   []loopCopy
	text     *unparse.Text
}

// A loopCopy is a loop as it stands after planning.
type loopCopy struct {
	pos     pdg.Pos
	in      *history
	plan    pdg.Plan
	outcome Outcome
	lanes   pdg.Pos // of a loop within a vector loop: that one
}

func newWitness() *witness {
	return &witness{counters: counterNames{files: map[string][]string{}}, functions: map[*weft.Func]*history{}, reached: map[pdg.Pos]bool{}}
}

func (w *witness) watch(pass string, f *weft.Func, m *weft.Machine) {
	if f.Symbol.Runtime {
		return
	}
	if h := w.note(pass, f); pass == weft.PlanPass && len(f.Body.Inner()) > 0 {
		h.survey(f.Body, pdg.Pos{}, 0)
		h.text = unparse.Func(f, unparse.Options{Machine: m, Counter: w.counters.at})
	}
}

func (w *witness) note(pass string, f *weft.Func) *history {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.functions[f] == nil {
		w.functions[f] = &history{Func: f, original: pass == weft.LowerPass}
	}
	if pass == weft.LowerPass {
		for l := range f.Body.Nest() {
			if l.Item != nil {
				w.reached[l.Item.Pos] = true
			}
		}
	}
	return w.functions[f]
}

// survey records the loops in l, and reports whether any has lanes or processors
// when no more tests fail than have on the way to l.
func (h *history) survey(l *pdg.Loop, lanes pdg.Pos, failed int) (parallel bool) {
	for _, inner := range l.Inner() {
		if inner.Item.Pred.IsFalse() {
			continue
		}
		c, plan, within := loopCopy{pos: inner.Item.Pos, in: h, plan: inner.Plan, outcome: Scalar}, inner.Plan, lanes
		if plan.Vector {
			within = c.pos
		}
		encloses := h.survey(inner, within, max(failed, plan.Failed)) // what only holds a nest may have no count
		switch {
		case plan.Vector && plan.Stream:
			c.outcome = VectorizedStreamed
		case plan.Vector:
			c.outcome = Vectorized
		case plan.Stream:
			c.outcome = Streamed
		case lanes != pdg.Pos{}:
			c.outcome, c.lanes = WithinVector, lanes
		case slices.ContainsFunc(inner.Items, func(v *pdg.Value) bool { return v.Has(pdg.Laned) }):
			c.outcome = VectorInput
		case encloses:
			c.outcome = Enclosing
		}
		// Leave out what only holds a nest, or does the bookkeeping of another loop.
		if !inner.Continue.IsFalse() && !inner.IsHelper() {
			h.copies = append(h.copies, c)
		}
		parallel = parallel || c.outcome != Scalar && plan.Failed <= failed
	}
	return parallel
}

// histories returns them in source order.
func (w *witness) histories() []*history {
	return slices.SortedFunc(maps.Values(w.functions), func(a, b *history) int {
		return cmp.Or(a.Pos.Compare(b.Pos), cmp.Compare(a.Symbol.Name, b.Symbol.Name))
	})
}

// ownCode returns the machine code of the user's functions, in source order.
func (w *witness) ownCode(object *isa.Object) (own []*isa.Function) {
	code := map[string]*isa.Function{}
	for _, f := range object.Functions {
		code[f.Name] = f
	}
	for _, h := range w.histories() {
		if f := code[h.Symbol.Name]; f != nil {
			own = append(own, f)
			delete(code, f.Name)
		}
	}
	return own
}

func posOf(p isa.Pos) pdg.Pos { return pdg.Pos{File: p.File, Line: p.Line, Col: p.Column} }
