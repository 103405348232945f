package pdg_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/weft/weft/pdg"
)

// Values of different functions may share an ID.
func TestTableAgreesWithMap(t *testing.T) {
	values := make([]*pdg.Value, 300)
	for i := range values {
		values[i] = &pdg.Value{ID: i % 100 * 16}
	}
	rapid.Check(t, func(t *rapid.T) {
		var table pdg.Table[*pdg.Value, int]
		want := map[*pdg.Value]int{}
		for entry, i := range rapid.SliceOfN(rapid.IntRange(0, len(values)-1), 50, 400).Draw(t, "keys") {
			table.Set(values[i], entry)
			want[values[i]] = entry
		}
		got := map[*pdg.Value]int{}
		for _, v := range append(values, nil) {
			if entry, found := table.Lookup(v); found {
				got[v] = entry
			}
		}
		require.Equal(t, want, got)
	})
}
