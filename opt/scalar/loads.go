package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// ForwardLoads replaces a load by what was last stored to or loaded from the same
// location, if on every path something was and nothing since may have changed it.
// Where paths bring different values, they meet in phis.
//
//	x = load p                          x = load p
//	store p, y     if c        =>       store p, y     if c
//	z = load p                          z = phi c: y, !c: x
func ForwardLoads(f *pdg.Func) { forwardLoads(f) }

// forwardLoads reports whether it changed f.
func forwardLoads(f *pdg.Func) bool {
	t := newTrace(f)
	w := &forwarder{
		trace: t, f: f, latest: make(map[location]*pdg.Value, len(t.items)/2),
		previous: make([]*pdg.Value, f.NumValues()), feeds: map[*pdg.Value][]*merger{},
	}
	changed := false
	rewriteItems(f, func(b *pdg.Builder, v *pdg.Value) *pdg.Value {
		x := w.visit(b, v)
		changed = changed || x != nil
		return x
	})
	if len(w.cells) > 0 {
		rewriteItems(f, w.feed)
		f.RemoveCopies()
		promoteCells(f, w.cells)
	} else if changed {
		f.RemoveCopies()
	}
	return changed || len(w.cells) > 0
}

// maxSources limits the earlier references to its location that a load looks at.
const maxSources = 12

type forwarder struct {
	*trace
	f        *pdg.Func
	latest   map[location]*pdg.Value
	previous []*pdg.Value // by ID: the reference to the same location before it

	cells []*cell
	feeds map[*pdg.Value][]*merger
}

// A merger is a cell that stands for a location, so that promotion merges the
// values that reach a load.
type merger struct {
	cell
	load  pdg.Value  // as it was
	first *pdg.Value // of its sources
}

func (w *forwarder) visit(b *pdg.Builder, v *pdg.Value) *pdg.Value {
	at, ok := w.locate(v)
	if !ok {
		return nil
	}
	w.previous[v.ID] = w.latest[at]
	if v.Op.IsStore() {
		if w.restores(v, at) && w.f.AllowAt(v, "restore") {
			return w.f.Undef(pdg.Void)
		}
	} else if sources := w.sources(v, at); sources != nil && w.f.AllowAt(v, "forward") {
		if len(sources) == 1 && dominates(sources[0], v) {
			return contents(b, sources[0], v)
		}
		w.merge(v, sources)
	}
	w.latest[at] = v
	return nil
}

// dominates reports whether the earlier item has run whenever v does.
func dominates(earlier, v *pdg.Value) bool {
	item := itemFor(v, earlier.In)
	return item != nil && item.Pred.Under(earlier.Pred)
}

// restores reports whether store puts back what its location already holds.
func (w *forwarder) restores(store *pdg.Value, at location) bool {
	last, x := w.previous[store.ID], store.Stored().Source()
	if last == nil || last != x && (!last.Op.IsStore() || last.Stored().Source() != x) {
		return false
	}
	sources := w.sources(store, at)
	return len(sources) == 1 && sources[0] == last
}

// sources returns the references whose contents ref finds at its location, latest
// first, or nil if it may find something else.
func (w *forwarder) sources(ref *pdg.Value, at location) []*pdg.Value {
	var sources []*pdg.Value
	var ways []*pdg.Pred
	for source, n := w.previous[ref.ID], 0; source != nil && n < maxSources; source, n = w.previous[source.ID], n+1 {
		switch {
		case !covers(source, ref):
		case dominates(source, ref):
			// Loads on the way add nothing, unless they follow a change that is not known.
			stores := slices.DeleteFunc(append(sources, source), func(v *pdg.Value) bool { return v != source && v.Op.IsLoad() })
			if !w.undisturbed(ref, stores) {
				return nil
			}
			return stores
		case source.In == ref.In && at.length == nil && !source.Pred.Excludes(ref.Pred):
			sources, ways = append(sources, source), append(ways, source.Pred)
			if len(ways) > 1 && ref.Pred.Implies(w.f.Join(ways...)) && w.undisturbed(ref, sources) {
				return sources
			}
		}
	}
	return nil
}

// undisturbed reports whether only sources may write the location of ref between
// the earliest of them and ref.
func (w *forwarder) undisturbed(ref *pdg.Value, sources []*pdg.Value) bool {
	first := sources[len(sources)-1]
	item := itemFor(ref, first.In)
	from, to := w.before[first.ID].writer, w.before[ref.ID].writer
	if item != ref {
		if len(sources) > 1 {
			return false // the stores would carry a value round the loop, which is for PromoteCells
		}
		to = w.after[item.Loop].writer
	}
	probe := movedTo(ref, first.In)
	if to-from > maxScan {
		return w.ReadOnly(ref.Args[0])
	}
	for _, writer := range slices.Backward(w.writers[from:to]) {
		if writer == ref || slices.Contains(sources, writer) || !w.MayWrite(writer, probe) || !w.reaches(writer, item, sources) {
			continue
		}
		return false
	}
	return true
}

// reaches reports whether what writer does may last until item, or whether control
// always ends or passes a later one of sources in between.
func (w *forwarder) reaches(writer, item *pdg.Value, sources []*pdg.Value) bool {
	if writer.Op == pdg.Call && calleeIs(writer, pdg.NoReturn) && !w.f.Is(pdg.CallsSetjmp) {
		return false
	}
	holder := itemFor(writer, item.In)
	if holder == item {
		return true
	}
	return !holder.Pred.Excludes(item.Pred) && !slices.ContainsFunc(sources, func(source *pdg.Value) bool {
		return w.before[source.ID].item > w.before[writer.ID].item && holder.Pred.Under(source.Pred)
	})
}

// merge arranges for load to read a cell that each of its sources writes.
func (w *forwarder) merge(load *pdg.Value, sources []*pdg.Value) {
	m := &merger{cell{t: load.Type, initial: w.f.Undef(load.Type), refs: []*pdg.Value{load}}, *load, sources[len(sources)-1]}
	w.cells = append(w.cells, &m.cell)
	for _, source := range sources {
		w.feeds[source] = append(w.feeds[source], m)
	}
}

func (w *forwarder) feed(b *pdg.Builder, v *pdg.Value) *pdg.Value {
	if w.feeds[v] == nil {
		return nil
	}
	// The flow graph has paths that never run, on which the cell would seem to bring
	// a value from the iteration before.
	b.Pred = w.f.True
	for _, m := range w.feeds[v] {
		if m.first == v {
			m.write(b, m.initial, m.initial)
		}
	}
	b.At(v).Keep(v)
	for _, m := range w.feeds[v] {
		m.write(b, v.Args[0], contents(b, v, &m.load))
	}
	return v
}
