package codegen

// A jmp_buf holds only the stack pointer, the frame pointer and the return
// address: a function that calls setjmp saves all the callee-saved registers in
// its frame, and keeps nothing in them across a call.

import (
	"slices"

	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/pdg"
)

// A jumpHalf is what setjmp or longjmp does beyond what the PDG can say.
type jumpHalf struct {
	result   func(b *pdg.Builder, value *pdg.Value) *pdg.Value
	transfer func(t *target.Target, r, buffer mir.Reg) *mir.Instr
}

var (
	setjmp = &jumpHalf{
		result: func(b *pdg.Builder, _ *pdg.Value) *pdg.Value { return b.F.Int(pdg.I32, 0) },
		transfer: func(t *target.Target, r, buffer mir.Reg) *mir.Instr {
			return mir.NewRow(t.Store(t.Address), mir.NoReg, buffer, r)
		},
	}
	longjmp = &jumpHalf{
		result: func(b *pdg.Builder, value *pdg.Value) *pdg.Value {
			isZero := b.Binary(pdg.Eq, value, b.F.Int(pdg.I32, 0))
			return b.Binary(pdg.Or, value, b.Op(pdg.Convert, pdg.I32, isZero))
		},
		transfer: func(t *target.Target, r, buffer mir.Reg) *mir.Instr { return mir.NewRow(t.Load(t.Address), r, buffer) },
	}
	jumpRoutines = map[string]*jumpHalf{"setjmp": setjmp, "_setjmp": setjmp, "longjmp": longjmp, "_longjmp": longjmp}
)

// jumpRoutine compiles a function that returns its result and the buffer, and
// then has it store or load the three registers just before it returns.
func (g *Generator) jumpRoutine(name string) (*Code, error) {
	half := jumpRoutines[name]
	f := new(pdg.Module).Define(&pdg.Symbol{Name: name}, []pdg.Type{pdg.I64, pdg.I32}, []pdg.Type{pdg.I32, pdg.I64})
	b := f.Builder(f.Body)
	b.Emit(pdg.Return, pdg.Void, half.result(b, f.Params[1]), f.Params[0])
	f.Body.Items = b.Items
	m, err := g.allocated(f, 0)
	if err != nil {
		return nil, err
	}
	m.Frameless = true
	code := &m.Code[len(m.Code)-1]
	buffer := (*code)[len(*code)-1].Call.Args[1]
	for i, r := range []mir.Reg{g.t.SP, g.t.FP, g.t.RA} {
		*code = slices.Insert(*code, len(*code)-1, half.transfer(g.t, r, buffer).With(mir.Immediate{Value: int64(8 * i)}))
	}
	return g.finish(m, 0), nil
}
