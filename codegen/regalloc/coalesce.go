package regalloc

import (
	"cmp"
	"slices"

	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/pdg"
)

// Coalesce gives the two sides of a copy one name, most frequent copies first,
// unless both are live at once. It runs before scheduling, which then cannot
// make them overlap.
func Coalesce(f *mir.Func, verify bool) error {
	if f.Source.Is(pdg.CallsSetjmp) {
		return nil // a longjmp revives values that seem dead
	}
	before := snapshot(f, verify)
	ranges := f.Liveness().Ranges
	names := make([]mir.Reg, f.NumRegs())
	for r := range names {
		names[r] = mir.Reg(r)
	}
	find := func(r mir.Reg) mir.Reg {
		for names[r] != r {
			r, names[r] = names[r], names[names[r]]
		}
		return r
	}
	for _, c := range virtualCopies(f) {
		large, small := find(c.Def), find(c.Uses[0])
		if len(ranges[large]) < len(ranges[small]) {
			large, small = small, large
		}
		if large != small && !overlap(ranges[large], ranges[small]) {
			ranges[large], names[small] = union(ranges[large], ranges[small]), large
		}
	}
	for _, code := range f.Code {
		for _, in := range code {
			in.Rename(find)
		}
	}
	err := before.check(f)
	f.Delete((*mir.Instr).IsIdleCopy)
	return err
}

type weightedCopy struct {
	*mir.Instr
	freq float64
}

func virtualCopies(f *mir.Func) (copies []weightedCopy) {
	for _, b := range f.Blocks {
		for _, in := range f.Code[b.ID] {
			if in.Op == mir.Copy && f.IsVirtual(in.Def) && f.IsVirtual(in.Uses[0]) && f.Class(in.Def) == f.Class(in.Uses[0]) {
				copies = append(copies, weightedCopy{in, b.Freq})
			}
		}
	}
	slices.SortStableFunc(copies, func(x, y weightedCopy) int { return cmp.Compare(y.freq, x.freq) })
	return copies
}

func overlap(large, small mir.Ranges) bool {
	return slices.ContainsFunc(small, func(r mir.Range) bool {
		i := large.Search(r.From)
		return i < len(large) && large[i].From < r.To
	})
}

// union adds small to large, which it does not overlap.
func union(large, small mir.Ranges) mir.Ranges {
	for _, r := range small {
		from := large.Search(r.From)
		to := from
		if from > 0 && large[from-1].To == r.From {
			from--
			r.From = large[from].From
		}
		if to < len(large) && large[to].From == r.To {
			r.To = large[to].To
			to++
		}
		large = slices.Replace(large, from, to, r)
	}
	return large
}
