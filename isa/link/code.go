package link

// A branch that may not reach its target is relaxed into three instructions,
// which any machine with a longer jump has:
//
//	bz a1, far    =>    bz a1, .+8
//	                    j .+8
//	                    j far
//
// Distances are judged once, as if every branch were relaxed. Shrinking the
// others only brings targets closer, so nothing is iterated.

import (
	"errors"
	"fmt"

	"github.com/weft/weft/internal/long"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
)

const relaxedWords = 3

func isRelative(in *isa.Instruction) bool {
	return !in.Ref.IsZero() && in.Row.Operands[in.Row.Immediate].Relative
}

func isBranch(in *isa.Instruction) bool { return in.Row.Meaning.Op == isa.Branch && isRelative(in) }

// layOutCode places the functions and returns the end of the last.
func (l *linker) layOutCode() int64 {
	l.placeFunctions(func(s *symbol, i int) bool { return isBranch(&s.function.Code[i]) })
	l.placeAliases()
	far := map[*isa.Instruction]bool{}
	for _, s := range l.functions {
		for i := range s.function.Code {
			if in := &s.function.Code[i]; isBranch(in) {
				o, distance := &in.Row.Operands[in.Row.Immediate], l.immediate(s, in, s.address+s.offsets[i])
				if !o.Fits(distance) {
					far[in] = true
				}
			}
		}
	}
	return l.placeFunctions(func(s *symbol, i int) bool { return len(far) > 0 && far[&s.function.Code[i]] })
}

func (l *linker) placeFunctions(relaxed func(s *symbol, i int) bool) (end int64) {
	word := int64(l.machine.WordBytes())
	end = exe.MinAddress
	for _, s := range l.functions {
		s.address, s.size, s.offsets = end, 0, append(s.offsets[:0], 0)
		for i := range s.function.Code {
			if s.size += word; relaxed(s, i) {
				s.size += (relaxedWords - 1) * word
			}
			s.offsets = append(s.offsets, s.size)
		}
		end = s.address + max(s.size, word)
	}
	return end
}

// immediate returns the value of the reference in an instruction at an address.
func (l *linker) immediate(s *symbol, in *isa.Instruction, at int64) int64 {
	address := l.resolve(s, in.Ref, in.Pos)
	value := l.machine.Part(in.Ref.Part, address+in.Args[in.Row.Immediate])
	if isRelative(in) {
		value -= at
	}
	return value
}

func (l *linker) emitFunction(s *symbol) {
	firstLoop := len(l.out.Loops)
	global := func(loop int32) int {
		if loop == 0 {
			return 0
		}
		return firstLoop + int(loop)
	}
	for _, loop := range s.function.Loops {
		header := l.labelAddress(s, s, loop.Header)
		l.out.Loops = append(l.out.Loops, exe.Loop{LoopNote: loop.LoopNote, Header: uint64(header), Parent: global(loop.Parent)})
	}
	for i := range s.function.Code {
		in, at := &s.function.Code[i], s.address+s.offsets[i]
		l.annotate(uint64(at), in.Pos, global(in.Loop))
		inst := in.Inst
		if !in.Ref.IsZero() {
			inst.Args[in.Row.Immediate] = l.immediate(s, in, at)
		}
		var err error
		if s.offsets[i+1]-s.offsets[i] > int64(l.machine.WordBytes()) {
			err = l.encodeRelaxed(at, inst)
		} else {
			err = l.encode(at, inst)
		}
		if err != nil && in.Ref.Symbol != "" {
			err = fmt.Errorf("the address of %s: %w", in.Ref.Symbol, err)
		}
		if err != nil {
			l.failIn(s, in.Pos, err)
		}
	}
}

func (l *linker) annotate(at uint64, pos isa.Pos, loop int) {
	if n := len(l.lines); n == 0 || l.lines[n-1].Pos != pos {
		l.lines = long.Append(l.lines, exe.Line{Address: at, Pos: pos})
	}
	if n := len(l.out.Spans); n == 0 || l.out.Spans[n-1].Loop != loop {
		l.out.Spans = append(l.out.Spans, exe.Span{Address: at, Loop: loop})
	}
}

func (l *linker) encode(at int64, in isa.Inst) error {
	_, err := l.machine.Encode(l.out.Text().Bytes[:at-exe.MinAddress], in)
	return err
}

func (l *linker) encodeRelaxed(at int64, branch isa.Inst) error {
	if l.machine.IsMicrocoded() {
		return errors.New("a branch is out of reach, and a word of microcode cannot be cut for a longer one")
	}
	jump := l.longestJump()
	if jump == nil {
		return errors.New("a branch is out of reach, and the machine has no jump")
	}
	word, k := int64(l.machine.WordBytes()), branch.Row.Immediate
	skip, far := isa.Inst{Row: jump}, isa.Inst{Row: jump}
	skip.Args[0], far.Args[0], branch.Args[k] = 2*word, branch.Args[k]-2*word, 2*word
	return errors.Join(l.encode(at, branch), l.encode(at+word, skip), l.encode(at+2*word, far))
}

func (l *linker) longestJump() *isa.Row {
	if l.jump != nil {
		return l.jump
	}
	for _, r := range l.machine.Rows {
		if r.Meaning.Op == isa.Jump && len(r.Operands) == 1 && r.Operands[0].Relative &&
			(l.jump == nil || r.Operands[0].Bits() > l.jump.Operands[0].Bits()) {
			l.jump = r
		}
	}
	return l.jump
}
