package manual_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/manual"
)

func written(t *testing.T, write func(io.Writer, *isa.Machine) error, name string, settings ...string) string {
	m, err := isa.Open(name, settings...)
	require.NoError(t, err)
	var b strings.Builder
	require.NoError(t, write(&b, m))
	return b.String()
}

func TestManual(t *testing.T) {
	text := written(t, manual.Write, "../testdata/fma.toml")
	assert.Contains(t, text, "| `vfma.d d:v, a:v, b:v, c:v, m:m` | `d = fma.f64(a, b, c) if m` | vmultiply | 10 | 1/2 | `11110111mmmcccccdddddaaaaabbbbbb` |")
	assert.Contains(t, text, "| `memory.main.latency` | 160 | assumed | x1 |")
	assert.Contains(t, text, "| `a` | scalar | 64 | bool i32 i64 | a0 | a1..a16 | a1..a8 | a36..a59 | a61 |")
}

func TestShow(t *testing.T) {
	assert.Contains(t, written(t, manual.Show, "x1", "vector.lanes=8"), "\nlanes = 8\n")
}

func TestCheck(t *testing.T) {
	assert.Contains(t, written(t, manual.Check, "x1"), "No vector instruction for: fma.f32 fma.f64.")
	assert.NotContains(t, written(t, manual.Check, "../testdata/fma.toml"), "No ")
}
