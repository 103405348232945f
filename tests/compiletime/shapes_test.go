package main

import (
	"os"
	"path/filepath"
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
