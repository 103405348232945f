package isa

// This file describes horizontally microcoded machines. Their instructions are
// operations, and a word is a run of them that start in the same cycle:
//
//	ld.d f1, [r1, 0] |      each but the last has the "more" bit set
//	add.d f3, f2, f4 |
//	bnz r2, again
//
// Only the fields that a word uses are stored. docs/microcode.md has the rules.

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"
)

// MaxWord bounds the operations of a word. A unit with this count has no limit.
const MaxWord = 4096

// Microcode describes the words of a machine that has no interlocks.
type Microcode struct {
	// MoreBit is set in each operation of a word but the last. It is zero on a
	// machine that is not microcoded.
	MoreBit int `toml:"more_bit"`
	// JumpTrees lets a branch go to a later jump of its own word.
	JumpTrees bool `toml:"jump_trees"`
	// Compaction may grow a function to this size, in each measure that is not zero.
	StoreOperations int `toml:"store_operations"`
	StoreWords      int `toml:"store_words"`
}

// IsMicrocoded reports whether the machine runs words of several operations.
func (p *Parameters) IsMicrocoded() bool { return p.Microcode.MoreBit != 0 }

func (p *Parameters) moreMask() uint64 { return 1 << p.Microcode.MoreBit &^ 1 }

// A Pool is a set of units. Operations can run together if and only if no pool
// has more of them confined to it than it has units.
type Pool struct {
	Name  string
	Count int
}

// microcodeBounds replace the bounds on what such a machine does not have.
func (t *table) microcodeBounds() []bound {
	return []bound{
		between("microcode.more_bit", t.Microcode.MoreBit, 1, t.WordBits-1),
		between("microcode.store_operations", t.Microcode.StoreOperations, 0, 1<<20),
		between("microcode.store_words", t.Microcode.StoreWords, 0, 1<<20),
		between("processors", t.Processors, 1, 1),
		between("issue.width", t.Issue.Width, 0, 0),
		between("memory.scalar_cache.bytes", t.Memory.ScalarCache.Bytes, 0, 0),
		between("memory.main.latency", t.Memory.Main.Latency, 0, 0),
		between("vector.length", t.Vector.Length, 0, 0),
	}
}

// Limits on a microcoded machine, whose compiler follows every cycle of an operation.
const (
	maxMicroCycles    = 256
	maxMicroUnits     = 8
	maxMicroRegisters = 1024
)

// buildMicrocode checks that the rows can share a word, and finds the pools.
func (m *Machine) buildMicrocode() error {
	if !m.IsMicrocoded() {
		return nil
	}
	if len(m.Units) > maxMicroUnits {
		return m.keyError("units", "a microcoded machine has at most %d kinds", maxMicroUnits)
	}
	for _, c := range m.Classes {
		if c.Kind != ScalarReg {
			return m.keyError("registers."+c.Name+".kind", "a microcoded machine has only scalar registers")
		}
	}
	for _, r := range m.Rows {
		if err := m.checkOperation(r); err != nil {
			return err
		}
		if r.Meaning.Op == Idle {
			m.Idle = r
		}
	}
	if m.Idle == nil {
		return m.keyError("instruction", "a microcoded machine needs a row that means idle()")
	}
	m.findPools()
	return nil
}

func (m *Machine) checkOperation(r *Row) error {
	switch more := m.moreMask(); {
	case r.fixed&more == 0 || r.match&more != 0:
		return m.rowError(r.origin, "encoding", errors.New("uses the bit of microcode.more_bit"))
	case r.Latency < 1 || r.Latency > maxMicroCycles:
		return m.rowError(r.origin, "latency", fmt.Errorf("must be from 1 to %d on a microcoded machine", maxMicroCycles))
	case r.Occupancy > maxMicroCycles:
		return m.rowError(r.origin, "occupancy", fmt.Errorf("must be from 1 to %d on a microcoded machine", maxMicroCycles))
	case r.Meaning.Op == Branch && !r.IsJump():
		return m.rowError(r.origin, "meaning", errors.New("a branch of a microcoded machine goes to a label"))
	case r.Reference() != nil && (r.Reference() != r.Meaning || r.Meaning.Op != Load && r.Meaning.Op != Store):
		return m.rowError(r.origin, "meaning", errors.New("a reference of a microcoded machine is a plain load or store"))
	}
	return nil
}

