package place

import (
	"fmt"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// Partition divides a static array among the memories of the clusters, if every
// reference to it is in a loop that gives each cluster the same part of it:
//
//	xdoall i = 1, 4096: r(i) = b(i) - q(i)        r(1:1024) in cluster 0, and so on
//	xdoall i = 1, 4096: s = s + r(i)*r(i)
//
// It runs on the planner's marks, before they are translated.
func Partition(m *pdg.Module, machine *isa.Machine, options Options) {
	if !hasChoice(m, machine, options) {
		return
	}
	g := newFlow(m)
	spoiled, parts := g.backward(), map[*pdg.Symbol]part{}
	spoiled.add(node{shared: memory}, pdg.Pos{})
	for f := range m.Funcs() {
		forms := affine.New(f)
		for v := range f.Body.Values() {
			p, ok := partOf(v, forms, machine)
			if old, seen := parts[p.array]; ok && !seen {
				p.host = f
				parts[p.array] = p
			} else if !ok || old.bytes != p.bytes {
				for _, address := range addresses(v) {
					spoiled.add(nodeOf(address), pdg.Pos{})
				}
			}
		}
	}
	for _, o := range g.objects {
		if p, ok := parts[o.symbol]; ok && !spoiled.has(o.node) && o.asked() == pdg.Unplaced && p.host.Allow("partition") {
			o.symbol.Data.Share = p.bytes
			p.host.Remark(pdg.Remark{Pos: p.loop.Item.Pos, Topic: "place", Done: true,
				Message: fmt.Sprintf("%s is partitioned: each cluster holds the %d bytes that it uses", o.name(), p.bytes)})
		}
	}
}

// A part is how much of an array a loop gives to each cluster.
type part struct {
	array *pdg.Symbol
	bytes int64
	loop  *pdg.Loop
	host  *pdg.Func
}

// partOf returns the part within which each cluster makes the reference v, if it keeps to one.
func partOf(v *pdg.Value, forms *affine.Analysis, machine *isa.Machine) (part, bool) {
	l := dealtByBlocks(v)
	if l == nil || v.Op != pdg.Load && v.Op != pdg.Store {
		return part{}, false
	}
	root := forms.Root(v.Args[0])
	trips, counted := forms.Trips(l)
	if root == nil || root.Op != pdg.Address || !counted {
		return part{}, false
	}
	slope, rest, linear := forms.Of(v.Args[0]).Sub(affine.Atom(root)).Split(l.Item)
	stride, steady := slope.Constant()
	bounder := &affine.Bounder{Analysis: forms, Nest: l, Inside: true}
	lower, bounded := bounder.Lower(rest, v.In)
	upper, bounded2 := bounder.Upper(rest, v.In)
	least, fixed := lower.Constant()
	most, fixed2 := upper.Constant()
	if !(linear && steady && bounded && bounded2 && fixed && fixed2) || least < 0 || most+int64(v.Access.Elem.Size()) > stride {
		return part{}, false
	}
	sharers := int64(l.Plan.Level.Sharers(machine))
	iterations := (trips + sharers - 1) / sharers * sharers / int64(machine.Clusters())
	return part{array: root.Symbol, bytes: iterations * stride, loop: l}, true
}

// dealtByBlocks returns the loop around v that gives each cluster one block of its
// iterations, or nil.
func dealtByBlocks(v *pdg.Value) *pdg.Loop {
	for l := v.In; l.Item != nil; l = l.Parent() {
		if spansClusters(l) && !l.Plan.Cyclic && !l.Plan.SelfScheduled {
			return l
		}
	}
	return nil
}
