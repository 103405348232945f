// Package pipeline overlaps the iterations of inner loops.
//
// # Scalar loops
//
// These get a modulo schedule. [Prepare] finds their dependences (conflict.go) and
// removes their branches (convert.go) on the PDG. After selection, [Loops.Schedule]
// reads each as a graph of values (body.go), perhaps unwinds it (unwind.go), finds
// its least interval (version.go, overlap.go and package modulo), and writes its
// prologue, kernel and exits (kernel.go).
//
// # Vector loops
//
// [Func] takes those that wait on latency. Their instructions last for many cycles
// and start when the hardware lets them, so only their order is chosen.
//
// Each vector unit takes its instructions in order. If an iteration's last
// operation on a unit waits for a long chain, the next iteration's first one is
// stuck behind it. The cure is to cut the body into an early and a late stage,
// and run the early stage of one iteration among the late stage of the last:
//
//	                         early 0
//	loop {                   loop {
//	    early i                  early i+1, late i
//	    late i         =>        if more i { early i+2, late i+1 }
//	} while more i           } while more i & more i+1
//
// The early stage runs once too often, at vector length zero, so no epilogue is
// needed. The two halves keep what crosses the cut in different registers, so no
// vector is moved. The cut and the order come from timing candidates on a model
// of the units.
//
// Only loops without syncs qualify. That proves that no store touches what a
// later iteration loads, and stores are always late.
package pipeline

