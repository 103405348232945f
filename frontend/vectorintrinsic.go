package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/weft/weft/pdg"
)

func addVectorIntrinsics(table ruleTable) {
	table.add("masked.load", "P*v", maskedLoad(byElement))
	table.add("masked.gather", "p*v", maskedLoad(byPointers))
	table.add("masked.expandload", "P*v", maskedLoad(byActiveLane))
	table.add("masked.store", "vP*", maskedStore(byElement))
	table.add("masked.scatter", "vp*", maskedStore(byPointers))
	table.add("masked.compressstore", "vP*", maskedStore(byActiveLane))
	table.add("get.active.lane.mask", "I=", (*function).activeLanes)
	table.add("experimental.cttz.elts", "i", (*function).firstActive)
	table.add("experimental.vector.extract.last.active", "vv*", (*function).lastActive)
	table.add("stepvector experimental.stepvector", "", (*function).stepVector)

	shuffling := func(name, operands string, count int, index func(i, length, argument int) int) {
		table.add("vector."+name+" experimental.vector."+name, operands, func(f *function, c *ir.InstCall) parts {
			t, length := f.vectorType(c.Type()), int(f.vectorType(c.Args[0].Type()).Len)
			argument, _ := intOf(c.Args[len(c.Args)-1])
			indices := make([]int, t.Len)
			for i := range indices {
				indices[i] = index(i, length, int(argument))
			}
			return f.shuffle(t, indices, c.Args[:count]...)
		})
	}
	shuffling("reverse", "v", 1, func(i, n, _ int) int { return n - 1 - i })
	shuffling("splice", "v=I", 2, func(i, n, at int) int { return i + (at+n)%n })
	shuffling("splice.left", "v=I", 2, func(i, _, by int) int { return i + by })
	shuffling("splice.right", "v=I", 2, func(i, n, by int) int { return i + n - by })
	shuffling("extract", "vI", 1, func(i, _, at int) int { return i + at })
	shuffling("interleave2", "v=", 2, func(i, n, _ int) int { return i%2*n + i/2 })

	for name, op := range map[string]pdg.Op{
		"add": pdg.Add, "mul": pdg.Mul, "and": pdg.And, "or": pdg.Or, "xor": pdg.Xor, "smin": pdg.Min, "smax": pdg.Max,
	} {
		table.add("vector.reduce."+name, "i", reducingIntegers(op, false))
	}
	table.add("vector.reduce.fadd", "Ff", accumulatingFloats(pdg.Add))
	table.add("vector.reduce.fmul", "Ff", accumulatingFloats(pdg.Mul))
	for name, op := range map[string]pdg.Op{"min": pdg.Min, "max": pdg.Max} {
		table.add("vector.reduce.u"+name, "i", reducingIntegers(op, true))
		table.add("vector.reduce.f"+name, "f", extremeFloat(op, (*function).extremeNumber))
		table.add("vector.reduce.f"+name+"imum", "f", extremeFloat(op, (*function).extreme))
	}
}

// A combiner is an associative and commutative rule, for lanes and strips alike.
type combiner func(x, y parts) parts

// fold reduces a vector by halves.
func (f *function) fold(t *types.VectorType, x parts, combine combiner) parts {
	strips := f.strips(t)
	pieces := slices.Collect(slices.Chunk(x, len(x)/len(strips)))
	total, rest := pieces[0], parts(nil)
	for i, s := range strips[1:] {
		if s.count == strips[0].count {
			f.work(s)
			total = combine(total, pieces[i+1])
		} else {
			rest = f.foldStrip(pieces[i+1], s.count, combine)
		}
	}
	if total = f.foldStrip(total, strips[0].count, combine); rest != nil {
		return combine(total, rest)
	}
	return total
}

func (f *function) foldStrip(x parts, count int, combine combiner) parts {
	switch {
	case count == 1 && x.hasVector():
		return parts{f.lane(x[0], f.b.Int(0))}
	case count == 1:
		return x
	}
	half := count / 2
	f.work(strip{0, count})
	whole := f.spread(x[0])
	upper := f.from(whole, half)
	f.work(strip{0, half})
	total := f.foldStrip(combine(parts{whole}, parts{upper}), half, combine)
	if count%2 == 1 {
		return combine(total, parts{f.lane(whole, f.b.Int(int64(count-1)))})
	}
	return total
}

// foldSum is fold for a sum. LLVM pads the lanes of a short loop with zeros, which it skips.
func (f *function) foldSum(t *types.VectorType, x parts, combine combiner) parts {
	if v := x[0]; len(x) == 1 && v.Op == pdg.Select && v.Args[0].Op == pdg.MaskFill && v.Args[2] == f.like(v, 0) {
		if count, ok := v.Args[0].Args[0].Int(); ok && count > 0 && uint64(count) < t.Len {
			return f.foldStrip(parts{v.Args[1]}, int(count), combine)
		}
	}
	return f.fold(t, x, combine)
}

// folder returns the way to reduce with op.
func (f *function) folder(op pdg.Op) func(*types.VectorType, parts, combiner) parts {
	if op == pdg.Add {
		return f.foldSum
	}
	return f.fold
}

func reducingIntegers(op pdg.Op, unsigned bool) lowering {
	return func(f *function, c *ir.InstCall) parts {
		t, x := f.vectorType(c.Args[0].Type()), f.value(c.Args[0])
		bits := widthOf(t)
		if bits == 1 && f.isLong(t) {
			return parts{f.reduceMask(op, unsigned, t, x)}
		}
		return f.folder(op)(t, x, func(a, b parts) parts {
			switch x, y := (integer{bits, a}), (integer{bits, b}); {
			case !unsigned:
				return f.arith(op, x, y).limbs
			case op == pdg.Min:
				return f.unsignedMin(x, y).limbs
			default:
				return f.unsignedMax(x, y).limbs
			}
		})
	}
}

