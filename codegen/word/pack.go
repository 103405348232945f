package word

import (
	"slices"

	"github.com/weft/weft/isa"
)

// Pack puts in one word each run of operations that the pipeliner gave one cycle.
// Allocation may since have added code or tied two of them by a register, and the
// word then ends there.
func Pack(f *Func) {
	labelled := make([]bool, len(f.Code)+1)
	for _, at := range f.Labels {
		labelled[at] = true
	}
	var written []isa.Reg
	used := make([]int, len(f.Target.Pools))
	for i := range f.Code {
		in := &f.Code[i]
		if i > 0 && !labelled[i] && f.continues(&f.Code[i-1], in) && !touches(in, written) && f.hasRoom(in, used) {
			f.Code[i-1].More = true
		} else {
			written = written[:0]
			clear(used)
		}
		if r, writes := in.Writes(); writes {
			written = append(written, r)
		}
		for _, pool := range in.Row.Pools {
			used[pool]++
		}
	}
}

func (f *Func) continues(previous, in *isa.Instruction) bool {
	x, y := f.Origin(previous), f.Origin(in)
	return x.Cycle != 0 && x.Cycle == y.Cycle && x.Overlapped == y.Overlapped && in.Row.CheckAfter(previous.Row) == nil
}

func touches(in *isa.Instruction, regs []isa.Reg) bool {
	for r := range in.Reads {
		if slices.Contains(regs, r) {
			return true
		}
	}
	r, writes := in.Writes()
	return writes && slices.Contains(regs, r)
}

func (f *Func) hasRoom(in *isa.Instruction, used []int) bool {
	return !slices.ContainsFunc(in.Row.Pools, func(pool int) bool { return used[pool] == f.Target.Pools[pool].Count })
}
