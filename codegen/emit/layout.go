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
	costTaken         = 0.25 // of a branch that is taken, beyond its being an instruction
	maxCopiedTail     = 8    // instructions that may replace a jump to them
	maxCopiedDispatch = 12
	minCopyFreq       = 1.0 / 64 // of a jump that is worth replacing
)

// A run is a block as it is laid out.
type run struct {
	*cfg.Block
	body       []isa.Instruction
	to         *run   // where an edge to it goes: itself, unless it is empty
	succs      []*run // none of them empty
	dispatches bool   // it leads to a jump table within a few instructions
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

func layOut(f *mir.Func, bodies [][]isa.Instruction) (*layout, []*isa.Data) {
	l := &layout{
		f: f, out: &isa.Function{Name: f.Source.Symbol.Name},
		runs: make([]run, len(f.Blocks)), loops: map[*cfg.Loop]int32{},
	}
	size := 0
	for i, b := range f.Blocks {
		l.runs[i] = run{Block: b, body: bodies[i], far: &l.runs[i]}
		size += len(bodies[i])
	}
	l.out.Code = make([]isa.Instruction, 0, size+size/8+2*len(f.Blocks)) // with copied tails, and jumps
	l.skipEmpty()
	l.chain()
	l.findDispatches()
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
	return l, tables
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
				saving = slices.Min(r.Odds) + float64(costTaken*r.Odds[j])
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

// noteLoops describes the loops, but for those whose header is copied.
func (l *layout) noteLoops() {
	for _, loop := range l.f.Loops {
		if l.runs[loop.Header.ID].dispatches {
			l.loops[loop] = l.loops[loop.Parent]
			continue
		}
		l.out.Loops = append(l.out.Loops, isa.Loop{
			LoopNote: loopNote(loop.Source), Header: l.labelOf(&l.runs[loop.Header.ID]), Parent: l.loops[loop.Parent],
		})
		l.out.Loops[len(l.out.Loops)-1].Pipeline = l.f.Pipelines[loop.Source]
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
	budget, dispatched := maxCopiedTail, false
	if r.Freq < minCopyFreq {
		budget = 0
	}
	for part := r; part != nil; {
		from, loop := len(l.out.Code), l.loops[part.Loop]
		l.out.Code = append(l.out.Code, part.body...)
		if part = l.branch(part, r.next); part != nil {
			if part.dispatches && !dispatched {
				budget, dispatched = maxCopiedDispatch, true
			} else if part.IsHeader() {
				budget = -1
			}
			if budget -= len(part.body); budget < 0 {
				l.jump(part)
				part = nil
			}
		}
		for i := from; i < len(l.out.Code); i++ {
			l.out.Code[i].Loop = loop
		}
	}
}

// branch points the branch of r, if it has one, away from next. It returns where
// control must then go, unless that is next or nowhere.
func (l *layout) branch(r, next *run) *run {
	if r.Table != nil || len(r.succs) == 0 {
		return nil
	}
	otherwise := r.succs[0]
	if len(r.succs) == 2 {
		branch, taken := &l.out.Code[len(l.out.Code)-1], r.succs[1]
		likelier := r.Odds[0] > r.Odds[1]
		if taken == next || taken.Table != nil || otherwise != next && otherwise.Table == nil && likelier {
			branch.Row, taken, otherwise = l.f.Target.Opposite(branch.Row), otherwise, taken
		}
		branch.Ref.Label = l.labelOf(taken)
	}
	if otherwise == next {
		return nil
	}
	return otherwise
}

func (l *layout) jump(to *run) {
	jump := isa.Instruction{Inst: isa.Inst{Row: l.f.Target.Jump}, Ref: isa.Ref{Label: l.labelOf(to)}}
	jump.Pos = position(l.f.Source.Pos)
	if n := len(l.out.Code); n > 0 {
		jump.Pos = l.out.Code[n-1].Pos
	}
	l.out.Code = append(l.out.Code, jump)
}

// findDispatches marks the short runs in loops that lead straight to a jump table.
// Copied into each arm, the jump is predicted from the arm that came before it.
func (l *layout) findDispatches() {
	for _, table := range l.f.Tables {
		r := &l.runs[table.Block.ID]
		for size := len(r.body); size <= maxCopiedDispatch; size += len(r.body) {
			if len(r.Preds) != 1 {
				r.dispatches = r.Loop != nil
				break
			}
			r = &l.runs[r.Preds[0].ID]
			if len(r.Succs) > 2 {
				break
			}
		}
	}
}
