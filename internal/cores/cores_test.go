package cores

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestParallelWorkReportsItsFirstError(t *testing.T) {
	for range 100 {
		err := Each(t.Context(), 50, func(i int) error {
			if i < 20 {
				return nil
			}
			return fmt.Errorf("%d", i)
		})
		require.EqualError(t, err, "20")
	}
}
