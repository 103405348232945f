package emit

// This file orders the blocks and writes their jumps. Edges to empty blocks go to
// where those lead. Then blocks are chained along edges, those first whose
// falling through saves most; a loop that tests at its top is thereby rotated:
//
//	test: bz done              j test
//	      body            =>   top: body
//	      j test               test: bnz top

import (
	"cmp"
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
)

const (
	costTaken     = 0.25     // of a branch that is taken, beyond its being an instruction
	maxCopiedTail = 8        // instructions that may replace a jump to them
	minCopyFreq   = 1.0 / 64 // of a jump that is worth replacing
)

// A run is a block as it is laid out.
type run struct {
	*cfg.Block
	body       []isa.Instruction
	to         *run   // where an edge to it goes: itself, unless it is empty
	succs      []*run // none of them empty
	entered    bool   // some path still leads to it
	prev, next *run
	far        *run // if it ends a chain: the other end
	label      isa.Label
}

type layout struct {
	f     *mir.Func
	out   *isa.Function
	runs  []run
	loops map[*cfg.Loop]int32
}

func layOut(f *mir.Func, bodies [][]isa.Instruction) (*isa.Function, []*isa.Data) {
	l := &layout{f: f, out: &isa.Function{Name: f.Source.Symbol.Name}, runs: make([]run, len(f.Blocks)), loops: map[*cfg.Loop]int32{}}
	size := 0
	for i, b := range f.Blocks {
		l.runs[i] = run{Block: b, body: bodies[i], far: &l.runs[i]}
		size += len(bodies[i])
	}
	l.out.Code = make([]isa.Instruction, 0, size+len(f.Blocks)/4)
	l.skipEmpty()
	l.chain()
	l.noteLoops()
	tables := l.tables()
	starts := make([]int, len(l.runs))
	for i := range l.runs {
		if r := &l.runs[i]; r.entered && r.prev == nil {
			for ; r != nil; r = r.next {
				starts[r.ID] = len(l.out.Code)
				l.write(r)
			}
		}
	}
	for i, r := range l.runs {
		if r.label != 0 {
			l.out.Labels[r.label-1] = starts[i]
		}
	}
	return l.out, tables
}

// skipEmpty works backward. The entry and the headers of loops stay, even if empty.
func (l *layout) skipEmpty() {
	for i := range l.runs {
		l.runs[i].to = &l.runs[i]
	}
	for i := len(l.runs) - 1; i >= 0; i-- {
		r := &l.runs[i]
		for _, succ := range r.Succs {
			r.succs = append(r.succs, l.runs[succ.ID].to)
		}
		if len(r.succs) == 2 && r.Table == nil && r.succs[0] == r.succs[1] {
			r.body, r.succs = r.body[:len(r.body)-1], r.succs[:1]
		}
		if len(r.succs) == 1 && len(r.body) == 0 && i > 0 && !r.IsHeader() {
			r.to = r.succs[0]
		}
	}
	l.runs[0].entered = true
	for _, r := range l.runs {
		for _, succ := range r.succs {
			succ.entered = succ.entered || r.entered
		}
	}
}

func (l *layout) chain() {
	type edge struct {
		from, to *run
		saving   float64
	}
	var edges []edge
	for i := range l.runs {
		r := &l.runs[i]
		if !r.entered || r.Table != nil {
			continue
		}
		for j, succ := range r.succs {
			// With no edge to fall through, a branch is followed by a jump for its
			// rarer way. A loop that ends in a branch gains nothing by turning.
			saving := 1 + costTaken
			if len(r.succs) == 2 {
				saving = slices.Min(r.Odds) + costTaken*r.Odds[j]
			}
			if len(r.succs) == 1 || succ.ID > r.ID {
				edges = append(edges, edge{r, succ, saving * r.Freq})
			}
		}
	}
	slices.SortStableFunc(edges, func(e, f edge) int { return cmp.Compare(f.saving, e.saving) })
	for _, e := range edges {
		if e.from.next == nil && e.to.prev == nil && e.from.far != e.to {
			first, last := e.from.far, e.to.far
			e.from.next, e.to.prev, first.far, last.far = e.to, e.from, last, first
		}
	}
}

func (l *layout) labelOf(r *run) isa.Label {
	if r.label == 0 {
		r.label = l.out.NewLabel()
	}
	return r.label
}

func (l *layout) noteLoops() {
	for _, loop := range l.f.Loops {
		l.out.Loops = append(l.out.Loops, isa.Loop{
			LoopNote: loopNote(loop.Source), Header: l.labelOf(&l.runs[loop.Header.ID]), Parent: l.loops[loop.Parent],
		})
		l.loops[loop] = int32(len(l.out.Loops))
	}
}

func (l *layout) tables() (data []*isa.Data) {
	const entrySize = 4
	for _, table := range l.f.Tables {
		d := &isa.Data{Name: table.Symbol.Name, ReadOnly: true, Align: entrySize}
		for _, succ := range table.Entries {
			ref := isa.Ref{Symbol: l.out.Name, Label: l.labelOf(l.runs[table.Block.ID].succs[succ])}
			d.Relocs, d.Size = append(d.Relocs, isa.Reloc{Offset: d.Size, Size: entrySize, Ref: ref}), d.Size+entrySize
		}
		data = append(data, d)
	}
	return data
}

// write appends a run. In place of a jump to a short run, it appends a copy.
func (l *layout) write(r *run) {
	budget := maxCopiedTail
	for part := r; ; part = part.succs[0] {
		from := len(l.out.Code)
		l.out.Code = append(l.out.Code, part.body...)
		copies := false
		if len(part.succs) == 1 && part.succs[0] != r.next {
			tail := part.succs[0]
			budget -= len(tail.body)
			copies = budget >= 0 && r.Freq >= minCopyFreq && !tail.IsHeader()
		}
		if !copies && part.Table == nil && len(part.succs) > 0 {
			l.leave(part, r.next)
		}
		loop := l.loops[part.Loop]
		for i := from; i < len(l.out.Code); i++ {
			l.out.Code[i].Loop = loop
		}
		if !copies {
			return
		}
	}
}

// leave ends r with its branch pointed away from next, and a jump if need be.
func (l *layout) leave(r, next *run) {
	t, otherwise, pos := l.f.Target, r.succs[0], position(l.f.Source.Pos)
	if n := len(l.out.Code); n > 0 {
		pos = l.out.Code[n-1].Pos
	}
	if len(r.succs) == 2 {
		branch, taken := &l.out.Code[len(l.out.Code)-1], r.succs[1]
		if taken == next || otherwise != next && r.Odds[0] > r.Odds[1] {
			branch.Row, taken, otherwise = t.Opposite(branch.Row), otherwise, taken
		}
		branch.Ref.Label = l.labelOf(taken)
	}
	if otherwise != next {
		jump := isa.Instruction{Inst: isa.Inst{Row: t.Jump}, Ref: isa.Ref{Label: l.labelOf(otherwise)}, Pos: pos}
		l.out.Code = append(l.out.Code, jump)
	}
}
