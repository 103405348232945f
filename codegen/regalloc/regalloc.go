// Package regalloc maps virtual registers to physical ones.
//
// The unit of allocation is a piece: a virtual register within some region, at
// first the whole function. Pieces are taken in order of their start. Each gets
// a free register, or evicts pieces whose uses are less dense, or else is split.
//
// A value that is split has its home in a stack slot, or nowhere if it is a
// constant, and its pieces cache it. A function or a loop splits into its inner
// loops and its blocks, and a block at its calls and at the widest gaps between
// uses. A piece loads the value as it begins and stores it, if changed, as it
// ends; so no move is ever needed between two pieces:
//
//	x = ...                 r1 = ...; [x] = r1
//	loop { heavy work }     loop { heavy work }
//	loop { use x }          r7 = [x]; loop { use r7 }
//
// A piece that spans calls takes a callee-saved register or, if the calls are
// rarer than the function's entry, is saved around each of them.
package regalloc

import (
	"container/heap"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

const (
	costSave        = 2 // a store and a load, for a callee-saved register
	costHold        = 3 // the same and a move, and the frame opens no later than that
	costVectorStore = 4 // it brings a sync with it
	maxSavedCalls   = 16
	maxHints        = 8
	// lengthBias keeps short pieces from outweighing all others by shortness alone.
	lengthBias = 24
)

// A piece is a part of the life of a virtual register.
type piece struct {
	virtual  mir.Reg
	ranges   mir.Ranges
	mentions []mir.Mention
	constant *mir.Immediate // what it holds, if that can be made again
	loop     *cfg.Loop      // its region, if that is a loop
	local    bool           // its region lies in one block

	cost    float64 // of leaving it in memory, in instructions
	weight  float64 // the same for each point that it covers
	evicted bool

	reg         mir.Reg
	aroundCalls bool
}

// A file is the registers of one class.
type file struct {
	// Pieces take the temporaries in turn. A vector register is not renamed, so
	// its next writer waits for its last reader; the later that comes the better.
	temporaries []mir.Reg
	next        int
	passing     []mir.Reg // caller-saved too, but best left to arguments
	saved       []mir.Reg // callee-saved and paid for
	unsaved     []mir.Reg
}

type allocator struct {
	*mir.Func
	live   *mir.Liveness
	calls  []mir.Mention // those that clobber, in order
	files  []file        // by class
	taken  []timeline    // by physical register
	latest []mir.Reg     // by virtual register: what a piece of it last got
	pieces []*piece
	queue  pieceQueue
	exits  map[*cfg.Loop][]*cfg.Block
}

// Allocate rewrites f to use only physical registers. It returns the blocks, by
// ID, to which it added loads or stores.
func Allocate(f *mir.Func, verify bool) (touched []bool, err error) {
	a := newAllocator(f)
	before := snapshot(f, verify)
	if err := a.assign(); err != nil {
		return nil, err
	}
	touched = a.rewrite()
	err = before.check(f)
	f.Delete(func(in *mir.Instr) bool { return in.Op == mir.Undefined || in.IsIdleCopy() })
	return touched, err
}

// assign gives each piece a register, or splits it.
func (a *allocator) assign() error {
	whole := a.wholePieces()
	for len(whole) > 0 || len(a.queue) > 0 {
		var p *piece
		if len(a.queue) > 0 && (len(whole) == 0 || a.queue[0].start() <= whole[0].start()) {
			p = heap.Pop(&a.queue).(*piece)
		} else {
			p, whole = whole[0], whole[1:]
		}
		switch {
		case a.place(p):
		case p.isMinimal():
			return fmt.Errorf("machine %s has too few registers of class %s for %s",
				a.Target.Name, a.Class(p.virtual).Name, a.Format(p.mentions[0].Instr))
		default:
			a.split(p)
		}
	}
	return nil
}

func newAllocator(f *mir.Func) *allocator {
	t := f.Target
	a := &allocator{
		Func: f, live: f.Liveness(), files: make([]file, len(t.Classes)),
		taken: make([]timeline, t.NumPhysical), latest: make([]mir.Reg, f.NumRegs()), exits: map[*cfg.Loop][]*cfg.Block{},
	}
	for r := range t.NumPhysical {
		if fixed := a.live.Ranges[r]; len(fixed) > 0 {
			a.taken[r].add(&piece{ranges: fixed, weight: math.Inf(1)})
		}
	}
	for _, c := range t.Classes {
		file := &a.files[c.Index]
		for _, n := range c.Allocatable {
			switch r := t.Reg(c, n); {
			case t.IsCalleeSaved(r) && !f.Source.Is(pdg.CallsSetjmp):
				file.unsaved = append(file.unsaved, r)
			case c.Kind == isa.ScalarReg && slices.Contains(c.Arguments, n):
				file.passing = slices.Insert(file.passing, 0, r)
			default:
				file.temporaries = append(file.temporaries, r)
			}
		}
	}
	for _, b := range f.Blocks {
		for i, in := range f.Code[b.ID] {
			if in.Clobbers() {
				a.calls = append(a.calls, mir.Mention{Instr: in, Block: b, At: a.live.Start[b.ID] + mir.Point(2*i)})
			}
		}
	}
	return a
}

func (a *allocator) wholePieces() []*piece {
	pool := make([]piece, 0, a.NumRegs()-int(a.Target.NumPhysical))
	for r := a.Target.NumPhysical; int(r) < a.NumRegs(); r++ {
		if mentions := a.live.Mentions[r]; len(mentions) > 0 {
			pool = append(pool, piece{virtual: r, ranges: a.live.Ranges[r], mentions: mentions, constant: constantIn(mentions)})
			a.register(&pool[len(pool)-1])
		}
	}
	whole := slices.Clone(a.pieces)
	slices.SortFunc(whole, comparePieces)
	return whole
}

// constantIn returns what a register holds, if its only write is of a constant.
func constantIn(mentions []mir.Mention) *mir.Immediate {
	first := mentions[0].Instr
	if first.Op != mir.Constant || slices.ContainsFunc(mentions[1:], func(m mir.Mention) bool { return m.Write }) {
		return nil
	}
	return &first.Immediate
}

// register weighs a new piece.
func (a *allocator) register(p *piece) {
	a.pieces = append(a.pieces, p)
	for _, m := range p.mentions {
		if m.Read {
			p.cost += m.Block.Freq
		}
		switch {
		case !m.Write || p.constant != nil || m.Instr.Op == mir.Undefined:
		case a.Class(p.virtual).Kind == isa.VectorReg:
			p.cost += float64(costVectorStore * m.Block.Freq)
		default:
			p.cost += m.Block.Freq
		}
	}
	if p.weight = p.cost / float64(p.length()+lengthBias); p.isMinimal() {
		p.cost, p.weight = math.Inf(1), math.Inf(1)
	}
}

func (p *piece) start() mir.Point { return p.ranges[0].From }

func (p *piece) isMinimal() bool { return p.local && len(p.mentions) == 1 }

func (p *piece) length() (n mir.Point) {
	for _, r := range p.ranges {
		n += r.To - r.From
	}
	return n
}

// place finds p a register in the cheapest way, unless splitting it is cheaper.
func (a *allocator) place(p *piece) bool {
	file := &a.files[a.Class(p.virtual).Index]
	calls := a.callsIn(p.ranges, maxSavedCalls+1)
	if len(calls) == 0 {
		return a.takeHint(p, true) || a.takeCallerSaved(p, file) || a.takeAny(p, file.saved) ||
			p.cost > costSave && a.takeUnsaved(p, file) || a.evict(p, file.temporaries, file.passing, file.saved)
	}
	if a.takeHint(p, false) || a.takeAny(p, file.saved) {
		return true
	}
	around := math.Inf(1)
	if len(calls) <= maxSavedCalls {
		around = 0
		for i, call := range calls {
			if around += call.Block.Freq; p.needsStore(calls, i) {
				around += call.Block.Freq
			}
		}
	}
	if min(around, p.cost) > costHold && a.takeUnsaved(p, file) {
		return true
	}
	p.aroundCalls = around < p.cost && (a.takeHint(p, true) || a.takeCallerSaved(p, file))
	return p.aroundCalls || p.cost > costSave && a.takeUnsaved(p, file) || a.evict(p, file.saved)
}

// needsStore reports whether the home of p may be stale at one of the calls that
// it is saved around.
func (p *piece) needsStore(calls []mir.Mention, i int) bool {
	writes := func(mentions []mir.Mention) bool {
		return slices.ContainsFunc(mentions, func(m mir.Mention) bool { return m.Write })
	}
	if p.constant != nil || (p.local || p.loop != nil) && !writes(p.mentions) {
		return false
	}
	return !slices.ContainsFunc(calls[:i], func(earlier mir.Mention) bool {
		return earlier.Block.Precedes(calls[i].Block) && !writes(mentionsIn(p.mentions, earlier.At+2, calls[i].At))
	})
}

// callsIn returns the first few calls that lie within ranges.
func (a *allocator) callsIn(ranges mir.Ranges, most int) (calls []mir.Mention) {
	for _, r := range ranges {
		i := sort.Search(len(a.calls), func(i int) bool { return a.calls[i].At >= r.From })
		for ; i < len(a.calls) && a.calls[i].At+1 < r.To; i++ {
			if calls = append(calls, a.calls[i]); len(calls) == most {
				return calls
			}
		}
	}
	return calls
}

// takeHint tries the registers on the other side of the copies of p.
func (a *allocator) takeHint(p *piece, callerSaved bool) bool {
	class, tried := a.Class(p.virtual), 0
	for _, m := range p.mentions {
		if m.Instr.Op != mir.Copy {
			continue
		}
		r := m.Instr.Def
		if r == p.virtual {
			r = m.Instr.Uses[0]
		}
		if a.IsVirtual(r) {
			r = a.latest[r]
		}
		if r != mir.NoReg && r != a.Target.SP && a.Class(r) == class &&
			(callerSaved || slices.Contains(a.files[class.Index].saved, r)) && a.take(p, r) {
			return true
		}
		if tried++; tried == maxHints {
			break
		}
	}
	return false
}

func (a *allocator) takeCallerSaved(p *piece, file *file) bool {
	for range file.temporaries {
		r := file.temporaries[file.next]
		if file.next = (file.next + 1) % len(file.temporaries); a.take(p, r) {
			return true
		}
	}
	return a.takeAny(p, file.passing)
}

func (a *allocator) takeUnsaved(p *piece, file *file) bool {
	if len(file.unsaved) == 0 || !a.take(p, file.unsaved[0]) {
		return false
	}
	file.saved, file.unsaved = append(file.saved, p.reg), file.unsaved[1:]
	return true
}

func (a *allocator) takeAny(p *piece, regs []mir.Reg) bool {
	return slices.ContainsFunc(regs, func(r mir.Reg) bool { return a.take(p, r) })
}

// take gives p the register r, if that is free.
func (a *allocator) take(p *piece, r mir.Reg) bool {
	for range a.taken[r].conflicts(p) {
		return false
	}
	a.taken[r].add(p)
	p.reg, a.latest[p.virtual] = r, r
	return true
}

// evict takes the register whose heaviest piece is lightest, if p outweighs that.
// A piece that was itself evicted does not retaliate, which bounds the work.
func (a *allocator) evict(p *piece, choices ...[]mir.Reg) bool {
	if p.evicted {
		return false
	}
	best, lightest := mir.NoReg, p.weight
	for _, regs := range choices {
		for _, r := range regs {
			heaviest := 0.0
			for q := range a.taken[r].conflicts(p) {
				if heaviest = max(heaviest, q.weight); heaviest >= lightest {
					break
				}
			}
			if heaviest < lightest {
				best, lightest = r, heaviest
			}
		}
	}
	if best == mir.NoReg {
		return false
	}
	for _, q := range slices.Collect(a.taken[best].conflicts(p)) {
		if q.reg != mir.NoReg {
			a.taken[best].remove(q)
			q.reg, q.evicted, q.aroundCalls = mir.NoReg, true, false
			heap.Push(&a.queue, q)
		}
	}
	return a.take(p, best)
}

func comparePieces(p, q *piece) int {
	if p.start() != q.start() {
		return int(p.start() - q.start())
	}
	return int(p.virtual - q.virtual)
}

// A pieceQueue is a heap, earliest start first.
type pieceQueue []*piece

func (q pieceQueue) Len() int           { return len(q) }
func (q pieceQueue) Less(i, j int) bool { return comparePieces(q[i], q[j]) < 0 }
func (q pieceQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *pieceQueue) Push(p any)        { *q = append(*q, p.(*piece)) }

func (q *pieceQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
