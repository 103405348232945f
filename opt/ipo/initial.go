package ipo

import (
	"encoding/binary"
	"maps"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// This file finds the variables that a program sets to a constant before it reads
// them, and never to anything else, as old codes do their sizes in COMMON. The
// constant becomes their initial value, so that nothing writes them.
//
//	data n                         data n = 64
//	func setup: store n, 64        func setup

// initialize returns the functions that lose a store.
func initialize(m *pdg.Module) (changed []*pdg.Func) {
	main := m.Lookup("main")
	if main == nil || main.Func == nil || main.Exported {
		return nil
	}
	alias.Confine(m)
	constants := soleConstants(m)
	if len(constants) == 0 {
		return nil
	}
	p := prologue{constants: constants, set: map[*pdg.Symbol]bool{}, seen: map[*pdg.Symbol]bool{main: true}}
	g := newGraph(m)
	for f := range m.Funcs() {
		if g.open[f] { // it may run before main
			p.spoil(f.Symbol)
		}
	}
	p.follow(main.Func, maxOriginDepth)
	for f := range m.Funcs() {
		isSetting := func(v *pdg.Value) bool { return v.Op == pdg.Store && p.set[v.Args[0].Symbol] }
		if f.Body.Holds(isSetting) {
			for l := range f.Body.Nest() {
				l.Items = slices.DeleteFunc(l.Items, isSetting)
			}
			changed = append(changed, f)
		}
	}
	for s := range p.set {
		s.Data.Bytes = binary.LittleEndian.AppendUint64(nil, p.constants[s].Bits)[:s.Data.Size]
	}
	return changed
}

// soleConstants returns the constant for each scalar variable to which nothing else
// is stored.
func soleConstants(m *pdg.Module) map[*pdg.Symbol]*pdg.Value {
	constants := map[*pdg.Symbol]*pdg.Value{}
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			for i, arg := range v.Args {
				s := arg.Symbol
				if arg.Op != pdg.Address || s.Data == nil || v.Op == pdg.Load && v.Flags == 0 {
					continue
				}
				old, known := constants[s]
				constants[s] = nil
				if v.Op == pdg.Store && i == 0 && v.Flags == 0 && v.Stored().Op == pdg.Const && s.Data.Confined && len(s.Data.Pointers) == 0 &&
					int64(v.Access.Elem.Size()) == s.Data.Size && (!known || sameConstant(old, v.Stored())) {
					constants[s] = v.Stored()
				}
			}
		}
	}
	maps.DeleteFunc(constants, func(_ *pdg.Symbol, constant *pdg.Value) bool { return constant == nil })
	return constants
}

// A prologue follows the start of a program, for as long as it is certain.
type prologue struct {
	constants map[*pdg.Symbol]*pdg.Value
	set       map[*pdg.Symbol]bool
	seen      map[*pdg.Symbol]bool // variables that may have been read, and functions that may have run
}

func (p *prologue) follow(f *pdg.Func, depth int) {
	for _, item := range f.Body.Items {
		certain := item.Pred.IsTrue() && !f.Is(pdg.CallsSetjmp)
		switch {
		case certain && item.Op == pdg.Store && p.constants[item.Args[0].Symbol] != nil:
			if s := item.Args[0].Symbol; !p.seen[s] && f.Allow("initial value") {
				p.set[s] = true
			}
		case certain && item.Op == pdg.Call && item.Callee() != nil && !p.seen[item.Args[0].Symbol] && depth > 0:
			p.seen[item.Args[0].Symbol] = true
			p.follow(item.Callee(), depth-1)
		default:
			for input := range item.Reads {
				if input.Op == pdg.Address {
					p.spoil(input.Symbol)
				}
			}
		}
	}
}

func (p *prologue) spoil(s *pdg.Symbol) {
	if p.seen[s] {
		return
	}
	if p.seen[s] = true; s.Func != nil {
		for named := range named(s.Func) {
			p.spoil(named)
		}
	}
}
