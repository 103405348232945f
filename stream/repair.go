package stream

import (
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
)

// This file is the scope repair. Only processor 0 runs the code outside regions;
// the others wait in the runtime for a function to call. Optimization has moved
// and shared values across the weak markers as if all processors ran everything,
// and the repair makes that right: what is computed inside but wanted outside
// moves out, and what is computed outside but wanted inside goes through memory.
//
//	id = regionbegin               store arguments[0], n
//	m = mul n, 8                   store task, f.region1
//	loop ... id, m ...             barrier; call f.region1; barrier
//	regionend

const argumentsName = "weft.arguments"

// Repair makes a function of each region in m.
func Repair(m *pdg.Module, machine *isa.Machine) {
	r := &repairer{m: m, machine: machine, arguments: map[pdg.Place]*pdg.Symbol{}}
	for _, f := range slices.Collect(m.Funcs()) {
		r.f, r.regions = f, 0
		r.loop(f.Body)
	}
	r.nested = true
	for _, f := range r.spread {
		r.f, r.regions = f, 0
		r.loop(f.Body)
	}
	if r.task != nil {
		alias.Release(m) // pointers have gone through memory
	}
}

type repairer struct {
	m             *pdg.Module
	machine       *isa.Machine
	task, notices *pdg.Symbol
	arguments     map[pdg.Place]*pdg.Symbol
	spread        []*pdg.Func // those made of SDO regions
	nested        bool        // the function is one of them

	f       *pdg.Func
	regions int
	aliases *alias.Analysis
}

func (r *repairer) loop(l *pdg.Loop) {
	isBegin := func(v *pdg.Value) bool { return v.Op == pdg.RegionBegin }
	if slices.ContainsFunc(l.Items, isBegin) {
		b := r.f.Builder(l)
		for items := l.Items; len(items) > 0; items = items[1:] {
			if !isBegin(items[0]) {
				b.Keep(items[0])
				continue
			}
			end := slices.IndexFunc(items, func(v *pdg.Value) bool { return v.Op == pdg.RegionEnd && v.Args[0] == items[0] })
			r.region(b, items[0], items[1:end])
			items = items[end:]
		}
		l.Items = b.Items
	}
	for _, inner := range l.Inner() {
		r.loop(inner)
	}
}

func (r *repairer) region(b *pdg.Builder, begin *pdg.Value, items []*pdg.Value) {
	if r.regions++; r.regions == 1 {
		r.aliases = alias.New(r.f)
	}
	if r.task == nil {
		if r.task = r.m.Lookup(pdg.TaskName); r.task == nil {
			r.task = r.m.Add(&pdg.Symbol{Name: pdg.TaskName, Runtime: true})
		}
	}
	tied := pdg.Tied{begin: true}.Add(items...)
	for _, v := range items {
		if !tied[v] {
			b.Keep(v) // the code after the region may use it
		}
	}
	// Every processor repeats the scalar arithmetic, rather than wait for more arguments.
	items = slices.DeleteFunc(slices.Clone(items), func(v *pdg.Value) bool { return !tied[v] && !v.Pred.Under(begin.Pred) })
	arguments := r.argumentsOf(begin)
	worker := r.f.Address(r.outline(b.At(begin), begin, items, arguments).Symbol)
	barrier, all := pdg.Barrier, r.f.If(begin.Pred, begin.Args[0])
	if pdg.Level(begin.Bits) == pdg.OneCluster {
		barrier = pdg.ClusterBarrier
	}
	var passed []*pdg.Value
	if b.Pred = all; r.nested {
		passed = append(passed, arguments)
		r.post(b, worker, arguments)
	} else {
		store(b, cellAccess(pdg.I64), r.f.Address(r.task), worker)
		b.Emit(barrier, pdg.Void)
	}
	b.At(begin).Call(worker, nil, passed...).Flags = pdg.NoInline
	b.Pred = all
	b.Emit(barrier, pdg.Void)
}

// argumentsOf returns where the values that a region needs are to be passed: in the
// nearest memory that all its processors reach.
func (r *repairer) argumentsOf(begin *pdg.Value) *pdg.Value {
	if r.nested {
		return r.f.NewSlot(pdg.Frame{Align: cellSize})
	}
	name, place := argumentsName, pdg.Unplaced
	if r.machine.HasGlobalMemory() && r.machine.Clusters() > 1 && pdg.Level(begin.Bits) != pdg.OneCluster {
		name, place = name+".global", pdg.InGlobal
	}
	if r.arguments[place] == nil {
		r.arguments[place] = r.m.Add(&pdg.Symbol{Name: name, Data: &pdg.Data{Align: cellSize, Place: place}})
	}
	return r.f.Address(r.arguments[place])
}

