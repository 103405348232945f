package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/sim/stats"
)

// A block is the instructions from some address that was jumped to up to the
// next transfer of control. It is decoded when first reached. Blocks may overlap.
type block struct {
	// What the fast loop needs at the end of the block.
	next, taken   *uop       // its successors, where they are fixed and decoded
	predictor     *predictor // if it ends in a branch
	least         int64      // the ticks for which it needs its busiest scalar unit
	flops, useful int64      // of its scalar instructions, and of all
	runs          int64
	takenRuns     int64

	exit       isa.Op  // of its last instruction; Invalid if it runs on
	target     *scalar // of a transfer
	fixed      bool    // the target is a constant
	lastTarget *block  // predicts one that is not
	address    uint64
	end        uint64 // the address after it
	symbol     *exe.Symbol
	activity   *activity
	calls      int64 // that arrived here
	uops       []uop
	sites      []site

	// Of microcode.
	helpers int64             // micro-operations that are no instruction
	flight  flight            // what it leaves unfinished
	jumps   map[uint64]*block // the later jumps of its last word, by address
	finding *Finding          // what its last word would break
}

func (b *block) lastSite() *site { return &b.sites[len(b.sites)-1] }

// A site is an instruction of a block, with the statistics that are not kept in
// its micro-operation.
type site struct {
	address  uint64
	number   int // of the instruction in the text
	inst     isa.Inst
	plan     *plan  // unless it is bound to the fast loop
	size     uint64 // of a bound reference
	isHelper bool   // it serves an instruction, and does not count

	stalls                              stats.Stalls // in ticks
	vectorRuns, elements, active, flops int64
}

// A decoder holds what one processor has decoded.
type decoder struct {
	blocks     []*block // by the number of their first instruction
	decoded    []*block // in order of decoding
	constants  map[uint64]*scalar
	predictors map[uint64]*predictor
}

func newDecoder(s *simulation) decoder {
	return decoder{
		blocks:     make([]*block, len(s.text.Bytes)>>s.wordShift),
		constants:  map[uint64]*scalar{},
		predictors: map[uint64]*predictor{},
	}
}

// longBlock is the length past which a block is cut, so that straight code with
// many entries is not decoded over and over.
const longBlock = 256

// blockAt returns the block that starts at an address.
func (p *processor) blockAt(address uint64) (*block, error) {
	if err := p.checkTarget(address); err != nil {
		return nil, err
	}
	number := (address - p.text.Address) >> p.wordShift
	if p.blocks[number] == nil {
		b, err := p.decode(address)
		if err != nil {
			return nil, err
		}
		p.blocks[number], p.decoded = b, append(p.decoded, b)
	}
	return p.blocks[number], nil
}

func (p *processor) checkTarget(address uint64) error {
	offset := address - p.text.Address
	switch number := offset >> p.wordShift; {
	case address == 0:
		return errors.New("jump through a null pointer")
	case number >= uint64(len(p.blocks)) || number<<p.wordShift != offset:
		return fmt.Errorf("jump to address %#x, which is not an instruction", address)
	}
	return nil
}

func (p *processor) newBlock(address uint64) *block {
	symbol := p.program.SymbolAt(address)
	return &block{address: address, end: address, symbol: symbol, activity: p.activityOf(symbol)}
}

func (p *processor) siteAt(address uint64) (site, error) {
	offset := address - p.text.Address
	inst, ok := p.machine.Decode(p.text.Bytes[offset:])
	if !ok {
		return site{}, fmt.Errorf("execution reaches address %#x, which holds no instruction", address)
	}
	return site{address: address, number: int(offset >> p.wordShift), inst: inst}, nil
}

func (p *processor) decode(address uint64) (*block, error) {
	b := p.newBlock(address)
	for !b.complete() {
		s, err := p.siteAt(b.end)
		if err != nil {
			return nil, err
		}
		b.sites = append(b.sites, s)
		b.end += uint64(p.machine.WordBytes())
	}
	for i := range b.sites {
		p.translate(b, &b.sites[i])
	}
	p.finishBlock(b)
	return b, nil
}

func (p *processor) finishBlock(b *block) {
	b.uops[len(b.uops)-1].last = true
	if p.check != nil || p.tracer != nil || p.options.Observe != nil {
		p.addObservers(b)
	}
	p.summarize(b)
}

// complete reports whether the block can end with the last site so far. Only
// the fast loop ends a block, so a long one is cut after an addition.
func (b *block) complete() bool {
	if len(b.sites) == 0 {
		return false
	}
	row := b.lastSite().inst.Row
	return endsBlock(row.Meaning.Op) || len(b.sites) >= longBlock && isWide(row.Meaning, isa.Add) && !onVectorUnit(row)
}

func endsBlock(op isa.Op) bool { return op.Coordinates() || op >= isa.Service }

func onVectorUnit(row *isa.Row) bool {
	return slices.ContainsFunc(row.Units, func(u *isa.Unit) bool { return u.Vector })
}

// translate appends the micro-operations of an instruction.
func (p *processor) translate(b *block, s *site) {
	row, zero := s.inst.Row, p.constant(0)
	e, dest := row.Meaning, p.destination(s)
	u := uop{latency: int32(p.ticks(row.Latency)), a: zero, b: zero, c: zero, d: &p.sink, site: s, block: b}
	if dest.scalar != nil {
		u.d = dest.scalar
	}
	switch {
	case isa.SyncSV <= e.Op && e.Op <= isa.SyncAll:
		u.kind = lsync
		b.uops = append(b.uops, u)
	case e.Op == isa.Prefetch:
		if bound := u; p.bindAddress(&bound, e.Args[0]) && p.leaf(s, e.Args[1]) != nil { // else it does nothing
			bound.kind, bound.c = prefetch, p.leaf(s, e.Args[1])
			u = bound
		}
		b.uops = append(b.uops, u)
	case e.Op == isa.Idle:
		b.uops = append(b.uops, u)
	case endsBlock(e.Op):
		p.translateExit(b, u, e)
	case onVectorUnit(row):
		u.kind, s.plan = vectorOperation, p.plan(s, e, dest)
		b.uops = append(b.uops, u)
	default:
		p.translateValue(b, u, e, dest)
	}
}

