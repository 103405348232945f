package scop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file cuts the frame into statements.
//
// At first each store is a statement. It gets its operands by computing them again,
// from the iterators and from loads that would still give the same value. An
// operand that cannot be had so ties all the items from there to the store into one
// statement, and the search starts over.

// A body is the code of a statement.
type body struct {
	loops     []*pdg.Loop   // around it, outermost first
	run       []*pdg.Value  // adjacent items, whose stores are its effect
	instances []affine.Poly // constraints on those that may run

	needed map[*pdg.Value]source // of the items and carried values of open lists
}

// A source says how a statement comes by a value. With nothing set, it is copied.
type source struct {
	constant *pdg.Value
	formula  bool        // it is computed from poly
	poly     affine.Poly // restated
	cell     *pdg.Value  // it is read from where this store put it
}

func (src source) isCopied() bool { return src.constant == nil && !src.formula && src.cell == nil }

func (s *Scop) findStatements() {
	for settled := false; !settled; {
		s.bodies = s.cut(s.frame, nil)
		computed := map[*pdg.Value]bool{}
		settled = len(s.bodies) > maxReferences || !slices.ContainsFunc(s.bodies, func(b *body) bool {
			return !(&slicer{Scop: s, body: b, computed: computed, preds: pdg.PredSet{}}).slice()
		})
	}
}

// cut returns the statements of an open list, as the ties now stand.
func (s *Scop) cut(l *pdg.Loop, loops []*pdg.Loop) (bodies []*body) {
	for items := l.Items; len(items) > 0; {
		n := 1
		for s.tied[items[n-1]] {
			n++
		}
		run := items[:n]
		if v := run[0]; v.Op == pdg.Repeat && !s.closed[v.Loop] {
			bodies = append(bodies, s.cut(v.Loop, append(slices.Clip(loops), v.Loop))...)
		} else if effects := effectsOf(run); len(effects) > 0 {
			where := effects[0].Pred
			for _, effect := range effects {
				where = where.Common(effect.Pred)
			}
			bodies = append(bodies, &body{loops: loops, run: run, instances: s.domain(l, where), needed: map[*pdg.Value]source{}})
		}
		items = items[n:]
	}
	return bodies
}

func isStore(v *pdg.Value) bool { return v.Op == pdg.Store }

// effectsOf returns the items that are or hold stores.
func effectsOf(items []*pdg.Value) []*pdg.Value {
	return slices.DeleteFunc(slices.Clone(items), func(v *pdg.Value) bool {
		return !slices.ContainsFunc(within([]*pdg.Value{v}), isStore)
	})
}

// A slicer finds all that one statement needs.
type slicer struct {
	*Scop
	*body
	computed map[*pdg.Value]bool // the arithmetic on data of the statements so far
	preds    pdg.PredSet
	retied   bool
}

// slice reports false if it had to change the statements.
func (sl *slicer) slice() bool {
	for _, l := range sl.loops {
		sl.needConditions(l.Item.Pred)
	}
	for _, effect := range effectsOf(sl.run) {
		sl.need(effect)
	}
	for v, src := range sl.needed { // what it needs of outer lists is hoisted again, and costs little
		sl.computed[v] = sl.computed[v] || v.In == sl.run[0].In && src.isCopied() && v.Type.IsFloat() && v.Op != pdg.Load && v.Op != pdg.Convert
	}
	return !sl.retied
}

func (sl *slicer) needConditions(p *pdg.Pred) {
	for cond := range sl.preds.Conds(p) {
		sl.need(cond)
	}
}

func (sl *slicer) need(v *pdg.Value) {
	if _, seen := sl.needed[v]; seen || sl.retied || !sl.frame.Defines(v) {
		return
	}
	sl.solver.Spend(valueCost + len(v.In.Items))
	src := sl.sourceOf(v)
	sl.needed[v] = src
	switch {
	case src.formula:
		for atom := range src.poly.Atoms() {
			if !affine.IsCounter(atom) {
				sl.need(affine.Origin(atom))
			}
		}
		sl.needConditions(v.Pred)
	case src.cell != nil:
		sl.needConditions(v.Pred)
	case src.constant != nil:
	case v.Op == pdg.Carried:
		sl.closed[v.In], sl.retied = true, true
	case v.Op == pdg.Exit:
		sl.need(v.Loop.Item)
	case !slices.Contains(sl.run, v) && !sl.canRepeat(v):
		sl.tie(v)
	case v.Op == pdg.Repeat && !sl.closed[v.Loop]:
		sl.closed[v.Loop], sl.retied = true, true
	default:
		sl.needInputs(v)
	}
}

func (sl *slicer) needInputs(item *pdg.Value) {
	values := within([]*pdg.Value{item})
	if item.Op == pdg.Repeat {
		values = append(values, item.Loop.Exits...)
	}
	for _, v := range values {
		for input := range (pdg.PredSet{}).Inputs(v) {
			if item.Op != pdg.Repeat || !item.Loop.Defines(input) {
				sl.need(input)
			}
		}
	}
}

