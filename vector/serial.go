package vector

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// This file vectorizes a loop around the items that cannot be: recurrences,
// ordered sums and calls. A run of such items becomes a scalar loop over the
// lanes of the strip, which takes its operands out of vectors and puts its
// results into others.
//
//	x = load a[i]                  x = loadstrided a[k]
//	y = sqrt x                     y = sqrt x
//	s = add s, y    serial         loop over lanes j
//	                                 s = add s, (extract y, j)

// A section is one run of Serial items.
type section struct {
	*list
	members []*pdg.Value // the recurrences that it advances, then its items
	member  map[*pdg.Value]bool
}

func (s *list) serial(items []*pdg.Value) {
	sec := section{list: s, member: map[*pdg.Value]bool{}}
	inputs := sec.gather(items)
	recurrences := sec.members[:len(sec.members)-len(items)]

	// The lane loop is one item, so all that it reads must be defined whatever
	// branches were taken.
	sources := make([]*pdg.Value, len(inputs))
	for i, input := range inputs {
		x := s.anywhere(operandOf(input))
		sources[i] = asNumbers(s.b, x, s.all())
	}
	live := asNumbers(s.unconditional(), s.guards[s.f.True].mask, s.all()) // an inner loop may be running for some lanes only
	needed := sec.needed(items, len(recurrences) > 0)
	b := s.under(needed).Loop()
	b.In.Scopes, b.In.Hints.MustProgress = s.loop.Scopes, true
	lane := s.f.NewCarried(b.In, b.Int(0))
	b.Pred = s.f.If(s.f.True, truth(b, b.Lane(live, lane)))
	cloner := b.Cloner()
	for i, input := range inputs {
		cloner.Set(input, sec.take(b, input, sources[i], lane))
	}
	for _, v := range recurrences {
		cloner.Set(v, s.f.NewCarried(b.In, s.cycles[v].state))
	}
	cloner.Items(items...)
	for _, v := range b.Items {
		v.Flags &^= pdg.Serial
	}
	for _, v := range recurrences {
		next := cloner.Value(v.Args[1])
		if next.In == b.In && !next.Pred.IsTrue() { // only the last lane of a search can lack it
			next = b.Phi(next.Type, []*pdg.Pred{next.Pred}, []*pdg.Value{next})
		}
		cloner.Value(v).Args[1] = next
		s.cycles[v].state.Args[1] = s.f.NewExit(b.In, next)
	}
	for _, v := range sec.members {
		if v.Type != pdg.Void && v.Op != pdg.Switch {
			sec.give(b, v, cloner.Value(v), lane, needed)
		}
	}
	b.Pred = s.f.True
	lane.Args[1] = b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, lane, b.Int(1))
	b.While(s.f.If(s.f.True, b.Binary(pdg.Lt, lane.Args[1], s.count())))
}

// gather finds the section's members, and returns the other values of the loop
// that they read.
func (sec *section) gather(items []*pdg.Value) (inputs []*pdg.Value) {
	for _, v := range items {
		sec.member[v] = true
	}
	pending := func(v *pdg.Value) bool {
		return v.Op == pdg.Carried && v.Has(pdg.Serial) && !sec.member[v] && sec.values[v] == nil
	}
	seen, read := pdg.PredSet{}, map[*pdg.Value]bool{}
	queue := slices.Clone(items)
	join := func(v *pdg.Value) {
		sec.member[v], sec.members, queue = true, append(sec.members, v), append(queue, v)
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for input := range seen.Inputs(queue[0]) {
			if pending(input) {
				join(input)
			} else if sec.loop.Defines(input) && !sec.member[input] && !read[input] {
				read[input], inputs = true, append(inputs, input)
			}
		}
		for _, v := range sec.loop.Carried {
			if pending(v) && v.Args[1] == queue[0] {
				join(v)
			}
		}
	}
	sec.members = append(sec.members, items...)
	return inputs
}

// operandOf returns v or, since a Switch cannot be passed on, what it tests.
func operandOf(v *pdg.Value) *pdg.Value {
	if v.Op == pdg.Switch {
		return v.Args[0]
	}
	return v
}

// needed returns a predicate that skips the section when no lane runs any of it.
func (sec *section) needed(items []*pdg.Value, recurs bool) *pdg.Pred {
	common := sec.f.False
	for _, v := range items {
		common = common.Common(v.Pred)
	}
	inside := false
	for cond := range (pdg.PredSet{}).Conds(common) {
		inside = inside || sec.member[cond]
	}
	if recurs || inside || common.IsTrue() {
		return sec.f.True
	}
	return sec.f.If(sec.f.True, sec.some(sec.lanesOf(common, sec.f.True)))
}

// take appends the reading of an input in one lane.
func (sec *section) take(b *pdg.Builder, input, source, lane *pdg.Value) *pdg.Value {
	x := b.Lane(source, lane)
	switch {
	case input.Op == pdg.Switch:
		x = b.Emit(pdg.Switch, input.Type, x)
		x.Cases = input.Cases
	case input.Type == pdg.Bool:
		x = truth(b, x)
	}
	return x
}

// truth returns as a Bool what may have come through a vector as an integer.
func truth(b *pdg.Builder, x *pdg.Value) *pdg.Value {
	if x.Type == pdg.Bool {
		return x
	}
	return b.Binary(pdg.Ne, x, b.F.Int(x.Type, 0))
}

// give collects the scalars x that stand for v into a vector.
func (sec *section) give(b *pdg.Builder, v, x, lane *pdg.Value, needed *pdg.Pred) {
	f := sec.f
	leave := func(x *pdg.Value) *pdg.Value {
		return sec.unconditional().Phi(x.Type, []*pdg.Pred{needed}, []*pdg.Value{f.NewExit(b.In, x)})
	}
	sec.lasts[v] = leave(x)
	if b.Pred = f.True; x.In == b.In {
		b.Pred = x.Pred
	}
	if v.Type == pdg.Bool {
		x = b.Op(pdg.Convert, pdg.I32, x)
	}
	sofar := f.NewCarried(b.In, f.Undef(x.Type.Vector()))
	inserted, computed := b.Emit(pdg.Insert, sofar.Type, sofar, lane, x), b.Pred
	b.Pred = f.True
	sofar.Args[1] = b.Where(computed, inserted, sofar)
	vector := leave(sofar.Args[1])
	sec.values[v] = asType(sec.b, v.Type.Vector(), vector, sec.all())
}
