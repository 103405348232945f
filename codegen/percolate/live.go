package percolate

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/weft/weft/isa"
)

// A regSet is a set of registers. Those of nodes are shared, and so never changed.
type regSet []uint64

func (c *context) newSet() regSet { return make(regSet, (c.t.NumPhysical+63)/64) }

func (s regSet) has(r reg) bool { return r != noReg && s[r/64]>>(r%64)&1 != 0 }

func (s regSet) add(r reg) {
	if r != noReg {
		s[r/64] |= 1 << (r % 64)
	}
}

func (s regSet) remove(r reg) { s[r/64] &^= 1 << (r % 64) }

func (s regSet) addAll(t regSet) {
	for i, x := range t {
		s[i] |= x
	}
}

func (s regSet) removeAll(t regSet) {
	for i, x := range t {
		s[i] &^= x
	}
}

// common yields the registers that are in both sets.
func (s regSet) common(t regSet) iter.Seq[reg] {
	return func(yield func(reg) bool) {
		for i := range s {
			for x := s[i] & t[i]; x != 0; x &= x - 1 {
				if !yield(reg(64*i + bits.TrailingZeros64(x))) {
					return
				}
			}
		}
	}
}

// liveAfter fills s with the registers that are needed once the operations of n
// have run.
func (g *Graph) liveAfter(n *Node, s regSet) regSet {
	clear(s)
	for _, e := range n.Out {
		s.addAll(e.To.live)
	}
	if n.Transfer == nil {
		return s
	}
	origin := g.f.Origin(&n.Transfer.Instruction)
	if origin.Clobbers {
		s.removeAll(g.clobbered)
	}
	for _, r := range origin.Writes {
		s.remove(g.t.Reg(r.Class, r.Number))
	}
	for _, r := range origin.Reads {
		s.add(g.t.Reg(r.Class, r.Number))
	}
	for _, r := range n.Transfer.uses {
		s.add(r)
	}
	s.add(g.t.SP)
	return s
}

// findLive works out the live registers of n from those of its successors, and
// reports whether they changed.
func (g *Graph) findLive(n *Node) bool {
	s := g.liveAfter(n, g.scratch.live)
	for _, op := range n.Ops {
		s.remove(op.def)
	}
	for op := range n.All {
		for _, r := range &op.uses {
			s.add(r)
		}
	}
	if slices.Equal(s, n.live) {
		return false
	}
	n.live = slices.Clone(s)
	return true
}

// solveLive finds the least sets for all the nodes, which are in reverse postorder.
func (g *Graph) solveLive(nodes []*Node) {
	none, stale := g.newSet(), make([]bool, len(nodes)+1)
	for _, n := range nodes {
		n.live, stale[n.order] = none, true
	}
	for again := true; again; {
		again = false
		for _, n := range slices.Backward(nodes) {
			if !stale[n.order] {
				continue
			}
			if stale[n.order] = false; g.findLive(n) {
				for _, e := range n.In {
					stale[e.From.order], again = true, again || e.retreats()
				}
			}
		}
	}
}

// spareWhere returns a register of a class that is dead on the way into and out
// of the nodes, and that they do not write, or noReg.
func (g *Graph) spareWhere(class *isa.RegClass, nodes ...*Node) reg {
	busy := g.newSet()
	for _, n := range nodes {
		busy.addAll(n.live)
		busy.addAll(g.liveAfter(n, g.scratch.live))
		for _, op := range n.Ops {
			busy.add(op.def)
		}
	}
	for _, r := range g.spares[class.Index] {
		if !busy.has(r) {
			return r
		}
	}
	return noReg
}

// RemoveDead removes the operations whose results are never used, and returns how many.
func (g *Graph) RemoveDead() (count int) {
	for _, n := range slices.Backward(g.Refresh()) {
		needed := g.liveAfter(n, g.scratch.live)
		isDead := func(op *Op) bool { return !g.hasEffect(op) && !needed.has(op.def) }
		if !n.Fixed && slices.ContainsFunc(n.Ops, isDead) {
			kept := slices.DeleteFunc(slices.Clone(n.Ops), isDead)
			count += len(n.Ops) - len(kept)
			g.setOps(n, kept)
		}
		g.findLive(n)
	}
	return count
}
