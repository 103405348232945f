package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/pdg"
)

// This file shuffles vectors. The vector unit can move lanes only toward the
// front, and a trip through memory costs a sync. So where a run of lanes comes
// from evenly spaced lanes of one strip, the move is pushed back through the
// arithmetic that made them, to loads that can simply use another stride.
//
//	x = load a, stride 8
//	y = mul x, c                 x' = load a+504, stride -8
//	z = reverse y                z  = mul x', c

func (f *function) shuffleVector(inst *ir.InstShuffleVector) parts {
	t := f.vectorType(inst.Type())
	indices := make([]int, t.Len)
	for i := range indices {
		lane := inst.Mask
		if mask, ok := lane.(*constant.Vector); ok {
			lane = mask.Elems[i]
		}
		n, ok := intOf(lane)
		if indices[i] = int(n); !ok {
			indices[i] = -1
		}
	}
	return f.shuffle(t, indices, inst.X, inst.Y)
}

// A source is the lane of a strip that a lane of a shuffle takes.
type source struct {
	strip       *pdg.Value // nil for an undefined lane
	lane, count int        // count is the length of the strip
}

// shuffle returns a t whose lane i is lane indices[i] of the operands laid end
// to end, or undefined if there is no such lane.
func (f *function) shuffle(t *types.VectorType, indices []int, operands ...value.Value) parts {
	var sources [][]source // of each lane, for each limb
	for _, operand := range operands {
		x, strips := f.value(operand), f.strips(f.vectorType(operand.Type()))
		for i, limbs := range slices.Collect(slices.Chunk(x, len(x)/len(strips))) {
			for lane := range strips[i].count {
				var of []source
				for _, limb := range limbs {
					of = append(of, source{limb, lane, strips[i].count})
				}
				sources = append(sources, of)
			}
		}
	}
	var picks []source
	undefined := f.undefined(t.ElemType)
	for _, i := range indices {
		if i >= 0 && i < len(sources) {
			picks = append(picks, sources[i]...)
		} else {
			picks = append(picks, make([]source, len(undefined))...)
		}
	}
	var result parts
	if !f.isLong(t) {
		for i, p := range picks {
			if result = append(result, undefined[i%len(undefined)]); p.strip != nil {
				result[i] = f.lane(p.strip, f.b.Int(int64(p.lane)))
			}
		}
		return result
	}
	for _, s := range f.strips(t) {
		result = append(result, f.shuffleStrip(picks[s.start:s.start+s.count], undefined[0]))
	}
	return result
}

// A move gives lanes low up to high the lanes first + i*step of x, where i is
// the lane's own number.
type move struct {
	x           *pdg.Value
	first, step int
	low, high   int
}

// runs divides picks into the fewest moves, from the left.
func runs(picks []source) []move {
	var moves []move
	var previous int // the last lane that the last move takes for sure
	for i, p := range picks {
		if p.strip == nil || p.strip.Op == pdg.Undef {
			continue
		}
		if !p.strip.Type.IsVector() {
			p.lane = 0
		}
		if n := len(moves) - 1; n >= 0 && moves[n].x == p.strip {
			m := &moves[n]
			if m.high == m.low+1 {
				m.step = (p.lane - previous) / (i - m.low)
			}
			if previous+(i-m.high+1)*m.step == p.lane {
				m.first, m.high, previous = p.lane-i*m.step, i+1, p.lane
				continue
			}
			m.first = previous - (m.high-1)*m.step
		}
		moves, previous = append(moves, move{p.strip, p.lane, 0, i, i + 1}), p.lane
	}
	return moves
}

// maxRuns limits the moves that are blended rather than gathered from memory.
const maxRuns = 4

