package memory

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa/exe"
)

func TestMarginsCanOnlyBeRead(t *testing.T) {
	image := Range{exe.MinAddress, exe.MinAddress + 3*PageSize}
	m, err := New(image, image.Start+PageSize, 2)
	require.NoError(t, err)
	check := func(r Range) {
		before, after := r.Start-exe.Margin, r.End+exe.Margin
		for _, address := range []uint64{before, r.Start - 8, r.End, after - 8} {
			assert.NoError(t, m.Check(address, 8, false))
			assert.Error(t, m.Check(address, 8, true))
			assert.Zero(t, *At[uint64](m.Base(), address))
		}
		assert.True(t, m.Allows(before, after-before, false))
		assert.Error(t, m.Check(before-1, 1, false))
		assert.Error(t, m.Check(after, 1, false))
	}
	for _, r := range []Range{image, m.Heap(), Stack(0), Stack(1)} {
		check(r)
	}
	require.NotZero(t, m.GrowHeap(HeapLimit-exe.Margin-m.Heap().End))
	assert.Zero(t, m.GrowHeap(PageSize))
	check(m.Heap())
	assert.NoError(t, m.Close())
}
