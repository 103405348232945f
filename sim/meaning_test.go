package sim

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/exe"
)

// newRows have shapes that no built-in row has.
const newRows = `version = 1
[[instruction]]
syntax = "fma.d {d:s}, {a:s}, {b:s}, {c:s}"
encoding = "R4 op=60"
meaning = "d = fma.f64(a, b, c)"
unit = "float"
latency = "float_add"
[[instruction]]
syntax = "vfma.s {d:v}, {a:v}, {b:s}, {c:v}, {m:m}"
encoding = "V4 op=61"
meaning = "d = fma.f32(a, splat(b), c) if m"
unit = "vmultiply"
latency = "vector_add"
[[instruction]]
syntax = "addm.w {d:a}, [{a:a}], {b:a}"
encoding = "R4 op=60 fn=1"
meaning = "d = add.i32(load.i32(a), mul(b, b))"
unit = "memory"
latency = "multiply"
[[instruction]]
syntax = "vaddm.d {d:v}, [{b:a}], {a:v}, {m:m}"
encoding = "V4 op=61 fn=1"
meaning = "d = add.f64(loadstrided.f64(b, 8), a) if m"
unit = "vload"
latency = "vector_add"
`

// TestEveryRow compares the simulator with a plain walk of each row's meaning.
func TestEveryRow(t *testing.T) {
	m, err := isa.Build(append(isa.BuiltinLayers("x1-ssp"), isa.Layer{Name: "new.toml", Text: newRows}))
	require.NoError(t, err)
	trap := m.RowsNamed("trap")[0]
	const text, data, dataSize, trials = exe.MinAddress, 2 * exe.MinAddress, 4096, 24
	s, err := newSimulation(&exe.Executable{
		Machine: m, Entry: text, Lines: func() ([]exe.Line, error) { return nil, nil },
		Segments: []exe.Segment{
			{Address: text, Size: 8, Bytes: encode(t, m, isa.Inst{Row: trap}, isa.Inst{Row: trap})},
			{Kind: exe.Writable, Address: data, Size: dataSize},
		},
	}, Options{})
	require.NoError(t, err)
	defer s.finish()
	p, random := s.processors[0], rand.New(rand.NewPCG(1, 2))
	for i := range uint64(dataSize) {
		s.memory.Bytes(data+i, 1)[0] = byte(random.Uint32())
	}
	for _, row := range m.Rows {
		if row.Meaning.Op >= isa.SyncSV {
			continue
		}
		for range trials {
			w := walker{p: p, random: random, origin: data, memory: slices.Clone(s.memory.Bytes(data, dataSize))}
			w.choose(row)
			want, ok := w.expect()

			copy(s.text.Bytes, encode(t, m, w.inst))
			p.blocks[0], p.deadline, s.others = nil, math.MaxInt64, math.MaxInt64
			require.NoError(t, p.goTo(nil, text, nil))
			if err := p.takeTurn(); !ok {
				require.ErrorIs(t, err, errDivide, "%v", w.inst)
				continue
			} else {
				require.ErrorIs(t, err, errTrap, "%v", w.inst)
			}
			if row.Dest != isa.None {
				require.Equal(t, want, w.register(row.Dest), "%v", w.inst)
			}
			require.Equal(t, w.memory, s.memory.Bytes(data, dataSize), "%v", w.inst)
		}
	}
}

func encode(t *testing.T, m *isa.Machine, insts ...isa.Inst) (code []byte) {
	for _, inst := range insts {
		var err error
		code, err = m.Encode(code, inst)
		require.NoError(t, err)
	}
	return code
}

// A walker makes up an instruction and its operands, and works out its effect.
type walker struct {
	p      *processor
	random *rand.Rand
	inst   isa.Inst
	origin uint64
	memory []byte
	n      int
	mask   []uint64
	failed bool
}

// register returns a copy of the lanes of an operand, or of its one value.
func (w *walker) register(operand int) []uint64 {
	class, number := w.inst.Row.Operands[operand].Class, w.inst.Args[operand]
	switch {
	case class == nil:
		return []uint64{uint64(number)}
	case class.HasLanes():
		return slices.Clone(w.p.vectors[class.Index][number].lanes)
	}
	return []uint64{w.p.scalars[class.Index][number].bits}
}

func (w *walker) choose(row *isa.Row) {
	w.inst = isa.Inst{Row: row}
	for i, o := range row.Operands {
		switch {
		case o.Class == nil:
			w.inst.Args[i] = w.random.Int64N(32) << o.Shift
		case o.Class.Count == 1:
		case o.Read:
			w.inst.Args[i] = int64(i + 1)
		default: // often one of the sources
			w.inst.Args[i] = 1 + w.random.Int64N(int64(len(row.Operands)))
		}
	}
	w.p.length.bits = uint64(min(w.random.IntN(100), w.p.machine.Vector.Length))
	if row.Mask != isa.None {
		w.fill(row.Mask, func() uint64 { return w.value(isa.Bool) })
		w.inst.Args[row.Mask] *= w.random.Int64N(2)
	}
	w.fillLeaves(row.Meaning, false)
}

// fillLeaves gives the operands of e values, small ones where they make an address.
func (w *walker) fillLeaves(e *isa.Expr, small bool) {
	switch {
	case e.Kind == isa.OperandExpr && small:
		w.fill(e.Operand, func() uint64 { return w.random.Uint64N(25) })
	case e.Kind == isa.OperandExpr:
		w.fill(e.Operand, func() uint64 { return w.value(e.Type) })
	}
	for i, arg := range e.Args {
		w.fillLeaves(arg, small || e.Op.IsMemory() && (i == 0 || i == 1 && e.Vector && e.Type != isa.Bool))
	}
	if e.Op.IsMemory() {
		base := e.Args[0].Find(func(e *isa.Expr) bool { return e.Kind == isa.OperandExpr })
		w.fill(base.Operand, func() uint64 { return w.origin + w.random.Uint64N(64) })
	}
}