// reduceMask reduces a long mask by counting its lanes. As a signed number, true is -1.
func (f *function) reduceMask(op pdg.Op, unsigned bool, t *types.VectorType, x parts) *pdg.Value {
	count := f.b.Int(0)
	for i, s := range f.strips(t) {
		f.work(s)
		count = f.op(pdg.Add, count, f.countLanes(x[i]))
	}
	switch {
	case op == pdg.Add || op == pdg.Xor:
		return f.resize(integer{64, parts{count}}, 1, false).top()
	case op == pdg.Or || op == pdg.Max && unsigned || op == pdg.Min && !unsigned:
		return f.op(pdg.Ne, count, f.b.Int(0))
	}
	return f.op(pdg.Eq, count, f.b.Int(int64(t.Len)))
}

// accumulatingFloats combines a start with each lane, in order unless that is waived.
func accumulatingFloats(op pdg.Op) lowering {
	return func(f *function, c *ir.InstCall) parts {
		t, flags := f.vectorType(c.Args[1].Type()), f.flags(c)
		f.requireLanes(c.Args[1], t, widthOf(c.Args[0].Type()))
		combine := func(x, y parts) parts { return parts{f.opWith(flags, op, x[0], y[0])} }
		total, x := f.value(c.Args[0]), f.value(c.Args[1])
		switch loose := pdg.Reassociate | pdg.NoSignedZeros; flags & loose {
		case loose:
			return combine(total, f.folder(op)(t, x, combine))
		case pdg.Reassociate:
			return combine(total, f.fold(t, x, combine))
		}
		for _, lane := range f.elements(t, x) {
			total = combine(total, lane)
		}
		return total
	}
}

func extremeFloat(op pdg.Op, extreme extremum) lowering {
	return func(f *function, c *ir.InstCall) parts {
		return f.fold(f.vectorType(c.Args[0].Type()), f.value(c.Args[0]), func(x, y parts) parts {
			return parts{extreme(f, f.flags(c), op, x[0], y[0])}
		})
	}
}

// activeLanes returns the mask of the lanes i for which base+i < limit, unsigned.
func (f *function) activeLanes(c *ir.InstCall) parts {
	t := f.vectorType(c.Type())
	base, limit := f.index(c.Args[0]), f.index(c.Args[1])
	count := f.op(pdg.Sub, limit, base)
	if widthOf(c.Args[0].Type()) >= 64 {
		difference := integer{64, parts{f.choose(f.op(pdg.LtU, base, limit), count, f.b.Int(0))}}
		count = f.unsignedMin(difference, f.small(64, int64(t.Len))).top()
	}
	var mask parts
	for _, s := range f.strips(t) {
		if start := f.b.Int(int64(s.start)); f.isLong(t) {
			mask = append(mask, f.firstLanes(f.op(pdg.Sub, count, start)))
		} else {
			mask = append(mask, f.op(pdg.Lt, start, count))
		}
	}
	return mask
}

// firstActive returns the number of the first lane that is not zero, or the length.
func (f *function) firstActive(c *ir.InstCall) parts {
	t := f.vectorType(c.Args[0].Type())
	masks := f.each(t, func(x ...parts) parts {
		return parts{f.compare(enum.IPredNE, integer{widthOf(t), x[0]}, f.small(widthOf(t), 0))}
	}, c.Args[0])
	first := f.b.Int(int64(t.Len))
	for i, s := range slices.Backward(f.strips(t)) {
		found, at := masks[i], f.b.Int(int64(s.start))
		if f.work(s); found.Type.IsVector() {
			lane := f.b.Vector(pdg.MaskFirst, pdg.I64, f.all(), found)
			found, at = f.out.Bool(true), f.op(pdg.Add, lane, at)
			if i < len(masks)-1 {
				found = f.op(pdg.Lt, lane, f.length)
			}
		}
		first = f.choose(found, at, first)
	}
	return f.resize(integer{64, parts{first}}, max(widthOf(c.Type()), 1), false).limbs
}

// lastActive returns the last element that a mask chooses, or a default.
func (f *function) lastActive(c *ir.InstCall) parts {
	t := f.vectorType(c.Args[0].Type())
	f.requireLanes(c.Args[1], t, 1)
	x, masks, result := f.value(c.Args[0]), f.value(c.Args[1]), f.value(c.Args[2])
	if !t.ElemType.Equal(c.Args[2].Type()) {
		f.fail("default of type %v does not go with %v", c.Args[2].Type(), t)
	}
	for i, s := range f.strips(t) {
		if f.work(s); !f.isLong(t) {
			result = f.chooseParts(masks[i], f.element(t, x, i), result)
			continue
		}
		last := f.b.Vector(pdg.MaskLast, pdg.I64, f.all(), f.spread(masks[i]))
		element := f.lane(x[i], f.op(pdg.Max, last, f.b.Int(0)))
		result = parts{f.choose(f.op(pdg.Le, f.b.Int(0), last), element, result[0])}
	}
	return result
}

func (f *function) stepVector(c *ir.InstCall) parts {
	t := f.vectorType(c.Type())
	var lanes parts
	for i := range int64(t.Len) {
		lanes = append(lanes, f.small(widthOf(t), i).limbs...)
	}
	return f.fromLanes(t, lanes)
}
