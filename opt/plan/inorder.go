package plan

import (
	"slices"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file corrects the prices for a machine with no vector queue. There nothing
// overlaps, so times add up, but one instruction may do the work of three.

func (p *prices) isInOrder() bool { return p.m.Issue.VectorQueue == 0 }

func (p *prices) adjustInOrder() {
	p.roundTrip = float64(p.of(pdg.MaskCount, isa.I64, true).Latency)
	hasOperand := func(op isa.Op) bool {
		return slices.ContainsFunc(p.m.Rows, func(r *isa.Row) bool {
			return r.Meaning.Op == isa.Add && r.Meaning.Vector && (r.Meaning.Args[0].Op == op || r.Meaning.Args[1].Op == op)
		})
	}
	p.triads, p.memoryOperands = hasOperand(isa.Mul), hasOperand(isa.LoadStrided)
}

// laneTraffic returns what each trip of a lane loop spends on so many vectors that it
// reads or fills, beyond half the latency of their moves, and on its own control where
// nothing hides that. A vector that finds no register passes through memory whole.
func (p *prices) laneTraffic(vectors int) float64 {
	load, move := p.of(pdg.Load, isa.F64, true), p.of(pdg.Extract, isa.F64, true)
	time := float64(max(0, vectors+1-p.m.ClassOfKind(isa.VectorReg).Count) * 2 * load.Busy(p.length))
	if p.isInOrder() {
		time += float64(float64(vectors*move.Latency)/2) + float64(loopControl*p.instruction)
	}
	return time
}

// absorbed returns the time that a pass through l saves by triads and by operands in memory.
func (vp vectorPrice) absorbed(l *pdg.Loop) float64 {
	p, paid, uses := vp.prices, vp.paidIn(l), map[*pdg.Value]int{}
	for _, v := range paid {
		for _, arg := range v.Args {
			uses[arg]++
		}
	}
	single := func(v *pdg.Value, op pdg.Op) bool {
		return v.Op == op && v.In == l && uses[v] == 1 && vp.form.shape.Varies(v)
	}
	isOperand := func(v *pdg.Value) bool {
		if !p.memoryOperands || !single(v, pdg.Load) {
			return false
		}
		_, _, even := vp.form.shape.Stride(v.Args[0])
		return even
	}
	saved, products := 0, map[*pdg.Value]bool{}
	for _, v := range slices.Backward(paid) {
		if v.Op < pdg.Add || v.Op > pdg.Div || products[v] || slices.Contains(vp.form.serial, v) {
			continue
		}
		operands := v.Args
		i := slices.IndexFunc(v.Args, func(arg *pdg.Value) bool { return single(arg, pdg.Mul) })
		if i >= 0 && p.triads && v.Type.IsFloat() && v.Op <= pdg.Sub {
			saved, products[v.Args[i]], operands = saved+1, true, slices.Concat(v.Args, v.Args[i].Args)
		}
		if slices.ContainsFunc(operands, isOperand) {
			saved++
		}
	}
	add := p.of(pdg.Add, isa.F64, true)
	return float64(saved * add.Busy(vp.elements))
}

// isRemote reports whether a reference is taken to be to global memory. Placement comes
// later, and moves all that any loop across clusters uses; so the guess is the same for
// every loop, and only what is on the stack or is constant is taken to stay behind.
func (t *trial) isRemote(ref *pdg.Value) bool {
	if !t.Stream || !t.prices.m.HasGlobalMemory() || t.prices.m.Clusters() == 1 || ref.In.Hints.ClusterData {
		return false
	}
	return t.aliases.Base(ref.Args[0]).Op != pdg.Slot && !t.aliases.ReadOnly(ref.Args[0]) && !t.isCopied(ref)
}

// isCopied reports whether a reference will be to a processor's own scratch, if the
// outermost loop around it is streamed.
func (t *trial) isCopied(ref *pdg.Value) bool {
	if ref.In == t.box || !t.mode.stream {
		return false
	}
	facts := t.about(t.box.ItemOf(ref).Loop)
	return slices.ContainsFunc(facts.private, func(a *privateArray) bool {
		return a.sum == nil && !a.segmented && slices.Contains(a.refs, ref)
	})
}

// remoteWait returns what global memory adds to a scalar load.
func (t *trial) remoteWait(load *pdg.Value) float64 {
	if memory := &t.prices.m.Memory; t.isRemote(load) {
		return float64(memory.Global.Latency - memory.SharedCache.Latency)
	}
	return 0
}

// stridedFactor breaks the tie between strides in global memory: the array may yet
// be partitioned, and so be cached.
const stridedFactor = 1.1

// remoteSpacing is like [prices.spacing] for global memory. No prefetch serves a
// gather, and a stride of an even number of words leaves some banks idle.
func (p *prices) remoteSpacing(v *pdg.Value, stride affine.Poly, even bool, elements int) (isa.Cost, float64) {
	const word = 8
	global, cost := p.m.Memory.Global, p.cost(v, true)
	bytes, fixed := stride.Constant()
	switch busy := float64(cost.Busy(elements)); {
	case !even && !v.Op.IsStore():
		return cost, max(busy, float64(elements*global.Latency)/float64(global.Requests))
	case even && fixed && bytes == int64(v.Access.Elem.Size()):
		return cost, busy
	case even && fixed && bytes%word == 0:
		crowding := float64(whole.GCD(max(bytes, -bytes)/word, int64(global.Banks)))
		return cost, max(busy*stridedFactor, 2*float64(float64(elements*word)/global.Bytes*crowding))
	default:
		return cost, busy * stridedFactor
	}
}
