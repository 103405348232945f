package mir

import (
	"sort"

	"github.com/weft/weft/codegen/cfg"
)

// A Point is a place in the code, which is numbered in the order of the blocks.
// An instruction reads at an even point and writes at the next. Each block ends
// with two points that have no instruction.
type Point int32

// A Range is the points from From up to, but not including, To.
type Range struct{ From, To Point }

// Ranges are disjoint and in order.
type Ranges []Range

// Search returns the index of the first range that ends after p.
func (rs Ranges) Search(p Point) int {
	return sort.Search(len(rs), func(i int) bool { return rs[i].To > p })
}

// Covers reports whether p is in one of rs.
func (rs Ranges) Covers(p Point) bool {
	i := rs.Search(p)
	return i < len(rs) && rs[i].From <= p
}

// Extend adds a range that starts no earlier than the last of rs.
func (rs Ranges) Extend(r Range) Ranges {
	if last := len(rs) - 1; last >= 0 && rs[last].To >= r.From {
		rs[last].To = max(rs[last].To, r.To)
		return rs
	}
	return append(rs, r)
}

// A Mention is all that one instruction does with one register.
type Mention struct {
	Instr       *Instr
	Block       *cfg.Block
	At          Point // where the instruction reads
	Read, Write bool
}

// Liveness says where each register is mentioned, and where its value is needed.
// Physical registers count as live only within a block.
type Liveness struct {
	Start    []Point     // of each block, and then the end of the last
	Mentions [][]Mention // by register, in order
	Ranges   []Ranges    // by register

	gaps []gap
}

// A gap is an edge along which a register seems live but was never written.
type gap struct {
	reg      Reg
	from, to *cfg.Block
}

// Liveness analyses f, in time proportional to the blocks that the ranges span.
func (f *Func) Liveness() *Liveness {
	lv := &Liveness{Ranges: make([]Ranges, f.NumRegs())}
	lv.collect(f)
	w := &liveWalk{Liveness: lv, marks: make([]liveMarks, len(f.Blocks)), pool: make(Ranges, f.NumRegs())}
	for i, mentions := range lv.Mentions {
		if r := Reg(i); len(mentions) > 0 {
			w.first, w.last = mentions[0].Block.ID, mentions[len(mentions)-1].Block.ID
			if f.IsVirtual(r) && w.first != w.last {
				w.spread(r)
			}
			w.build(r)
		}
	}
	return lv
}

func (lv *Liveness) collect(f *Func) {
	counts, total := make([]int32, f.NumRegs()), 0
	count := func(r Reg) bool { counts[r]++; total++; return true }
	for _, code := range f.Code {
		for _, in := range code {
			in.Reads(count)
			in.Writes(count)
		}
	}
	pool := make([]Mention, total)
	lv.Mentions = make([][]Mention, f.NumRegs())
	for r, n := range counts {
		lv.Mentions[r], pool = pool[:0:n], pool[n:]
	}
	at := Point(0)
	for _, b := range f.Blocks {
		lv.Start = append(lv.Start, at)
		for _, in := range f.Code[b.ID] {
			mention := func(r Reg) *Mention {
				if list := lv.Mentions[r]; len(list) == 0 || list[len(list)-1].Instr != in {
					lv.Mentions[r] = append(list, Mention{Instr: in, Block: b, At: at})
				}
				return &lv.Mentions[r][len(lv.Mentions[r])-1]
			}
			for r := range in.Reads {
				mention(r).Read = true
			}
			for r := range in.Writes {
				mention(r).Write = true
			}
			at += 2
		}
		at += 2
	}
	lv.Start = append(lv.Start, at)
}

// liveMarks hold the latest register that a block writes, or has live in or out.
type liveMarks struct{ written, in, out Reg }

type liveWalk struct {
	*Liveness
	marks       []liveMarks
	work        []*cfg.Block
	pool        Ranges // room for the first range of each register
	first, last int    // bound the blocks in which the register in hand is live
}

// spread marks the blocks through which r is live, walking back from its reads.
// No value reaches a block before the one in which r is first mentioned.
func (w *liveWalk) spread(r Reg) {
	for _, m := range w.Mentions[r] {
		marks := &w.marks[m.Block.ID]
		if m.Read && marks.written != r && marks.in != r {
			marks.in, w.work = r, append(w.work, m.Block)
		}
		if m.Write {
			marks.written = r
		}
	}
	for len(w.work) > 0 {
		b := w.work[len(w.work)-1]
		w.work = w.work[:len(w.work)-1]
		for _, pred := range b.Preds {
			if pred.ID < w.first {
				w.gaps = append(w.gaps, gap{r, pred, b})
				continue
			}
			marks := &w.marks[pred.ID]
			marks.out, w.last = r, max(w.last, pred.ID)
			if marks.written != r && marks.in != r {
				marks.in, w.work = r, append(w.work, pred)
			}
		}
	}
}

func (w *liveWalk) build(r Reg) {
	ranges, mentions := w.pool[r:r:r+1], w.Mentions[r]
	for id := w.first; id <= w.last; id++ {
		from := w.Start[id]
		for ; len(mentions) > 0 && mentions[0].Block.ID == id; mentions = mentions[1:] {
			m := &mentions[0]
			if m.Read {
				ranges = ranges.Extend(Range{from, m.At + 1})
			}
			if m.Write {
				from = m.At + 1
				ranges = ranges.Extend(Range{from, from + 1})
			}
		}
		if w.marks[id].out == r {
			ranges = ranges.Extend(Range{from, w.Start[id+1]})
		}
	}
	w.Ranges[r] = ranges
}

// CloseGaps makes every path to a read pass a write, by adding Undefined on the
// paths, never taken, that miss the definition. Without that, a register would
// seem live back to the entry and round every loop on the way.
func (f *Func) CloseGaps() {
	for _, g := range f.Liveness().gaps {
		in := &Instr{Op: Undefined, Def: g.reg}
		if len(g.from.Succs) == 1 {
			f.Code[g.from.ID] = append(f.Code[g.from.ID], in)
		} else {
			f.Code[g.to.ID] = append([]*Instr{in}, f.Code[g.to.ID]...)
		}
	}
}
