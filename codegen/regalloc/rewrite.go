package regalloc

import (
	"cmp"
	"slices"

	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/pdg"
)

// A phase orders the instructions that are added at one point.
type phase uint8

const (
	afterPrevious phase = iota // what ends a piece, or restores it after a call
	beforeNext                 // what begins one
	beforeCall
)

// An edit adds a load or a store of a piece before the instruction at a point.
type edit struct {
	at    mir.Point
	phase phase
	op    mir.Op
	piece *piece
}

// rewrite puts the registers of the pieces in the code, with their loads and
// stores, and returns the blocks that got any of those.
func (a *allocator) rewrite() (touched []bool) {
	var edits []edit
	for _, p := range a.pieces {
		if p.reg == mir.NoReg {
			continue
		}
		for _, m := range p.mentions {
			m.Instr.Rename(func(r mir.Reg) mir.Reg {
				if r == p.virtual {
					return p.reg
				}
				return r
			})
		}
		edits = a.appendEdits(edits, p)
	}
	slices.SortStableFunc(edits, func(e, f edit) int { return cmp.Or(cmp.Compare(e.at, f.at), cmp.Compare(e.phase, f.phase)) })
	homes := a.assignHomes(edits)
	touched = make([]bool, len(a.Blocks))
	for id, old := range a.Code {
		for _, in := range old {
			if a.IsVirtual(in.Def) { // a write that no piece needs
				in.Op, in.Def = mir.Undefined, mir.NoReg
			}
		}
		var code []*mir.Instr
		done := 0
		for ; len(edits) > 0 && edits[0].at < a.live.Start[id+1]; edits = edits[1:] {
			next := int(edits[0].at-a.live.Start[id]) / 2
			in := edits[0].instr(homes)
			if len(old) > 0 {
				in.Source = old[min(next, len(old)-1)].Source
			}
			code, done, touched[id] = append(append(code, old[done:next]...), in), next, true
		}
		if touched[id] {
			a.Code[id] = append(code, old[done:]...)
		}
	}
	return touched
}

func (e edit) instr(homes map[mir.Reg]*mir.Slot) *mir.Instr {
	switch p := e.piece; {
	case e.op == mir.Spill:
		return mir.NewMove(mir.Spill, mir.NoReg, p.reg, homes[p.virtual])
	case p.constant != nil:
		return &mir.Instr{Op: mir.Constant, Def: p.reg, Immediate: *p.constant}
	default:
		return mir.NewMove(mir.Reload, p.reg, mir.NoReg, homes[p.virtual])
	}
}

func (a *allocator) appendEdits(edits []edit, p *piece) []edit {
	load := func(at mir.Point, ph phase) { edits = append(edits, edit{at, ph, mir.Reload, p}) }
	store := func(at mir.Point, ph phase) {
		if p.constant == nil {
			edits = append(edits, edit{at, ph, mir.Spill, p})
		}
	}
	var lastWrite *mir.Mention
	for i, m := range p.mentions {
		if m.Write && m.Instr.Op != mir.Undefined {
			lastWrite = &p.mentions[i]
		}
	}
	switch whole := a.live.Ranges[p.virtual]; {
	case p.local:
		if first := p.mentions[0]; first.Read {
			load(first.At, beforeNext)
		}
		if lastWrite != nil && whole.Covers(p.mentions[len(p.mentions)-1].At+2) {
			store(lastWrite.At+2, afterPrevious)
		}
	case p.loop != nil:
		if header := a.live.Start[p.loop.Header.ID]; whole.Covers(header) {
			load(header-2, beforeNext)
		}
		if lastWrite == nil {
			break
		}
		for _, exit := range a.exitsOf(p.loop) {
			if at := a.live.Start[exit.ID]; whole.Covers(at) {
				store(at, afterPrevious)
			}
		}
	}
	if p.aroundCalls {
		calls := a.callsIn(p.ranges, maxSavedCalls)
		for i, call := range calls {
			if p.needsStore(calls, i) {
				store(call.At, beforeCall)
			}
			load(call.At+2, afterPrevious)
		}
	}
	return edits
}

// assignHomes gives a slot to each virtual register that edits load or store.
// Registers of one class whose lives lie apart share one.
func (a *allocator) assignHomes(edits []edit) map[mir.Reg]*mir.Slot {
	homes := map[mir.Reg]*mir.Slot{}
	var homeless []mir.Reg
	for _, e := range edits {
		if e.piece.constant == nil {
			homeless = append(homeless, e.piece.virtual)
		}
	}
	from := func(r mir.Reg) mir.Point { return a.live.Ranges[r][0].From }
	to := func(r mir.Reg) mir.Point { return a.live.Ranges[r][len(a.live.Ranges[r])-1].To }
	slices.SortFunc(homeless, func(r, s mir.Reg) int { return cmp.Or(cmp.Compare(from(r), from(s)), cmp.Compare(r, s)) })
	homeless = slices.Compact(homeless)
	leaving := slices.Clone(homeless)
	slices.SortStableFunc(leaving, func(r, s mir.Reg) int { return cmp.Compare(to(r), to(s)) })
	vacant := make([][]*mir.Slot, len(a.files))
	for _, r := range homeless {
		for ; to(leaving[0]) < from(r) && !a.Source.Is(pdg.CallsSetjmp); leaving = leaving[1:] {
			class := a.Class(leaving[0]).Index
			vacant[class] = append(vacant[class], homes[leaving[0]])
		}
		class := a.Class(r)
		if free := vacant[class.Index]; len(free) > 0 {
			homes[r], vacant[class.Index] = free[0], free[1:]
		} else {
			homes[r] = a.NewSlot(a.Target.SlotSize(class), 8)
			homes[r].Spill = true
		}
	}
	return homes
}
