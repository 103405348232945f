package affine

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// Restate computes the inductions of l from iteration, a value that is to stand for
// the loop's counter, so that the caller can run the iterations in any order.
// Widenings of 32-bit inductions are restated too, since it may be the loop's own
// test that shows them not to wrap. The old values become copies. Counters
// of the loops around l come from around.
func (a *Analysis) Restate(l *pdg.Loop, iteration *pdg.Value, around func(*pdg.Value) *pdg.Value) {
	inductions := slices.DeleteFunc(slices.Clone(l.Carried), func(v *pdg.Value) bool {
		_, ok := a.Step(v)
		return !ok || v == iteration
	})
	counters := NewCounters(a.f)
	value := func(atom *pdg.Value) *pdg.Value {
		switch {
		case atom == l.Item:
			return iteration
		case l.Defines(atom):
			return counters.Value(atom)
		}
		return around(atom)
	}
	var old, restated []*pdg.Value
	lists := map[*pdg.Loop][]*pdg.Value{}
	for inner := range l.Nest() {
		b := a.f.Builder(inner)
		if inner == l {
			b.Pos = l.Item.Pos
			for _, v := range inductions {
				old, restated = append(old, v), append(restated, a.restateInduction(b, v, value))
			}
		}
		for _, v := range inner.Items {
			if b.Keep(v); v.Op != pdg.ConvertU && v.Op != pdg.Convert || v.Type != pdg.I64 || v.Args[0].Type != pdg.I32 {
				continue
			}
			if p := a.Of(v); p.Mentions(l.Item) &&
				!p.Uses(func(atom *pdg.Value) bool { return slices.Contains(inductions, Origin(atom)) }) {
				start := len(b.Items)
				old, restated = append(old, v), append(restated, Expand(b.At(v), p, value))
				for _, w := range b.Items[start:] { // a run of serial or compressed items stays whole
					w.Flags |= v.Flags & (pdg.Serial | pdg.Sparse)
				}
			}
		}
		lists[inner] = b.Items
	}
	for inner, items := range lists {
		inner.Items = items
	}
	for i, v := range old {
		v.ReplaceWith(restated[i])
	}
	counters.Done()
}

func (a *Analysis) restateInduction(b *pdg.Builder, v *pdg.Value, value func(*pdg.Value) *pdg.Value) *pdg.Value {
	step, _ := a.Step(v)
	if a.MayWrap(v) && !isAddress(v) && !v.Args[1].Has(pdg.NoSignedWrap) {
		return b.Binary(pdg.Add, v.Args[0], ExpandAs(b, v.Type, step.Mul(Counter(v.In)), value))
	}
	first, advance := v.Args[0], Expand(b, step.Mul(Counter(v.In)), value)
	if v.Type == pdg.I64 {
		op := pdg.Add
		if isAddress(v) {
			op = pdg.Offset
		}
		return b.OpWith(pdg.NoSignedWrap, op, pdg.I64, first, advance)
	}
	var flags pdg.Flags
	if a.form(v).exact {
		flags = pdg.NoSignedWrap
	}
	sum := b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, b.Op(pdg.Convert, pdg.I64, first), advance)
	return b.OpWith(flags, pdg.Convert, v.Type, sum)
}

// isAddress reports whether a carried value advances by Offset.
func isAddress(carried *pdg.Value) bool {
	v := carried.Args[1]
	for v.Op == pdg.Phi && len(v.Args) > 0 || v.Op == pdg.Exit {
		v = v.Args[0]
	}
	return v.Op == pdg.Offset
}

// Pin makes a counted loop test a 64-bit counter against its trips, which it
// computes with b from the counters around it. The loop then stays counted
// whatever is done to them.
func (a *Analysis) Pin(b *pdg.Builder, l *pdg.Loop, counters *Counters, around func(*pdg.Value) *pdg.Value) {
	trips := a.Count(l).Trips(b, around)
	body := a.f.Builder(l)
	body.Pos, body.Items = l.Item.Pos, l.Items
	next := body.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, counters.Value(l.Item), b.Int(1))
	body.While(a.f.If(a.f.True, body.Binary(pdg.Lt, next, trips)))
}
