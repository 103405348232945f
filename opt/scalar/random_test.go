package scalar_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

// The programs here complement those of pdgtest. They are dense in what the rules
// match: chains of operations on few values and extreme constants, tests of those,
// and references of all widths to a few overlapping places.

var edges = []int64{
	0, 0, 1, 1, -1, -1, 2, 3, 4, 5, 7, 8, 10, 14, 16, 24, 31, 32, 63, 127, 128, 255, 256, -2, -8, -7, -128, -256, 1000, 32767, 65535,
	math.MaxInt32, math.MaxInt32 - 1, math.MinInt32, math.MinInt32 + 1, math.MaxUint32, 1 << 32, -1 << 32, math.MaxInt64, math.MinInt64,
}

const (
	lanes     = 4
	placeSize = 24
)

type writer struct {
	*rand.Rand
	f       *pdg.Func
	b       *pdg.Builder
	values  []*pdg.Value // those available
	places  []*pdg.Value
	out     *pdg.Symbol
	vectors bool
	memory  bool
}

func pick[T any](w *writer, choices ...T) T { return choices[w.IntN(len(choices))] }

func (w *writer) oneIn(n int) bool { return w.IntN(n) == 0 }

func denseProgram(seed uint64) *pdg.Module {
	m := &pdg.Module{}
	w := &writer{Rand: rand.New(rand.NewPCG(seed, 1)), vectors: seed%4 == 1, memory: seed%4 >= 2}
	w.out = m.Add(&pdg.Symbol{Name: "out", Exported: true, Data: &pdg.Data{Align: 8}})
	shared := m.Add(&pdg.Symbol{Name: "shared", Exported: true, Data: &pdg.Data{Size: placeSize, Align: 8}})
	m.Add(&pdg.Symbol{Name: "other", Exported: true, Data: &pdg.Data{Size: placeSize, Align: 8}})
	w.f = m.Define(m.Add(&pdg.Symbol{Name: "main", Exported: true}), []pdg.Type{pdg.I32, pdg.I32, pdg.I64, pdg.I64, pdg.I64}, nil)
	w.b, w.values = w.f.Builder(w.f.Body), slices.Clone(w.f.Params[:4])
	slot := w.f.NewSlot(pdg.Frame{Size: placeSize, Align: 8})
	w.places = []*pdg.Value{slot, slot, w.f.Address(shared), w.f.Params[4]}[w.IntN(3):]
	for at := int64(0); at < placeSize; at += 8 {
		w.b.Store(&pdg.Access{Elem: isa.I64}, w.b.Op(pdg.Offset, pdg.I64, slot, w.b.Int(at)), w.f.Params[2])
	}
	if w.vectors {
		for _, x := range w.f.Params[:4] {
			w.values = append(w.values, w.emit(pdg.Add, x.Type, w.b.Vector(pdg.Iota, x.Type.Vector(), w.all(), w.f.Int(x.Type, 1)), x))
		}
	}
	w.block(40, 3)
	w.b.Emit(pdg.Return, pdg.Void)
	w.f.Body.Items = w.b.Items
	return m
}

func (w *writer) all() pdg.Lanes { return w.f.First(w.b.Int(lanes)) }

