package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
)

// Many moves of the planner apply to a matrix multiply, and none may spoil it.
func TestMatrixMultiplyInEveryOrder(t *testing.T) {
	const n = 256
	orders := []string{"ijk", "ikj", "jik", "jki", "kij", "kji"}
	var source, calls strings.Builder
	for _, order := range orders {
		fmt.Fprintf(&source, "__attribute__((noinline)) void %s(int n, double *restrict c, double *restrict a, double *restrict b) {\n", order)
		for _, index := range order {
			fmt.Fprintf(&source, "for (int %c = 0; %[1]c < n; %[1]c++)\n", index)
		}
		source.WriteString("c[i * n + j] += a[i * n + k] * b[k * n + j];\n}\n")
		fmt.Fprintf(&calls, "%s(n, c, a, b);\n", order)
	}
	fmt.Fprintf(&source, "double a[%d], b[%[1]d], c[%[1]d];\nvolatile int n = %d;\nint main(void) {\n%sreturn c[n] != 0;\n}\n", n*n, n, &calls)
	path := filepath.Join(t.TempDir(), "matmul.c")
	require.NoError(t, os.WriteFile(path, []byte(source.String()), 0o666))
	counts := functionCounts(t, path, weft.Options{})
	const peak = 16 // flops a cycle
	for _, order := range orders {
		assert.Greater(t, 2*n*n*n/float64(peak*counts[order].Cycles), 0.95, order)
	}
}
