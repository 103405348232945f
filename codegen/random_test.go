package codegen

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/pdgtest"
)

var seeds = flag.Uint64("seeds", 40, "the random modules for each machine")

// without returns an SSP that lacks some rows.
func without(t *testing.T, lacks func(*isa.Row) bool) *isa.Machine {
	m, err := isa.Open("x1-ssp")
	require.NoError(t, err)
	m.Rows = slices.DeleteFunc(slices.Clone(m.Rows), lacks)
	return m
}

// sparse returns a generator for an SSP that lacks what package expand can build.
func sparse(t *testing.T) *Generator {
	lacks := []isa.Op{
		isa.Rem, isa.RemU, isa.MulHigh, isa.MulHighU, isa.Neg, isa.Abs, isa.Min, isa.Max, isa.CopySign,
		isa.PopCount, isa.LeadingZeros, isa.Ne, isa.Le, isa.LtU, isa.LeU, isa.Select,
	}
	g, err := New(without(t, func(r *isa.Row) bool {
		return slices.Contains(lacks, r.Meaning.Op) || r.Meaning.Op == isa.Not && r.Meaning.Type != isa.Bool
	}), Options{Verify: true})
	require.NoError(t, err)
	return g
}

func eachSeed(t *testing.T, check func(t *testing.T, g *Generator, seed uint64)) {
	machines := map[string]*Generator{
		"x1": generator(t, "x1"), "cramped": generator(t, "testdata/cramped.toml"), "sparse": sparse(t),
	}
	for name, g := range machines {
		for seed := range *seeds {
			if !t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) { check(t, g, seed) }) {
				return
			}
		}
	}
}

func TestRandomControlFlow(t *testing.T) {
	eachSeed(t, func(t *testing.T, g *Generator, seed uint64) {
		checkCall(t, g, pdgtest.Random(seed), pdgtest.RandomCalls[seed%uint64(len(pdgtest.RandomCalls))])
	})
}

func TestRandomOperations(t *testing.T) {
	eachSeed(t, func(t *testing.T, g *Generator, seed uint64) {
		checkRandom(t, g, seed, (*opGenerator).anything)
	})
}

func TestRandomPipelines(t *testing.T) {
	pipelined := 0
	eachSeed(t, func(t *testing.T, g *Generator, seed uint64) {
		pipelined += len(checkRandom(t, g, seed, (*opGenerator).chain).Remarks)
	})
	require.Greater(t, pipelined, int(*seeds)/4)
}

func checkRandom(t *testing.T, g *Generator, seed uint64, body func(*opGenerator)) (main *pdg.Func) {
	m := randomModule(seed, g.t.Vector.Length, body)
	pdgtest.Verify(t, m)
	checkCall(t, g, m, fmt.Sprint("main ", seed*7%uint64(g.t.Vector.Length+1)))
	return m.Lookup("main").Func
}

// An opGenerator writes every kind of operation on a pool of scalars, vectors and
// masks, all of whose lanes are defined.
type opGenerator struct {
	random *rand.Rand
	*pdg.Builder
	longest int64
	input   *pdg.Value
	helper  *pdg.Value
	pool    []*pdg.Value
}

var numberTypes = []pdg.Type{pdg.I32, pdg.I64, pdg.F32, pdg.F64}

func oneOf[T any](g *opGenerator, choices ...T) T { return choices[g.random.IntN(len(choices))] }

// randomModule returns a module whose main, given a vector length, runs what body
// writes and then stores the pool.
func randomModule(seed uint64, longest int, body func(*opGenerator)) *pdg.Module {
	g := &opGenerator{random: rand.New(rand.NewPCG(seed, 1)), longest: int64(longest)}
	m := new(pdg.Module)
	input := &pdg.Data{Size: 64 * g.longest, Align: 8}
	for range input.Size {
		input.Bytes = append(input.Bytes, byte(g.random.IntN(256)))
	}
	helper := m.Define(m.Add(&pdg.Symbol{Name: "helper"}), nil, nil)
	b := helper.Builder(helper.Body)
	b.Emit(pdg.Return, pdg.Void)
	helper.Body.Items = b.Items

	f := m.Define(m.Add(&pdg.Symbol{Name: "main"}), []pdg.Type{pdg.I64}, nil)
	g.Builder, g.helper = f.Builder(f.Body), f.Address(helper.Symbol)
	g.input = f.Address(m.Add(&pdg.Symbol{Name: "input", Data: input}))
	g.fillPool()
	body(g)
	for _, v := range g.pool {
		g.show(g.output(1), v)
	}
	g.Emit(pdg.SyncAll, pdg.Void)
	g.Emit(pdg.Return, pdg.Void)
	f.Body.Items = g.Items
	return m
}

