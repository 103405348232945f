package isa

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTmp(t *testing.T) {
	m, err := Open("x1-ssp", "registers.v.count=8", "vector.length=16", "units.vadd.count=2", "levels.msp.barrier=3", "latency.integer=3")
	require.NoError(t, err)
	t.Log(len(m.Rows), m.PeakFlops(), m.Classes[3], m.Classes[0], *m.Units[5], m.Memory, m.table.Latency)
}

func BenchmarkLoad(b *testing.B) {
	layer, _ := BuiltinLayer("x1")
	b.ReportAllocs()
	for b.Loop() {
		_, err := build([]Layer{layer})
		require.NoError(b, err)
	}
}
