package emit

// A frame, from the stack pointer up, holds:
//
//	the outgoing arguments
//	the saved registers
//	the slots, smallest first, so that most are within reach of an immediate
//
// If the function allocates on the stack, the frame pointer keeps the stack
// pointer's first value, and only the outgoing arguments move.
//
// The frame is open only between the blocks that need it, so that a quick way
// through a function pays nothing for the slow one.

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// maxCrossings bounds the copies of the code that opens and closes the frame.
const maxCrossings = 8

type frame struct {
	t             *target.Target
	size          int64
	saves         []save
	dynamic       bool
	spillsVectors bool
	open          []bool // by block ID
}

type save struct {
	reg  mir.Reg
	slot *mir.Slot
}

func newFrame(f *mir.Func, outgoing int64) *frame {
	fr := &frame{t: f.Target, size: outgoing}
	if f.Frameless {
		fr.open = make([]bool, len(f.Blocks))
		return fr
	}
	written, needs := fr.survey(f)
	for r := range fr.t.NumPhysical {
		changed := written[r] || f.Source.Is(pdg.CallsSetjmp)
		if changed && (fr.t.IsCalleeSaved(r) || r == fr.t.RA) || r == fr.t.FP && fr.dynamic {
			fr.saves = append(fr.saves, save{r, &mir.Slot{Area: mir.Outgoing, Offset: fr.size, Spill: true}})
			fr.size += fr.t.SlotSize(f.Class(r))
		}
	}
	stackAlign := int64(fr.t.Convention.StackAlign)
	slots := slices.Clone(f.Slots)
	slices.SortStableFunc(slots, func(a, b *mir.Slot) int { return cmp.Compare(a.Size, b.Size) })
	for _, slot := range slots {
		slot.Offset = whole.RoundUp(fr.size, min(max(slot.Align, 1), stackAlign))
		fr.size = slot.Offset + max(slot.Size, 1) + fr.slack(slot)
	}
	fr.size = whole.RoundUp(fr.size, stackAlign)
	// A pointer to a local may be used anywhere until the function returns.
	addressed := fr.dynamic || slices.ContainsFunc(slots, func(slot *mir.Slot) bool { return !slot.Spill })
	fr.wrap(f.Blocks, needs, addressed || f.Source.Is(pdg.CallsSetjmp))
	return fr
}

func log2(n int64) int64 { return int64(bits.TrailingZeros64(uint64(n))) }

// survey returns the registers that f writes, and the blocks that need the frame.
func (fr *frame) survey(f *mir.Func) (written, needs []bool) {
	t := fr.t
	written, needs = make([]bool, t.NumPhysical), make([]bool, len(f.Blocks))
	for id, code := range f.Code {
		for _, in := range code {
			written[in.Def], written[t.RA] = true, written[t.RA] || in.Clobbers()
			needs[id] = needs[id] || in.Slot != nil || in.Clobbers() || in.Def == t.SP || t.IsCalleeSaved(in.Def)
			for r := range in.Reads {
				needs[id] = needs[id] || r == t.SP || t.IsCalleeSaved(r)
			}
			fr.spillsVectors = fr.spillsVectors || isVectorSpill(f, in)
		}
	}
	fr.dynamic = written[t.SP]
	return written, needs
}

// wrap opens the frame in the blocks that lie between two that need it or, if it
// must stay open, after one.
func (fr *frame) wrap(blocks []*cfg.Block, needs []bool, staysOpen bool) {
	fr.open = closure(blocks, needs, func(b *cfg.Block) []*cfg.Block { return b.Succs })
	if !staysOpen {
		for id, leads := range closure(blocks, needs, func(b *cfg.Block) []*cfg.Block { return b.Preds }) {
			fr.open[id] = fr.open[id] && leads
		}
	}
	crossings := 0
	for _, b := range blocks {
		for _, succ := range b.Succs {
			if fr.open[b.ID] != fr.open[succ.ID] {
				crossings++
			}
		}
	}
	if crossings > maxCrossings {
		fr.open = slices.Repeat([]bool{true}, len(blocks))
	}
}

// closure returns the blocks that are marked, or that next leads to from those.
func closure(blocks []*cfg.Block, marked []bool, next func(*cfg.Block) []*cfg.Block) []bool {
	reached := slices.Clone(marked)
	work := slices.DeleteFunc(slices.Clone(blocks), func(b *cfg.Block) bool { return !marked[b.ID] })
	for ; len(work) > 0; work = work[1:] {
		for _, b := range next(work[0]) {
			if !reached[b.ID] {
				reached[b.ID], work = true, append(work, b)
			}
		}
	}
	return reached
}

// isOpenBefore reports on the way into a block that has at most one predecessor.
func (fr *frame) isOpenBefore(b *cfg.Block) bool { return len(b.Preds) == 1 && fr.open[b.Preds[0].ID] }

// slack returns the extra space in which a slot finds an aligned address.
func (fr *frame) slack(slot *mir.Slot) int64 {
	return max(0, slot.Align-int64(fr.t.Convention.StackAlign))
}

func (fr *frame) locate(slot *mir.Slot) (base mir.Reg, offset int64) {
	base, offset = fr.t.SP, slot.Offset
	if fr.dynamic && slot.Area != mir.Outgoing {
		base = fr.t.FP
	}
	if slot.Area == mir.Incoming {
		offset += fr.size
	}
	if slot.Global {
		offset -= isa.GlobalStack
	}
	return base, offset
}

// cross opens or closes the frame, if it is open on just one side of a point.
func (e *emitter) cross(openBefore, openAfter bool) {
	switch {
	case openBefore == openAfter || e.frame.size == 0:
	case openAfter:
		e.openFrame()
	default:
		e.closeFrame()
	}
}

func (e *emitter) openFrame() {
	fr, t := e.frame, e.t
	e.add(t.SP, t.SP, -fr.size)
	for _, s := range fr.saves {
		e.instr(mir.NewMove(mir.Spill, mir.NoReg, s.reg, s.slot))
	}
	if fr.dynamic {
		e.copy(t.FP, t.SP)
	}
	if fr.spillsVectors { // earlier frames here may have scalar references pending
		e.sync(isa.SyncSV)
	}
}

func (e *emitter) closeFrame() {
	fr, t := e.frame, e.t
	if fr.dynamic {
		e.copy(t.SP, t.FP)
	}
	for _, s := range fr.saves {
		e.instr(mir.NewMove(mir.Reload, s.reg, mir.NoReg, s.slot))
	}
	if fr.spillsVectors {
		e.sync(isa.SyncAll)
	}
	e.add(t.SP, t.SP, fr.size)
}

// sync appends a sync, unless the machine has none because it needs none.
func (e *emitter) sync(op isa.Op) {
	if row := e.t.Plain(op); row != nil {
		e.row(mir.NewRow(row, mir.NoReg))
	}
}
