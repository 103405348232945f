package scop

import (
	"slices"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/scan"
	"github.com/weft/weft/opt/poly/schedule"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file writes the loops of a schedule as PDG loops, in the form that the
// planner takes: counted from 0, tested at the bottom, and guarded on entry. A loop
// that carries no dependence says so, since that may be beyond package depend once
// its subscripts are skewed and tiled.

// Emit appends to b the code of a legal schedule, and returns the loops that it has
// made, with the node of the schedule that each carries out.
func (s *Scop) Emit(solver *ilp.Solver, b *pdg.Builder, legal *poly.Legal) (made map[*pdg.Loop]*schedule.Node, err error) {
	e := &emitter{s, map[*pdg.Loop]*schedule.Node{}}
	err = solver.Do(func() {
		e.sequence(b, scan.Loops(solver, &s.Nest, legal), slices.Concat([]affine.Poly{affine.Const(1)}, s.parameters))
	})
	return e.made, err
}

type emitter struct {
	*Scop
	made map[*pdg.Loop]*schedule.Node
}

// variables gives the value of each variable of a form, and 1 for its constant.
type variables []affine.Poly

func (vars variables) of(f ilp.Form) (sum affine.Poly) {
	for i, c := range f[:min(len(f), len(vars))] {
		sum = sum.Add(vars[i].Scale(c))
	}
	return sum
}

func (e *emitter) expand(b *pdg.Builder, p affine.Poly) *pdg.Value {
	return affine.Expand(b, p, e.host.Atom)
}

// guard narrows the predicate of b to where p is at least zero.
func (e *emitter) guard(b *pdg.Builder, p affine.Poly) {
	b.Pred = b.F.If(b.Pred, b.Binary(pdg.Lt, b.Int(0), e.expand(b, p.Plus(1))))
}

func (e *emitter) sequence(b *pdg.Builder, nodes []*scan.Node, vars variables) {
	around := b.Pred
	for _, n := range nodes {
		for _, f := range n.Guards {
			e.guard(b, vars.of(f))
		}
		switch {
		case b.Pred.IsFalse():
		case n.Statement != nil:
			e.statement(b, e.bodies[n.Statement.Index], vars[len(vars)-n.Statement.Depth():])
		default:
			e.loop(b, n, vars)
		}
		b.Pred = around
	}
}

func (e *emitter) loop(b *pdg.Builder, n *scan.Node, vars variables) {
	source := e.sourceLoop(n)
	b.Pos = source.Item.Pos
	first, last := e.bound(b, n.Lower, n.Variable, vars, pdg.Max, pdg.Min), e.bound(b, n.Upper, n.Variable, vars, pdg.Min, pdg.Max)
	if !n.Once || !n.Entered {
		// The planner learns the range of the counter from this test.
		e.guard(b, last.Sub(first))
	}
	if b.Pred.IsFalse() {
		return
	}
	if n.Once {
		e.sequence(b, n.Body, append(slices.Clip(vars), first))
		return
	}
	trips := e.expand(b, last.Sub(first).Plus(1))
	body := b.Loop()
	counter := b.F.NewCarried(body.In, b.Int(0))
	e.sequence(body, n.Body, append(slices.Clip(vars), first.Add(affine.Atom(counter))))
	body.Pos = source.Item.Pos
	counter.Args[1] = body.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, counter, b.Int(1))
	body.While(b.F.If(b.F.True, body.Binary(pdg.Lt, counter.Args[1], trips)))
	body.In.Hints = pdg.Hints{
		MustProgress: true,
		Concurrent:   !n.Carries,
		PreferVector: n.Loop.Vector == schedule.Always,
		PreferStream: n.Loop.Stream == schedule.Always,
		NoVector:     n.Loop.Vector == schedule.Never,
		NoStream:     n.Loop.Stream == schedule.Never || source.Hints.NoStream,
		NoUnroll:     n.Loop.Unroll == 1,
	}
	e.made[body.In] = n.Loop
}

// sourceLoop returns the one that a new loop most nearly stands for: that of the
// innermost iterator in its row.
func (e *emitter) sourceLoop(n *scan.Node) *pdg.Loop {
	loops := e.bodies[n.Leader.Index].loops
	if len(loops) == 0 {
		return e.frame
	}
	if n.Loop == nil {
		return loops[0]
	}
	return loops[e.Linear(n.Loop.Row(n.Leader.Index)).Last()]
}

// bound returns the outer one, over the sets, of the inner one of each set's limits on x.
func (e *emitter) bound(b *pdg.Builder, sets []ilp.Set, x int, vars variables, inner, outer pdg.Op) affine.Poly {
	var each []affine.Poly
	for _, set := range sets {
		var limits []affine.Poly
		for _, f := range set {
			if c := f[x]; c > 0 {
				limits = append(limits, e.floor(b, vars.of(f), c).Scale(-1))
			} else {
				limits = append(limits, e.floor(b, vars.of(f), -c))
			}
		}
		each = append(each, e.choose(b, inner, limits))
	}
	return e.choose(b, outer, each)
}

