package place

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// Confine gives the hint ClusterData to each loop that may touch, itself or in a
// call, data that a directive or the options keep in cluster memory.
func Confine(m *pdg.Module, machine *isa.Machine, options Options) {
	if !machine.HasGlobalMemory() {
		return
	}
	g := newFlow(m)
	pinned := g.forward()
	for _, o := range g.objects {
		if place := o.asked(); place == pdg.InCluster || place == pdg.Unplaced && options.Interface == pdg.InCluster && g.isInterface(o) {
			pinned.add(o.node, pdg.Pos{})
		}
	}
	if len(pinned.reached) == 0 {
		return
	}
	touching := touchingFuncs(m, pinned)
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			if pinned.feeds(v) || v.Op == pdg.Call && touching[v.Callee()] {
				for l := v.In; l.Item != nil; l = l.Parent() {
					l.Hints.ClusterData = true
				}
			}
		}
	}
}

// touchingFuncs returns the functions that may touch what a search has reached. The
// nil function, which stands for any, is among them.
func touchingFuncs(m *pdg.Module, pinned search) map[*pdg.Func]bool {
	callers, work := map[*pdg.Func][]*pdg.Func{}, []*pdg.Func{nil}
	for f := range m.Funcs() {
		values := slices.Collect(f.Body.Values())
		if slices.ContainsFunc(values, pinned.feeds) {
			work = append(work, f)
		}
		for _, v := range values {
			if v.Op == pdg.Call {
				callers[v.Callee()] = append(callers[v.Callee()], f)
			}
		}
	}
	touching := map[*pdg.Func]bool{}
	for ; len(work) > 0; work = work[1:] {
		if f := work[0]; !touching[f] {
			touching[f], work = true, append(work, callers[f]...)
		}
	}
	return touching
}
