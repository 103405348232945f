package plan

import (
	"math"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file prices a vector reference whose lanes lie in different lines of the cache.
// If another loop sweeps the lanes along their lines, processors that start in the same
// bank soon fall out of step, but the cache must keep all the lines meanwhile.
//
//	for i                vector: a[i][j] has a line for each lane
//	  for j              sweeps: the next three iterations find it in the cache
//	    s[i] += a[i][j]

// reference returns how long a vector reference holds its port.
func (vp vectorPrice) reference(v *pdg.Value, stride affine.Poly, even bool) (isa.Cost, float64) {
	p := vp.memory()
	if vp.isRemote(v) {
		return p.remoteSpacing(v, stride, even, vp.elements)
	}
	vp.sharers = min(vp.sharers, p.m.ClusterSize()) // each cluster has its own cache
	if bytes, fixed := stride.Constant(); even && fixed && p.spansLines(bytes) {
		if lines, swept := vp.linesInUse(v); swept {
			return p.sweeping(v, bytes, lines, vp.elements, vp.sharers)
		}
	}
	return p.spacing(v, stride, even, vp.elements, vp.sharers)
}

// spansLines reports whether each element at a stride has a line of the shared cache to itself.
func (p *prices) spansLines(stride int64) bool {
	line := int64(p.m.Memory.SharedCache.Line)
	return line > 0 && max(stride, -stride) >= line
}

// linesInUse returns how many lines a reference goes through before it comes back to
// the first, and whether it ever does.
func (vp vectorPrice) linesInUse(v *pdg.Value) (lines float64, swept bool) {
	address := vp.deps.Affine.Of(v.Args[0])
	lines = float64(vp.elements * vp.sharers)
	for l := v.In; l.Item != nil; l = l.Parent() {
		slope := address.Slope(l.Item)
		switch bytes, fixed := slope.Constant(); {
		case l == vp.loop:
			lines *= max(1, vp.strips/float64(vp.sharers))
		case !fixed || vp.prices.spansLines(bytes):
			lines *= vp.trips(l)
		case bytes != 0:
			return lines, true
		}
	}
	return lines, false
}

// sweeping is like [prices.spacing] for a reference that is swept along so many lines.
// A stride with a large power of two in it leaves them few sets of the cache; if they
// do not fit, each element fetches its line again.
func (p *prices) sweeping(v *pdg.Value, stride int64, lines float64, elements, sharers int) (isa.Cost, float64) {
	cost, busy := p.spacing(v, affine.Const(stride), true, elements, 1)
	memory := p.m.Memory
	if lines <= linesKept(memory.SharedCache.Cache, stride) || memory.Main.Bytes == 0 {
		return cost, busy
	}
	moved := float64(elements * sharers * memory.SharedCache.Line)
	if v.Op.IsStore() {
		moved *= 2 // it goes back too
	}
	return cost, max(busy, moved/memory.Main.Bytes)
}

// linesKept returns how many lines a cache can hold that are a stride apart.
func linesKept(c isa.Cache, stride int64) float64 {
	if c.Bytes == 0 {
		return math.Inf(1)
	}
	way := int64(c.Bytes / c.Ways)
	return float64(int64(c.Bytes) / max(whole.GCD(max(stride, -stride), way), int64(c.Line)))
}

// warmScatteredFactor is for the banks, which take a request for each element.
const warmScatteredFactor = 1.1

// memory returns the prices of the trial's references. Once its data is known to stay in
// the cache, using only a part of each line costs little.
func (t *trial) memory() *prices {
	if t.mode.warm {
		warm := *t.prices
		warm.scattered = warmScatteredFactor
		return &warm
	}
	return t.prices
}
