package codegen

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// A largeBody appends n pieces to a function. They work on values, and replace some.
type largeBody func(b *pdg.Builder, r *rand.Rand, values []*pdg.Value, n int)

var wordAccess = &pdg.Access{Elem: isa.I64}

func expressions(b *pdg.Builder, r *rand.Rand, values []*pdg.Value, n int) {
	for range n {
		x, y := &values[r.IntN(len(values))], values[r.IntN(len(values))]
		address := func() *pdg.Value { return b.Binary(pdg.Offset, b.F.Params[0], b.Int(8*r.Int64N(500))) }
		switch r.IntN(8) {
		case 0:
			b.Store(wordAccess, address(), y)
		case 1:
			*x = b.Binary(pdg.Xor, *x, b.Load(wordAccess, address()))
		default:
			*x = b.Binary([]pdg.Op{pdg.Add, pdg.Sub, pdg.Mul}[r.IntN(3)], *x, y)
		}
	}
}

func loops(b *pdg.Builder, r *rand.Rand, values []*pdg.Value, n int) {
	for range n {
		x, y := &values[r.IntN(len(values))], values[r.IntN(len(values))]
		body := b.Loop()
		i, sum := b.F.NewCarried(body.In, b.Int(0)), b.F.NewCarried(body.In, *x)
		element := body.Load(wordAccess, body.Binary(pdg.Offset, b.F.Params[0], body.Binary(pdg.Shl, i, b.Int(3))))
		sum.Args[1] = body.Binary(pdg.Add, sum, body.Binary(pdg.Mul, element, y))
		i.Args[1] = body.Binary(pdg.Add, i, b.Int(1))
		body.While(b.F.If(b.F.True, body.Binary(pdg.Lt, i.Args[1], b.Int(9))))
		*x = b.F.NewExit(body.In, sum.Args[1])
	}
}

func conditions(b *pdg.Builder, r *rand.Rand, values []*pdg.Value, n int) {
	for range n {
		x, y := &values[r.IntN(len(values))], values[r.IntN(len(values))]
		taken := b.F.If(b.F.True, b.Binary(pdg.Lt, *x, y))
		b.Pred = taken
		changed := b.Binary(pdg.Sub, y, *x)
		if r.IntN(8) == 0 {
			changed = b.Call(b.F.Address(b.F.Module.Symbols[0]), []pdg.Type{pdg.I64}, changed)
		}
		b.Pred = b.F.True
		*x = b.Where(taken, changed, *x)
	}
}

var largeBodies = []struct {
	name string
	body largeBody
	size int
}{{"expressions", expressions, 1_000_000}, {"loops", loops, 10_000}, {"conditions", conditions, 10_000}}

// large returns a module whose main has more live values than a machine has registers.
func large(body largeBody, n int) *pdg.Module {
	m := new(pdg.Module)
	identity := m.Define(m.Add(&pdg.Symbol{Name: "identity"}), []pdg.Type{pdg.I64}, []pdg.Type{pdg.I64})
	b := identity.Builder(identity.Body)
	b.Emit(pdg.Return, pdg.Void, identity.Params[0])
	identity.Body.Items = b.Items

	m.Add(&pdg.Symbol{Name: "words", Exported: true, Data: &pdg.Data{Size: 4096, Align: 8, Bytes: []byte("words to begin with")}})
	f := m.Define(m.Add(&pdg.Symbol{Name: "main"}), []pdg.Type{pdg.I64}, []pdg.Type{pdg.I64})
	b = f.Builder(f.Body)
	values := make([]*pdg.Value, 150)
	for i := range values {
		values[i] = b.Load(wordAccess, b.Binary(pdg.Offset, f.Params[0], b.Int(int64(i%20))))
	}
	body(b, rand.New(rand.NewPCG(1, 2)), values, n)
	sum := b.Int(0)
	for _, v := range values {
		sum = b.Binary(pdg.Add, sum, v)
	}
	b.Emit(pdg.Return, pdg.Void, sum)
	f.Body.Items = b.Items
	return m
}

func TestLargeFunctions(t *testing.T) {
	g := generator(t, "x1")
	for _, c := range largeBodies {
		t.Run(c.name, func(t *testing.T) { checkCall(t, g, large(c.body, c.size/100), "main @words") })
	}
}

func BenchmarkLargeFunctions(b *testing.B) {
	g := generator(b, "x1")
	g.options.Verify = false
	for _, c := range largeBodies {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				f := large(c.body, c.size).Lookup("main").Func
				b.StartTimer()
				_, err := g.Compile(f)
				require.NoError(b, err)
			}
		})
	}
}
