package pdgtest

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
)

// RandomCalls are calls of the entry of a module from [Random].
var RandomCalls = []string{"main 0 0 0", "main 7 -3 12345678901", "main -2147483643 2147483646 -6"}

var times = flag.Int("times", 1, "check this many times as many random programs, and go on after a failure")

// faultFinders are seeds whose programs have each shown a fault.
var faultFinders = []uint64{785, 974, 1936, 2917, 6252, 9084, 17372}

// CheckRandom runs [Check] on the modules from those seeds, and from the first n.
func CheckRandom(t *testing.T, n int, config interp.Config, passes ...Pass) {
	t.Helper()
	seeds := slices.Clone(faultFinders)
	for seed := range uint64(n * *times) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { Check(t, Random(seed), config, RandomCalls, passes...) }) && *times == 1 {
			return
		}
	}
}

// Counters stay below 16, so that twice one, plus less than reach, is an element.
const (
	reach    = 3
	elements = 64
)

// variableTypes are the types of a generated function's variables.
var variableTypes = []pdg.Type{pdg.I32, pdg.I32, pdg.I64, pdg.I32, pdg.I64, pdg.F64}

// Random returns a module whose exported main(i32, i32, i64) i64 always ends and
// does nothing undefined. It is what a front end makes of structured code with
// forward jumps: assignments, conditions, switches, counted loops of many shapes
// with breaks, references to exported arrays, and calls of internal functions.
func Random(seed uint64) *pdg.Module {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), m: &pdg.Module{}}
	for i, elem := range []isa.Type{isa.I32, isa.I32, isa.I64, isa.F64, isa.I8} {
		data := &pdg.Data{Size: int64(elements * elem.Size()), Align: 8}
		for range elements {
			bits := uint64(g.IntN(41) - 20)
			if elem.IsFloat() {
				bits = elem.FromFloat(float64(int64(bits)))
			}
			data.Bytes = append(data.Bytes, binary.LittleEndian.AppendUint64(nil, bits)[:elem.Size()]...)
		}
		g.globals = append(g.globals, g.m.Add(&pdg.Symbol{Name: string(rune('a' + i)), Exported: true, Data: data}))
		g.elems = append(g.elems, elem)
	}
	for i := range g.IntN(3) {
		g.helpers = append(g.helpers, g.function(&pdg.Symbol{Name: fmt.Sprint("helper", i)}, 2+g.IntN(5)))
	}
	g.function(&pdg.Symbol{Name: "main", Exported: true}, 4+g.IntN(20))
	return g.m
}

type generator struct {
	*rand.Rand
	m       *pdg.Module
	globals []*pdg.Symbol
	elems   []isa.Type
	helpers []*pdg.Func

	f      *pdg.Func
	arrays []array
	budget int // the statements left
	*list
}

type array struct {
	base *pdg.Value
	elem isa.Type
}

// A list is the state of the loop being written.
type list struct {
	b        *pdg.Builder
	vars     []*pdg.Value
	counters []*pdg.Value // of this loop and those around it
	jumps    []path       // to a later statement of this list
	breaks   []path
}

