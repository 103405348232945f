package ipo

import (
	"maps"
	"slices"

	"github.com/weft/weft/pdg"
)

// This file makes the versions of functions that streamed loops call. They do not
// stream themselves, and may take a processor's own copy of a global as a parameter.
//
//	func f(x)                      func f.solo.w(x, w)
//	  store @w, x                    store w, x
//	  call g                         call g.solo.w, w

type solo struct {
	symbol  *pdg.Symbol
	of      *pdg.Func
	globals []*pdg.Symbol
}

// Solo redirects a call in f to such a version, which [Program.DefineSolos] will
// define. The copies stand for the globals.
func (p *Program) Solo(f *pdg.Func, call *pdg.Value, globals []*pdg.Symbol, copies []*pdg.Value) {
	callee := call.Callee()
	s := &solo{symbol: &pdg.Symbol{Name: callee.Symbol.Name + ".solo", Runtime: callee.Symbol.Runtime}, of: callee}
	for i, global := range globals {
		if p.Names(callee, global) {
			s.symbol.Name += "." + global.Name
			s.globals, call.Args = append(s.globals, global), append(call.Args, copies[i])
		}
	}
	if len(s.globals) == 0 && (callee.Is(pdg.Solo) || callee.Is(pdg.NoReads|pdg.NoWrites)) {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.solos[s.symbol.Name] == nil {
		p.solos[s.symbol.Name] = s
	}
	call.Args[0] = f.Address(p.solos[s.symbol.Name].symbol)
}

// DefineSolos adds to m the versions that have been asked for, and returns them.
func (p *Program) DefineSolos(m *pdg.Module) (defined []*pdg.Func) {
	for len(defined) < len(p.solos) {
		for _, name := range slices.Sorted(maps.Keys(p.solos)) {
			if s := p.solos[name]; s.symbol.Func == nil {
				defined = append(defined, p.define(m, s))
			}
		}
	}
	return defined
}

func (p *Program) define(m *pdg.Module, s *solo) *pdg.Func {
	f, _ := p.frozen[s.of].CopyAs(m, m.Add(s.symbol), slices.Repeat([]pdg.Type{pdg.I64}, len(s.globals))...)
	f.Traits |= pdg.Solo
	copies := f.Params[len(s.of.Params):]
	for i, param := range copies {
		param.Name, param.Flags = s.globals[i].Name, pdg.Restrict|pdg.Borrowed
	}
	for v := range f.Body.Values() {
		for i, arg := range v.Args {
			if at := slices.Index(s.globals, arg.Symbol); at >= 0 && arg.Op == pdg.Address {
				v.Args[i] = copies[at]
			}
		}
		if v.Op == pdg.Call {
			p.Solo(f, v, s.globals, copies)
		}
	}
	return f
}
