package mir

import (
	"slices"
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
	// What the lists are cut from.
	mentions []Mention
	ranges   Ranges // room for the first range of each register
}

// zeroed returns n zero Ts, in the memory of old if they fit.
func zeroed[T Mention | []Mention | Range | Ranges](old []T, n int) []T {
	return append(old[:0], make([]T, n)...)
}

// A gap is an edge along which a register seems live but was never written.
type gap struct {
	reg      Reg
	from, to *cfg.Block
}

// Liveness analyses f, and voids the last result. If a path, never taken, reaches a read without passing a
// write, it first adds an Undefined there. Without that, the register would seem
// live back to the entry and round every loop on the way.
func (f *Func) Liveness() *Liveness {
	lv := f.analyse()
	if len(lv.gaps) == 0 {
		return lv
	}
	for _, g := range lv.gaps {
		in := f.Undefine(g.reg)
		if len(g.from.Succs) == 1 {
			f.Code[g.from.ID] = append(f.Code[g.from.ID], in)
		} else {
			f.Code[g.to.ID] = slices.Insert(f.Code[g.to.ID], 0, in)
		}
	}
	return f.analyse()
}

func (f *Func) analyse() *Liveness {
	lv := &f.live
	lv.Start, lv.gaps = lv.Start[:0], nil
	lv.Ranges, lv.ranges = zeroed(lv.Ranges, f.NumRegs()), zeroed(lv.ranges, f.NumRegs())
	lv.collect(f)
	w := &liveWalk{Liveness: lv, marks: make([]liveMarks, len(f.Blocks))}
	for i, mentions := range lv.Mentions {
		if r := Reg(i); len(mentions) > 0 {
			w.through = w.through[:0]
			if f.IsVirtual(r) && (mentions[0].Read || mentions[0].Block != mentions[len(mentions)-1].Block) {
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
	lv.mentions, lv.Mentions = zeroed(lv.mentions, total), zeroed(lv.Mentions, f.NumRegs())
	pool := lv.mentions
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

// liveMarks hold the latest register that a block mentions, writes, or has live on
// the way in or out.
type liveMarks struct{ mentioned, written, in, out Reg }

type liveWalk struct {
	*Liveness
	marks   []liveMarks
	work    []*cfg.Block
	through []packedRange // of whole blocks that do not mention the register in hand
}

// A packedRange is a Range as one number, which sorts quickly.
type packedRange uint64

func pack(from, to Point) packedRange { return packedRange(from)<<32 | packedRange(to) }
func (r packedRange) unpack() Range   { return Range{Point(r >> 32), Point(uint32(r))} }

// minLeap is the fewest blocks that the walk takes in one leap, to a dominator
// with no mention in between. A leap keeps a register live in the few blocks that
// it passes for nothing, but makes long lives cost no more than short ones.
const minLeap = 256

// spread finds the blocks through which r is live, walking back from its reads.
// No value reaches a block before the one in which r is first mentioned.
func (w *liveWalk) spread(r Reg) {
	mentions := w.Mentions[r]
	for _, m := range mentions {
		marks := &w.marks[m.Block.ID]
		if marks.mentioned = r; m.Read {
			w.enter(r, m.Block)
		}
		if m.Write {
			marks.written = r
		}
	}
	first := mentions[0].Block.ID
	for len(w.work) > 0 {
		b := w.work[len(w.work)-1]
		w.work = w.work[:len(w.work)-1]
		if b.ID-first > minLeap {
			previous := sort.Search(len(mentions), func(i int) bool { return mentions[i].Block.ID >= b.ID }) - 1
			if d := b.FarthestDominatorAfter(mentions[previous].Block); b.ID-d.ID >= minLeap {
				w.through = append(w.through, pack(w.Start[d.ID], w.Start[b.ID]))
				w.enter(r, d)
				continue
			}
		}
		for _, pred := range b.Preds {
			switch marks := &w.marks[pred.ID]; {
			case pred.ID < first:
				w.gaps = append(w.gaps, gap{r, pred, b})
			case marks.out != r:
				if marks.out = r; marks.mentioned != r {
					w.through = append(w.through, pack(w.Start[pred.ID], w.Start[pred.ID+1]))
				}
				w.enter(r, pred)
			}
		}
	}
}

// enter makes r live on the way into b, unless b writes it.
func (w *liveWalk) enter(r Reg, b *cfg.Block) {
	if marks := &w.marks[b.ID]; marks.written != r && marks.in != r {
		marks.in, w.work = r, append(w.work, b)
	}
}

func (w *liveWalk) build(r Reg) {
	slices.Sort(w.through)
	ranges, through := w.ranges[r:r:r+1], w.through
	for mentions := w.Mentions[r]; len(mentions) > 0; {
		b := mentions[0].Block
		from := w.Start[b.ID]
		for ; len(through) > 0 && through[0].unpack().From < from; through = through[1:] {
			ranges = ranges.Extend(through[0].unpack())
		}
		for ; len(mentions) > 0 && mentions[0].Block == b; mentions = mentions[1:] {
			m := &mentions[0]
			if m.Read {
				ranges = ranges.Extend(Range{from, m.At + 1})
			}
			if m.Write {
				from = m.At + 1
				ranges = ranges.Extend(Range{from, from + 1})
			}
		}
		if w.marks[b.ID].out == r {
			ranges = ranges.Extend(Range{from, w.Start[b.ID+1]})
		}
	}
	for _, rest := range through {
		ranges = ranges.Extend(rest.unpack())
	}
	w.Ranges[r] = ranges
}