// A path is a way for control to reach some point, with the variables it brings.
type path struct {
	pred *pdg.Pred
	vars []*pdg.Value
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

// function defines s. An internal one takes the first two arrays as parameters.
func (g *generator) function(s *pdg.Symbol, statements int) *pdg.Func {
	params := slices.Clone(variableTypes[:3])
	if !s.Exported {
		params = append(params, pdg.I64, pdg.I64)
	}
	f := g.m.Define(g.m.Add(s), params, []pdg.Type{pdg.I64})
	g.f, g.budget, g.arrays = f, statements, nil
	for i, global := range g.globals {
		g.arrays = append(g.arrays, array{f.Address(global), g.elems[i]})
		if 3+i < len(f.Params) {
			g.arrays[i].base = f.Params[3+i]
		}
	}
	vars := append(slices.Clone(f.Params[:3]), f.Int(pdg.I32, 1), f.Int(pdg.I64, 2), f.Float(pdg.F64, 3))
	g.list = &list{b: f.Builder(f.Body), vars: vars}
	for g.budget > 0 {
		g.statement()
	}
	g.merge(append(g.jumps, g.here())...)
	sum := g.b.Int(0)
	for _, v := range g.vars {
		if !g.oneIn(4) {
			sum = g.b.Binary(pdg.Add, g.b.Binary(pdg.Mul, sum, g.b.Int(31)), g.b.Op(pdg.Convert, pdg.I64, v))
		}
	}
	g.b.Pred = f.True
	g.b.Emit(pdg.Return, pdg.Void, sum)
	f.Body.Items = g.b.Items
	return f
}

func (g *generator) here() path { return path{g.b.Pred, slices.Clone(g.vars)} }

// under returns the path that goes on from here if cond selects arm.
func (g *generator) under(cond *pdg.Value, arm int) path {
	return path{g.f.Test(g.b.Pred, cond, arm), slices.Clone(g.vars)}
}

// merge goes on from the point where paths meet.
func (g *generator) merge(paths ...path) {
	gates := make([]*pdg.Pred, len(paths))
	for i, p := range paths {
		gates[i] = p.pred
	}
	g.b.Pred, g.vars = g.f.Join(gates...), slices.Clone(paths[0].vars)
	for n, first := range g.vars {
		args := make([]*pdg.Value, len(paths))
		for i, p := range paths {
			args[i] = p.vars[n]
		}
		if slices.ContainsFunc(args, func(v *pdg.Value) bool { return v != first }) {
			g.vars[n] = g.b.Phi(first.Type, slices.Clone(gates), args)
		}
	}
}

func (g *generator) block() {
	for n := 1 + g.IntN(4); n > 0 && g.budget > 0; n-- {
		g.statement()
	}
}

func (g *generator) statement() {
	g.budget--
	if len(g.jumps) > 0 && g.oneIn(2) {
		i := g.IntN(len(g.jumps))
		g.merge(g.here(), g.jumps[i])
		g.jumps = slices.Delete(g.jumps, i, i+1)
	}
	switch kind := g.IntN(20); {
	case kind < 4 && len(g.counters) < 2, kind < 1 && len(g.counters) < 3:
		g.loop()
	case kind < 6:
		g.branch(g.condition())
	case kind < 7:
		choice := g.b.Emit(pdg.Switch, pdg.I32, g.masked(pdg.I32, 3))
		choice.Cases = &pdg.Cases{Arms: 3, List: []pdg.Case{{Value: 0, Arm: 1}, {Value: 1, Arm: 2}, {Value: 3, Arm: 1}}}
		g.branch(choice)
	case kind < 8:
		g.jump(&g.jumps)
	case kind < 9 && len(g.counters) > 0:
		g.jump(&g.breaks)
	case kind < 10 && len(g.helpers) > 0 && len(g.counters) < 2:
		g.vars[2] = g.b.Call(g.f.Address(pick(g, g.helpers...).Symbol), []pdg.Type{pdg.I64},
			g.operand(pdg.I32), g.operand(pdg.I32), g.operand(pdg.I64), g.arrays[g.IntN(2)].base, g.arrays[g.IntN(2)].base)
	case kind < 15:
		a := pick(g, g.arrays...)
		g.b.Store(&pdg.Access{Elem: a.elem}, g.address(a), g.expression(pdg.Holding(a.elem), 2))
	default:
		n := g.IntN(len(g.vars))
		g.vars[n] = g.b.Binary(pick(g, pdg.Add, pdg.Add, pdg.Sub), g.vars[n], g.expression(variableTypes[n], g.IntN(3)))
		if g.oneIn(4) {
			g.vars[n] = g.expression(variableTypes[n], g.IntN(3))
		}
	}
}

func (g *generator) branch(cond *pdg.Value) {
	arms := make([]path, cond.Arms())
	for arm := range arms {
		arms[arm] = g.under(cond, arm)
	}
	for arm := range arms {
		if !arms[arm].pred.IsFalse() && !g.oneIn(3) {
			g.merge(arms[arm])
			g.block()
			arms[arm] = g.here()
		}
	}
	g.merge(arms...)
}

// jump sends some of the control that is here to a list of paths.
func (g *generator) jump(to *[]path) {
	cond := g.condition()
	if stay := g.under(cond, 0); !stay.pred.IsFalse() {
		*to = append(*to, g.under(cond, 1))
		g.merge(stay)
	}
}

// A count is the shape of a loop's counter.
type count struct {
	first, limit *pdg.Value
	step         int64
	test         pdg.Op
	flags        pdg.Flags
}

// count returns a shape that keeps its counter in range. If the test is made
// only after the first iteration, the range holds that iteration.
func (g *generator) count(testsFirst bool) count {
	t := pick(g, pdg.I32, pdg.I32, pdg.I64)
	c := count{step: pick[int64](g, 1, 1, 1, 2, 3), test: pick(g, pdg.Lt, pdg.Lt, pdg.Le, pdg.LtU), flags: pick(g, 0, pdg.NoSignedWrap, pdg.NoSignedWrap)}
	c.first, c.limit = g.f.Int(t, g.Int64N(3)), g.f.Int(t, g.Int64N(12))
	if g.oneIn(4) {
		c.first = g.masked(t, 3)
	}
	switch kind := g.IntN(6); {
	case kind < 3:
		c.limit = g.masked(t, pick[int64](g, 7, 15))
	case kind < 4 && len(g.counters) > 0:
		c.limit = g.b.Op(pdg.Convert, t, pick(g, g.counters...))
	}
	if g.oneIn(5) && testsFirst {
		c.first, c.step, c.test = g.f.Int(t, 0), 1, pdg.Ne
	}
	if g.oneIn(4) {
		c.first, c.limit, c.step = c.limit, c.first, -c.step
		if c.test == pdg.LtU {
			c.test = pdg.Lt
		}
	}
	return c
}

func (g *generator) inRange(c count, i *pdg.Value) *pdg.Value {
	if c.step < 0 {
		return g.b.Binary(c.test, c.limit, i)
	}
	return g.b.Binary(c.test, i, c.limit)
}

func (g *generator) loop() {
	testsFirst := !g.oneIn(4)
	outer, c := g.list, g.count(testsFirst)
	g.list = &list{b: outer.b.Loop()}
	l := g.b.In
	l.Hints.MustProgress = true
	i := g.f.NewCarried(l, c.first)
	g.counters = append(slices.Clip(outer.counters), i)
	carried := map[int]*pdg.Value{}
	for n, v := range outer.vars {
		g.vars = append(g.vars, v)
		if !g.oneIn(3) {
			carried[n] = g.f.NewCarried(l, v)
			g.vars[n] = carried[n]
		}
	}
	leaveUnless := func(cond *pdg.Value) {
		g.breaks = append(g.breaks, g.under(cond, 0))
		g.merge(g.under(cond, 1))
	}
	if testsFirst {
		leaveUnless(g.inRange(c, i))
	}
	g.budget++
	g.block()
	g.merge(append(g.jumps, g.here())...)
	i.Args[1] = g.b.OpWith(c.flags, pdg.Add, i.Type, i, g.f.Int(i.Type, c.step))
	if !testsFirst {
		leaveUnless(g.inRange(c, i.Args[1]))
	}
	for n, v := range carried {
		v.Args[1] = g.vars[n]
	}
	again := g.b.Pred
	g.merge(g.breaks...)
	g.b.While(again)
	for n, v := range g.vars {
		if l.Defines(v) {
			outer.vars[n] = g.f.NewExit(l, v)
		}
	}
	if last := slices.Index(variableTypes, i.Type); g.oneIn(3) {
		outer.vars[last] = g.f.NewExit(l, i)
	}
	g.list = outer
}

func (g *generator) condition() *pdg.Value {
	t := pick(g, pdg.I32, pdg.I32, pdg.I64)
	if len(g.counters) > 0 && g.oneIn(6) {
		i := g.counters[len(g.counters)-1]
		return g.b.Binary(pick(g, pdg.Eq, pdg.Ne, pdg.Lt), i.Args[0], i)
	}
	if g.oneIn(2) {
		return g.b.Binary(pick(g, pdg.Eq, pdg.Ne), g.masked(t, pick[int64](g, 1, 3)), g.f.Int(t, 0))
	}
	return g.b.Binary(pick(g, pdg.Lt, pdg.Le, pdg.LtU), g.expression(t, 1), g.operand(t))
}

func (g *generator) masked(t pdg.Type, mask int64) *pdg.Value {
	return g.b.Binary(pdg.And, g.expression(t, g.IntN(2)), g.f.Int(t, mask))
}

func (g *generator) address(a array) *pdg.Value {
	index := g.b.Int(g.Int64N(elements))
	switch {
	case len(g.counters) > 0 && !g.oneIn(6):
		i := pick(g, g.counters[len(g.counters)-1], pick(g, g.counters...))
		index = g.b.OpWith(pdg.NoSignedWrap, pdg.Mul, i.Type, i, g.f.Int(i.Type, pick[int64](g, 1, 1, 1, 2)))
		index = g.b.OpWith(pick(g, 0, pdg.NoSignedWrap, pdg.NoSignedWrap), pdg.Add, i.Type, index, g.f.Int(i.Type, g.Int64N(reach)))
	case g.oneIn(2):
		index = g.b.Binary(pdg.And, g.operand(pdg.I32), g.f.Int(pdg.I32, elements-1))
	}
	index = g.b.Op(pick(g, pdg.Convert, pdg.Convert, pdg.ConvertU), pdg.I64, index)
	return g.b.Op(pdg.Offset, pdg.I64, a.base, g.b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, index, g.b.Int(int64(a.elem.Size()))))
}

