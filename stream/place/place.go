// Package place decides which memory each variable is in, on a machine whose
// clusters have memories of their own.
//
// Cluster memory is cached and uncontended, so data stays there unless it must move.
// [Confine] keeps the loops that use data pinned to a cluster on that cluster.
// [Weigh] does the same where global memory would cost more than it gains.
// [Partition] divides among the clusters an array that each uses a part of.
// [Stage] copies small tables to the processors that read them often.
// [Globalize] moves to global memory all else that another cluster may touch:
//
//	real a(n), b(n), c(n), t(m)
//	xdoall i: t = ...; a(i) = t(k)*b(n+1-i)      GLOBAL b; a by quarters
//	xdoall i: b(i) = a(i)                        t on each processor's own stack
//	do i: c(i) = c(i-1) + b(i)                   CLUSTER c
//
// A variable on the stack moves to the stack's twin in global memory, and the heap
// moves as a whole.
package place

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// Options control placement.
type Options struct {
	// Interface is the place of the data that may be used by more than one function:
	// static variables, the heap, and what is passed by address.
	Interface pdg.Place
	Prefetch  bool
	// InRuntime reports whether the runtime defines a symbol.
	InRuntime func(name string) bool
}

// Globalize gives every variable its place, once regions have been marked, and
// marks the vector loads that may read global memory.
func Globalize(m *pdg.Module, machine *isa.Machine, options Options) {
	if !machine.HasGlobalMemory() {
		return
	}
	g := newFlow(m)
	d := &demand{flow: g, needs: g.backward(), far: map[*pdg.Func]bool{}, own: map[*pdg.Value]bool{}}
	open := isOpen(m, options.InRuntime)
	if machine.Clusters() > 1 {
		d.collect(m, open)
	}
	global, published := g.forward(), g.backward()
	if at, ok := d.needs.reached[node{shared: memory}]; ok {
		published.add(node{shared: memory}, at)
	}
	for _, o := range g.objects {
		at, needed := d.needs.reached[o.node]
		if d.isOwn(o) {
			at, needed = published.reached[o.node]
		}
		switch place := o.asked(); {
		case place == pdg.InCluster || o.symbol != nil && o.symbol.Data.Share > 0:
			continue
		case needed:
			d.remark(o, at)
		case place != pdg.InGlobal && (options.Interface != pdg.InGlobal || !g.isInterface(o)):
			continue
		}
		global.add(o.node, pdg.Pos{})
	}
	if open {
		d.admitOutsiders(m, global)
	}
	if options.Prefetch {
		markDistant(m, global)
	}
	for _, o := range g.objects {
		if global.has(o.node) {
			moveToGlobal(m, o)
		}
	}
}

// asked returns the place that a directive gives o.
func (o object) asked() pdg.Place {
	if o.place == nil {
		return pdg.Unplaced
	}
	return *o.place
}

// isInterface reports whether o is the program's, and may be used by several functions.
func (g *flow) isInterface(o object) bool {
	if o.value == nil {
		return o.symbol == nil || !o.symbol.Runtime
	}
	uses := g.forward()
	for work := []node{o.node}; len(work) > 0 && !o.in.Symbol.Runtime; work = work[1:] {
		if n := work[0]; n.value == nil || n.value.Op == pdg.Param {
			return o.value.Op != pdg.Slot || !o.value.Frame.Private
		} else if !uses.has(n) {
			uses.reached[n], work = pdg.Pos{}, append(work, g.to[n]...)
		}
	}
	return false
}

// hasChoice reports whether data that several clusters use need not all be global.
func hasChoice(m *pdg.Module, machine *isa.Machine, options Options) bool {
	return machine.HasGlobalMemory() && machine.Clusters() > 1 && options.Interface != pdg.InGlobal && !isOpen(m, options.InRuntime)
}

// isOpen reports whether m is a part of a program whose other parts, beyond the
// runtime, are compiled apart.
func isOpen(m *pdg.Module, inRuntime func(string) bool) bool {
	if !slices.ContainsFunc(m.Symbols, func(s *pdg.Symbol) bool { return !s.Runtime && (s.Func != nil || s.Data != nil) }) {
		return false
	}
	return m.Lookup("main") == nil || slices.ContainsFunc(m.Symbols, func(s *pdg.Symbol) bool {
		return s.Func == nil && s.Data == nil && !s.Weak && !inRuntime(s.Name)
	})
}

func moveToGlobal(m *pdg.Module, o object) {
	switch {
	case o.place != nil:
		*o.place = pdg.InGlobal
	case o.value == nil:
		m.Add(&pdg.Symbol{Name: isa.HeapSymbol, Exported: true, Weak: true, Runtime: true, Data: &pdg.Data{Size: 1, Align: 1, Place: pdg.InGlobal}})
	default:
		v := o.value
		b := o.in.Builder(v.In).At(v)
		space := b.Emit(v.Op, v.Type, v.Args...)
		space.Bits, space.Name = v.Bits, v.Name
		v.Op, v.Args, v.Bits = pdg.Offset, []*pdg.Value{space, b.Int(-isa.GlobalStack)}, 0
		v.In.Items = slices.Insert(v.In.Items, slices.Index(v.In.Items, v), space)
	}
}

func markDistant(m *pdg.Module, global search) {
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			if v.Op.IsLoad() && v.Has(pdg.Laned) && global.feeds(v) {
				v.Access = new(*v.Access)
				v.Access.Distant = true
			}
		}
	}
}
