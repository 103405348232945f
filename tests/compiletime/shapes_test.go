package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
)

// Each shape, at a small size, agrees with its native build.
func TestShapes(t *testing.T) {
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), s.name+".c")
			require.NoError(t, os.WriteFile(path, []byte(s.source(max(s.size/1000, 20))), 0o666))
			_, _, err := weft.Check(t.Context(), weft.CheckOptions{Options: weft.Options{Debug: weft.Debug{Verify: true}}}, path)
			require.NoError(t, err)
		})
	}
}

// So many loops in a row do without versions for few iterations, and must be right for those too.
func TestCrowdedLoops(t *testing.T) {
	for _, name := range []string{"loops", "pointer-loops"} {
		s, err := shapeNamed(name)
		require.NoError(t, err)
		path := filepath.Join(t.TempDir(), name+".c")
		require.NoError(t, os.WriteFile(path, []byte(strings.Replace(s.source(160), "(200", "(3", 1)), 0o666))
		options := weft.Options{Debug: weft.Debug{Verify: true}}
		_, _, err = weft.Check(t.Context(), weft.CheckOptions{Options: options}, path)
		require.NoError(t, err)
		result, err := weft.Compile(t.Context(), options, weft.File(path))
		require.NoError(t, err)
		require.True(t, slices.ContainsFunc(result.Remarks, func(r weft.Remark) bool { return r.Topic == "versions" }))
	}
}