func (sl *slicer) sourceOf(v *pdg.Value) source {
	if v.Type == pdg.Bool {
		if value, known := sl.truth(sl.instances, v); known {
			return source{constant: sl.host.Analysis().F.Bool(value)}
		}
	}
	widens := (v.Op == pdg.Convert || v.Op == pdg.ConvertU) && v.Type == pdg.I64 && v.Args[0].Type == pdg.I32
	if v.Type.IsInt() && (v.Op == pdg.Carried || v.Op == pdg.Exit || widens) {
		if p := sl.forms().Modular(v); !p.Mentions(v) {
			return source{formula: true, poly: sl.restate(p)}
		}
	}
	if v.Op == pdg.Carried || v.Op == pdg.Load || slices.Contains(sl.run, v) {
		return source{}
	}
	for _, store := range v.In.Items[:position(sl.holder(v.In))] {
		if isStore(store) && store.Stored() == v && store.Pred == v.Pred && holdsWhole(store, v.Type) &&
			sl.isRegular(sl.forms().Of(store.Args[0])) && sl.survives(store, sl.since(store)) {
			return source{cell: store}
		}
	}
	return source{}
}

// holder returns the item of an open list that holds the statement, or its first.
func (sl *slicer) holder(l *pdg.Loop) *pdg.Value {
	item := sl.run[0]
	for item.In != l {
		item = item.In.Item
	}
	return item
}

// since returns the items that may run between an earlier one and the statement.
func (sl *slicer) since(v *pdg.Value) []*pdg.Value {
	end := position(sl.holder(v.In))
	if v.In != sl.run[0].In {
		end++ // earlier iterations of the loop that holds it
	}
	return v.In.Items[position(v)+1 : end]
}

// canRepeat reports whether an item that comes before the statement can be, and
// should be, done again as part of it.
func (sl *slicer) canRepeat(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Repeat:
		return false
	case pdg.Load:
		return sl.survives(v, sl.since(v))
	}
	return !sl.computed[v] || v.In != sl.run[0].In
}

// tie makes one statement of all from an earlier item to this one.
func (sl *slicer) tie(from *pdg.Value) {
	items := from.In.Items[position(from) : position(sl.holder(from.In))+1]
	for i, v := range items {
		if sl.tied[v] = sl.tied[v] || i < len(items)-1; v.Op == pdg.Repeat {
			sl.closed[v.Loop] = true
		}
	}
	sl.retied = true
}

// lists returns those that hold parts of the statement, outermost first.
func (b *body) lists() []*pdg.Loop {
	if len(b.loops) == 0 {
		return []*pdg.Loop{b.run[0].In}
	}
	return slices.Insert(slices.Clone(b.loops), 0, b.loops[0].Parent())
}

// needs returns what the statement needs of one list, in order.
func (b *body) needs(l *pdg.Loop) []*pdg.Value {
	values := slices.Clone(l.Carried)
	for _, v := range l.Items {
		if values = append(values, v); v.Op == pdg.Repeat {
			values = append(values, v.Loop.Exits...)
		}
	}
	return slices.DeleteFunc(values, func(v *pdg.Value) bool { _, needed := b.needed[v]; return !needed })
}

// values returns all that the statement copies, in order.
func (b *body) values() (values []*pdg.Value) {
	for _, l := range b.lists() {
		values = append(values, within(slices.DeleteFunc(b.needs(l), func(v *pdg.Value) bool { return !b.needed[v].isCopied() }))...)
	}
	return values
}

// A reference is a load or a store as a statement makes it. To read the cell of an
// earlier store counts as a reference at that store.
type reference struct {
	*pdg.Value
	writes bool
}

func (b *body) references() (refs []reference) {
	for _, l := range b.lists() {
		for _, v := range b.needs(l) {
			if cell := b.needed[v].cell; cell != nil {
				refs = append(refs, reference{cell, false})
			}
		}
	}
	for _, v := range b.values() {
		if v.Op.IsMemory() {
			refs = append(refs, reference{v, isStore(v)})
		}
	}
	return refs
}

// reduction returns the load, the operations and the store of a statement that only
// folds a term into an element, if the IR lets such updates change places.
func (s *Scop) reduction(b *body) []*pdg.Value {
	values := b.values()
	store := values[len(values)-1]
	if len(effectsOf(b.run)) > 1 || !isStore(store) || !holdsWhole(store, store.Stored().Type) {
		return nil
	}
	uses := map[*pdg.Value][]*pdg.Value{}
	for _, v := range values {
		for input := range (pdg.PredSet{}).Inputs(v) {
			uses[input] = append(uses[input], v)
		}
	}
	for _, load := range values {
		if load.Op != pdg.Load || !holdsWhole(load, store.Stored().Type) || !s.forms().Of(load.Args[0]).Equal(s.forms().Of(store.Args[0])) {
			continue
		}
		chain := []*pdg.Value{load}
		for last := load; len(uses[last]) == 1 && uses[last][0].In == store.In; last = uses[last][0] {
			next := uses[last][0]
			if chain = append(chain, next); next == store && last == store.Stored() {
				return chain
			}
			if fold := foldOf(next, last); fold == 0 || fold != foldOf(chain[1], load) {
				break
			}
		}
	}
	return nil
}

// foldOf returns the operation by which v folds a term into sum, if the order of
// such folds is free; otherwise 0.
func foldOf(v, sum *pdg.Value) pdg.Op {
	switch {
	case v.Type.IsFloat() && !v.Has(pdg.Reassociate):
	case v.Op == pdg.Sub && v.Args[0] == sum:
		return pdg.Add
	case slices.Contains([]pdg.Op{pdg.Add, pdg.Mul, pdg.And, pdg.Or, pdg.Xor}, v.Op), v.Type.IsInt() && affine.IsChoice(v):
		return v.Op
	}
	return 0
}
