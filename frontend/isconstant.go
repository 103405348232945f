package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"

	"github.com/weft/weft/pdg"
)

// This file implements __builtin_constant_p, whose answer must wait until
// inlining has shown what it can. Until then the question is a call.

const constantQuery = "llvm.is.constant"

// isConstant asks whether all the parts of a value are constants. A global
// variable never is, even if the whole program turns out not to write it.
func (f *function) isConstant(call *ir.InstCall) parts {
	if load, ok := bare(call.Args[0]).(*ir.InstLoad); ok {
		if g, ok := load.Src.(*ir.Global); ok && !g.Immutable {
			return parts{f.out.Bool(false)}
		}
	}
	if f.query == nil {
		f.query = f.module.Add(&pdg.Symbol{Name: constantQuery})
	}
	answer := f.b.Call(f.out.Address(f.query), []pdg.Type{pdg.I32}, f.toWire(call.Args[0], false)...)
	return parts{f.op(pdg.Ne, answer, f.like(answer, 0))}
}

// SettleConstantQueries answers each __builtin_constant_p in m by what is known
// now. It must run between [Lower] and code generation.
func SettleConstantQueries(m *pdg.Module) {
	query := m.Lookup(constantQuery)
	if query == nil {
		return
	}
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			if v.Op != pdg.Call || v.Args[0].Symbol != query {
				continue
			}
			answer := f.Int(pdg.I32, 1)
			if slices.ContainsFunc(v.Args[1:], func(arg *pdg.Value) bool { return arg.Op != pdg.Const }) {
				answer = f.Int(pdg.I32, 0)
			}
			v.ReplaceWith(answer)
		}
		f.RemoveCopies()
	}
	m.Symbols = slices.DeleteFunc(m.Symbols, func(s *pdg.Symbol) bool { return s == query })
}
