package place

import (
	"cmp"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// This file follows addresses through the whole program. The graph has an edge
// wherever one may pass: through arithmetic, merges, calls and memory. It ignores
// order and calling context, and all memory is one node, so it is built and
// searched in linear time.

// A node is something that may hold an address. At most one field is set.
type node struct {
	value  *pdg.Value
	symbol *pdg.Symbol // its own address
	result *pdg.Func   // what it returns
	shared sharedNode
}

type sharedNode uint8

const (
	memory            sharedNode = iota + 1 // every address that is stored
	heap                                    // the address of any block
	indirectArguments                       // of all calls through pointers
	indirectResults
)

func nodeOf(v *pdg.Value) node {
	if v.Op == pdg.Address {
		return node{symbol: v.Symbol}
	}
	return node{value: v}
}

// A flow is the graph of a module.
type flow struct {
	from, to map[node][]node
	taken    []*pdg.Func // the functions that may be called through pointers
	objects  []object    // in the order of the module
}

// An object is a variable, or the heap.
type object struct {
	node
	place *pdg.Place // nil for the heap and for a StackAlloc
	in    *pdg.Func  // of one on the stack
}

func (o object) name() string {
	if o.symbol != nil {
		return cmp.Or(o.symbol.Data.Name, o.symbol.Name)
	} else if o.value != nil {
		return o.value.Name
	} else if o.shared == memory {
		return "what stored pointers lead to"
	}
	return "the heap"
}

func newFlow(m *pdg.Module) *flow {
	g := &flow{from: map[node][]node{}, to: map[node][]node{}, objects: []object{{node: node{shared: heap}}}, taken: m.AddressTaken()}
	for _, s := range m.Symbols {
		if s.Data == nil {
			continue
		}
		if !s.Data.ReadOnly {
			g.objects = append(g.objects, object{node: node{symbol: s}, place: &s.Data.Place})
		}
		for _, pointer := range s.Data.Pointers {
			g.link(node{symbol: pointer.Symbol}, node{shared: memory})
		}
	}
	for f := range m.Funcs() {
		g.addFunc(f)
	}
	for _, f := range g.taken {
		g.link(node{result: f}, node{shared: indirectResults})
		for _, param := range f.Params {
			g.link(node{shared: indirectArguments}, nodeOf(param))
		}
	}
	return g
}

func (g *flow) link(from, to node) {
	g.from[to], g.to[from] = append(g.from[to], from), append(g.to[from], to)
}

func (g *flow) pass(to node, values ...*pdg.Value) {
	for _, v := range values {
		if v.Type.Scalar() == pdg.I64 && v.Op != pdg.Const && v.Op != pdg.Undef {
			g.link(nodeOf(v), to)
		}
	}
}

func (g *flow) addFunc(f *pdg.Func) {
	slots := map[*pdg.Value]bool{}
	for v := range f.Body.Values() {
		for _, arg := range v.Args {
			if arg.Op == pdg.Slot && !slots[arg] {
				slots[arg], g.objects = true, append(g.objects, object{nodeOf(arg), &arg.Frame.Place, f})
			}
		}
		g.addValue(f, v)
	}
}

func (g *flow) addValue(f *pdg.Func, v *pdg.Value) {
	own, isAddress := nodeOf(v), v.Type.Scalar() == pdg.I64
	switch op := v.Op; {
	case op == pdg.Call:
		g.addCall(v)
	case op == pdg.Return:
		g.pass(node{result: f}, v.Args...)
	case op == pdg.Service:
		g.link(node{shared: heap}, own)
	case op == pdg.StackAlloc:
		g.objects = append(g.objects, object{node: own, in: f})
	case op.IsMemory():
		if !op.IsLoad() {
			g.pass(node{shared: memory}, v.Stored())
		}
		if isAddress {
			g.link(node{shared: memory}, own)
		}
	case !isAddress || op.Primitive().IsDivision():
	case op == pdg.Mul || op == pdg.Shl: // an index, unless it aligns an address, as in p/n*n
		for _, factor := range v.Operands() {
			if slices.Contains([]pdg.Op{pdg.Div, pdg.DivU, pdg.Shr, pdg.ShrU}, factor.Op) {
				g.pass(own, factor.Args[0])
			}
		}
	case op == pdg.Result:
		g.link(nodeOf(v.Args[0]), own)
	case op == pdg.Sub, op == pdg.Offset && v.Args[0].Op != pdg.Const:
		g.pass(own, v.Args[0])
	default:
		g.pass(own, v.Operands()...)
	}
}

func (g *flow) addCall(call *pdg.Value) {
	own, args := nodeOf(call), call.Args[1:]
	switch callee := call.Callee(); {
	case alias.IsAllocation(call):
		g.link(node{shared: heap}, own)
	case callee != nil:
		g.link(node{result: callee}, own)
		for i, param := range callee.Params[:min(len(args), len(callee.Params))] {
			g.pass(nodeOf(param), args[i])
		}
	case call.Args[0].Op == pdg.Address: // it is defined elsewhere, and may do anything
		g.pass(node{shared: memory}, args...)
		g.link(node{shared: memory}, own)
		g.link(node{shared: heap}, node{shared: memory})
	default:
		g.pass(node{shared: indirectArguments}, args...)
		g.link(node{shared: indirectResults}, own)
	}
}

// addresses returns the operands of v that point to what it refers to.
func addresses(v *pdg.Value) []*pdg.Value {
	switch {
	case (v.Op == pdg.Gather || v.Op == pdg.Scatter) && v.Args[0].Op == pdg.Const:
		return v.Args[1:2]
	case v.Op.IsMemory():
		return v.Args[:1]
	case v.Op == pdg.Service:
		return v.Args[1:]
	}
	return nil
}

// A search is the nodes that edges lead to from some seeds, each with the source
// position of the first seed that got there.
type search struct {
	edges   map[node][]node
	reached map[node]pdg.Pos
}

func (g *flow) backward() search { return search{g.from, map[node]pdg.Pos{}} }
func (g *flow) forward() search  { return search{g.to, map[node]pdg.Pos{}} }

func (s search) has(n node) bool {
	_, ok := s.reached[n]
	return ok
}

func (s search) add(seed node, why pdg.Pos) {
	for work := []node{seed}; len(work) > 0; {
		n := work[len(work)-1]
		if work = work[:len(work)-1]; !s.has(n) {
			s.reached[n], work = why, append(work, s.edges[n]...)
		}
	}
}

// feeds reports whether the search has reached an address that v refers to.
func (s search) feeds(v *pdg.Value) bool {
	for _, address := range addresses(v) {
		if s.has(nodeOf(address)) {
			return true
		}
	}
	return false
}