func (f *function) shuffleStrip(picks []source, undefined *pdg.Value) *pdg.Value {
	whole := strip{0, len(picks)}
	moves := runs(picks)
	if len(moves) > maxRuns && slices.ContainsFunc(moves, func(m move) bool { return m.x.Type.IsVector() }) {
		return f.gatherLanes(picks, undefined.Type)
	}
	result := undefined
	for i, m := range moves {
		x := f.moved(m, picks[m.low].count)
		switch f.work(whole); {
		case i == 0:
			result = x
		case m.high == m.low+1:
			result = f.withLane(result, f.b.Int(int64(m.low)), x)
		case moves[0].high == 1 && i == 1:
			result = f.withLane(x, f.b.Int(0), result)
		default:
			result = f.choose(f.firstLanes(f.b.Int(int64(m.low))), result, x)
		}
	}
	return result
}

// maxPushed limits the operations that one move may repeat.
const maxPushed = 12

// moved carries out a move from a strip of count lanes.
func (f *function) moved(m move, count int) *pdg.Value {
	switch budget := maxPushed; {
	case m.step == 0:
		return f.lane(m.x, f.b.Int(int64(m.first)))
	case m.step == 1 && m.first == 0:
		return m.x
	case m.step == 1 && m.first > 0 && m.x.Type != pdg.Mask:
		f.work(strip{0, count})
		return f.from(m.x, m.first)
	case f.canPush(m, &budget):
		return f.push(m)
	}
	buffer, t := f.newSlot(8*int64(count), 8), spillable(m.x.Type)
	f.spillStrip(buffer, source{m.x, 0, count})
	f.work(strip{0, m.high})
	x := f.loadStrip(reference{address: f.offset(buffer, 8*int64(m.first))}, t.Elem(), f.b.Int(8*int64(m.step)), f.under(f.notBefore(m.low)))
	return f.remember(m, f.unspill(x, m.x.Type))
}

func (m move) of(x *pdg.Value) move {
	m.x = x
	return m
}

// remember notes the result of a move, and that a reversal undoes itself.
func (f *function) remember(m move, result *pdg.Value) *pdg.Value {
	if f.moves == nil {
		f.moves = map[move]*pdg.Value{}
	}
	if f.moves[m] = result; m.step == -1 && m.low == 0 && m.first == m.high-1 {
		f.moves[m.of(result)] = m.x
	}
	return result
}

func (f *function) canPush(m move, budget *int) bool {
	x := m.x
	if !x.Type.IsVector() || f.moves[m] != nil || x.Op == pdg.Iota || x.Op == pdg.MaskFill || x.Op == pdg.Splat {
		return true
	}
	switch *budget--; {
	case *budget < 0:
		return false
	case x.Op == pdg.LoadStrided || x.Op == pdg.Gather:
		if farthest := m.first + max(m.low*m.step, (m.high-1)*m.step); uint64(farthest) >= x.Lanes().Length.Bits || !f.canReload(x) {
			return false
		}
	case !x.Op.IsArithmetic() || !x.CanSpeculate():
		return false
	}
	return !slices.ContainsFunc(x.Args, func(arg *pdg.Value) bool { return !f.canPush(m.of(arg), budget) })
}

// maxReloadDistance limits how far back canReload looks.
const maxReloadDistance = 256

// canReload reports whether memory is still as an earlier load saw it.
func (f *function) canReload(load *pdg.Value) bool {
	for _, v := range slices.Backward(f.b.Items[max(0, len(f.b.Items)-maxReloadDistance):]) {
		if v == load {
			return !load.Has(pdg.Volatile)
		}
		if !v.Op.IsPure() && !v.Op.IsLoad() {
			break
		}
	}
	return false
}

