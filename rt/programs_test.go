package rt_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
)

// run compiles a C program and returns what it prints, with validation on.
func run(t *testing.T, path string, stdin io.Reader, flags ...string) string {
	compiled, err := weft.Compile(t.Context(), weft.Options{ClangFlags: append(flags, "-w")}, weft.File(path))
	require.NoError(t, err)
	var stdout, stderr strings.Builder
	result, err := weft.Run(t.Context(), compiled.Output, weft.RunOptions{
		Config:   weft.Environment{Args: []string{"test"}, Stdin: stdin, Stdout: &stdout, Stderr: &stderr, Dir: t.TempDir()},
		Validate: true,
	})
	require.NoError(t, err, stderr.String())
	assert.Zero(t, result.Status)
	return stdout.String()
}

// Each .out file is what the program beside it prints natively, with glibc 2.36.
func TestProgramsPrintWhatTheyDoWithGlibc(t *testing.T) {
	flags := map[string][]string{"openmp": {"-fopenmp"}, "override": {"-std=c17"}}
	outputs, err := filepath.Glob("testdata/*.out")
	require.NoError(t, err)
	require.NotEmpty(t, outputs)
	for _, output := range outputs {
		name := strings.TrimSuffix(filepath.Base(output), ".out")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want, err := os.ReadFile(output)
			require.NoError(t, err)
			assert.Equal(t, string(want), run(t, "testdata/"+name+".c", nil, flags[name]...))
		})
	}
}