// outline copies items to a new function, and appends to b the passing of what
// they need from outside.
func (r *repairer) outline(b *pdg.Builder, begin *pdg.Value, items []*pdg.Value, arguments *pdg.Value) *pdg.Func {
	var params []pdg.Type
	if r.nested {
		params = append(params, pdg.I64)
	}
	worker := r.m.Define(r.m.Add(&pdg.Symbol{Name: fmt.Sprintf("%s.region%d", r.f.Symbol.Name, r.regions)}), params, nil)
	worker.Pos, worker.Traits = begin.Pos, pdg.NeverInline
	o := outliner{repairer: r, caller: b, body: worker.Builder(worker.Body), known: map[*pdg.Value]bool{begin: true}, preds: pdg.PredSet{}}
	o.private = map[*pdg.Value]bool{}
	o.body.Pos = begin.Pos
	o.cloner = o.body.Importer()
	processor := o.body.Emit(pdg.Processor, pdg.I64)
	o.cloner.Set(begin, processor)
	if o.area = arguments; r.nested {
		o.cloner.Set(arguments, worker.Params[0])
	}
	o.assume(begin.Pred)
	var values []*pdg.Value
	for _, v := range items {
		if values = append(values, v); v.Op == pdg.Repeat {
			values = append(slices.AppendSeq(values, v.Loop.Values()), v.Loop.Exits...)
		}
	}
	for _, v := range values {
		o.known[v] = true
	}
	for _, v := range values {
		for input := range o.preds.Inputs(v) {
			o.pass(input)
		}
	}
	o.keepAliasFacts(values)
	o.cloner.Items(items...)
	if pdg.Level(begin.Bits) == pdg.EachCluster {
		r.serve(o.body, processor)
		r.spread = append(r.spread, worker)
	}
	o.body.Emit(pdg.Return, pdg.Void)
	o.body.While(worker.False)
	for _, scope := range o.scopes {
		worker.Body.Scopes = append(worker.Body.Scopes, o.cloner.Scope(scope))
	}
	return worker
}

type outliner struct {
	*repairer
	caller, body *pdg.Builder
	cloner       *pdg.Cloner
	known        map[*pdg.Value]bool
	private      map[*pdg.Value]bool
	preds        pdg.PredSet
	area         *pdg.Value // of the arguments
	cells        int64
	scopes       []pdg.Scope
}

// assume notes that p holds throughout the new function.
func (o *outliner) assume(p *pdg.Pred) {
	for ; p.Parent != nil; p = p.Parent {
		o.preds.Add(p)
		o.cloner.SetPred(p, o.body.F.True)
	}
}

// pass makes a value from outside available in the new function.
func (o *outliner) pass(v *pdg.Value) {
	if o.known[v] || v.Op == pdg.Const || v.Op == pdg.Undef || v.Op == pdg.Address || v.Op == pdg.Slot && v.Frame.Private {
		return
	}
	o.known[v] = true
	if v.Type.IsVector() || v.Op == pdg.Switch || o.isPrivate(v) { // an invariant that was hoisted: compute it again
		if affine.Available(v, o.caller.In, o.caller.Pred) {
			o.assume(v.Pred)
		}
		for input := range o.preds.Inputs(v) {
			o.pass(input)
		}
		o.cloner.Items(v)
		return
	}
	cell := func(b *pdg.Builder, area *pdg.Value) *pdg.Value {
		return b.Binary(pdg.Offset, area, b.Int(o.cells*cellSize))
	}
	x := v
	if !affine.Available(v, o.caller.In, o.caller.Pred) && v.In == o.caller.In {
		x = o.caller.Phi(v.Type, []*pdg.Pred{v.Pred}, []*pdg.Value{v})
	}
	store(o.caller, cellAccess(v.Type), cell(o.caller, o.area), x)
	received := load(o.body, cellAccess(v.Type), cell(o.body, o.cloner.Value(o.area)), v.Type)
	received.Name = v.Name
	o.cloner.Set(v, received)
	if o.cells++; o.nested {
		o.area.Frame.Size = o.cells * cellSize
	} else {
		o.area.Symbol.Data.Size = max(o.area.Symbol.Data.Size, o.cells*cellSize)
	}
}

// isPrivate reports whether v is computed from the address of a private slot.
func (o *outliner) isPrivate(v *pdg.Value) bool {
	if v.Op == pdg.Slot {
		return v.Frame.Private
	}
	if _, known := o.private[v]; !known && v.Op.IsPure() {
		o.private[v] = slices.ContainsFunc(v.Args, o.isPrivate)
	}
	return o.private[v]
}

// keepAliasFacts restates, as scopes of the whole new function, what is known of
// the objects whose addresses will now come from memory.
func (o *outliner) keepAliasFacts(values []*pdg.Value) {
	scope, groups := o.f.NewScope(), map[*pdg.Value]int{}
	for _, v := range values {
		if !v.Op.IsMemory() {
			continue
		}
		if base := o.aliases.Base(v.Args[0]); alias.IsIdentified(base) {
			if groups[base] == 0 {
				groups[base] = len(groups) + 1
			}
			v.Access = v.Access.Tagged(pdg.Tag{Scope: scope, Group: groups[base]})
		}
	}
	o.scopes = append(o.scopes, scope)
	for l := o.caller.In; l != nil; l = l.Parent() {
		o.scopes = append(o.scopes, l.Scopes...)
	}
}