func (f *function) push(m move) *pdg.Value {
	x := m.x
	switch f.work(strip{0, m.high}); {
	case !x.Type.IsVector():
		return x
	case f.moves[m] != nil:
		return f.moves[m]
	case x.Op == pdg.Splat:
		return x.Args[0]
	case x.Op == pdg.Iota:
		return f.remember(m, f.op(pdg.Mul, f.ramp(f.like(x, int64(m.first)), int64(m.step)), x.Args[0]))
	case x.Op == pdg.MaskFill:
		return f.remember(m, f.movedPrefix(m, x.Args[0]))
	}
	args := make(parts, len(x.Args)-1)
	for i := range args {
		args[i] = f.push(m.of(x.Args[i]))
	}
	args, mask := args[:len(args)-1], args[len(args)-1]
	if x.Op.IsArithmetic() {
		return f.remember(m, f.emit(x.Flags&pdg.Permissions, x.Op, x.Type, args...))
	}
	r, spacing := reference{address: args[0]}, args[1]
	if x.Op == pdg.LoadStrided {
		r.address = f.op(pdg.Offset, r.address, f.op(pdg.Mul, spacing, f.b.Int(int64(m.first))))
		spacing = f.op(pdg.Mul, spacing, f.b.Int(int64(m.step)))
	} else {
		spacing = f.spread(spacing)
	}
	v := f.loadStrip(r, x.Access.Elem, spacing, f.under(f.op(pdg.And, mask, f.notBefore(m.low))))
	v.Access = x.Access
	return f.remember(m, v)
}

// movedPrefix moves the mask of the first count lanes.
func (f *function) movedPrefix(m move, count *pdg.Value) *pdg.Value {
	count = f.op(pdg.Max, count, f.b.Int(0))
	switch m.step {
	case 1:
		return f.firstLanes(f.op(pdg.Sub, f.op(pdg.Min, count, f.b.Int(int64(f.VectorLength))), f.b.Int(int64(m.first))))
	case -1:
		return f.op(pdg.Not, f.firstLanes(f.op(pdg.Sub, f.b.Int(int64(m.first+1)), count)))
	}
	return f.op(pdg.Lt, f.ramp(f.b.Int(int64(m.first)), int64(m.step)), count)
}

func (f *function) notBefore(lane int) *pdg.Value {
	if lane == 0 {
		return f.out.Bool(true)
	}
	return f.op(pdg.Not, f.firstLanes(f.b.Int(int64(lane))))
}

// spillable returns the scalar type in which the lanes of a t go through memory.
func spillable(t pdg.Type) pdg.Type {
	if t.Scalar() == pdg.Bool {
		return pdg.I32
	}
	return t.Scalar()
}

// spillStrip stores a strip, 8 bytes a lane.
func (f *function) spillStrip(address *pdg.Value, s source) {
	t := spillable(s.strip.Type)
	f.work(strip{0, s.count})
	f.storeStrip(reference{address: address}, t.Elem(), f.b.Int(8), f.convert(pdg.Convert, t, s.strip), f.all())
}

func (f *function) unspill(x *pdg.Value, t pdg.Type) *pdg.Value {
	if t.Scalar() == pdg.Bool {
		return f.op(pdg.Ne, x, f.like(x, 0))
	}
	return x
}

// gatherLanes does any shuffle, through memory.
func (f *function) gatherLanes(picks []source, t pdg.Type) *pdg.Value {
	buffer, size := f.newSlot(0, 8), int64(0)
	starts := map[*pdg.Value]int64{}
	offsets := make(parts, len(picks))
	for i, p := range picks {
		if offsets[i] = f.b.Int(0); p.strip == nil {
			continue
		}
		if !p.strip.Type.IsVector() {
			p.lane, p.count = 0, 1
		}
		if _, ok := starts[p.strip]; !ok {
			f.spillStrip(f.offset(buffer, size), p)
			starts[p.strip], size = size, size+8*int64(p.count)
		}
		offsets[i] = f.b.Int(starts[p.strip] + 8*int64(p.lane))
	}
	buffer.Frame.Size = size
	f.work(strip{0, len(picks)})
	return f.unspill(f.loadStrip(reference{address: buffer}, spillable(t).Elem(), f.spread(f.pack(offsets)), f.all()), t)
}
