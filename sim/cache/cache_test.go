package cache

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func small(ways int) *System {
	return New(Config{
		Processors: 2, Private: Shape{Bytes: 128, Ways: 2, Line: 16}, Shared: Shape{Bytes: 4 * ways * 32, Ways: ways, Line: 32},
		Banks: 2, BankTicks: 1, LineTicks: 1, LoadTicks: 1, StoreTicks: 1,
	})
}

func TestSharedCacheIsLeastRecentlyUsed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ways := 1 << rapid.IntRange(0, 2).Draw(t, "ways")
		s, sets, isDirty, moved := small(ways), map[uint64][]uint64{}, map[uint64]bool{}, int64(0)
		for range 100 {
			first, count := rapid.Uint64Range(1, 30).Draw(t, "line"), rapid.Uint64Range(1, 3).Draw(t, "lines")
			access := Access{Write: rapid.Bool().Draw(t, "write"), Bypass: rapid.Bool().Draw(t, "bypass")}
			for line := first; line < first+count; line++ {
				set := sets[line%4]
				at := slices.Index(set, line)
				if at < 0 {
					moved += 32
				}
				switch {
				case at >= 0:
					set = slices.Delete(set, at, at+1)
				case access.Bypass:
					continue
				case len(set) == ways:
					if isDirty[set[0]] {
						moved += 32
					}
					isDirty[set[0]], set = false, set[1:]
				}
				sets[line%4], isDirty[line] = append(set, line), isDirty[line] || access.Write
			}
			s.Contiguous(0, access, first*32, count*32)
			require.Equal(t, moved, s.BytesMoved())
		}
	})
}

func TestPrivateCachesAreCoherent(t *testing.T) {
	s := small(2)
	const address = 80 // the second private line of its shared one
	holds := func(processor int) (readable, writable bool) {
		number, line := s.Private(processor).Guess(address)
		return line.Readable == number, line.Writable == number
	}
	s.Scalar(0, 0, address, true)
	s.Scalar(0, 1, address, false)
	readable, writable := holds(0)
	assert.True(t, readable)
	assert.False(t, writable)

	s.Scalar(0, 0, address, true)
	readable, _ = holds(1)
	assert.False(t, readable)

	s.Contiguous(0, Access{Write: true}, 64, 8)
	readable, _ = holds(0)
	assert.False(t, readable)
}
