package sim

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/link"
)

// clusterProgram wraps a text for Cedar. The vector length is the longest, a9 is the
// processor's number, and a10, a11 and a12 are arrays: in the first cluster, in global
// memory, and with 4096 bytes in each cluster. A processor ends at the label done.
const clusterProgram = `.function global main
	li a9, 32
	setvl vl, a9
	ce a9
	lui a10, %%hi(own)
	add.l a10, a10, %%lo(own)
	lui a11, %%hi(shared)
	add.l a11, a11, %%lo(shared)
	lui a12, %%hi(parts)
	add.l a12, a12, %%lo(parts)
%s
done:
	barrier
	li a0, 0
	li a1, 0
	li a2, 0
	service
.data global own align=4096
	.zero 8388608
.data global shared align=4096 place=global
	.zero 65536
.data global parts align=4096 place=4096
	.zero 16384
`

func (e example) runOnClusters(t *testing.T, text string) (int64, error) {
	object, err := asm.Parse("case.s", fmt.Appendf(nil, clusterProgram, text), e.machine)
	require.NoError(t, err)
	program, err := link.Link("main", object)
	require.NoError(t, err)
	result, err := Run(t.Context(), program.Bytes(), Options{Validate: true, Detail: true, MaxCycles: 10_000_000})
	require.NotNil(t, result)
	assert.Equal(t, result.Stats.Cycles*int64(e.machine.Processors), result.Stats.Stalls.Total())
	return result.Stats.Cycles, err
}

func TestClusterTiming(t *testing.T) {
	const trips = 256
	eachExample(t, "cluster_timing.txtar", func(t *testing.T, e example) {
		cycles := func(trips int) float64 {
			n, err := e.runOnClusters(t, fmt.Sprintf("li a8, %d\n%s\nadd.l a8, a8, -1\nbnz a8, loop", trips, e.text))
			require.NoError(t, err)
			return float64(n)
		}
		want, err := strconv.ParseFloat(e.keys["cycles"][0], 64)
		require.NoError(t, err)
		assert.InEpsilon(t, want, (cycles(2*trips)-cycles(trips))/trips, 0.01)
	})
}

func TestClusterValidation(t *testing.T) {
	eachExample(t, "cluster_validation.txtar", func(t *testing.T, e example) {
		_, err := e.runOnClusters(t, e.text)
		if want := strings.Join(e.keys["error"], ""); want == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, want)
		}
	})
}
