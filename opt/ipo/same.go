package ipo

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// maxUnions bounds the copies of one function that [UniteArguments] makes.
const maxUnions = 8

// A union is a copy of a function in which parameter i stands for firsts[i].
type union struct {
	f      *pdg.Func
	firsts []int
}

// UniteArguments mends the calls that pass one address for several restrict
// parameters, and write through it. Fortran forbids that, but FFTPACK and its like
// view one array in several shapes so. Such a call gets a copy of its callee in
// which those parameters are one, so that their dependences are seen.
//
//	call pass(c, c, w)                 call pass.1(c, c, w)
//	subroutine pass(x, y, z)           subroutine pass.1(x, _, z)
//	  x(i) = z(i); z(j) = y(j)           x(i) = z(i); z(j) = x(j)
func UniteArguments(m *pdg.Module, simplify Simplifier) {
	var (
		effects summaries // made once a call needs them
		c       *cloning
		unions  = map[*pdg.Func][]union{}
	)
	for work := slices.Collect(m.Funcs()); len(work) > 0; work = work[1:] {
		for call := range work[0].Body.Values() {
			if call.Op != pdg.Call || !fits(call) || firstsOf(call) == nil {
				continue
			}
			if effects == nil {
				effects, c = summarizeAll(m), newCloning(m)
			}
			callee, firsts := call.Callee(), firstsOf(call)
			if !keepWritten(firsts, effects[callee].params) {
				continue
			}
			i := slices.IndexFunc(unions[callee], func(u union) bool { return slices.Equal(u.firsts, firsts) })
			if i < 0 && len(unions[callee]) < maxUnions {
				united := c.copyOf(callee)
				unite(united, firsts)
				simplify(united)
				effects.summarize(united)
				i, unions[callee], work = len(unions[callee]), append(unions[callee], union{united, firsts}), append(work, united)
			}
			if i >= 0 {
				call.Args[0] = work[0].Address(unions[callee][i].f.Symbol)
			}
		}
	}
}

// firstsOf returns, for each parameter of a call, the first restrict one that gets
// the same address. It returns nil if each is its own.
func firstsOf(call *pdg.Value) (firsts []int) {
	params, args := call.Callee().Params, call.Args[1:]
	for j, param := range params {
		for i := 0; i < j && isRestrict(param); i++ {
			if args[i] != args[j] || !isRestrict(params[i]) {
				continue
			}
			for len(firsts) < len(params) {
				firsts = append(firsts, len(firsts))
			}
			firsts[j] = i
			break
		}
	}
	return firsts
}

// keepWritten parts again the parameters that are unused or only read together,
// and reports whether any are left united.
func keepWritten(firsts []int, uses []use) (left bool) {
	together := make([]use, len(uses))
	for j, i := range firsts {
		together[i] |= uses[j]
	}
	for j, i := range firsts {
		if together[i]&write == 0 || uses[j] == 0 {
			firsts[j] = j
		}
		left = left || firsts[j] != j
	}
	return left
}

// unite puts each parameter's first in its place. References through them lose
// the tags that told them apart.
func unite(f *pdg.Func, firsts []int) {
	shared := map[*pdg.Value]bool{}
	for j, i := range firsts {
		if i != j {
			shared[f.Params[i]], shared[f.Params[j]] = true, true
		}
	}
	objects := alias.New(f)
	for v := range f.Body.Values() {
		if v.Access != nil && slices.ContainsFunc(objects.Objects(v.Args[0]), func(object *pdg.Value) bool { return shared[object] }) {
			untagged := *v.Access
			untagged.Tags, v.Access = nil, &untagged
		}
	}
	for v := range f.Body.Values() {
		for k, arg := range v.Args {
			if shared[arg] {
				v.Args[k] = f.Params[firsts[arg.Bits]]
			}
		}
	}
}
