package stream

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file divides the serial code of an expanded region between all the
// processors and processor 0. A value that processor 0 alone computes is undefined
// on the others, which never use it. If they may branch on it, around code that they
// skip in any case, it is 0 there.

// A region is a stretch of one list in which streamed loops run several times.
type region struct {
	f        *pdg.Func
	begin    *pdg.Value // its operand is false if no loop will stream
	leads    *pdg.Value // true on processor 0
	items    []*pdg.Value
	streamed []*pdg.Loop
	tested   map[*pdg.Value]bool // the serial code's conditions, and what they come from
	*demand
}

// newRegion appends items to b, as a region.
func newRegion(b *pdg.Builder, items []*pdg.Value, usedAfter func(*pdg.Value) bool) *region {
	f, tied := b.F, pdg.Tied{}.Add(items...)
	b.At(items[0])
	var inside []*pdg.Value
	for _, v := range items {
		if tied[v] {
			inside, b.Pred = append(inside, v), b.Pred.Common(v.Pred)
		} else {
			b.Keep(v)
		}
	}
	around := b.Pred
	r := &region{f: f}
	wanted, cells := r.handOut(f.Builder(b.In), inside, usedAfter)
	r.streamed, r.demand = streamedIn(r.items...), newDemand(r.items...)

	r.begin = b.Emit(pdg.RegionBegin, pdg.I64, r.foresee(b))
	start := len(b.Items)
	r.leads = b.Binary(pdg.Eq, r.begin, b.Int(0))
	r.tested = map[*pdg.Value]bool{}
	r.noteTests(r.items)
	r.divide(b, r.items)
	r.items = slices.Clone(b.Items[start:])
	r.tied = pdg.Tied{r.begin: true}.Add(r.items...)
	b.Pred = around
	b.Emit(pdg.RegionEnd, pdg.Void, r.begin)
	for i, v := range wanted {
		v.ReplaceWith(load(b, cellAccess(v.Type), cells[i], v.Type))
	}
	return r
}

// handOut makes copies of items the region's own, with stores for the values that
// are wanted after it.
func (r *region) handOut(b *pdg.Builder, items []*pdg.Value, usedAfter func(*pdg.Value) bool) (wanted []*pdg.Value, cells []*pdg.Value) {
	cloner := b.Cloner()
	for _, item := range items {
		cloner.Items(item)
		for _, v := range item.Outputs() {
			if usedAfter(v) {
				x, cell := cloner.Value(v), r.f.NewSlot(pdg.Frame{Size: cellSize, Align: cellSize})
				store(b.At(x), cellAccess(x.Type), cell, x)
				wanted, cells = append(wanted, v), append(cells, cell)
			}
		}
	}
	r.items = b.Items
	return wanted, cells
}

// foresee returns a value that is true if any of the streamed loops may run.
func (r *region) foresee(b *pdg.Builder) *pdg.Value {
	around := b.Pred
	var reached []*pdg.Pred
	for _, l := range r.streamed {
		var tests []*pdg.Pred
		for ; l != b.In; l = l.Parent() {
			for p := l.Item.Pred; p.Parent != nil && !(l.Parent() == b.In && p == around); p = p.Parent {
				tests = append(tests, p)
			}
		}
		copies := map[*pdg.Value]*pdg.Value{}
		for _, test := range slices.Backward(tests) {
			if test.Cond == nil || !isForeseeable(test.Cond, r.tied.Holds, maxForesight) {
				continue
			}
			if cond := r.ahead(b, test.Cond, copies); cond != nil {
				b.Pred = r.f.Test(b.Pred, cond, test.Arm)
			}
		}
		reached, b.Pred = append(reached, b.Pred), around
	}
	return b.Where(r.f.Join(reached...), r.f.Bool(true), r.f.Bool(false))
}

// ahead computes v with b, or returns nil if its operands are not to be had there.
func (r *region) ahead(b *pdg.Builder, v *pdg.Value, copies map[*pdg.Value]*pdg.Value) *pdg.Value {
	if !r.tied.Holds(v) && affine.Available(v, b.In, b.Pred) {
		return v
	}
	if _, tried := copies[v]; !tried && r.tied.Holds(v) && v.Op != pdg.Switch {
		args := make([]*pdg.Value, len(v.Args))
		for i, arg := range v.Args {
			args[i] = r.ahead(b, arg, copies)
		}
		if copies[v] = nil; !slices.Contains(args, nil) {
			copies[v] = b.OpWith(v.Flags, v.Op, v.Type, args...)
		}
	}
	return copies[v]
}