// fillPool starts the pool with one value of each type.
func (g *opGenerator) fillPool() {
	g.pool = []*pdg.Value{g.Emit(pdg.MaskFill, pdg.Mask, g.F.Params[0]), g.Binary(pdg.Lt, g.F.Params[0], g.Int(9))}
	for _, t := range numberTypes {
		x := g.Op(pdg.Convert, t, g.Load(&pdg.Access{Elem: isa.I16}, g.address()))
		g.pool = append(g.pool, x, g.Vector(pdg.Splat, t.Vector(), g.all(), x))
	}
}

// output returns the address of new exported data with room for n vectors.
func (g *opGenerator) output(n int64) *pdg.Value {
	m := g.F.Module
	data := &pdg.Data{Size: n * 8 * g.longest, Align: 8}
	return g.F.Address(m.Add(&pdg.Symbol{Name: fmt.Sprint("out", len(m.Symbols)), Exported: true, Data: data}))
}

func (g *opGenerator) anything() {
	for range g.random.IntN(12) {
		g.pool = append(g.pool, oneOf(g, g.pool...))
	}
	g.statements(10+g.random.IntN(80), 2)
}

// chain writes a loop whose vector operations wait for each other.
func (g *opGenerator) chain() {
	const mostTrips = 5
	outer, t := g.Builder, oneOf(g, numberTypes...).Vector()
	g.Builder = outer.Loop()
	sum, previous := g.F.NewCarried(g.In, g.pick(t)), g.F.NewCarried(g.In, g.pick(t))
	ahead, offset := g.F.NewCarried(g.In, g.pick(t)), g.F.NewCarried(g.In, g.Int(0))
	g.input = g.Binary(pdg.Offset, g.input, offset)
	g.fillPool()
	ahead.Args[1] = g.vector(t, g.F.First(g.Op(pdg.Max, pdg.I64, g.F.Params[0], g.Int(g.longest))))
	g.pool = append(g.pool, ahead)
	for range 4 + g.random.IntN(12) {
		x := g.vector(t, g.all())
		op := oneOf(g, pdg.Add, pdg.Mul, pdg.Max)
		if t.IsFloat() && g.random.IntN(4) == 0 {
			op = pdg.Div
		}
		g.pool[slices.IndexFunc(g.pool, func(v *pdg.Value) bool { return v.Type == t })] = g.Vector(op, t, g.all(), g.pick(t), x)
	}
	last, on := g.pick(t), g.lanes()
	g.show(g.Binary(pdg.Offset, g.output(mostTrips), offset), g.Vector(pdg.Sub, t, g.all(), last, previous))
	sum.Args[1], previous.Args[1] = g.Vector(pdg.Blend, t, on, sum, g.Vector(pdg.Add, t, on, sum, last)), oneOf(g, last, ahead)
	offset.Args[1] = g.Binary(pdg.Add, offset, g.Int(8*g.longest))
	done := g.Binary(pdg.Eq, offset.Args[1], g.Int(8*g.longest*(1+g.random.Int64N(mostTrips))))
	g.While(g.F.Unless(g.F.True, done))
	g.pool = append(g.pool, sum.Args[1], previous, offset)
	for i, v := range g.pool {
		g.pool[i] = g.F.NewExit(g.In, v)
	}
	g.Builder = outer
}

