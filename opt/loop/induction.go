package loop

import (
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// SimplifyInductions merges the inductions of a loop that are equal, and computes
// after a counted loop the last values that need not come out of it:
//
//	loop                               loop
//	  i = carried 0, i+1                 i = carried 0, i+1
//	  p = carried a, p+8                 p = carried a, p+8
//	while i+1 < n                      while i+1 < n
//	q = exit p                         q = a + 8*(n-1)
func SimplifyInductions(f *pdg.Func) {
	merged := false
	for l := range f.Body.Nest() {
		merged = mergeInductions(f, l) || merged
	}
	if merged {
		f.RemoveCopies()
	}
	analysis, counters := affine.New(f), affine.NewCounters(f)
	finals := map[*pdg.Loop][]final{}
	for l := range f.Body.Nest() {
		finals[l] = findFinals(analysis, l)
	}
	rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
		if len(finals[l]) == 0 {
			return false
		}
		b.Keep(l.Item)
		for _, final := range finals[l] {
			if f.AllowAt(l.Item, "final value") {
				final.exit.ReplaceWith(final.compute(expander{b, counters}))
			}
		}
		return true
	})
	counters.Done()
}

// A final is an exit whose operand is a line.
type final struct {
	exit  *pdg.Value
	count *affine.Count
	base  *pdg.Value // if it is an address
	flags pdg.Flags  // NoSignedWrap if it fits its type, so that an outer loop's induction stays exact
	line
}

func findFinals(a *affine.Analysis, l *pdg.Loop) []final {
	var finals []final
	for _, exit := range l.Exits {
		x := exit.Args[0]
		if !isScalarInt(x) || exactCount(a, l) == nil {
			continue
		}
		line, ok := lineOf(a.Modular(x), l)
		if !ok {
			continue
		}
		final := final{exit: exit, count: exactCount(a, l), line: line}
		if last, ok := a.Last(l); ok {
			final.first, final.step = line.first.Add(line.step.Mul(last)), nil
		}
		if x.Type == pdg.I32 && a.Of(x).Equal(a.Modular(x)) {
			final.flags = pdg.NoSignedWrap
		}
		if isPointer(x) {
			final.base = a.Root(x)
		}
		if start := handedIn(a, l, x); start != nil {
			if final.first = final.first.Sub(a.Of(start)).Add(affine.Atom(start)); final.base != nil {
				final.base = start
			}
		}
		finals = append(finals, final)
	}
	return finals
}

// handedIn returns the start of the induction that x follows, if an outer loop advances
// that. A final value in terms of the outer counter would cut the outer induction's cycle.
func handedIn(a *affine.Analysis, l *pdg.Loop, x *pdg.Value) *pdg.Value {
	for _, carried := range l.Carried {
		if x != carried && x != carried.Args[1] {
			continue
		}
		if _, steps := a.Step(carried); steps && a.Of(carried.Args[0]).Uses(affine.IsCounter) {
			return carried.Args[0]
		}
	}
	return nil
}

func (v final) compute(x expander) *pdg.Value {
	b, value := x.b, x.expand(v.first, v.base)
	if v.step != nil {
		last := b.Binary(pdg.Add, x.trips(v.count), b.Int(-1))
		value = advance(b, v.base != nil, value, b.Binary(pdg.Mul, last, x.expand(v.step, nil)))
	}
	return b.OpWith(v.flags, pdg.Convert, v.exit.Type, value)
}

// mergeInductions keeps one of the carried values that start and step alike.
func mergeInductions(f *pdg.Func, l *pdg.Loop) (merged bool) {
	type key struct {
		op          pdg.Op
		flags       pdg.Flags
		first, step *pdg.Value
	}
	kept := map[key]*pdg.Value{}
	for _, v := range l.Carried {
		next := v.Args[1]
		if next.Op != pdg.Add && next.Op != pdg.Offset || !isScalarInt(v) || next.Args[0] != v || l.Defines(next.Args[1]) {
			continue
		}
		k := key{next.Op, next.Flags, v.Args[0], next.Args[1]}
		if twin := kept[k]; twin == nil {
			kept[k] = v
		} else if f.AllowAt(l.Item, "merge inductions") {
			v.ReplaceWith(twin)
			merged = true
		}
	}
	return merged
}
