package ipo

import (
	"iter"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// named yields the symbols whose addresses f uses, with repeats.
func named(f *pdg.Func) iter.Seq[*pdg.Symbol] {
	return func(yield func(*pdg.Symbol) bool) {
		for v := range f.Body.Values() {
			for _, arg := range v.Args {
				if arg.Op == pdg.Address && !yield(arg.Symbol) {
					return
				}
			}
		}
	}
}

// bottomUp sorts the functions of m into levels. Each function comes after those
// that it names, except for the edge that closes each cycle.
func bottomUp(m *pdg.Module) [][]*pdg.Func {
	var levels [][]*pdg.Func
	height := map[*pdg.Func]int{} // 0 while it is being visited
	var visit func(*pdg.Func) int
	visit = func(f *pdg.Func) int {
		if h, seen := height[f]; seen || f == nil {
			return h
		}
		height[f] = 0
		below := 0
		for s := range named(f) {
			below = max(below, visit(s.Func))
		}
		if below == len(levels) {
			levels = append(levels, nil)
		}
		levels[below], height[f] = append(levels[below], f), below+1
		return below + 1
	}
	for f := range m.Funcs() {
		visit(f)
	}
	return levels
}

// topDown returns the functions of m with callers first, but for recursion.
func topDown(m *pdg.Module) []*pdg.Func {
	funcs := slices.Concat(bottomUp(m)...)
	slices.Reverse(funcs)
	return funcs
}

// A site is a direct call whose types are those of its callee.
type site struct {
	caller *pdg.Func
	call   *pdg.Value
}

func (s site) argument(i int) *pdg.Value { return s.call.Args[1+i] }

// fits reports whether call is direct and agrees with the types of its callee.
func fits(call *pdg.Value) bool {
	callee := call.Callee()
	sameType := func(arg, param *pdg.Value) bool { return arg.Type == param.Type }
	return callee != nil && slices.EqualFunc(call.Args[1:], callee.Params, sameType) && slices.Equal(call.Results, callee.Results)
}

// A graph knows how each function is used.
type graph struct {
	sites map[*pdg.Func][]site
	open  map[*pdg.Func]bool // it may have callers other than its sites
}

func newGraph(m *pdg.Module) graph {
	g := graph{sites: map[*pdg.Func][]site{}, open: map[*pdg.Func]bool{}}
	for _, s := range m.Symbols {
		if s.Data != nil {
			for _, pointer := range s.Data.Pointers {
				if f := pointer.Symbol.Func; f != nil {
					g.open[f] = true
				}
			}
		}
	}
	for f := range m.Funcs() {
		g.open[f] = g.open[f] || f.Symbol.Exported || isAllocator(f)
		for v := range f.Body.Values() {
			args := v.Args
			if v.Op == pdg.Call && fits(v) {
				g.sites[v.Callee()], args = append(g.sites[v.Callee()], site{f, v}), args[1:]
			}
			for _, arg := range args {
				if arg.Op == pdg.Address && arg.Symbol.Func != nil {
					g.open[arg.Symbol.Func] = true
				}
			}
		}
	}
	return g
}

// isAllocator reports whether f is one of the functions whose calls alias
// analysis recognizes. They keep their names, bodies and parameters.
func isAllocator(f *pdg.Func) bool {
	switch f.Symbol.Name {
	case "malloc", "calloc", "aligned_alloc", "realloc", "free":
		return f.Symbol.Runtime
	}
	return false
}

// Prune removes the functions and data that no exported symbol leads to.
func Prune(m *pdg.Module) {
	live := map[*pdg.Symbol]bool{}
	var reached []*pdg.Symbol
	reach := func(s *pdg.Symbol) {
		if !live[s] {
			live[s], reached = true, append(reached, s)
		}
	}
	for _, s := range m.Symbols {
		if s.Exported {
			reach(s)
		}
	}
	for i := 0; i < len(reached); i++ {
		switch s := reached[i]; {
		case s.Func != nil:
			for other := range named(s.Func) {
				reach(other)
			}
		case s.Data != nil:
			for _, pointer := range s.Data.Pointers {
				reach(pointer.Symbol)
			}
		}
	}
	isDead := func(s *pdg.Symbol) bool { return !live[s] }
	m.Symbols = slices.DeleteFunc(m.Symbols, isDead)
	for f := range m.Funcs() {
		if g := f.Globals; g != nil {
			g.Read, g.Written = slices.DeleteFunc(g.Read, isDead), slices.DeleteFunc(g.Written, isDead)
		}
	}
}

// A shape is what the size model knows of a function.
type shape struct {
	size      int   // roughly, in instructions
	frame     int64 // in bytes
	loops     bool
	calls     bool
	blocks    bool // it has a call that no vector loop can hold, as it can one of a math function
	allocates bool
	recursive bool // it calls itself directly
	dynamic   bool // it allocates stack space as it runs
}

func shapeOf(f *pdg.Func) shape {
	var s shape
	slots := map[*pdg.Value]bool{}
	tests := pdg.PredSet{}
	for v := range f.Body.Values() {
		switch v.Op {
		case pdg.Phi, pdg.Carried, pdg.Exit, pdg.Result, pdg.Return, pdg.Offset, pdg.Convert:
		case pdg.Call, pdg.Service:
			s.size += callSize(v)
		default:
			s.size++
		}
		for range tests.Conds(v.Pred) {
			s.size++
		}
		s.loops, s.dynamic = s.loops || v.Op == pdg.Repeat, s.dynamic || v.Op == pdg.StackAlloc
		if v.Op == pdg.Call {
			callee := v.Callee()
			s.calls, s.recursive = true, s.recursive || callee == f
			s.allocates = s.allocates || alias.IsAllocation(v)
			s.blocks = s.blocks || callee == nil || !callee.Symbol.Runtime || !callee.Is(pdg.NoWrites)
		}
		for _, arg := range v.Args {
			if arg.Op == pdg.Slot && !slots[arg] {
				slots[arg] = true
				s.frame += arg.Frame.Size
			}
		}
	}
	return s
}

func callSize(call *pdg.Value) int { return 2 + len(call.Args) }

func isConstant(v *pdg.Value) bool { return v.Op == pdg.Const || v.Op == pdg.Address }

func returnOf(f *pdg.Func) *pdg.Value { return f.Body.Items[len(f.Body.Items)-1] }
