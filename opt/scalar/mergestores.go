package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// MergeStores replaces the stores to one address on all the ways through some tests
// by one store after them. It is meant to follow [Factor], which moves the address
// out of the arms.
//
//	store p, x     if c        =>     z = phi c: x, !c: y
//	store p, y     if !c              store p, z
func MergeStores(f *pdg.Func) {
	m := &storeMerger{trace: newTrace(f), f: f}
	for l := range f.Body.Nest() {
		if branches(l) {
			m.list(l)
		}
	}
	promoteCells(f, m.cells)
}

type storeMerger struct {
	*trace
	f     *pdg.Func
	cells []*cell
}

func (m *storeMerger) list(l *pdg.Loop) {
	byAddress := map[*pdg.Value][]*pdg.Value{}
	var repeated []*pdg.Value
	for _, v := range l.Items {
		if v.Op == pdg.Store && v.Flags == 0 {
			address := v.Args[0]
			if byAddress[address] = append(byAddress[address], v); len(byAddress[address]) == 2 {
				repeated = append(repeated, address)
			}
		}
	}
	if repeated == nil {
		return
	}
	o := newOutline(l)
	var moves []move
	for _, address := range repeated {
		for stores := byAddress[address]; len(stores) > 1; {
			taken := 1
			for n := min(len(stores), maxCandidates); n > 1 && taken == 1; n-- {
				group := stores[len(stores)-n:]
				if top, end, ok := m.meeting(group, o); ok && m.f.AllowAt(group[0], "merge stores") {
					moves, taken = append(moves, m.merge(group, top, end)...), n
				}
			}
			stores = stores[:len(stores)-taken]
		}
	}
	applyMoves(l, moves)
}

// meeting returns the predicate that stores cover between them, and the index at
// which its ways have met again, if all of them can wait until then.
func (m *storeMerger) meeting(stores []*pdg.Value, o *outline) (top *pdg.Pred, end int, ok bool) {
	first, l := stores[0], stores[0].In
	top = first.Pred
	var ways []*pdg.Pred
	for _, v := range stores {
		top, ways = top.Common(v.Pred), append(ways, v.Pred)
	}
	for i, v := range stores {
		if v.Access.Elem != first.Access.Elem || i > 0 && v.Pred == top {
			return nil, 0, false
		}
		if v.Pred != top {
			arm := childToward(top, v.Pred)
			if arm == nil {
				return nil, 0, false
			}
			end = max(end, o.last.Get(arm)+1)
		}
	}
	address := first.Args[0]
	if end > len(l.Items) || !l.Items[end-1].Pred.Under(top) || address.In == l && !top.Under(address.Pred) || m.f.Join(ways...) != top {
		return nil, 0, false
	}
	for end < len(l.Items) && l.Items[end].Op == pdg.Phi && l.Items[end].Pred == top {
		end++
	}
	limit := m.after[l]
	if end < len(l.Items) {
		limit = m.before[l.Items[end].ID]
	}
	return top, end, !slices.ContainsFunc(stores, func(v *pdg.Value) bool { return !m.canWait(v, stores, limit) })
}

func (m *storeMerger) canWait(store *pdg.Value, group []*pdg.Value, limit mark) bool {
	between := m.items[m.before[store.ID].item:limit.item]
	return len(between) <= maxScan && !slices.ContainsFunc(between, func(v *pdg.Value) bool {
		return !slices.Contains(group, v) && (mayStop(v) || m.MayRead(v, store) || m.MayWrite(v, store)) &&
			!itemFor(v, store.In).Pred.Excludes(store.Pred)
	})
}

// merge turns stores into the writes of a cell, which is read and stored at end.
func (m *storeMerger) merge(stores []*pdg.Value, top *pdg.Pred, end int) []move {
	first := stores[0]
	c := &cell{t: contentType(first), initial: m.f.Undef(contentType(first)), refs: slices.Clone(stores)}
	m.cells = append(m.cells, c)
	b := m.f.Builder(first.In)
	b.Pred, b.Pos = top, first.Pos
	store := b.Store(commonAccess(stores), first.Args[0], c.read(b, first.Args[0]))
	return []move{{b.Items[0], end}, {store, end}}
}
