package rt_test

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/tests/harness"
)

// Each .out file is what the program beside it prints with flang's own runtime.
func TestFortranProgramsPrintWhatTheyDoNatively(t *testing.T) {
	programs, err := harness.Programs("testdata/fortran")
	require.NoError(t, err)
	for _, p := range programs {
		t.Run(p.Name(), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			assert.NoError(t, p.Expect(run(t, p.Path, nil)))

			executable, err := p.Native(t.Context(), folder, "-O1")
			require.NoError(t, err)
			native := exec.CommandContext(t.Context(), executable)
			native.Dir = folder
			output, err := native.Output()
			require.NoError(t, err)
			assert.NoError(t, p.Expect(string(output)), "the native run")
		})
	}
}