// show stores v, with one value for every NaN, whose bits depend on the order of
// operands.
func (g *opGenerator) show(address, v *pdg.Value) {
	apply := func(op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value {
		if v.Type.IsVector() {
			return g.Vector(op, t.Vector(), g.all(), args...)
		}
		return g.Emit(op, t, args...)
	}
	switch t := v.Type.Scalar(); {
	case t == pdg.Bool:
		v = apply(pdg.Convert, pdg.I32, v)
	case t.IsFloat():
		v = apply(pdg.Select, t, apply(pdg.Eq, pdg.Bool, v, v), v, g.F.Float(t, 7))
	}
	access := &pdg.Access{Elem: v.Type.Elem()}
	if v.Type.Scalar() == pdg.I32 && g.random.IntN(3) == 0 {
		access.Elem = oneOf(g, isa.I8, isa.I16)
	}
	switch last := g.Int(8 * (g.longest - 1)); {
	case !v.Type.IsVector():
		g.Store(access, address, v)
	case g.random.IntN(2) == 0:
		g.Vector(pdg.Store, pdg.Void, g.all(), address, v).Access = access
	case g.random.IntN(2) == 0:
		g.Vector(pdg.StoreStrided, pdg.Void, g.all(), g.Binary(pdg.Offset, address, last), g.Int(-8), v).Access = access
	default:
		g.Vector(pdg.Scatter, pdg.Void, g.lanes(), address, g.offsets(8), v).Access = access
	}
}

func (g *opGenerator) all() pdg.Lanes { return g.F.First(g.Int(g.longest)) }

func (g *opGenerator) lanes() pdg.Lanes {
	on := g.F.First(oneOf(g, g.F.Params[0], g.F.Params[0], g.Int(g.longest), g.Int(5)))
	if g.random.IntN(2) == 0 {
		on.Mask = g.operand(pdg.Mask)
	}
	return on
}

func (g *opGenerator) address() *pdg.Value {
	return g.Binary(pdg.Offset, g.input, g.Int(oneOf(g, 0, 3, 8, 64, 8*g.longest)))
}

// offsets returns multiples of size that stay within one vector of 8-byte elements.
func (g *opGenerator) offsets(size int64) *pdg.Value {
	t := oneOf(g, pdg.I32, pdg.I64)
	index := g.Vector(pdg.And, t.Vector(), g.all(), g.pick(t.Vector()), g.F.Int(t, g.longest-1))
	if t == pdg.I32 {
		index = g.Vector(pdg.Convert, pdg.I64.Vector(), g.all(), index)
	}
	return g.Vector(pdg.Mul, index.Type, g.all(), index, g.Int(size))
}

func (g *opGenerator) pick(t pdg.Type) *pdg.Value {
	return oneOf(g, slices.DeleteFunc(slices.Clone(g.pool), func(v *pdg.Value) bool { return v.Type != t })...)
}

// operand is like pick, but may give a constant, or a scalar for a vector.
func (g *opGenerator) operand(t pdg.Type) *pdg.Value {
	switch n := g.random.IntN(10); {
	case n == 0 && t.IsFloat():
		return g.F.Float(t.Scalar(), oneOf(g, 0, 1, -2.5, 0.1, 1e30))
	case n <= 1 && !t.IsFloat():
		return g.F.Int(t.Scalar(), oneOf(g, 0, 1, -1, 8, 255, 4097, 1<<31-1, -1<<31, 1<<63-1, -1<<63, g.random.Int64()))
	case n == 2:
		return g.pick(t.Scalar())
	}
	return g.pick(t)
}

func (g *opGenerator) statements(n, depth int) {
	for ; n > 0; n-- {
		i := g.random.IntN(len(g.pool))
		switch old, kind := g.pool[i], g.random.IntN(40); {
		case kind == 0:
			g.Call(g.helper, nil)
		case kind <= 2 && depth > 0:
			g.loop(depth - 1)
		case kind <= 4 && depth > 0:
			g.branch(depth - 1)
		case kind <= 6:
			g.pool[i] = g.pick(old.Type)
		case !old.Type.IsVector():
			g.pool[i] = g.scalar(old.Type)
		case kind == 7:
			g.pool[i] = g.Emit(pdg.Insert, old.Type, old, g.Int(g.random.Int64N(g.longest)), g.operand(old.Type.Scalar()))
		case kind <= 20:
			g.pool[i] = g.vector(old.Type, g.all())
		default:
			on := g.lanes()
			g.pool[i] = g.Vector(pdg.Blend, old.Type, on, old, g.vector(old.Type, oneOf(g, on, g.all())))
		}
	}
}

func (g *opGenerator) loop(depth int) {
	outer := g.Builder
	g.Builder = outer.Loop()
	counter := g.F.NewCarried(g.In, g.Int(0))
	for i, v := range g.pool {
		g.pool[i] = g.F.NewCarried(g.In, v)
	}
	g.statements(1+g.random.IntN(12), depth)
	counter.Args[1] = g.Binary(pdg.Add, counter, g.Int(1))
	g.While(g.F.If(g.F.True, g.Binary(pdg.Lt, counter.Args[1], g.Int(3))))
	for i, v := range g.In.Carried[1:] {
		v.Args[1] = g.pool[i]
		g.pool[i] = g.F.NewExit(g.In, oneOf(g, v, g.pool[i], g.pool[i]))
	}
	g.Builder = outer
}

func (g *opGenerator) branch(depth int) {
	before, outer := slices.Clone(g.pool), g.Pred
	taken := g.F.If(outer, g.Emit(pdg.Lt, pdg.Bool, g.pick(pdg.I32), g.operand(pdg.I32)))
	g.Pred = taken
	g.statements(1+g.random.IntN(6), depth)
	g.Pred = outer
	for i, v := range g.pool {
		if v != before[i] {
			g.pool[i] = g.Phi(v.Type, []*pdg.Pred{outer, taken}, []*pdg.Value{before[i], v})
		}
	}
}

func (g *opGenerator) scalar(t pdg.Type) *pdg.Value {
	switch kind := g.random.IntN(8); {
	case kind == 0 && t == pdg.I64:
		return g.Vector(oneOf(g, pdg.MaskCount, pdg.MaskFirst, pdg.MaskLast), t, g.lanes(), g.pick(pdg.Mask))
	case kind == 1:
		return g.Lane(g.pick(t.Vector()), g.Int(g.random.Int64N(g.longest)))
	case kind == 2 && t == pdg.I32:
		return g.Load(&pdg.Access{Elem: oneOf(g, isa.I8, isa.I16, isa.I32)}, g.address())
	}
	return g.arithmetic(t, g.Emit)
}

func (g *opGenerator) vector(t pdg.Type, on pdg.Lanes) *pdg.Value {
	apply := func(op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value { return g.Vector(op, t, on, args...) }
	access := &pdg.Access{Elem: t.Elem()}
	if t.Scalar() == pdg.I32 {
		access.Elem = oneOf(g, isa.I8, isa.I16, isa.I32)
	}
	var load *pdg.Value
	switch kind := g.random.IntN(16); {
	case kind == 0:
		return apply(pdg.Splat, t, g.operand(t.Scalar()))
	case kind == 1:
		mask := g.pick(pdg.Mask)
		packed := g.Vector(pdg.Compress, t, pdg.Lanes{Mask: mask, Length: g.Int(g.longest)}, g.pick(t))
		return g.Vector(pdg.Blend, t, g.F.First(g.Vector(pdg.MaskCount, pdg.I64, g.all(), mask)), g.pick(t), packed)
	case kind > 6 || t == pdg.Mask || kind <= 3 && !t.IsInt():
		return g.arithmetic(t, apply)
	case kind == 2:
		return apply(pdg.Iota, t, g.operand(t.Scalar()))
	case kind == 3:
		return apply(pdg.Scan, t, g.pick(pdg.Mask), g.operand(t.Scalar()))
	case kind == 4:
		load = apply(pdg.Load, t, g.address())
	case kind == 5:
		load = apply(pdg.LoadStrided, t, g.address(), g.Int(oneOf[int64](g, 0, 4, 8, 24)))
	default:
		load = apply(pdg.Gather, t, g.address(), g.offsets(oneOf[int64](g, 1, 2, 4, 8)))
	}
	load.Access = access
	load.Flags |= oneOf(g, 0, 0, pdg.NoAllocate, pdg.Speculative)
	return load
}

func (g *opGenerator) arithmetic(t pdg.Type, apply func(pdg.Op, pdg.Type, ...*pdg.Value) *pdg.Value) *pdg.Value {
	like := func(elem pdg.Type) pdg.Type {
		if t.IsVector() {
			return elem.Vector()
		}
		return elem
	}
	var op pdg.Op
	switch kind := g.random.IntN(10); {
	case kind == 0:
		return apply(pdg.Select, t, g.operand(like(pdg.Bool)), g.operand(t), g.operand(t))
	case kind <= 5 && t.Scalar() == pdg.Bool:
		from := like(oneOf(g, numberTypes...))
		if op = oneOf(g, pdg.Eq, pdg.Ne, pdg.Lt, pdg.Le); from.IsInt() {
			op = oneOf(g, op, op, pdg.LtU, pdg.LeU)
		}
		return apply(op, t, g.operand(from), g.operand(from))
	case t.Scalar() == pdg.Bool:
		op = oneOf(g, pdg.And, pdg.Or, pdg.Xor, pdg.Not)
	case kind == 1:
		from := oneOf(g, pdg.Bool, pdg.I32, pdg.I64, pdg.F32, pdg.F64)
		if op = pdg.Convert; !from.IsFloat() || !t.IsFloat() {
			op = oneOf(g, op, pdg.ConvertU)
		}
		if from != t.Scalar() {
			return apply(op, t, g.pick(like(from)))
		}
		op = pdg.Neg
	case kind == 2 && t.IsInt():
		divisor := apply(pdg.Or, t, g.operand(t), g.F.Int(t.Scalar(), 1))
		return apply(oneOf(g, pdg.Div, pdg.DivU, pdg.Rem, pdg.RemU), t, g.operand(t), divisor)
	case t.IsInt():
		op = oneOf(g, pdg.Add, pdg.Sub, pdg.Mul, pdg.MulHigh, pdg.MulHighU, pdg.Neg, pdg.Abs, pdg.Min, pdg.Max, pdg.And, pdg.Or,
			pdg.Xor, pdg.Not, pdg.Shl, pdg.Shr, pdg.ShrU, pdg.PopCount, pdg.LeadingZeros, pdg.Extend8, pdg.Extend16)
	case kind == 2:
		return apply(pdg.CopySign, t, g.operand(t), apply(pdg.Convert, t, g.pick(like(pdg.I32))))
	default:
		op = oneOf(g, pdg.Add, pdg.Sub, pdg.Mul, pdg.Div, pdg.Neg, pdg.Abs, pdg.Min, pdg.Max, pdg.Sqrt)
	}
	args := []*pdg.Value{g.operand(t), g.operand(t)}
	return apply(op, t, args[:op.Primitive().Arity()]...)
}
