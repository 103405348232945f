package plan

import (
	"math/bits"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file corrects the prices for a machine with no vector queue. There nothing
// overlaps, so times add up, but one instruction may do the work of three.

func (p *prices) isInOrder() bool { return p.m.Issue.VectorQueue == 0 }

func (p *prices) adjustInOrder() {
	p.roundTrip = float64(p.of(pdg.MaskCount, isa.I64, true).Latency)
	hasOperand := func(op isa.Op) bool {
		return slices.ContainsFunc(p.m.Rows, func(r *isa.Row) bool {
			return r.Meaning.Op == isa.Add && r.Meaning.Vector && r.Meaning.Args[0].Op == op || r.Meaning.Op == isa.Add && r.Meaning.Args[1].Op == op
		})
	}
	p.triads, p.memoryOperands = hasOperand(isa.Mul), hasOperand(isa.LoadStrided)
}

// foldStartups returns what the instructions of a fold spend in starting up.
func (p *prices) foldStartups() float64 {
	return float64(2 * bits.Len(uint(p.length-1)) * p.m.Vector.Startup)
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

// isRemote reports whether a loop that so many processors run has its data in global memory.
func (p *prices) isRemote(sharers int) bool {
	return p.m.HasGlobalMemory() && sharers > p.m.ClusterSize()
}

// remoteTime returns how long a vector reference to global memory takes. Strides
// cost nothing there, but no prefetch serves a gather.
func (p *prices) remoteTime(v *pdg.Value, cost isa.Cost, even bool, elements int) float64 {
	if global := p.m.Memory.Global; !even && !v.Op.IsStore() {
		return float64(elements*global.Latency) / float64(global.Requests)
	}
	return float64(cost.Busy(elements))
}