// translateValue appends the micro-operations that give u.d, or a vector dest,
// the value of e.
func (p *processor) translateValue(b *block, u uop, e *isa.Expr, dest operand) {
	if bound := u; p.bind(&bound, e) {
		u.site.size = uint64(e.Type.Size())
		b.uops = append(b.uops, bound)
		return
	}
	u.a = new(scalar)
	if dest.vector == nil {
		dest.scalar = u.a
	}
	u.site.plan = p.plan(u.site, e, dest)
	helper := u
	helper.kind = compute
	b.uops = append(b.uops, helper, u)
}

// translateExit appends a last micro-operation, whose value is the condition of
// a branch, or else the target.
func (p *processor) translateExit(b *block, u uop, e *isa.Expr) {
	b.exit = e.Op
	switch e.Op {
	case isa.Return:
		u.a, b.target = p.link, p.link
		b.uops = append(b.uops, u)
	case isa.Jump, isa.Call, isa.Branch:
		target := e.Args[len(e.Args)-1]
		b.target = p.leaf(u.site, target)
		b.fixed = b.target != nil && b.target == p.constants[b.target.bits]
		if e.Op == isa.Branch {
			p.translateBranch(b, u, e)
			return
		}
		p.translateValue(b, u, target, operand{})
		if !b.fixed {
			b.target = u.d
		}
	default:
		b.uops = append(b.uops, u)
	}
}

func (p *processor) translateBranch(b *block, u uop, e *isa.Expr) {
	address := u.site.address
	if p.predictors[address] == nil {
		p.predictors[address] = new(weaklyNotTaken)
		if b.fixed && b.target.bits <= address {
			*p.predictors[address] = weaklyTaken
		}
	}
	b.predictor = p.predictors[address]
	if b.target != nil {
		p.translateValue(b, u, e.Args[0], operand{})
		return
	}
	// One plan computes both: the target, or zero if the branch is not taken.
	never := &isa.Expr{Kind: isa.ConstExpr}
	p.translateValue(b, u, &isa.Expr{Op: isa.Select, Args: []*isa.Expr{e.Args[0], e.Args[1], never}}, operand{})
	b.target = u.d
}

// destination returns where the value of an instruction goes, if anywhere.
func (p *processor) destination(s *site) operand {
	row := s.inst.Row
	if row.Dest == isa.None {
		return operand{}
	}
	class, number := row.Operands[row.Dest].Class, int(s.inst.Args[row.Dest])
	switch ignored := class.Hardwired && number == 0; {
	case ignored && class.HasLanes():
		return operand{vector: &p.vectorSink}
	case ignored:
		return operand{scalar: &p.sink}
	case class.HasLanes():
		return operand{vector: &p.vectors[class.Index][number]}
	}
	return operand{scalar: &p.scalars[class.Index][number]}
}

// addObservers puts an observe before each micro-operation that validation or
// the trace must see. Validation follows plain arithmetic later, in a batch.
func (p *processor) addObservers(b *block) {
	uops := make([]uop, 0, 2*len(b.uops))
	unseen := 0
	for _, u := range b.uops {
		if u.kind >= load64 || u.last || p.tracer != nil || p.options.Observe != nil || len(uops)-unseen == math.MaxUint8 {
			observer := u
			observer.kind, observer.last, observer.skipped = observe, false, uint8(len(uops)-unseen)
			uops = append(uops, observer)
			unseen = len(uops)
			if u.kind >= load64 {
				unseen++
			}
		}
		uops = append(uops, u)
	}
	b.uops = uops
}

// summarize works out what is the same in every run of a block.
func (p *processor) summarize(b *block) {
	busy := make([]int64, len(p.machine.Units))
	for i := range b.sites {
		s := &b.sites[i]
		row := s.inst.Row
		if p.isUseful(s) {
			b.useful++
		}
		if !row.UsesLength {
			b.flops += int64(row.Flops())
		}
		if onVectorUnit(row) {
			continue
		}
		unit := slices.MinFunc(row.Units, func(x, y *isa.Unit) int { return int(busy[x.Index] - busy[y.Index]) })
		busy[unit.Index] += p.ticks(row.Occupancy)
		b.least = max(b.least, (busy[unit.Index]+int64(unit.Count)-1)/int64(unit.Count))
	}
}

// isUseful reports whether an instruction is neither a move nor a reference to
// a fixed place, in the frame or in memory.
func (p *processor) isUseful(s *site) bool {
	row := s.inst.Row
	reference := row.Reference()
	if reference == nil {
		return !row.IsMove() && row.Meaning.Op != isa.Idle
	}
	varying := reference.Args[0].Find(func(e *isa.Expr) bool {
		if e.Kind != isa.OperandExpr || row.Operands[e.Operand].Class == nil {
			return false
		}
		r := isa.Reg{Class: row.Operands[e.Operand].Class, Number: int(s.inst.Args[e.Operand])}
		return r != p.machine.Convention.StackPointer && !(r.Class.Hardwired && r.Number == 0)
	})
	return varying != nil
}
