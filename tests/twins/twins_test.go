package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

func TestFortranIsAsFastAsC(t *testing.T) {
	pairs, err := measure(t.Context(), "loops", harness.Configuration{Machine: "x1", Level: weft.O2})
	require.NoError(t, err)
	require.Len(t, pairs, 20)
	for _, p := range pairs {
		assert.LessOrEqual(t, p.ratio(), 1.1, p.name)
	}
}
