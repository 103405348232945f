package regalloc

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/isel"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg/pdgtest"
)

// The call makes the floating values spill, and the constant be made again.
const source = `pdg 1
extern @g
func @f(%n i64, %x f64, %y f64) f64 {
  loop {
    %i = carried i64 %n, %next
    %s = carried f64 %x, %t
    %u = mul f64 %s, 3.0
    %t = sub f64 %u, %y
    %next = add i64 %i, -1
    %more = ne bool %next, 0
  } while %more
  %r = exit f64 %t
  %before = mul f64 %r, 5.0
  call @g
  %after = mul f64 %before, 5.0
  return %after
}
`

// allocated returns a function that is allocated but still has its idle copies.
func allocated(t *testing.T) (*mir.Func, originals) {
	m, err := isa.Open("x1")
	require.NoError(t, err)
	machine, err := target.New(m)
	require.NoError(t, err)
	source := pdgtest.Parse(t, source).Lookup("f").Func
	f, err := isel.Select(machine, source, cfg.New(source))
	require.NoError(t, err)
	require.NoError(t, Coalesce(f, true))
	a := newAllocator(f)
	before := snapshot(f, true)
	require.NoError(t, a.assign())
	a.rewrite()
	return f, before
}

func TestCheckerFindsEachMistake(t *testing.T) {
	f, before := allocated(t)
	require.NoError(t, before.check(f), f)
	var kinds []mir.Op
	for id, code := range f.Code {
		for i, in := range code {
			if in.Call != nil || in.Op == mir.Undefined || in.IsIdleCopy() {
				continue
			}
			right := *in
			if in.Def != mir.NoReg {
				in.Def++
				assert.Error(t, before.check(f), "wrong result: %s\n%v", f.Format(in), f)
				*in = right
			}
			for j, r := range in.Uses {
				if r != mir.NoReg {
					in.Uses[j]++
					assert.Error(t, before.check(f), "wrong operand: %s\n%v", f.Format(in), f)
					*in = right
				}
			}
			if _, existed := before[in]; !existed {
				kinds, f.Code[id] = append(kinds, in.Op), slices.Delete(slices.Clone(code), i, i+1)
				assert.Error(t, before.check(f), "left out: %s\n%v", f.Format(in), f)
				f.Code[id] = code
			}
		}
	}
	assert.Subset(t, kinds, []mir.Op{mir.Spill, mir.Reload, mir.Constant})
}
