package plan

import (
	"slices"

	"github.com/weft/weft/opt/loop"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/depend"
)

// This file keeps a recurrence in a vector register, where the lanes are those of a
// loop around it. Through memory, each step would wait at a sync for the one before.
//
//	for j                          vector      for j                       vector
//	  for i                                      x = a[0][j]
//	    a[i][j] = a[i-1][j] * c                  for i
//	                                               x = x * c
//	                                               a[i][j] = x

// handedOn returns the loads of an inner loop that need not be made, as they get what
// the iteration before has stored.
func (t *trial) handedOn(l *pdg.Loop) []*pdg.Value {
	facts := t.about(l)
	if !facts.followed && t.span == nil && len(l.Inner()) == 0 && len(facts.summary.Carried) > 0 {
		facts.handedOn = loop.CarriedLoads(l, t.deps.Affine, t.aliases)
	}
	facts.followed = true
	return facts.handedOn
}

// needsSync reports whether a dependence goes through memory from one iteration of l to
// another, if the lanes are those of l or of a loop around it.
func (vp vectorPrice) needsSync(l *pdg.Loop) bool {
	return slices.ContainsFunc(vp.about(l).summary.Carried, func(d depend.Dependence) bool {
		return !vp.isHandedOn(d.From) && !vp.isHandedOn(d.To) || d.From.In != l || d.To.In != l
	})
}

func (vp vectorPrice) isHandedOn(ref *pdg.Value) bool {
	return ref.In != vp.loop && slices.Contains(vp.handedOn(ref.In), ref)
}

// carryColumns makes the change that the prices of the trial's vector loops have counted on.
func (t *trial) carryColumns() {
	var columns []*pdg.Loop
	for _, top := range t.box.Inner() {
		for l := range top.Nest() {
			if l != top && t.choiceFor(top).vector && len(t.handedOn(l)) > 0 {
				columns = append(columns, l)
			}
		}
	}
	for _, l := range columns {
		t.carry(l)
	}
}