// A demand collects the values of a region that every processor must have.
type demand struct {
	tied   pdg.Tied
	needed map[*pdg.Value]bool
	// unmet says that one of them comes from a serial loop or a call. To hand it
	// round would take as many barriers as a new region does.
	unmet bool
}

func newDemand(items ...*pdg.Value) *demand {
	d := &demand{tied: pdg.Tied{}, needed: map[*pdg.Value]bool{}}
	d.add(items...)
	return d
}

// add takes the next items of the region.
func (d *demand) add(items ...*pdg.Value) {
	d.tied.Add(items...)
	for _, l := range streamedIn(items...) {
		for input := range l.Item.Reads {
			if !l.Defines(input) {
				d.need(input)
			}
		}
		for frame := l.Parent(); frame.Item != nil; frame = frame.Parent() {
			d.need(frame.Item)
		}
	}
}

func (d *demand) need(v *pdg.Value) {
	if d.needed[v] || !d.tied.Holds(v) {
		return
	}
	switch d.needed[v] = true; {
	case v.Op == pdg.Exit && v.Loop.Plan.Stream:
	case d.isSolo(v.Item()):
		d.unmet = true
	default:
		for input := range (pdg.PredSet{}).Inputs(v) {
			d.need(input)
		}
	}
}

// isSolo reports whether processor 0 alone is to run an item.
func (d *demand) isSolo(item *pdg.Value) bool {
	switch op := item.Op; {
	case op == pdg.Repeat:
		return !streams(item)
	case op.IsLoad() || op.IsPure() || op == pdg.Carried:
		return !d.needed[item] && op != pdg.Phi && op != pdg.Switch
	}
	return true
}

// noteTests finds the values that the predicates of some items depend on, but that
// not every processor must have.
func (r *region) noteTests(items []*pdg.Value) {
	seen := pdg.PredSet{}
	var note func(v *pdg.Value)
	note = func(v *pdg.Value) {
		if !r.tested[v] && !r.needed[v] && r.tied.Holds(v) {
			r.tested[v] = true
			for _, arg := range v.Args {
				note(arg)
			}
		}
	}
	for _, v := range items {
		for _, p := range append([]*pdg.Pred{v.Pred}, v.Gates...) {
			for cond := range seen.Conds(p) {
				note(cond)
			}
		}
		if isFrame(v) {
			r.noteTests(v.Loop.Items)
		}
	}
}

// divide appends items to b, those for processor 0 under a test for it.
func (r *region) divide(b *pdg.Builder, items []*pdg.Value) {
	for n := 1; len(items) > 0; items, n = items[n:], 1 {
		switch first := items[0]; {
		case isFrame(first):
			body := r.f.Builder(first.Loop)
			r.divide(body, first.Loop.Items)
			first.Loop.Items = body.Items
			b.Keep(first)
		case first.CanSpeculate() || !r.isSolo(first):
			b.Keep(first)
		default:
			for n < len(items) && items[n].Pred == first.Pred && r.isSolo(items[n]) {
				n++
			}
			r.solo(b, items[:n])
		}
	}
}

// solo appends items, which have one predicate, for processor 0.
func (r *region) solo(b *pdg.Builder, items []*pdg.Value) {
	alone := r.f.If(items[0].Pred, r.leads)
	b.Pred = alone
	cloner := b.Cloner()
	cloner.SetPred(items[0].Pred, alone)
	cloner.Items(items...)
	for _, item := range items {
		for _, v := range item.Outputs() {
			if x := cloner.Value(v); r.tested[v] {
				v.ReplaceWith(b.At(v).Where(alone, x, r.f.Const(v.Type, 0)))
			} else {
				v.ReplaceWith(b.At(v).Phi(v.Type, []*pdg.Pred{alone}, []*pdg.Value{x}))
			}
		}
	}
}

// everywhere returns the nearest predicate above p on which all processors agree.
func (r *region) everywhere(p *pdg.Pred) *pdg.Pred {
	for cond := range (pdg.PredSet{}).Conds(p) {
		if !r.needed[cond] && r.tied.Holds(cond) {
			return r.everywhere(p.Parent)
		}
	}
	return p
}