import (
	"slices"

	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

const (
	maxItems = 400  // of a body
	minGain  = 1.15 // the speed-up that the model must promise
)

// Func pipelines the loops of f that gain by it, and returns the new loops. Their
// items are already in the best order.
func Func(t *target.Target, f *pdg.Func) map[*pdg.Loop]bool {
	if !t.Computes(isa.Select, isa.I64, isa.Bool, false) {
		return nil
	}
	made := map[*pdg.Loop]bool{}
	for _, parent := range slices.Collect(f.Body.Nest()) {
		if !slices.ContainsFunc(parent.Items, qualifies) {
			continue
		}
		b := f.Builder(parent)
		for _, v := range parent.Items {
			var best *schedule
			if qualifies(v) {
				best = search(t, v.Loop)
			}
			if best == nil || !f.AllowAt(v, "pipeline") {
				b.Keep(v)
				continue
			}
			made[rewrite(b.At(v), v.Loop, best)] = true
			f.Remark(best.remark(v.Pos))
		}
		parent.Items = b.Items
	}
	if len(made) > 0 {
		f.RemoveCopies()
	}
	return made
}

// qualifies reports whether item is a loop of one block, in which scalars do not
// depend on vectors and nothing but vector stores has an effect.
func qualifies(item *pdg.Value) bool {
	l := item.Loop
	// The early stage that runs once too often feeds no store.
	if item.Op != pdg.Repeat || len(l.Items) > maxItems || l.Plan.Fed {
		return false
	}
	if test := l.Continue; test.Cond == nil || !test.Parent.IsTrue() || test.Cond.Type != pdg.Bool {
		return false
	}
	return slices.ContainsFunc(l.Items, isVector) && !slices.ContainsFunc(l.Items, func(v *pdg.Value) bool {
		switch {
		case !v.Pred.IsTrue() || v.Has(pdg.Volatile):
			return true
		case v.Has(pdg.Laned):
			return v.Type != pdg.Void && !v.Type.IsVector()
		}
		return !v.Op.IsArithmetic() && v.Op != pdg.Load && v.Op != pdg.StripLength && v.Op != pdg.MaskFill
	})
}

func isVector(v *pdg.Value) bool { return v.Has(pdg.Laned) || v.Type.IsVector() }

// An instance is a value of the old loop in one iteration.
type instance struct {
	v         *pdg.Value
	iteration int
}

// halves is the number of iterations in one trip of the new loop.
const halves = 2

type rewriter struct {
	old     *pdg.Loop
	early   map[*pdg.Value]bool
	order   []*pdg.Value
	before  map[instance]*pdg.Value // what precedes the new loop
	inside  map[instance]*pdg.Value
	body    *pdg.Builder
	carried []instance // for each value that the new loop carries
}

// rewrite appends the pipelined form of l, and returns the new loop.
func rewrite(b *pdg.Builder, l *pdg.Loop, s *schedule) *pdg.Loop {
	f := b.F
	r := &rewriter{old: l, early: map[*pdg.Value]bool{}, before: map[instance]*pdg.Value{}, inside: map[instance]*pdg.Value{}}
	more := r.stage(f, s)
	for _, v := range r.order {
		if r.early[v] {
			r.before[instance{v, 0}] = clone(b, v, r.first)
		}
	}
	r.body = b.Loop()
	loop := r.body.In
	loop.Hints, loop.Plan, loop.Scopes = l.Hints, l.Plan, l.Scopes
	loop.Plan.Unrolled = halves * max(l.Plan.Unrolled, 1)
	r.half(0)
	second := f.If(f.True, r.value(more, 0))
	r.body.Pred = second
	r.half(1)
	again := f.If(second, r.value(more, 1))
	r.body.Pred = f.True
	for _, exit := range l.Exits {
		if x := exit.Args[0].Source(); l.Defines(x) {
			exit.ReplaceWith(f.NewExit(loop, r.body.Where(second, r.value(x, 1), r.value(x, 0))))
		} else {
			exit.ReplaceWith(x)
		}
	}
	for i := 0; i < len(r.carried); i++ {
		next := r.value(r.carried[i].v, r.carried[i].iteration+halves)
		loop.Carried[i].Args[1] = next
	}
	r.body.While(again)
	return loop
}

// stage makes the old loop's body safe to start once too often, and puts its items
// in order and in stages. It returns the condition that another iteration follows.
func (r *rewriter) stage(f *pdg.Func, s *schedule) (more *pdg.Value) {
	l := r.old
	b := f.Builder(l)
	b.Pos = l.Item.Pos
	b.Keep(slices.DeleteFunc(slices.Clone(l.Items), isVector)...)
	if more = l.Continue.Cond; l.Continue.Arm == 0 {
		more = b.Emit(pdg.Xor, pdg.Bool, more, f.Bool(true))
	}
	real := f.NewCarried(l, f.Bool(true))
	real.Args[1] = more
	lengths := map[*pdg.Value]*pdg.Value{}
	var vectors []*pdg.Value
	for _, op := range s.order {
		for _, v := range op.items {
			if vectors = append(vectors, v); s.isCut() && needsLength(v) {
				length := &v.Args[len(v.Args)-1]
				if lengths[*length] == nil {
					lengths[*length] = b.Emit(pdg.Select, pdg.I64, real, *length, b.Int(0))
				}
				*length = lengths[*length]
			}
		}
	}
	for _, op := range s.order {
		if s.early[op.index] {
			r.markEarly(op.result())
		}
	}
	r.markEarly(more)
	// If scalars could fault in the extra iteration, it repeats the last real one.
	if slices.ContainsFunc(b.Items, func(v *pdg.Value) bool { return r.early[v] && !v.CanSpeculate() }) {
		for _, v := range l.Carried {
			if r.early[v] && v != real && !v.Type.IsVector() {
				v.Args[1] = b.Emit(pdg.Select, v.Type, more, v.Args[1], v)
				r.markEarly(v.Args[1])
			}
		}
	}
	r.order = append(b.Items, vectors...)
	return more
}

// needsLength reports whether the instruction for v reads the vector length, as
// the logic of masks does not.
func needsLength(v *pdg.Value) bool {
	return v.Has(pdg.Laned) && (v.Type != pdg.Mask || v.Op.IsComparison())
}

func (r *rewriter) markEarly(v *pdg.Value) {
	if v.In == r.old && !r.early[v] {
		r.early[v] = true
		for _, arg := range v.Args {
			r.markEarly(arg)
		}
	}
}

// half appends the late stage of an iteration and the early stage of the next.
func (r *rewriter) half(late int) {
	for _, v := range r.order {
		iteration := late
		if r.early[v] {
			iteration++
		}
		r.inside[instance{v, iteration}] = clone(r.body, v, func(arg *pdg.Value) *pdg.Value { return r.value(arg, iteration) })
	}
}

func clone(b *pdg.Builder, v *pdg.Value, operand func(*pdg.Value) *pdg.Value) *pdg.Value {
	args := make([]*pdg.Value, len(v.Args))
	for i, arg := range v.Args {
		args[i] = operand(arg)
	}
	if w := b.F.Fold(v.Op, v.Type, args...); w != nil {
		return w
	}
	w := b.Emit(v.Op, v.Type, args...)
	w.Flags, w.Access, w.Pos, w.Name = v.Flags, v.Access, v.Pos, v.Name
	return w
}

// first returns v in the first iteration, as known before the new loop.
func (r *rewriter) first(v *pdg.Value) *pdg.Value {
	switch {
	case v.In != r.old:
		return v
	case v.Op == pdg.Carried:
		return v.Args[0]
	}
	return r.before[instance{v, 0}]
}

// value returns v in an iteration of the new loop's first trip. What was computed
// before that trip is carried.
func (r *rewriter) value(v *pdg.Value, iteration int) *pdg.Value {
	key := instance{v, iteration}
	switch {
	case v.In != r.old:
		return v
	case v.Op == pdg.Carried && iteration > 0:
		return r.value(v.Args[1], iteration-1)
	case r.inside[key] == nil:
		r.inside[key], r.carried = r.body.F.NewCarried(r.body.In, r.first(v)), append(r.carried, key)
	}
	return r.inside[key]
}
