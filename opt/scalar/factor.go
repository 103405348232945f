package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// Factor computes before a test what would be computed whichever way it went:
// in both arms, or in one arm and again after them. No path gets longer, and under
// a mask, where all arms run, the work is halved.
//
//	x = load p     if c               x = load p
//	store q, x     if c        =>     store q, x     if c
//	y = load p     if !c              store r, x     if !c
//	store r, y     if !c
//
// A load that follows a conditional store to its address gets a twin before the
// test, for [ForwardLoads] to merge with the stored value.
func Factor(f *pdg.Func) {
	t, positions := newTrace(f), make([]int, f.NumValues())
	changed := false
	for l := range f.Body.Nest() {
		if !branches(l) {
			continue
		}
		c := &factorer{
			trace: t, outline: newOutline(l), f: f, loop: l, positions: positions,
			latest: make(map[expression]*occurrence, len(l.Items)),
		}
		for i, v := range l.Items {
			c.visit(v, i)
		}
		applyMoves(l, c.moves)
		changed = changed || len(c.moves) > 0
	}
	if changed {
		f.RemoveCopies()
	}
}

type factorer struct {
	*trace
	*outline
	f         *pdg.Func
	loop      *pdg.Loop
	positions []int // by ID: the first index of its list at which a value can be used
	latest    map[expression]*occurrence
	moves     []move
}

// An occurrence is an item that computes an expression, or stores what it loads.
type occurrence struct {
	item     *pdg.Value
	mark     mark // where it stands in the trace
	previous *occurrence
}

func (c *factorer) visit(v *pdg.Value, index int) {
	c.positions[v.ID] = index + 1
	if v.Op == pdg.Repeat {
		for _, exit := range v.Loop.Exits {
			c.positions[exit.ID] = index + 1
		}
	}
	for i, arg := range v.Args {
		v.Args[i] = arg.Source()
	}
	key, ok := expressionOf(v)
	if (v.Op == pdg.Load || v.Op == pdg.Store) && v.Flags == 0 {
		key, ok = expression{op: pdg.Load, t: contentType(v), args: [5]int32{int32(v.Args[0].ID), int32(v.Access.Elem)}}, true
	}
	if !ok || v.Op == pdg.Call {
		return
	}
	now := &occurrence{v, c.before[v.ID], c.latest[key]}
	for now.previous != nil && v.Op != pdg.Store && c.combine(now.previous, now) {
		now = now.previous
	}
	c.latest[key] = now
}

// combine makes earlier do the work of later too, if it can, and reports whether it did.
func (c *factorer) combine(earlier, later *occurrence) bool {
	w, v := earlier.item, later.item
	top := v.Pred
	if siblings(w.Pred, v.Pred) {
		top = v.Pred.Parent
	}
	arm := childToward(top, w.Pred)
	if arm == nil || arm.Cond == nil {
		return false
	}
	start := c.starts[forkOf(arm)]
	if slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return !c.ready(arg, top, start) }) {
		return false
	}
	from := c.before[c.loop.Items[start].ID]
	if w.Op == pdg.Store {
		if top == v.Pred && c.loop.Item != nil && !c.stopsBetween(from, later.mark) && c.f.AllowAt(v, "twin load") {
			twin := c.f.NewValue(pdg.Load, v.Type, v.Args[0])
			twin.Access, twin.Pred, twin.In, twin.Pos = v.Access, top, c.loop, v.Pos
			c.moves = append(c.moves, move{twin, start})
		}
		return false
	}
	if !v.CanSpeculate() && !(c.clear(from, earlier) && c.clear(from, later)) || !c.f.AllowAt(v, "factor") {
		return false
	}
	if w.Op == pdg.Load {
		w.Access = commonAccess([]*pdg.Value{w, v})
	}
	w.Flags &= v.Flags
	w.Pred, earlier.mark, c.positions[w.ID] = top, from, start
	c.moves = append(c.moves, move{w, start})
	v.ReplaceWith(w)
	return true
}

// ready reports whether v can be used under p just before an index of the list.
func (c *factorer) ready(v *pdg.Value, p *pdg.Pred, index int) bool {
	return v.In != c.loop || v.Op == pdg.Carried || c.positions[v.ID] <= index && p.Under(v.Pred)
}

// clear reports whether a load or a division can move back to from.
func (c *factorer) clear(from mark, o *occurrence) bool {
	if from.item >= o.mark.item {
		return true
	}
	between := c.items[from.item:o.mark.item]
	return len(between) <= maxScan && !slices.ContainsFunc(between, func(v *pdg.Value) bool {
		if v.Op == pdg.Copy {
			return false
		}
		return (mayStop(v) || o.item.Op == pdg.Load && c.MayWrite(v, o.item)) && !itemFor(v, c.loop).Pred.Excludes(o.item.Pred)
	})
}
