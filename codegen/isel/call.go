package isel

import (
	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A place is where the calling convention puts a value: in a register or, when
// those run out, in the caller's outgoing area. Results there overwrite arguments.
type place struct {
	class  *isa.RegClass
	reg    mir.Reg
	offset int64
}

func argumentPlaces(t *target.Target, args []*pdg.Value) ([]place, int64) {
	types := make([]pdg.Type, len(args))
	for i, v := range args {
		types[i] = v.Type
	}
	return places(t, types, func(c *isa.RegClass) []int { return c.Arguments })
}

func resultPlaces(t *target.Target, types []pdg.Type) ([]place, int64) {
	return places(t, types, func(c *isa.RegClass) []int { return c.Results })
}

// places also returns the bytes of stack that the values take.
func places(t *target.Target, types []pdg.Type, registers func(*isa.RegClass) []int) (list []place, bytes int64) {
	taken := make([]int, len(t.Classes))
	for _, typ := range types {
		c := t.Convention.Class(typ.Elem(), typ.IsVector())
		p := place{class: c, offset: bytes}
		if free := registers(c)[taken[c.Index]:]; len(free) > 0 {
			p.reg = t.Reg(c, free[0])
			taken[c.Index]++
		} else {
			bytes += t.SlotSize(c)
		}
		list = append(list, p)
	}
	return list, bytes
}

// OutgoingBytes returns the stack that the calls of f need for their arguments
// and results, rounded up to the alignment of the stack.
func OutgoingBytes(t *target.Target, f *pdg.Func) (most int64) {
	for v := range f.Body.Values() {
		if v.Op == pdg.Call {
			_, args := argumentPlaces(t, v.Args[1:])
			_, results := resultPlaces(t, v.Results)
			most = max(most, args, results)
		}
	}
	align := int64(t.Convention.StackAlign)
	return (most + align - 1) / align * align
}

// isConventional reports whether the code for v follows from the convention.
func isConventional(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Param, pdg.Call, pdg.Service, pdg.Result, pdg.Return, pdg.StackSave, pdg.StackRestore:
		return true
	}
	return false
}

// A transfer pairs values with their places. A result that is unused is nil.
type transfer struct {
	values []*pdg.Value
	places []place
}

// transfers returns what a call, a service or a return sends and receives.
func (s *selector) transfers(v *pdg.Value) (sent, received transfer) {
	types := v.Results
	switch sent.values = v.Args; v.Op {
	case pdg.Return:
		sent.places, _ = resultPlaces(s.t, s.f.Results)
		return sent, received
	case pdg.Call:
		sent.values = v.Args[1:]
	case pdg.Service:
		types = []pdg.Type{pdg.I64}
	}
	sent.places, _ = argumentPlaces(s.t, sent.values)
	received.places, _ = resultPlaces(s.t, types)
	received.values = make([]*pdg.Value, len(types))
	if v.Type != pdg.Void && s.node(v).uses > 1 {
		received.values[0] = v
	}
	for _, result := range s.results[v] {
		if s.node(result).needed {
			received.values[result.Bits] = result
		}
	}
	return sent, received
}

// conventional calls demand with the class that the convention wants for each
// value that v passes.
func (s *selector) conventional(v *pdg.Value, demand func(*pdg.Value, *isa.RegClass)) {
	switch v.Op {
	case pdg.Result:
		return
	case pdg.StackSave:
		demand(v, s.t.Address)
		return
	case pdg.StackRestore:
		demand(v.Args[0], s.t.Address)
		return
	case pdg.Call:
		demand(v.Args[0], s.t.Address)
	}
	sent, received := s.transfers(v)
	for _, t := range []transfer{sent, received} {
		for i, value := range t.values {
			demand(value, t.places[i].class)
		}
	}
}

func (e emitter) parameters() {
	t := transfer{values: make([]*pdg.Value, len(e.f.Params))}
	t.places, _ = argumentPlaces(e.t, e.f.Params)
	for i, p := range e.f.Params {
		if e.node(p).needed {
			t.values[i] = p
		}
	}
	e.receive(t, mir.Incoming)
}

func (e emitter) conventionalItem(v *pdg.Value) {
	switch v.Op {
	case pdg.StackSave:
		e.add(mir.NewMove(mir.Copy, e.regOf(v), e.t.SP, nil))
	case pdg.StackRestore:
		e.move(e.t.SP, v.Args[0])
	case pdg.Return:
		sent, _ := e.transfers(v)
		e.add(&mir.Instr{Row: e.t.Plain(isa.Return), Call: &mir.Call{Args: e.send(sent, mir.Incoming)}})
	case pdg.Call, pdg.Service:
		e.call(v)
	}
}

func (e emitter) call(v *pdg.Value) {
	var in *mir.Instr
	switch callee := cfg.Holder(v.Args[0]); {
	case v.Op == pdg.Service && e.t.Plain(isa.Service) == nil:
		e.missing(v, "a service")
		return
	case v.Op == pdg.Service:
		in = mir.NewRow(e.t.Plain(isa.Service), mir.NoReg)
	case callee.Op == pdg.Address:
		in = mir.NewRow(e.t.Call, mir.NoReg).With(mir.Immediate{Symbol: callee.Symbol})
	default:
		in = mir.NewRow(e.t.CallTo, mir.NoReg, e.operand(callee, e.t.Address))
	}
	sent, received := e.transfers(v)
	in.Call = &mir.Call{Args: e.send(sent, mir.Outgoing), Clobbers: v.Op == pdg.Call}
	for _, p := range received.places {
		if p.reg != mir.NoReg {
			in.Call.Results = append(in.Call.Results, p.reg)
		}
	}
	e.add(in)
	e.receive(received, mir.Outgoing)
}

// send puts values in their places, and returns the registers among those.
func (e emitter) send(t transfer, area mir.Area) (regs []mir.Reg) {
	for i, p := range t.places {
		if p.reg == mir.NoReg {
			e.add(mir.NewMove(mir.Spill, mir.NoReg, e.operand(t.values[i], p.class), &mir.Slot{Area: area, Offset: p.offset}))
		}
	}
	for i, p := range t.places {
		if p.reg != mir.NoReg {
			e.move(p.reg, t.values[i])
			regs = append(regs, p.reg)
		}
	}
	return regs
}

func (e emitter) receive(t transfer, area mir.Area) {
	for i, p := range t.places {
		if v := t.values[i]; v != nil && p.reg != mir.NoReg {
			e.add(mir.NewMove(mir.Copy, e.regOf(v), p.reg, nil))
		}
	}
	for i, p := range t.places {
		if v := t.values[i]; v != nil && p.reg == mir.NoReg {
			e.add(mir.NewMove(mir.Reload, e.regOf(v), mir.NoReg, &mir.Slot{Area: area, Offset: p.offset}))
		}
	}
}
