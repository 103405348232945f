package stream

import (
	"fmt"
	"slices"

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

const (
	taskName      = "__weft_task" // the runtime's variable for that function
	argumentsName = "weft.arguments"
)

// Repair makes a function of each region in m.
func Repair(m *pdg.Module) {
	r := &repairer{m: m}
	for _, f := range slices.Collect(m.Funcs()) {
		r.f, r.regions = f, 0
		r.loop(f.Body)
	}
	if r.task != nil {
		alias.Release(m) // pointers have gone through memory
	}
}

type repairer struct {
	m               *pdg.Module
	task, arguments *pdg.Symbol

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
			end := slices.IndexFunc(items, func(v *pdg.Value) bool { return v.Op == pdg.RegionEnd })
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
		if r.task = r.m.Lookup(taskName); r.task == nil {
			r.task = r.m.Add(&pdg.Symbol{Name: taskName, Runtime: true})
		}
		r.arguments = r.m.Add(&pdg.Symbol{Name: argumentsName, Data: &pdg.Data{Align: cellSize}})
	}
	tied := pdg.Tied{begin: true}.Add(items...)
	for _, v := range items {
		if !tied[v] {
			b.Keep(v) // the code after the region may use it
		}
	}
	// Every processor repeats the scalar arithmetic, rather than wait for more arguments.
	items = slices.DeleteFunc(slices.Clone(items), func(v *pdg.Value) bool { return !tied[v] && !v.Pred.Under(begin.Pred) })
	worker := r.outline(b.At(begin), begin, items)
	all := r.f.If(begin.Pred, begin.Args[0])
	b.Pred = all
	store(b, cellAccess(pdg.I64), r.f.Address(r.task), r.f.Address(worker.Symbol))
	b.Emit(pdg.Barrier, pdg.Void)
	b.At(begin).Call(r.f.Address(worker.Symbol), nil).Flags = pdg.NoInline
	b.Pred = all
	b.Emit(pdg.Barrier, pdg.Void)
}

// outline copies items to a new function, and appends to b the passing of what
// they need from outside.
func (r *repairer) outline(b *pdg.Builder, begin *pdg.Value, items []*pdg.Value) *pdg.Func {
	worker := r.m.Define(r.m.Add(&pdg.Symbol{Name: fmt.Sprintf("%s.region%d", r.f.Symbol.Name, r.regions)}), nil, nil)
	worker.Pos, worker.Traits = begin.Pos, pdg.NeverInline
	o := outliner{repairer: r, caller: b, body: worker.Builder(worker.Body), known: map[*pdg.Value]bool{begin: true}, preds: pdg.PredSet{}}
	o.body.Pos = begin.Pos
	o.cloner = o.body.Importer()
	o.cloner.Set(begin, o.body.Emit(pdg.Processor, pdg.I64))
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
	preds        pdg.PredSet
	cells        int64
	scopes       []pdg.Scope
}

// assume notes that p holds throughout the new function.
func (o *outliner) assume(p *pdg.Pred) {
	for ; p.Parent != nil; p = p.Parent {
		o.preds[p] = true
		o.cloner.SetPred(p, o.body.F.True)
	}
}

// pass makes a value from outside available in the new function.
func (o *outliner) pass(v *pdg.Value) {
	if o.known[v] || v.Op == pdg.Const || v.Op == pdg.Undef || v.Op == pdg.Address || v.Op == pdg.Slot && v.Frame.Private {
		return
	}
	o.known[v] = true
	if v.Type.IsVector() || v.Op == pdg.Switch { // an invariant that was hoisted: compute it again
		if affine.Available(v, o.caller.In, o.caller.Pred) {
			o.assume(v.Pred)
		}
		for input := range o.preds.Inputs(v) {
			o.pass(input)
		}
		o.cloner.Items(v)
		return
	}
	cell := func(b *pdg.Builder) *pdg.Value {
		return b.Binary(pdg.Offset, b.F.Address(o.arguments), b.Int(o.cells*cellSize))
	}
	x := v
	if !affine.Available(v, o.caller.In, o.caller.Pred) && v.In == o.caller.In {
		x = o.caller.Phi(v.Type, []*pdg.Pred{v.Pred}, []*pdg.Value{v})
	}
	store(o.caller, cellAccess(v.Type), cell(o.caller), x)
	received := load(o.body, cellAccess(v.Type), cell(o.body), v.Type)
	received.Name = v.Name
	o.cloner.Set(v, received)
	o.cells++
	o.arguments.Data.Size = max(o.arguments.Data.Size, o.cells*cellSize)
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