func (g *generator) operand(t pdg.Type) *pdg.Value {
	v := g.f.Int(pdg.I32, g.Int64N(12)-3)
	switch kind := g.IntN(6); {
	case kind < 3:
		v = pick(g, g.vars[:len(g.vars)-1]...)
		if t == pdg.F64 {
			v = g.vars[len(g.vars)-1]
		}
	case kind < 4 && len(g.counters) > 0:
		v = pick(g, g.counters...)
	}
	return g.b.Op(pdg.Convert, t, v)
}

func (g *generator) expression(t pdg.Type, depth int) *pdg.Value {
	switch kind := g.IntN(12); {
	case depth == 0:
		return g.operand(t)
	case kind < 5:
		a := pick(g, g.arrays...)
		return g.b.Op(pdg.Convert, t, g.b.Load(&pdg.Access{Elem: a.elem}, g.address(a)))
	case t == pdg.F64:
		return g.b.Binary(pick(g, pdg.Add, pdg.Sub, pdg.Mul), g.expression(t, depth-1), g.operand(t))
	case kind < 6:
		divisor := g.b.Binary(pdg.Or, g.operand(t), g.f.Int(t, 1))
		return g.b.Binary(pick(g, pdg.Div, pdg.DivU, pdg.Rem, pdg.RemU), g.expression(t, depth-1), divisor)
	case kind < 7:
		return g.b.Op(pdg.Select, t, g.condition(), g.expression(t, depth-1), g.operand(t))
	}
	op := pick(g, pdg.Add, pdg.Add, pdg.Sub, pdg.Mul, pdg.And, pdg.Or, pdg.Xor, pdg.Shl, pdg.Shr, pdg.ShrU, pdg.Min, pdg.Max)
	return g.b.Binary(op, g.expression(t, depth-1), g.expression(t, depth-1))
}