func (w *writer) emit(op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value {
	if slices.ContainsFunc(args, func(v *pdg.Value) bool { return v.Type.IsVector() }) {
		return w.b.Vector(op, t.Vector(), w.all(), args...)
	}
	return w.b.Emit(op, t, args...)
}

func (w *writer) constant(t pdg.Type) *pdg.Value {
	if t.IsFloat() {
		return w.f.Float(t, pick(w, 0, math.Copysign(0, -1), 1, -1, 2, 0.5, 3, 0.1, math.NaN()))
	}
	return w.f.Int(t, pick(w, edges...))
}

// operand favours the latest values, so that chains are long.
func (w *writer) operand(t pdg.Type) *pdg.Value {
	for _, v := range slices.Backward(w.values) {
		if v.Type.Scalar() == t && w.oneIn(2) {
			return v
		}
	}
	if t == pdg.Bool {
		return w.comparison()
	}
	if t == pdg.I32 {
		return w.emit(pdg.Convert, t, w.f.Params[2])
	}
	return w.emit(pdg.Convert, t, w.f.Params[0])
}

func (w *writer) second(t pdg.Type) *pdg.Value {
	if w.oneIn(2) {
		return w.constant(t)
	}
	return w.operand(t)
}

func (w *writer) number() pdg.Type {
	return pick(w, pdg.I32, pdg.I32, pdg.I32, pdg.I32, pdg.I64, pdg.I64, pdg.I64, pick(w, pdg.F32, pdg.F64))
}

func (w *writer) comparison() *pdg.Value {
	t := w.number()
	op := pick(w, pdg.Eq, pdg.Ne, pdg.Lt, pdg.Lt, pdg.Le)
	if t.IsInt() && w.oneIn(3) {
		op = pick(w, pdg.LtU, pdg.LeU)
	}
	x, y := w.operand(t), w.second(t)
	if guard := w.b.Pred.Cond; guard != nil && guard.Op.IsComparison() && w.oneIn(2) {
		op, x = guard.Op, pick(w, guard.Args...)
		y = w.constant(x.Type)
	}
	if w.oneIn(3) {
		x, y = y, x
	}
	return w.emit(op, pdg.Bool, x, y)
}

func (w *writer) expression() *pdg.Value {
	t := w.number()
	x, y := w.operand(t), w.second(t)
	switch kind := w.IntN(20); {
	case kind < 2:
		return w.comparison()
	case kind < 3:
		return w.emit(pick(w, pdg.And, pdg.Or, pdg.Xor), pdg.Bool, w.emit(pdg.Not, pdg.Bool, w.operand(pdg.Bool)), w.operand(pdg.Bool))
	case kind < 5:
		cond := w.comparison()
		if cond.Args[0].Type.Scalar() == t && !w.oneIn(3) {
			x, y = pick(w, cond.Args[:2]...), pick(w, cond.Args[0], cond.Args[1], w.constant(t), w.emit(pdg.Neg, t, pick(w, cond.Args[:2]...)))
		}
		if w.oneIn(2) {
			x, y = y, x
		}
		return w.emit(pdg.Select, t, cond, x, y)
	case kind < 8:
		if from := pick(w, pdg.I32, pdg.I64, pdg.Bool, w.number()); from != t && (from != pdg.Bool || t.IsInt()) {
			if from.IsInt() && w.oneIn(3) {
				return w.emit(pdg.ConvertU, t, w.operand(from))
			}
			return w.emit(pdg.Convert, t, w.operand(from))
		}
		return w.emit(pick(w, pdg.Neg, pdg.Abs), t, x)
	case t.IsFloat() && w.oneIn(3):
		x = w.second(t)
		return w.emit(pdg.Select, t, w.emit(pdg.Ne, pdg.Bool, y, y), x, w.emit(pick(w, pdg.Min, pdg.Max), t, x, y))
	case t.IsFloat():
		return w.emit(pick(w, pdg.Add, pdg.Sub, pdg.Mul, pdg.Min, pdg.Max), t, x, y)
	case kind < 9:
		return w.emit(pick(w, pdg.Not, pdg.Extend8, pdg.Extend16, pdg.PopCount), t, x)
	case kind < 11:
		if y.Op != pdg.Const || y.IsInt(0) {
			y = w.emit(pdg.Or, t, y, w.f.Int(t, 1))
		}
		return w.emit(pick(w, pdg.Div, pdg.DivU, pdg.Rem, pdg.RemU), t, x, y)
	case w.oneIn(5):
		x, y = y, x
	}
	v := w.emit(pick(w, pdg.Add, pdg.Add, pdg.Sub, pdg.Mul, pdg.And, pdg.And, pdg.Or, pdg.Xor, pdg.Shl, pdg.Shr, pdg.ShrU, pdg.Min, pdg.Max), t, x, y)
	if (v.Op == pdg.Add || v.Op == pdg.Sub || v.Op == pdg.Mul) && w.oneIn(4) {
		v.Flags |= pdg.NoSignedWrap
		w.show(v)
	}
	return v
}

// show stores v where the test compares it.
func (w *writer) show(v *pdg.Value) {
	if v.Type.IsFloat() { // NaNs may differ in their payload
		v = w.emit(pdg.Select, v.Type.Scalar(), w.emit(pdg.Eq, pdg.Bool, v, v), v, w.f.Float(v.Type.Scalar(), 7))
	} else if v.Type.Scalar() == pdg.Bool {
		v = w.emit(pdg.Convert, pdg.I32, v)
	}
	address := w.b.Op(pdg.Offset, pdg.I64, w.f.Address(w.out), w.b.Int(w.out.Data.Size))
	w.out.Data.Size += 8
	access := &pdg.Access{Elem: v.Type.Elem()}
	if access.Elem == isa.I32 {
		access.Elem = pick(w, isa.I32, isa.I32, isa.I32, isa.I16, isa.I8)
	}
	if v.Type.IsVector() {
		w.out.Data.Size += 8 * (lanes - 1)
		w.b.Vector(pdg.Store, pdg.Void, w.all(), address, v).Access = access
	} else {
		w.b.Store(access, address, v)
	}
}

func (w *writer) reference() {
	elem := pick(w, isa.I32, isa.I32, isa.I32, isa.I32, isa.I64, pick(w, isa.I8, isa.I16, isa.F32, isa.F64))
	at := pick[int64](w, 0, 0, 0, 8, 8, 4, w.Int64N(placeSize-7))
	address := w.b.Op(pdg.Offset, pdg.I64, pick(w, w.places...), w.b.Int(at))
	if access := (&pdg.Access{Elem: elem}); w.oneIn(2) {
		x := w.operand(pdg.I32)
		if elem.Size() == 8 {
			x = w.operand(pdg.I64)
		}
		if elem.IsFloat() {
			x = w.emit(pdg.Bitcast, pdg.Type(elem), x)
		}
		w.b.Store(access, address, x)
	} else {
		w.values = append(w.values, w.b.Load(access, address))
		w.show(w.values[len(w.values)-1])
	}
}

func (w *writer) block(length, depth int) {
	for range w.IntN(length) {
		switch kind := w.IntN(16); {
		case kind < 2 && depth > 0 && !w.vectors:
			w.branch(depth)
		case kind < 3 && depth > 0 && !w.vectors:
			w.loop(depth)
		case kind < 11 && w.memory:
			w.reference()
		default:
			if w.values = append(w.values, w.expression()); w.oneIn(2) {
				w.show(w.values[len(w.values)-1])
			}
		}
	}
}

func (w *writer) branch(depth int) {
	outer, known, cond := w.b.Pred, len(w.values), w.operand(pdg.Bool)
	t := pick(w, pdg.Bool, w.number())
	var gates []*pdg.Pred
	var args []*pdg.Value
	for arm := range 2 {
		if w.b.Pred = w.f.Test(outer, cond, arm); !w.b.Pred.IsFalse() {
			w.block(pick(w, 1, 3, 8), depth-1)
			gates, args = append(gates, w.b.Pred), append(args, w.second(t))
		}
		w.values = w.values[:known]
	}
	w.b.Pred = outer
	w.values = append(w.values, w.b.Phi(t, gates, args))
}

func (w *writer) loop(depth int) {
	outer, known := w.b, len(w.values)
	start, limit := w.second(pdg.I32), w.second(pdg.I32)
	w.b = outer.Loop()
	l := w.b.In
	fuel, i := w.f.NewCarried(l, w.f.Int(pdg.I64, w.Int64N(4))), w.f.NewCarried(l, start)
	w.values = append(w.values, fuel, i)
	w.block(8, depth-1)
	fuel.Args[1] = w.emit(pdg.Add, pdg.I64, fuel, w.b.Int(-1))
	i.Args[1] = w.emit(pdg.Add, pdg.I32, i, w.f.Int(pdg.I32, pick[int64](w, 1, 1, -1, 4, math.MaxInt32)))
	i.Args[1].Flags = pick(w, 0, 0, pdg.NoSignedWrap)
	again := w.f.If(w.f.True, w.emit(pdg.Lt, pdg.Bool, w.b.Int(0), fuel))
	w.b.While(w.f.Test(again, w.emit(pick(w, pdg.Lt, pdg.Le, pdg.LtU, pdg.Ne), pdg.Bool, i.Args[1], limit), w.IntN(2)))
	last := w.f.NewExit(l, pick(w, w.values[known:]...))
	w.b, w.values = outer, append(w.values[:known], last)
}

// definedCalls returns calls of m in which nothing overflows that must not.
func definedCalls(m *pdg.Module, seed uint64) []string {
	w := &writer{Rand: rand.New(rand.NewPCG(seed, 2))}
	var calls []string
	for range 6 {
		argument := func() int64 {
			return pick(w, pick(w, edges...), pick(w, edges...)+w.Int64N(3)-1, w.Int64N(9)-4, int64(w.Uint64()))
		}
		call := fmt.Sprintf("main %d %d %d %d %s", int32(argument()), int32(argument()), argument(), argument(), pick(w, "@shared", "@other"))
		outcome, err := pdgtest.Observe(m, interp.Config{}, call)
		if err == nil && !slices.ContainsFunc(outcome.Data["out"], func(w interp.Word) bool { return w.Undefined != 0 }) {
			calls = append(calls, call)
		}
	}
	return calls
}

func TestDensePrograms(t *testing.T) {
	passes, checked := pipeline(t), 0
	for seed := range uint64(2 * *programs) {
		m := denseProgram(seed)
		calls := definedCalls(m, seed)
		checked += len(calls)
		passed := t.Run(fmt.Sprint(seed), func(t *testing.T) {
			pdgtest.Verify(t, m)
			pdgtest.Check(t, m, interp.Config{}, calls, passes...)
		})
		require.True(t, passed)
	}
	require.Greater(t, checked, 6**programs, "too many calls are undefined")
}
