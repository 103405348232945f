package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
)

// This file runs a pair of loops that both carry dependences by wavefronts. If no
// dependence goes back more than skew-1 iterations of the inner loop, the iterations
// with one value of skew*i + j are independent.
//
//	for i < n                                for w < n+m-1
//	  for j < m                                for i from max(0, w-m+1) to min(n-1, w)
//	    a[i][j] = a[i-1][j] + a[i][j-1]          j = w - i, and as before

const maxSkew = 2

func (t *trial) canSkew(outer *pdg.Loop) bool {
	if !t.Vector || !t.canInterchange(outer) {
		return false
	}
	inner := outer.Inner()[0]
	return len(inner.Inner()) == 0 && !inner.Hints.NoVector && len(t.about(outer).summary.Carried) > 0 &&
		len(t.about(inner).summary.Carried) > 0
}

// lagging returns a reference, in no list, to what ref touched so many iterations
// before, or nil if that is not known.
func (t *trial) lagging(ref *pdg.Value, iterations int64) *pdg.Value {
	if iterations == 0 {
		return ref
	}
	slope, rest, linear := t.deps.Affine.Of(ref.Args[0]).Split(ref.In.Item)
	stride, fixed := slope.Constant()
	if !linear || !fixed || rest.VariesIn(ref.In) {
		return nil
	}
	b := t.f.Builder(ref.In)
	late := b.Emit(ref.Op, ref.Type, slices.Clone(ref.Args)...)
	late.Access, late.Args[0] = ref.Access, b.Binary(pdg.Offset, ref.Args[0], b.Int(-stride*iterations))
	return late
}

func (t *trial) skew(outer *pdg.Loop) bool {
	f, inner := t.f, outer.Inner()[0]
	skew := int64(1)
	for ; !t.allowsInterchange(outer, inner, skew-1); skew++ {
		if skew == maxSkew {
			return false
		}
	}
	b := t.inPlaceOf(outer, inner)
	rows, columns := t.deps.Affine.Count(outer).Trips(b, t.atom), t.deps.Affine.Count(inner).Trips(b, t.atom)
	likelyWaves := float64(float64(skew)*t.trips(outer)) + t.trips(inner)
	likelyLength := t.trips(outer) * t.trips(inner) / likelyWaves
	waves := sum(b, product(b, sum(b, rows, b.Int(-1)), b.Int(skew)), columns)

	front, wave := openCounted(b, outer)
	divide := func(x *pdg.Value) *pdg.Value { return front.Binary(pdg.Shr, x, b.Int(skew-1)) } // as skew is 1 or 2
	top := front.Binary(pdg.Max, divide(sum(front, difference(front, wave, columns), b.Int(skew))), b.Int(0))
	length := difference(front, front.Binary(pdg.Min, sum(front, divide(wave), b.Int(1)), rows), top)
	front.Pred = f.If(f.True, front.Binary(pdg.Lt, b.Int(0), length))
	body, counter := openCounted(front, inner)
	row := sum(body, top, counter)
	t.restate(inner, difference(body, wave, product(body, row, b.Int(skew))))
	t.restate(outer, row)
	copyNest(body, outer, inner)
	closeCounted(body, counter, length)
	closeCounted(front, wave, waves)

	front.In.Scopes, front.In.Hints.Trips = outer.Scopes, int(likelyWaves)
	body.In.Hints.Concurrent, body.In.Hints.Trips = true, int(math.Ceil(likelyLength))
	replace(outer, b.Items)
	t.did(outer, pdg.Skewed, "skewed by %d, to run by wavefronts with the loop at line %d", skew, inner.Item.Pos.Line).With = []pdg.Pos{inner.Item.Pos}
	t.changed()
	return true
}
