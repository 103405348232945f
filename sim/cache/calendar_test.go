package cache

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestCalendarTakesTheFirstFreeTicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var c calendar
		c.setCost(1)
		busy := map[int64]bool{}
		for range 20 {
			now, ticks := rapid.Int64Range(0, 1000).Draw(t, "now"), rapid.IntRange(0, 150).Draw(t, "ticks")
			want := now
			for left := ticks; left > 0; want++ {
				if !busy[want] {
					busy[want] = true
					left--
				}
			}
			require.Equal(t, want, c.book(now, ticks))
		}
	})
}
