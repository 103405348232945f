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
	if z := p.frozen[callee]; z == nil || z.Func == nil || !fits(call) {
		return // the runtime's, or on a path that the analysis has found dead
	}
	s := &solo{symbol: &pdg.Symbol{Name: callee.Symbol.Name + ".solo", Runtime: callee.Symbol.Runtime}, of: callee}
	for i, global := range globals {
		if p.Names(callee, global) {
			s.symbol.Name += "." + global.Name
			s.globals, call.Args = append(s.globals, global), append(call.Args, copies[i])
		}
	}
	if len(s.globals) == 0 && (callee.Is(pdg.Solo) || isSelfContained(callee)) {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.solos[s.symbol.Name] == nil {
		p.solos[s.symbol.Name] = s
	}
	call.Args[0] = f.Address(p.solos[s.symbol.Name].symbol)
}

func isSelfContained(f *pdg.Func) bool { return f.Is(pdg.NoReads | pdg.NoWrites) }

// helpers returns the functions that the self-contained ones call, at any depth.
func helpers(funcs []*pdg.Func) map[*pdg.Func]bool {
	called := map[*pdg.Func]bool{}
	work := slices.DeleteFunc(slices.Clone(funcs), func(f *pdg.Func) bool { return !isSelfContained(f) })
	for ; len(work) > 0; work = work[1:] {
		for s := range named(work[0]) {
			if s.Func != nil && !called[s.Func] {
				called[s.Func], work = true, append(work, s.Func)
			}
		}
	}
	return called
}

// DefineSolos adds to m the versions that have been asked for, and returns them.
// Any loop may call a function that touches no memory, so that calls only such versions.
func (p *Program) DefineSolos(m *pdg.Module) (defined []*pdg.Func) {
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			if v.Op == pdg.Call && isSelfContained(f) {
				p.Solo(f, v, nil, nil)
			}
		}
	}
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
	// A global whose address is handed around may also arrive through another parameter.
	apart := !slices.ContainsFunc(f.Params[:len(s.of.Params)], func(v *pdg.Value) bool { return v.Type == pdg.I64 && !isRestrict(v) })
	for i, param := range copies {
		if param.Name = s.globals[i].Name; s.globals[i].Data.Confined {
			param.Flags = pdg.Restrict | pdg.Borrowed
		} else if apart {
			param.Flags = pdg.Restrict
		}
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
