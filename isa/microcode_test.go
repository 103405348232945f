package isa

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPools(t *testing.T) {
	for name, want := range map[string][]Pool{
		"ideal":   nil,
		"trace28": {{"multiplier", 4}, {"adder", 4}, {"memory", 8}, {"branch", 4}, {"integer or memory", 16}},
	} {
		m, err := Open(name)
		require.NoError(t, err)
		assert.ElementsMatch(t, want, m.Pools, name)
		assert.Empty(t, m.Idle.Pools, name)
	}
}

func TestOperationsOfMicrocode(t *testing.T) {
	for _, name := range []string{"ideal", "trace28", "fps264"} {
		m, err := Open(name)
		require.NoError(t, err)
		for i, row := range m.Rows {
			in := Inst{Row: row, More: i%2 == 0}
			code, err := m.Encode(nil, in)
			require.NoError(t, err)
			decoded, _ := m.Decode(code)
			assert.Equal(t, in, decoded)
			assert.Equal(t, row.Meaning.Op == Load, m.Speculated(row) != nil, "%v on %s", row, name)
		}
		for _, figure := range m.Figures() {
			assert.NotEqual(t, Unmarked, figure.Status, "%s of %s", figure.Key, name)
		}
	}
}
