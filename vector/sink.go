package vector

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file sinks the fold of a reduction out of the loops around the vector loop.
// Folding costs as much as several strips, and a sum over a grid would pay that for
// each row. Where the outer loops carry the same reduction they carry the vector of
// partial results as well, and the scalar passes the vector loop by.
//
//	for i                          v = 0...
//	  v = 0...                     for i
//	  for strips: v += a[i][..]      for strips: v += a[i][..]
//	  s += fold v                  s += fold v

// A sink is a reduction of a vector loop and the way out for its partial results.
type sink struct {
	*cycle.Cycle
	exits []*pdg.Value // the reduction's value after each loop, from the vector loop outwards
	top   *cycle.Cycle // the same reduction in the outermost of them

	in     *pdg.Value // the partial results when the vector loop starts
	folded *pdg.Value // and when the outermost loop has ended
	out    *pdg.Value // stands for them after it, until it is translated
}

// sinkFolds prepares the outer loops of f, and returns the sinks by carried value.
func sinkFolds(f *pdg.Func, width, scalarLanes int) map[*pdg.Value]*sink {
	forms, classified := affine.New(f), map[*pdg.Loop][]*cycle.Cycle{}
	reductions := func(l *pdg.Loop) []*cycle.Cycle {
		if _, ok := classified[l]; !ok {
			classified[l] = slices.DeleteFunc(cycle.Classify(f, l, forms), func(c *cycle.Cycle) bool {
				return c.Kind != cycle.Reduction
			})
		}
		return classified[l]
	}
	var found []*sink
	for l := range f.Body.Nest() {
		if !l.Plan.Vector || l.Plan.Length != 0 || l.Parent().Item == nil {
			continue
		}
		for _, c := range reductions(l) {
			if s := findSink(c, reductions); s != nil {
				found = append(found, s)
			}
		}
	}
	sinks := map[*pdg.Value]*sink{}
	for _, s := range found {
		s.thread(f, f.First(f.Int(pdg.I64, int64(width))))
		sinks[s.Carried] = s
	}
	for _, s := range found {
		s.fold(f, width, scalarLanes)
	}
	return sinks
}

func findSink(c *cycle.Cycle, reductions func(*pdg.Loop) []*cycle.Cycle) *sink {
	inChain := func(c *cycle.Cycle, l *pdg.Loop) []*pdg.Value {
		return slices.DeleteFunc(slices.Clone(l.Exits), func(exit *pdg.Value) bool { return !c.Chain[exit.Args[0]] })
	}
	exits := inChain(c, c.Carried.In)
	if len(exits) != 1 || exits[0].Args[0] != c.Next() || !c.Next().Pred.IsTrue() {
		return nil
	}
	var s *sink
	for l := c.Carried.In.Parent(); l.Item != nil; l = l.Parent() {
		inner := exits[len(exits)-1]
		at := slices.IndexFunc(l.Exits, func(exit *pdg.Value) bool { return includes(exit.Args[0], inner, c.Op) })
		if at < 0 {
			break
		}
		if exits = append(exits, l.Exits[at]); l.Continue.IsFalse() {
			continue
		}
		i := slices.IndexFunc(reductions(l), func(outer *cycle.Cycle) bool { return outer.Chain[c.Carried] && outer.Op == c.Op })
		if i < 0 || len(inChain(reductions(l)[i], l)) != 1 || !includes(reductions(l)[i].Next(), inner, c.Op) {
			break
		}
		s = &sink{Cycle: c, exits: exits, top: reductions(l)[i]}
	}
	return s
}

// includes reports whether the partial result v takes in the exit of an inner
// loop whenever that loop has run.
func includes(v, exit *pdg.Value, op pdg.Op) bool {
	switch {
	case v == exit:
		return true
	case v.In != exit.In:
		return false
	case v.Op == pdg.Phi:
		takes := false // a merge of only the paths that pass the loop by is some other value
		for i, arg := range v.Args {
			if v.Gates[i].Excludes(exit.Pred) {
				continue
			}
			if takes = includes(arg, exit, op); !takes {
				return false
			}
		}
		return takes
	}
	return v.Op == op && slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return includes(arg, exit, op) })
}

// thread carries the partial results into the vector loop and out again.
func (s *sink) thread(f *pdg.Func, all pdg.Lanes) {
	top := s.top.Carried.In
	b := f.Builder(top.Parent()).At(top.Item)
	partials := splat(b, s.top.Identity(f), all)
	insert(top.Item, 0, b.Items)
	entries := make([]*pdg.Value, len(s.exits))
	for i := len(s.exits) - 1; i > 0; i-- {
		if l := s.exits[i].Loop; !l.Continue.IsFalse() {
			partials = f.NewCarried(l, partials)
		}
		entries[i] = partials
	}
	item := s.exits[0].Loop.Item
	b = f.Builder(item.In).At(item)
	s.in, s.out = partials, b.Emit(pdg.Copy, partials.Type, partials)
	insert(item, 1, b.Items)
	partials = s.out
	for i := 1; i < len(s.exits); i++ {
		l := s.exits[i].Loop
		b = f.Builder(l)
		next := b.Where(partials.Pred, partials, entries[i])
		if l.Items = append(l.Items, b.Items...); !l.Continue.IsFalse() {
			entries[i].Args[1] = next
		}
		partials = f.NewExit(l, next)
	}
	s.folded = partials
}

// fold adds the partial results to the scalar, after the outermost loop.
func (s *sink) fold(f *pdg.Func, width, scalarLanes int) {
	top, exit := s.top.Carried.In, s.exits[len(s.exits)-1]
	b, after, scalar := f.Builder(top.Parent()).At(top.Item), top.Item, exit.Args[0]
	if exit.Op == pdg.Copy { // another sink of the same reduction has come first
		after = scalar
	} else {
		scalar = f.NewExit(top, scalar)
	}
	total := b.Emit(s.Op, scalar.Type, b.ReduceTo(s.Op, s.Flags, s.folded, width, scalarLanes), scalar)
	total.Flags = s.Flags
	insert(after, 1, b.Items)
	exit.ReplaceWith(total)
}

// insert puts items in a list, so many places on from an item of it.
func insert(at *pdg.Value, places int, items []*pdg.Value) {
	at.In.Items = slices.Insert(at.In.Items, slices.Index(at.In.Items, at)+places, items...)
}
