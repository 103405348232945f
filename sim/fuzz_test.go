package sim

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
)

// FuzzInstructions runs straight code of any rows on a few registers. However
// it stops, the simulator must not, and its statistics must add up.
func FuzzInstructions(f *testing.F) {
	m := open(f, "x1")
	for seed := range uint64(100) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		random := rand.New(rand.NewPCG(seed, 0))
		var text strings.Builder
		for range 60 {
			if row := m.Rows[random.IntN(len(m.Rows))]; row.Meaning.Op <= isa.Processor {
				text.WriteString(randomInst(random, row).String() + "\n")
			}
		}
		options := Options{Detail: true, Validate: seed%2 == 0}
		if seed%3 == 0 {
			options.Profile, options.Trace = new(bytes.Buffer), new(bytes.Buffer)
		}
		result, _ := Run(t.Context(), assemble(t, m, text.String()), options)
		require.NotNil(t, result)
		assertConsistent(t, m, result.Stats)
	})
}

func randomInst(random *rand.Rand, row *isa.Row) isa.Inst {
	inst := isa.Inst{Row: row}
	for i, o := range row.Operands {
		if inst.Args[i] = random.Int64N(4) << o.Shift; !o.Fits(inst.Args[i]) {
			inst.Args[i] = 0
		}
	}
	if e := row.Reference(); e != nil { // a10 is mapped, so that most runs go on
		inst.Args[e.Find(func(e *isa.Expr) bool { return e.Kind == isa.OperandExpr }).Operand] = 10
	}
	return inst
}