// findPools takes the sets of units that rows name, and the unions of those that overlap.
func (m *Machine) findPools() {
	var sets []uint
	add := func(set uint) {
		if !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	for _, r := range m.Rows {
		add(r.unitSet())
	}
	for i := 0; i < len(sets); i++ {
		for _, other := range sets[:i] {
			if other&sets[i] != 0 {
				add(other | sets[i])
			}
		}
	}
	slices.SortStableFunc(sets, func(a, b uint) int { return bits.OnesCount(a) - bits.OnesCount(b) })
	for _, set := range sets {
		pool := m.poolOf(set)
		if pool.Count >= MaxWord {
			continue
		}
		for _, r := range m.Rows {
			if r.unitSet()&^set == 0 && r != m.Idle {
				r.Pools = append(r.Pools, len(m.Pools))
			}
		}
		m.Pools = append(m.Pools, pool)
	}
}

func (r *Row) unitSet() (set uint) {
	for _, u := range r.Units {
		set |= 1 << u.Index
	}
	return set
}

func (m *Machine) poolOf(set uint) (pool Pool) {
	var names []string
	for _, u := range m.Units {
		if set>>u.Index&1 != 0 {
			names, pool.Count = append(names, u.Name), pool.Count+u.Count
		}
	}
	pool.Name = strings.Join(names, " or ")
	return pool
}

// Speculated returns the speculative form of a scalar load, or nil if there is
// none. On a microcoded machine it never faults.
func (m *Machine) Speculated(load *Row) *Row { return m.indexed().speculated[load] }

// pairLoads matches each scalar load with the speculative row of the same meaning.
func pairLoads(rows []*Row) map[*Row]*Row {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r *Row) bool { return r.Meaning.Op != Load })
	pairs := map[*Row]*Row{}
	for _, twin := range rows {
		for _, r := range rows {
			if twin.Speculative && r.Dest == twin.Dest && r.Mask == twin.Mask && r.Meaning.Equal(twin.Meaning) &&
				slices.EqualFunc(r.Operands, twin.Operands, func(o, p Operand) bool { return o.Kind() == p.Kind() && o.Bits() <= p.Bits() }) {
				pairs[r] = twin
			}
		}
	}
	return pairs
}

// Transfers reports whether r may send control elsewhere than to the next word.
// Such operations come last in a word.
func (r *Row) Transfers() bool { return r.Meaning.Op >= Service }

// IsJump reports whether r is a branch or a jump to a label. A word has any
// number of those, or one other transfer.
func (r *Row) IsJump() bool {
	return (r.Meaning.Op == Branch || r.Meaning.Op == Jump) && r.Immediate != None && r.Operands[r.Immediate].Relative
}

// CheckAfter returns an error if r cannot come next after another operation of a word.
func (r *Row) CheckAfter(previous *Row) error {
	if previous.Transfers() && !(previous.IsJump() && r.IsJump()) {
		return fmt.Errorf("%s cannot follow %s in a word, which ends with its jumps to labels or with one other transfer", r.Mnemonic, previous.Mnemonic)
	}
	return nil
}

// Reads yields the registers that the operands of an instruction read, but for
// hardwired ones.
func (in *Inst) Reads(yield func(Reg) bool) {
	for i := range in.Row.Operands {
		if r, ok := in.register(i); ok && in.Row.Operands[i].Read && !yield(r) {
			return
		}
	}
}

// Writes returns the register that receives the result of an instruction, if any does.
func (in *Inst) Writes() (Reg, bool) {
	if in.Row.Dest == None {
		return Reg{}, false
	}
	return in.register(in.Row.Dest)
}

func (in *Inst) register(i int) (Reg, bool) {
	r := Reg{in.Row.Operands[i].Class, int(in.Args[i])}
	return r, r.Class != nil && !(r.Class.Hardwired && r.Number == 0)
}

// Words yields each word of f, with the index in f.Code of its first operation.
func (f *Function) Words() iter.Seq2[int, []Instruction] {
	return func(yield func(int, []Instruction) bool) {
		start := 0
		for i := range f.Code {
			if f.Code[i].More && i+1 < len(f.Code) {
				continue
			}
			if !yield(start, f.Code[start:i+1]) {
				return
			}
			start = i + 1
		}
	}
}

// A Pipeline is the modulo schedule of a loop, or its bounds if it has none.
// Times are in cycles for each Iterations iterations of the source.
type Pipeline struct {
	Interval   int // between the starts of iterations; 0 if the loop was not pipelined
	Resource   int // the least interval that the units allow
	Recurrence int // the least interval that the dependences allow
	Iterations int // that were unrolled into one before scheduling
}