func (w *walker) fill(operand int, value func() uint64) {
	switch class, number := w.inst.Row.Operands[operand].Class, w.inst.Args[operand]; {
	case class == nil || class.Kind == isa.LengthReg:
	case class.HasLanes():
		v := &w.p.vectors[class.Index][number]
		*v = w.p.newVector()
		for i := range v.lanes {
			if v.lanes[i] = value(); class.Kind == isa.MaskReg {
				v.lanes[i] &= 1
			}
		}
	default:
		w.p.scalars[class.Index][number].bits = value()
	}
}

func (w *walker) value(t isa.Type) uint64 {
	edges := []float64{0, 1, 0.5, 31, 64, 1 << 31, 1<<31 - 1, 1 << 32, 1 << 63, 1 << 64, 1e-310, math.Inf(1), math.NaN()}
	edge := edges[w.random.IntN(len(edges))] * float64(1-2*w.random.IntN(2))
	switch choice := w.random.IntN(3); {
	case t == isa.Void:
		return w.random.Uint64() * w.random.Uint64N(2)
	case t.IsFloat() && choice == 0:
		return t.FromFloat(edge)
	case t.IsFloat() && choice == 1:
		return t.FromFloat(w.random.NormFloat64() * 100)
	case choice == 0:
		return t.Wrap(1<<w.random.IntN(64) - w.random.Uint64N(3))
	}
	return t.Wrap(w.random.Uint64())
}

// expect returns what the destination must hold afterwards, and false for a division by zero.
func (w *walker) expect() ([]uint64, bool) {
	row := w.inst.Row
	w.n, w.mask = w.p.machine.Vector.Length, w.p.vectors[w.p.machine.ClassOfKind(isa.MaskReg).Index][0].lanes
	if row.UsesLength {
		w.n = int(w.p.length.bits)
	}
	if row.Mask != isa.None {
		w.mask = w.register(row.Mask)
	}
	var dest []uint64
	if row.Dest != isa.None {
		dest = w.register(row.Dest)
	}
	packed := 0
	for i := range w.lanes(row.Meaning) {
		switch {
		case w.mask[i] == 0:
		case row.Meaning.Op == isa.Compress:
			dest[packed] = w.walk(row.Meaning.Args[0], i)
			packed++
		case dest != nil:
			dest[i] = w.walk(row.Meaning, i)
		default:
			w.walk(row.Meaning, i)
		}
	}
	return dest, !w.failed
}

func (w *walker) lanes(e *isa.Expr) int {
	if e.Vector {
		return w.n
	}
	return 1
}

// walk returns lane i of the value of e.
func (w *walker) walk(e *isa.Expr, i int) uint64 {
	switch e.Kind {
	case isa.ConstExpr:
		return uint64(e.Value)
	case isa.OperandExpr:
		lanes := w.register(e.Operand)
		return lanes[i%len(lanes)]
	}
	var args [3]uint64
	for k, arg := range e.Args {
		args[k] = w.walk(arg, i)
	}
	switch {
	case e.Op.IsMemory():
		return w.refer(e, args, i)
	case e.Op.IsLane():
		return w.move(e, args, i)
	}
	x, ok := isa.Eval(e.Op, e.Type, e.From, args[0], args[1], args[2])
	w.failed = w.failed || !ok
	return x
}

func (w *walker) move(e *isa.Expr, args [3]uint64, i int) uint64 {
	length := uint64(w.p.machine.Vector.Length)
	var set []int
	for k := 0; e.Args[0].Type == isa.Bool && k < w.n; k++ {
		if w.walk(e.Args[0], k) != 0 {
			set = append(set, k)
		}
	}
	switch e.Op {
	case isa.StripLength:
		return uint64(min(max(int64(args[0]), 0), int64(length)))
	case isa.Iota:
		return e.Type.Wrap(uint64(i) * args[0])
	case isa.Scan:
		before, _ := slices.BinarySearch(set, i)
		return e.Type.Wrap(uint64(before) * args[1])
	case isa.Extract:
		return w.walk(e.Args[0], int(args[1]%length))
	case isa.Insert:
		return args[2*truth(args[1]%length == uint64(i))]
	case isa.MaskFill:
		return truth(int64(i) < int64(args[0]))
	case isa.MaskCount:
		return uint64(len(set))
	case isa.MaskFirst:
		return uint64(append(set, w.n)[0])
	case isa.MaskLast:
		return uint64(append([]int{-1}, set...)[len(set)])
	}
	return args[0]
}

func (w *walker) refer(e *isa.Expr, args [3]uint64, i int) uint64 {
	address, data := args[0]-w.origin, args[len(e.Args)-1]
	switch {
	case e.Op == isa.LoadStrided || e.Op == isa.StoreStrided:
		address += uint64(i) * args[1]
	case e.Op == isa.Gather || e.Op == isa.Scatter:
		address += args[1]
	case e.Type == isa.Bool:
		b := &w.memory[address+uint64(i/8)]
		if e.Op == isa.Store {
			*b = *b&^(1<<(i%8)) | byte(data)<<(i%8)
		}
		return uint64(*b >> (i % 8) & 1)
	}
	old := max(e.Type, isa.I32).Wrap(binary.LittleEndian.Uint64(w.memory[address:]))
	if e.Op == isa.AtomicAdd {
		data += old
	}
	if writes(e.Op) && (e.Op != isa.CompareSwap || old == args[1]) {
		copy(w.memory[address:], binary.LittleEndian.AppendUint64(nil, data)[:e.Type.Size()])
	}
	return old
}
