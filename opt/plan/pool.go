package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file tells apart the arrays that a program has carved out of one pool, so that
// those which are scratch can have copies. Each gets a pointer of its own, which the
// analysis of addresses does not see through, and tests show that they lie apart.
//
//	for j                          w = &pool[iw], q = &pool[iq]
//	  pool[iw+i] = ...             if w and q lie apart
//	  pool[iq+j*m+i] = ...           for j: w[i] = ...; q[j*m+i] = ...

var carving = move{
	fits:  func(t *trial, l *pdg.Loop) bool { return len(t.carvable(l)) > 0 },
	apply: (*trial).carve,
}

// maxCarved bounds the references to one pool, of which all pairs are compared.
const maxCarved = 96

// carvable returns the parts of the pools that keep l from streaming.
func (t *trial) carvable(l *pdg.Loop) (parts []*extent) {
	if !t.mode.stream || t.mode.lenient || t.isHaunted() || len(l.Inner()) == 0 || !slices.Equal(t.box.Inner(), []*pdg.Loop{l}) ||
		t.about(l).summary.Independent() || t.about(l).summary.Opaque != nil || t.streamObstacle(l) == nil {
		return nil
	}
	sweeps := func(ref *pdg.Value) bool {
		return isStore(ref) && !t.deps.Affine.Of(ref.Args[0]).Mentions(l.Item)
	}
	for _, pool := range t.extents(t.about(l).summary.Refs) {
		if t.box.Defines(pool.root) || t.isFresh(pool.root) || len(pool.refs) > maxCarved || !slices.ContainsFunc(pool.refs, sweeps) {
			continue
		}
		found := t.partsOf(l, pool)
		isScratch := func(part *extent) bool { return sweeps(part.refs[0]) }
		if len(found) > 1 && slices.ContainsFunc(found, isScratch) {
			parts = append(parts, found...)
		}
	}
	return parts
}

// partsOf groups the references to a pool that seem to be to one array.
func (t *trial) partsOf(l *pdg.Loop, pool *extent) (parts []*extent) {
	alone := make([]*extent, len(pool.refs))
	group := make([]int, len(pool.refs))
	for i, ref := range pool.refs {
		alone[i], group[i] = &extent{root: pool.root, refs: []*pdg.Value{ref}}, i
		t.measure(alone[i], t.box, nil)
		for j, other := range alone[:i] {
			if from, to := max(group[i], group[j]), min(group[i], group[j]); from != to && !t.aliases.Distinct(ref, other.refs[0], l) && !t.seemApart(l, alone[i], other) {
				for k := range group[:i+1] {
					if group[k] == from {
						group[k] = to
					}
				}
			}
		}
	}
	for i, e := range alone {
		if group[i] == i {
			parts = append(parts, e)
		} else {
			alone[group[i]].refs = append(alone[group[i]].refs, e.refs...)
		}
	}
	return parts
}

// seemApart guesses whether two extents are. Unless they overlap whenever the loops are
// long, the program has most likely chosen their offsets so that they do not.
func (t *trial) seemApart(l *pdg.Loop, e, other *extent) bool {
	if !e.measured || !other.measured {
		return false
	}
	const long = 4
	var facts []affine.Poly
	for inner := range l.Nest() {
		if count := t.deps.Affine.Count(inner); count != nil && !count.Span.VariesIn(t.box) {
			if _, fixed := count.Span.Constant(); !fixed {
				facts = append(facts, count.Span.Plus(-long))
			}
		}
	}
	isFree := func(atom *pdg.Value) bool {
		return !slices.ContainsFunc(facts, func(fact affine.Poly) bool { return fact.Mentions(atom) })
	}
	isGap := func(gap affine.Poly) bool { // products of sizes are beyond proof
		return (gap.Uses(isFree) || gap.Estimate(func(*pdg.Value) float64 { return guessedTrips }) >= 0) &&
			!t.deps.Affine.Proves(facts, affine.Const(-1).Sub(gap))
	}
	return isGap(other.starts[0].Sub(e.ends[0])) || isGap(e.starts[0].Sub(other.ends[0]))
}

func (t *trial) carve(l *pdg.Loop) bool {
	parts, forms := t.carvable(l), t.deps.Affine
	before := t.f.Builder(t.box.Parent()).At(t.box.Item)
	for _, part := range parts {
		start := slices.DeleteFunc(slices.Clone(forms.Of(part.refs[0].Args[0])), func(term affine.Term) bool { return affine.Poly{term}.VariesIn(t.box) })
		address := affine.ExpandAddress(before, start, part.root, t.atom)
		own := before.Emit(pdg.Select, pdg.I64, t.f.Bool(true), address, address)
		own.Name = "a part of " + t.deps.ObjectName(part.root)
		for _, ref := range part.refs {
			at := t.f.Builder(ref.In).At(ref)
			ref.Args[0] = at.Binary(pdg.Offset, own, affine.Expand(at, forms.Of(ref.Args[0]).Sub(start), t.atom))
			ref.In.Items = slices.Insert(ref.In.Items, slices.Index(ref.In.Items, ref), at.Items...)
		}
	}
	if len(parts) == 0 {
		return false
	}
	t.prelude = append(slices.Clip(t.prelude), before.Items...)
	t.did(l, pdg.Temporary, "the parts of %s are taken as separate arrays", t.deps.ObjectName(parts[0].root))
	t.changed()
	return t.separate()
}
