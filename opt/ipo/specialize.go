package ipo

import (
	"fmt"
	"slices"

	"github.com/weft/weft/pdg"
)

// Limits on specialization.
const (
	specializeRounds = 3
	maxCloneSize     = 600 // instructions
	maxClones        = 4   // of one function
	minCloneRoom     = 3000
	cloneRoomShare   = 10 // beyond that, clones may add one part in this many to the module
)

// Specialize carries constants across calls. An internal function takes those on
// which all its calls agree; a function with loops is cloned for calls that
// disagree; and a variable that nothing changes becomes a constant.
//
//	smooth(a, 64); smooth(b, 64);      smooth.1(); smooth.2();
//
// What one round folds may feed the next, and may be worth inlining.
func Specialize(m *pdg.Module, simplify Simplifier) {
	c := newCloning(m)
	for range specializeRounds {
		if c.cloneForConstants(); len(c.clones) > 0 {
			Prune(m)
		}
		indirect := countIndirectCalls(m)
		changed := map[*pdg.Func]bool{}
		for _, f := range propagate(m) {
			f.RemoveCopies()
			changed[f] = true
		}
		for _, f := range slices.Concat(initialize(m), freeze(m, summarizeAll(m))) {
			changed[f] = true
		}
		if len(changed) == 0 {
			return
		}
		inParallel(slices.DeleteFunc(slices.Collect(m.Funcs()), func(f *pdg.Func) bool { return !changed[f] }), simplify)
		if countIndirectCalls(m) < indirect {
			Inline(m, simplify)
		}
		Prune(m)
	}
}

func countIndirectCalls(m *pdg.Module) (n int) {
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			if v.Op == pdg.Call && v.Args[0].Op != pdg.Address {
				n++
			}
		}
	}
	return n
}

type cloning struct {
	m      *pdg.Module
	room   int
	names  map[string]bool
	clones map[*pdg.Func][]clone
}

// A clone serves the calls that pass these constants; nil stands for any argument.
type clone struct {
	f         *pdg.Func
	constants []*pdg.Value
}

func newCloning(m *pdg.Module) *cloning {
	c := &cloning{m: m, names: map[string]bool{}}
	for _, s := range m.Symbols {
		c.names[s.Name] = true
	}
	for f := range m.Funcs() {
		c.room += shapeOf(f).size
	}
	c.room = max(minCloneRoom, c.room/cloneRoomShare)
	return c
}

// cloneForConstants points calls at plain copies of their callees, which
// propagation then finds to have constant arguments.
func (c *cloning) cloneForConstants() {
	g := newGraph(c.m)
	c.clones = map[*pdg.Func][]clone{}
	for _, f := range topDown(c.m) {
		if !slices.ContainsFunc(g.sites[f], passesConstant) {
			continue
		}
		shape := shapeOf(f)
		if isAllocator(f) || f.Is(pdg.CallsSetjmp) || f.Is(pdg.NoReturn) || shape.size > maxCloneSize || f.Symbol.Name == "main" {
			continue
		}
		wanted := worthKnowing(f, shape)
		for i := range wanted {
			wanted[i] = wanted[i] && (g.open[f] || agreed(f, i, g.sites[f]) == nil)
		}
		for _, s := range g.sites[f] {
			if s.caller == f {
				continue
			}
			if clone := c.cloneFor(s, wanted, shape); clone != nil {
				s.call.Args[0] = s.caller.Address(clone.Symbol)
			}
		}
	}
}

func passesConstant(s site) bool { return slices.ContainsFunc(s.call.Args[1:], isConstant) }

// worthKnowing marks the parameters for which a constant may repay a clone: those
// that f calls and, in the user's code, those that its loops depend on.
func worthKnowing(f *pdg.Func, shape shape) []bool {
	wanted := make([]bool, len(f.Params))
	passedOn := make([]bool, len(f.Params)) // unchanged, by every recursive call
	for i, p := range f.Params {
		wanted[i], passedOn[i] = shape.loops && !f.Symbol.Runtime && !p.Type.IsFloat(), true
	}
	for v := range f.Body.Values() {
		if v.Op != pdg.Call {
			continue
		}
		if target := v.Args[0]; target.Op == pdg.Param {
			for i := range wanted { // the others tend to be sizes and strides that go with it
				wanted[i] = wanted[i] || i == int(target.Bits) || f.Symbol.Runtime && shape.loops
			}
		}
		for i, p := range f.Params {
			passedOn[i] = passedOn[i] && (v.Callee() != f || fits(v) && v.Args[1+i] == p)
		}
	}
	for i := range wanted {
		wanted[i] = wanted[i] && passedOn[i]
	}
	return wanted
}

func (c *cloning) cloneFor(s site, wanted []bool, shape shape) *pdg.Func {
	f := s.call.Callee()
	constants, gain := make([]*pdg.Value, len(wanted)), false
	for i := range wanted {
		if wanted[i] && isConstant(s.argument(i)) {
			constants[i], gain = s.argument(i), true
		}
	}
	for _, clone := range c.clones[f] {
		if slices.EqualFunc(clone.constants, constants, sameConstant) {
			return clone.f
		}
	}
	if !gain || len(c.clones[f]) == maxClones || shape.size > c.room || !s.caller.AllowAt(s.call, "clone") {
		return nil
	}
	c.room -= shape.size
	copied := c.copyOf(f)
	for v := range copied.Body.Values() {
		if v.Op == pdg.Call && v.Callee() == f { // it passes the constants on
			v.Args[0] = copied.Address(copied.Symbol)
		}
	}
	c.clones[f] = append(c.clones[f], clone{copied, constants})
	return copied
}

// copyOf adds a copy of f under a new name. Its recursive calls still go to f.
func (c *cloning) copyOf(f *pdg.Func) *pdg.Func {
	name := f.Symbol.Name
	for n := 1; c.names[name]; n++ {
		name = fmt.Sprintf("%s.%d", f.Symbol.Name, n)
	}
	c.names[name] = true
	clone, _ := f.CopyAs(c.m, c.m.Add(&pdg.Symbol{Name: name, Runtime: f.Symbol.Runtime}))
	clone.Remarks = slices.Clone(f.Remarks)
	return clone
}
