package regalloc

import (
	"cmp"
	"slices"
	"sort"

	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/internal/long"
	"github.com/weft/weft/pdg"
)

// Coalesce gives the two sides of a copy one name, most frequent copies first,
// unless both are live at once. It runs before scheduling, which then cannot
// make them overlap.
func Coalesce(f *mir.Func, verify bool) error {
	if f.Source.Is(pdg.CallsSetjmp) {
		return nil // a longjmp revives values that seem dead
	}
	live := f.Liveness()
	for round := 0; round < maxSinkRounds && sinkCopies(f, live); round++ {
		live = f.Liveness()
	}
	lives := make([]life, len(live.Ranges))
	for r, ranges := range live.Ranges {
		lives[r].recent = ranges
	}
	before := snapshot(f, verify)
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
		if lives[large].size() < lives[small].size() {
			large, small = small, large
		}
		if large != small && !lives[large].overlaps(&lives[small]) {
			lives[large].absorb(&lives[small])
			names[small] = large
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

const maxSinkRounds = 2

// sinkCopies moves each copy that only one way of a branch needs onto that way, if
// its source is dead there. It reports whether it moved any.
//
//	y = x                     bnz again
//	bnz again (uses x)   =>   y = x
func sinkCopies(f *mir.Func, live *mir.Liveness) (moved bool) {
	// Backward, so that a block's own points are used before anything enters it.
	for _, b := range slices.Backward(f.Blocks) {
		if len(b.Succs) != 2 {
			continue
		}
		code, end := f.Code[b.ID], live.Start[b.ID+1]
		for i := len(code) - 2; i >= 0; i-- {
			in, at := code[i], live.Start[b.ID]+mir.Point(2*i)
			if in.Op != mir.Copy || !f.IsVirtual(in.Def) || !f.IsVirtual(in.Uses[0]) {
				continue
			}
			isLive := func(r mir.Reg, way int) bool { return live.Ranges[r].Covers(live.Start[b.Succs[way].ID]) }
			way := 0
			if isLive(in.Def, 1) {
				way = 1
			}
			if isLive(in.Def, 1-way) || isLive(in.Uses[0], way) || !isLive(in.Uses[0], 1-way) ||
				len(mentionsIn(live.Mentions[in.Def], at+2, end)) > 0 ||
				slices.ContainsFunc(mentionsIn(live.Mentions[in.Uses[0]], at+2, end), func(m mir.Mention) bool { return m.Write }) {
				continue
			}
			to := b.Succs[way].ID
			f.Code[to], code, moved = slices.Insert(f.Code[to], 0, in), slices.Delete(code, i, i+1), true
		}
		f.Code[b.ID] = code
	}
	return moved
}

func mentionsIn(mentions []mir.Mention, from, to mir.Point) []mir.Mention {
	search := func(at mir.Point) int {
		return sort.Search(len(mentions), func(i int) bool { return mentions[i].At >= at })
	}
	return mentions[search(from):search(to)]
}

type weightedCopy struct {
	*mir.Instr
	freq float64
}

func virtualCopies(f *mir.Func) (copies []weightedCopy) {
	for _, b := range f.Blocks {
		for _, in := range f.Code[b.ID] {
			if in.Op == mir.Copy && f.IsVirtual(in.Def) && f.IsVirtual(in.Uses[0]) && f.Class(in.Def) == f.Class(in.Uses[0]) {
				copies = long.Append(copies, weightedCopy{in, b.Freq})
			}
		}
	}
	slices.SortStableFunc(copies, func(x, y weightedCopy) int { return cmp.Compare(y.freq, x.freq) })
	return copies
}

// A life is the ranges of a register, in two parts. New ones go into the short part,
// since inserting each into a long list would take quadratic time.
type life struct{ settled, recent mir.Ranges }

func (l *life) size() int { return len(l.settled) + len(l.recent) }

func (l *life) overlaps(small *life) bool {
	return overlap(l.recent, small.recent) || overlap(l.settled, small.recent) ||
		overlap(l.recent, small.settled) || overlap(l.settled, small.settled)
}

func (l *life) absorb(small *life) {
	const maxRecent = 512
	if len(l.recent) <= maxRecent && len(small.settled) == 0 && len(small.recent) <= maxRecent {
		l.recent = union(l.recent, small.recent)
		return
	}
	l.settled, l.recent = merge(merge(l.settled, small.settled), merge(l.recent, small.recent)), nil
}

// merge is like union, in one walk over both.
func merge(x, y mir.Ranges) mir.Ranges {
	if len(y) == 0 {
		return x
	}
	all := make(mir.Ranges, 0, len(x)+len(y))
	for _, r := range y {
		for ; len(x) > 0 && x[0].From < r.From; x = x[1:] {
			all = all.Extend(x[0])
		}
		all = all.Extend(r)
	}
	return append(all, x...)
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
