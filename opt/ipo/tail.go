package ipo

import (
	"cmp"
	"slices"

	"github.com/weft/weft/pdg"
)

// Tail recursion becomes a loop around the whole body, which repeats wherever a
// tail call would have run. An integer sum or product that waits for the call's
// result is gathered on the way down instead.
//
//	c = lt 1, n                        loop
//	m = sub n, 1        if c             k = carried n, m
//	r = call f, m       if c             a = carried 1, b
//	p = mul r, n        if c             c = lt 1, k
//	return phi c: p, !c: 1               m = sub k, 1   if c
//	                                     b = mul a, k   if c
//	                                   while c
//	                                   return mul (exit a), 1

// maxTailCalls bounds the calls examined, each of which costs a scan of the body.
const maxTailCalls = 8

type tailCall struct {
	call *pdg.Value
	// combine, if not nil, adds the call's result to other, or multiplies it by other.
	combine, other *pdg.Value
}

func removeTailRecursion(f *pdg.Func) bool {
	shape := shapeOf(f)
	if !shape.recursive || shape.frame > 0 || shape.dynamic || len(f.Results) > 1 || f.Is(pdg.CallsSetjmp) {
		return false
	}
	var tails []tailCall
	var op pdg.Op // of the combinations, which must agree
	examined := 0
	for i, v := range slices.Backward(f.Body.Items) {
		if v.Op != pdg.Call || v.Callee() != f || !fits(v) || examined == maxTailCalls {
			continue
		}
		examined++
		tail, ok := asTailCall(f, i)
		if ok && tail.combine != nil {
			if ok = op == 0 || op == tail.combine.Op; ok {
				op = tail.combine.Op
			}
		}
		if ok {
			tails = append(tails, tail)
		}
	}
	if len(tails) == 0 || !f.Allow("tail recursion") {
		return false
	}
	makeLoop(f, tails, op)
	return true
}

// asTailCall reports whether nothing happens after the call at index i but the
// return of its result.
func asTailCall(f *pdg.Func, i int) (tail tailCall, ok bool) {
	call, rest := f.Body.Items[i], f.Body.Items[i+1:len(f.Body.Items)-1]
	tail.call = call
	if results := returnOf(f).Args; len(results) > 0 {
		result := results[0].Given(call.Pred)
		if result != call {
			if result.Op != pdg.Add && result.Op != pdg.Mul || !result.Type.IsInt() || result.Has(pdg.Laned) || !slices.Contains(result.Args, call) {
				return tail, false
			}
			tail.combine, tail.other = result, result.Args[1-slices.Index(result.Args, call)]
		}
	}
	tainted := map[*pdg.Value]bool{call: true} // by the result, which will be gone
	isTainted := func(v *pdg.Value) bool { return tainted[v] }
	seen := pdg.PredSet{}
	for _, v := range rest {
		if v.Pred.Excludes(call.Pred) {
			continue
		}
		tainted[v] = slices.ContainsFunc(v.Args, isTainted)
		for _, p := range append(slices.Clip(v.Gates), v.Pred) {
			if slices.ContainsFunc(slices.Collect(seen.Conds(p)), isTainted) {
				return tail, false
			}
		}
		if !v.CanSpeculate() && v.Op != pdg.Phi {
			return tail, false
		}
	}
	return tail, !tainted[tail.other]
}

func makeLoop(f *pdg.Func, tails []tailCall, op pdg.Op) {
	tagRestricted(f) // the claims hold for one call, and so for one iteration
	f.Body.Scopes = nil
	items, ret := f.Body.Items[:len(f.Body.Items)-1], returnOf(f)
	outer := f.Builder(f.Body)
	outer.Pos = f.Pos
	b := outer.Loop()
	b.In.Hints.NoStream = f.Body.Hints.NoStream
	b.Keep(items...)
	var gates []*pdg.Pred
	for _, tail := range tails {
		gates = append(gates, tail.call.Pred)
	}
	b.Pred = f.Join(gates...)
	choose := func(t pdg.Type, of func(tailCall) *pdg.Value) *pdg.Value {
		var args []*pdg.Value
		for _, tail := range tails {
			args = append(args, of(tail))
		}
		return b.Phi(t, slices.Clone(gates), args)
	}
	for i, old := range f.Params {
		param := f.NewValue(pdg.Param, old.Type)
		param.Bits, param.Name, f.Params[i] = old.Bits, old.Name, param
		carried := f.NewCarried(b.In, param)
		carried.Args[1] = choose(old.Type, func(tail tailCall) *pdg.Value { return tail.call.Args[1+i] })
		old.ReplaceWith(carried)
	}
	for i, result := range ret.Args {
		ret.Args[i] = f.NewExit(b.In, result)
	}
	if op != 0 {
		identity := f.Int(f.Results[0], map[pdg.Op]int64{pdg.Add: 0, pdg.Mul: 1}[op])
		total := f.NewCarried(b.In, identity)
		total.Args[1] = b.Binary(op, total, choose(total.Type, func(tail tailCall) *pdg.Value { return cmp.Or(tail.other, identity) }))
		ret.Args[0] = outer.Binary(op, f.NewExit(b.In, total), ret.Args[0])
	}
	b.While(b.Pred)
	outer.Keep(ret)
	f.Body.Items = outer.Items
	for _, tail := range tails {
		f.Retire(tail.call)
	}
	f.RemoveCopies()
}
