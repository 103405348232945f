package sim

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/link"
)

// Each example is the function f, which gets an array in r10 and leaves a result in r2.
// It says what that is with ";; result", and what f takes with ";; cycles" and
// ";; operations". Validation must stop it with each ";; finding", or else agree.
func TestMicrocode(t *testing.T) {
	eachExample(t, "microcode.txtar", func(t *testing.T, e example) {
		object, err := asm.Parse("case.s", []byte(".function global f\n"+e.text+`
			.function global main
				li r10, x
				call f
				li r1, 0
				service
			.data global x align=8
				.i64 5, 7, 0`), e.machine)
		require.NoError(t, err)
		program, err := link.Link("main", object)
		require.NoError(t, err)
		result, fault := Run(t.Context(), program.Bytes(), Options{Detail: true, MaxCycles: 1000})
		validated, finding := Run(t.Context(), program.Bytes(), Options{Detail: true, MaxCycles: 1000, Validate: true})
		if parts := e.keys["fault"]; parts != nil {
			assert.ErrorContains(t, fault, parts[0])
			return
		}
		require.NoError(t, fault)
		assertConsistent(t, e.machine, result.Stats)
		f := result.Stats.Functions["f"]
		for key, got := range map[string]int64{"result": int64(result.Status), "cycles": f.Cycles, "operations": f.Instructions} {
			for _, want := range e.keys[key] {
				assert.Equal(t, want, strconv.FormatInt(got, 10), key)
			}
		}
		for _, part := range e.keys["finding"] {
			assert.ErrorAs(t, finding, new(*Finding))
			assert.ErrorContains(t, finding, part)
		}
		if e.keys["finding"] == nil {
			assert.NoError(t, finding)
			assert.Equal(t, result, validated)
		}
	})
}
