package emit

import (
	"iter"
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
)

// isVectorSpill reports whether in moves a vector register to or from a slot.
func isVectorSpill(f *mir.Func, in *mir.Instr) bool {
	return in.Op == mir.Spill && f.Class(in.Uses[0]).Kind == isa.VectorReg ||
		in.Op == mir.Reload && f.Class(in.Def).Kind == isa.VectorReg
}

// pendingSpills are the slots that vector references may have read and written
// since the last sync. Slots share the bits, which at worst costs a sync.
type pendingSpills struct{ read, written uint64 }

// syncSpills puts a sync between vector references to one slot, unless both are
// loads. One that a loop needs only on entry goes before the loop.
func syncSpills(f *mir.Func) {
	row := f.Target.Plain(isa.SyncVV)
	if row == nil {
		return
	}
	leaving := make([]pendingSpills, len(f.Blocks))
	for _, b := range f.Blocks {
		var p pendingSpills
		for _, pred := range b.Preds {
			p.add(leaving[pred.ID])
		}
		if b.IsHeader() {
			own := spillsIn(f, b.Loop)
			if preheader := b.Loop.Preheader.ID; p.clashes(own) {
				f.Code[preheader], p = append(f.Code[preheader], mir.NewRow(row, mir.NoReg)), pendingSpills{}
			}
			p.add(own)
		}
		code := make([]*mir.Instr, 0, len(f.Code[b.ID]))
		for _, in := range f.Code[b.ID] {
			own := spillOf(f, in)
			if p.clashes(own) {
				code, p = append(code, mir.NewRow(row, mir.NoReg)), pendingSpills{}
			}
			if op := in.Primitive(); op == isa.SyncVV || op == isa.SyncAll || op == isa.Barrier {
				p = pendingSpills{}
			}
			p.add(own)
			code = append(code, in)
		}
		f.Code[b.ID], leaving[b.ID] = code, p
	}
}

func (p *pendingSpills) add(q pendingSpills) { p.read, p.written = p.read|q.read, p.written|q.written }

func (p *pendingSpills) clashes(q pendingSpills) bool {
	return p.written&(q.read|q.written) != 0 || p.read&q.written != 0
}

func spillOf(f *mir.Func, in *mir.Instr) pendingSpills {
	switch {
	case !isVectorSpill(f, in):
		return pendingSpills{}
	case in.Op == mir.Spill:
		return pendingSpills{written: 1 << (in.Slot.ID % 64)}
	}
	return pendingSpills{read: 1 << (in.Slot.ID % 64)}
}

func spillsIn(f *mir.Func, l *cfg.Loop) (all pendingSpills) {
	for in := range instrsOf(f, l) {
		all.add(spillOf(f, in))
	}
	return all
}

func instrsOf(f *mir.Func, l *cfg.Loop) iter.Seq[*mir.Instr] {
	return func(yield func(*mir.Instr) bool) {
		for _, code := range f.Code[l.Header.ID : l.Last.ID+1] {
			for _, in := range code {
				if !yield(in) {
					return
				}
			}
		}
	}
}

// A length is a vector length: what a register holds, or a constant.
type length struct {
	known bool
	reg   mir.Reg
	lanes int32
}

// lengthOf returns the length that an instruction needs, if it needs one.
func lengthOf(f *mir.Func, in *mir.Instr) length {
	switch {
	case isVectorSpill(f, in):
		return length{known: true, lanes: int32(f.Target.Vector.Length)}
	case in.Op == mir.Row && in.Row.UsesLength:
		return length{true, in.Uses[mir.Length], in.Lanes}
	}
	return length{}
}

// survives reports whether the length is still what it says after in.
func (n length) survives(in *mir.Instr) bool {
	if in.Call != nil {
		return !in.Call.Clobbers && !slices.Contains(in.Call.Results, n.reg)
	}
	return n.reg == mir.NoReg || n.reg != in.Def
}

// setLengths sets the vector length wherever it must change. A loop that works at
// one length throughout has it set before it.
func setLengths(f *mir.Func) {
	needsLength := func(in *mir.Instr) bool { return lengthOf(f, in).known }
	if !slices.ContainsFunc(f.Code, func(code []*mir.Instr) bool { return slices.ContainsFunc(code, needsLength) }) {
		return
	}
	leaving := make([]length, len(f.Blocks))
	for _, b := range f.Blocks {
		var current length
		switch {
		case b.IsHeader():
			preheader := b.Loop.Preheader.ID
			if current = steadyLength(f, b.Loop, leaving[preheader]); current.known && current != leaving[preheader] {
				f.Code[preheader] = appendSetLength(f, f.Code[preheader], current, nil)
			}
		case len(b.Preds) > 0:
			current = leaving[b.Preds[0].ID]
			if slices.ContainsFunc(b.Preds, func(pred *cfg.Block) bool { return leaving[pred.ID] != current }) {
				current = length{}
			}
		}
		code := make([]*mir.Instr, 0, len(f.Code[b.ID]))
		for _, in := range f.Code[b.ID] {
			if need := lengthOf(f, in); need.known && need != current {
				code, current = appendSetLength(f, code, need, in), need
			}
			if code = append(code, in); !current.survives(in) {
				current = length{}
			}
		}
		f.Code[b.ID], leaving[b.ID] = code, current
	}
}

// steadyLength returns the length that can hold all through l, if there is one.
func steadyLength(f *mir.Func, l *cfg.Loop, entering length) length {
	steady := entering
	for in := range instrsOf(f, l) {
		if need := lengthOf(f, in); need.known {
			steady = need
			break
		}
	}
	for in := range instrsOf(f, l) {
		if need := lengthOf(f, in); !steady.known || need.known && need != steady || !steady.survives(in) {
			return length{}
		}
	}
	return steady
}

func appendSetLength(f *mir.Func, code []*mir.Instr, n length, user *mir.Instr) []*mir.Instr {
	t, from := f.Target, len(code)
	if n.reg == mir.NoReg {
		n.reg = t.Scratch
		code = append(code, &mir.Instr{Op: mir.Constant, Def: n.reg, Immediate: mir.Immediate{Value: int64(n.lanes)}})
	}
	code = append(code, mir.NewRow(t.SetLength, t.VL, n.reg))
	for _, in := range code[from:] {
		if user != nil {
			in.Source = user.Source
		}
	}
	return code
}
