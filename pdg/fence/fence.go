// Package fence places the fences that order pairs of references: the lsyncs
// within a processor and the barriers between processors.
//
// It walks each list with the references that are still pending, for each kind of
// fence, and clears them at the last moment with the weakest fence that will do:
//
//	storestrided a[k]              storestrided a[k]
//	x = load b[0]                  x = load b[0]
//	loop                           syncvs
//	  y = load a[j]                loop
//	                                 y = load a[j]
//
// A loop is one step of the list around it, so a fence goes into a loop only for
// a pair that are both inside.
package fence

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// maxPending bounds the references that are told apart. Past it they count as
// one that touches everything, which keeps the walk linear.
const maxPending = 96

// Rules say which references need which fences between them.
type Rules interface {
	// Opens returns the kinds of fence that order v before later references. It
	// returns none if v is no reference.
	Opens(v *pdg.Value) []pdg.Op
	// Needs reports whether, in the list of l, second must wait for first.
	Needs(first Pending, second *pdg.Value, l *pdg.Loop) bool
	// Orders reports whether an item does the work of a kind of fence.
	Orders(item *pdg.Value, kind pdg.Op) bool
	// Emit appends one fence that serves for all these kinds, and returns it.
	Emit(b *pdg.Builder, kinds []pdg.Op) *pdg.Value
	// Early returns the kinds of fence that are better placed right after an
	// item of the walk's list than where they are needed.
	Early(w *Walk, item int) []pdg.Op
}

// A Pending reference is one that a later reference could pass.
type Pending struct {
	Ref     *pdg.Value // nil for those made before the function started
	Many    bool       // it stands for others too, which may touch anything
	Kind    pdg.Op     // of the fence that orders it
	Pred    *pdg.Pred  // where it is made, in the list at hand
	Carried bool       // it was made in an earlier iteration

	fenced []*pdg.Pred
}

// Place adds to f the fences that the rules ask for. The kinds given are pending
// when f starts.
func Place(f *pdg.Func, rules Rules, atEntry ...pdg.Op) {
	p := &placer{f: f, rules: rules, summaries: map[*pdg.Loop]*summary{}}
	var pending []Pending
	for _, kind := range atEntry {
		pending = append(pending, Pending{Kind: kind, Pred: f.True})
	}
	p.loop(f.Body, pending)
}

type placer struct {
	f         *pdg.Func
	rules     Rules
	summaries map[*pdg.Loop]*summary
}

// A summary is what the list around a loop needs to know of it.
type summary struct {
	refs    []*pdg.Value
	pending []Pending // when it ends
}

func (p *placer) loop(l *pdg.Loop, pending []Pending) {
	s := &summary{}
	for _, v := range l.Items {
		if v.Op == pdg.Repeat {
			p.loop(v.Loop, nil)
		}
		s.refs = append(s.refs, p.Refs(v)...)
	}
	p.summaries[l] = s
	w := Walk{placer: p, Loop: l, Pending: pending}
	w.run()
	if !l.Continue.IsFalse() {
		for i, first := range w.Pending {
			w.Pending[i] = Pending{Ref: first.Ref, Many: first.Many, Kind: first.Kind, Pred: p.f.True, Carried: true}
		}
		w.again = true
		w.run()
	}
	for _, last := range w.Pending {
		if !slices.ContainsFunc(s.pending, func(p Pending) bool { return p.Ref == last.Ref && p.Many == last.Many && p.Kind == last.Kind }) {
			s.pending = append(s.pending, last)
		}
	}
}

// Refs returns the references that an item makes, at any depth.
func (p *placer) Refs(item *pdg.Value) []*pdg.Value {
	switch {
	case item.Op == pdg.Repeat:
		return p.summaries[item.Loop].refs
	case len(p.rules.Opens(item)) > 0:
		return []*pdg.Value{item}
	}
	return nil
}

// A Walk goes through one list, once for the pairs within an iteration and again
// for those that span iterations.
type Walk struct {
	*placer
	Loop    *pdg.Loop
	Pending []Pending
	again   bool
}

// All returns the references of the whole list.
func (w *Walk) All() []*pdg.Value { return w.summaries[w.Loop].refs }

func (w *Walk) run() {
	b := w.f.Rebuilder(w.Loop)
	fence := func(at *pdg.Value, kinds []pdg.Op) {
		if len(kinds) > 0 {
			w.clear(w.rules.Emit(b.At(at), kinds))
		}
	}
	for i, v := range w.Loop.Items {
		fence(v, w.needed(v))
		b.Keep(v)
		w.clear(v)
		w.record(v)
		if !w.again {
			fence(v, w.rules.Early(w, i))
		}
	}
	w.Loop.Items = b.Items
}

// needed returns the kinds of fence that must come before an item.
func (w *Walk) needed(item *pdg.Value) (kinds []pdg.Op) {
	for _, ref := range w.Refs(item) {
		for _, first := range w.Pending {
			if first.Carried == w.again && !slices.Contains(kinds, first.Kind) && !first.Pred.Excludes(item.Pred) &&
				!slices.ContainsFunc(first.fenced, item.Pred.Implies) && w.rules.Needs(first, ref, w.Loop) {
				kinds = append(kinds, first.Kind)
			}
		}
	}
	return kinds
}

// clear notes what an item orders.
func (w *Walk) clear(v *pdg.Value) {
	const maxPaths = 4
	var before, after []*pdg.Pred // the fences of the last reference, which most of its neighbours share
	var anyFence *pdg.Pred
	kept := w.Pending[:0]
	for _, p := range w.Pending {
		if w.rules.Orders(v, p.Kind) {
			if p.Pred.Implies(v.Pred) {
				continue
			}
			if after == nil || !slices.Equal(p.fenced, before) {
				before, after = p.fenced, append(slices.Clip(p.fenced), v.Pred)
				anyFence = w.f.Join(after...)
			}
			if p.Pred.Implies(anyFence) {
				continue
			}
			p.fenced = after[max(0, len(after)-maxPaths):]
		}
		kept = append(kept, p)
	}
	w.Pending = kept
}

// record adds the references that an item leaves pending.
func (w *Walk) record(v *pdg.Value) {
	if v.Op == pdg.Repeat {
		for _, p := range w.summaries[v.Loop].pending {
			w.Pending = append(w.Pending, Pending{Ref: p.Ref, Many: p.Many, Kind: p.Kind, Pred: v.Pred})
		}
	}
	for _, kind := range w.rules.Opens(v) {
		w.Pending = append(w.Pending, Pending{Ref: v, Kind: kind, Pred: v.Pred})
	}
	if len(w.Pending) > maxPending {
		w.blur()
	}
}

// blur replaces the pending references of each kind by one.
func (w *Walk) blur() {
	var blurred []Pending
	for _, p := range w.Pending {
		if !slices.ContainsFunc(blurred, func(q Pending) bool { return q.Kind == p.Kind && q.Carried == p.Carried }) {
			blurred = append(blurred, Pending{Ref: p.Ref, Many: true, Kind: p.Kind, Pred: w.f.True, Carried: p.Carried})
		}
	}
	w.Pending = blurred
}