// choose returns the minimum or the maximum of some polynomials.
func (e *emitter) choose(b *pdg.Builder, op pdg.Op, all []affine.Poly) affine.Poly {
	chosen := all[0]
	for _, p := range all[1:] {
		if lead, fixed := p.Exceeds(chosen); !fixed {
			chosen = affine.Atom(b.Binary(op, e.expand(b, chosen), e.expand(b, p)))
		} else if lead > 0 == (op == pdg.Max) {
			chosen = p
		}
	}
	return chosen
}

// floor returns p/divisor, rounded down.
func (e *emitter) floor(b *pdg.Builder, p affine.Poly, divisor int64) affine.Poly {
	c, _ := p.Constant()
	if quotient, exact := p.Plus(-c).DivideBy(divisor); exact {
		return quotient.Plus(whole.FloorDiv(c, divisor))
	}
	x := e.expand(b, p)
	for shift := int64(1); 1<<shift <= divisor; shift++ {
		if 1<<shift == divisor {
			return affine.Atom(b.Binary(pdg.Shr, x, b.Int(shift)))
		}
	}
	below := b.Binary(pdg.And, b.Binary(pdg.Shr, x, b.Int(63)), b.Int(divisor-1))
	return affine.Atom(b.Binary(pdg.Div, b.Binary(pdg.Sub, x, below), b.Int(divisor)))
}

// An instance is one copy of a statement that is being written.
type instance struct {
	*emitter
	*body
	b      *pdg.Builder
	copies map[*pdg.Value]*pdg.Value // of its values, and of the items of its loops
}

// statement appends what a statement needs of each list around it, outermost first.
func (e *emitter) statement(b *pdg.Builder, code *body, iterators variables) {
	in := instance{e, code, b, map[*pdg.Value]*pdg.Value{}}
	for i, l := range code.loops {
		in.copies[l.Item] = e.expand(b, iterators[i])
	}
	for v, src := range code.needed {
		if src.constant != nil {
			in.copies[v] = src.constant
		}
	}
	for depth, l := range code.lists() {
		cloner := b.Cloner()
		for v, w := range in.copies {
			cloner.Set(v, w)
		}
		for _, v := range code.needs(l) {
			in.value(cloner, v)
		}
		if depth < len(code.loops) {
			b.Pred = cloner.Pred(code.loops[depth].Item.Pred)
		}
	}
	// Partial sums in another order may overflow where the source's did not.
	for _, v := range e.reduction(code) {
		if w := in.copies[v]; w != nil { // or it never runs
			w.Flags &^= pdg.NoSignedWrap | pdg.NoUnsignedWrap
		}
	}
}

func (in instance) value(cloner *pdg.Cloner, v *pdg.Value) {
	b, src := in.b, in.needed[v]
	switch {
	case src.constant != nil:
		return
	case src.isCopied() && v.Op != pdg.Exit:
		cloner.Items(v)
	case !src.isCopied():
		b.Pred, b.Pos = cloner.Pred(v.Pred), v.Pos
		cloner.Set(v, in.derive(v, src))
	}
	in.copies[v] = cloner.Value(v)
}

// derive computes a value from the iterators, or loads it.
func (in instance) derive(v *pdg.Value, src source) *pdg.Value {
	b, forms := in.b, in.forms()
	atom := func(atom *pdg.Value) *pdg.Value {
		if in.frame.Defines(atom) {
			return in.copies[atom]
		}
		return in.host.Atom(atom)
	}
	switch {
	case b.Pred.IsFalse():
		return b.F.Undef(v.Type)
	case src.cell != nil:
		address := src.cell.Args[0]
		return b.Load(src.cell.Access, affine.ExpandAddress(b, in.restate(forms.Of(address)), forms.Root(address), atom))
	case v.Type == pdg.I64 && isPointer(v):
		return affine.ExpandAddress(b, src.poly, forms.Root(v), atom)
	case forms.MayWrap(v):
		return affine.ExpandAs(b, v.Type, src.poly, atom)
	}
	var flags pdg.Flags
	if forms.Of(v).Equal(forms.Modular(v)) {
		flags = pdg.NoSignedWrap
	}
	return b.OpWith(flags, pdg.Convert, v.Type, affine.Expand(b, src.poly, atom))
}

// isPointer reports whether an induction, or its last value, advances by Offset.
func isPointer(v *pdg.Value) bool {
	if v.Op == pdg.Carried {
		v = v.Args[1]
	}
	for v.Op == pdg.Exit || v.Op == pdg.Phi && len(v.Args) > 0 {
		v = v.Args[0]
	}
	return v.Op == pdg.Offset
}
