package schedule_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
)

const header = `weft schedule 1

nest 2 of "solve.1" source abcdefghijkl
  parameters n, m
  statement S1(-i)
  statement S2(-i, j)
`

const sample = header + `  for S1: -i, S2: -2*i + j - n + 3 [tile 16, wavefront, novector]
    for S1: 0, S2: j [unroll 4, vector, stream]
      S1
      S2
`

func TestFilesReadBack(t *testing.T) {
	edited := "\ufeff" + strings.ReplaceAll(strings.Replace(sample, "+ 3", "+ 1+2", 1), "\n", " # note\r\n")
	for _, text := range []string{sample, edited} {
		file, err := schedule.Parse("f", []byte(text))
		require.NoError(t, err)
		assert.Equal(t, sample, string(file.Format()))
		assert.Equal(t, ilp.Form{3, -1, 0, 2, 1}, file.Nests[0].Schedule[0].Row(1))
	}
}

func TestErrorsHaveLines(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 `f:1: a schedule file starts with "weft schedule 1"`,
		"weft schedule 2\n":                `f:1: the file has version "2", and this Weft reads version 1`,
		"weft schedule 1\nS1\n":            `f:2: expected "nest", not "S1"`,
		header + "  S3\n":                  `f:7: expected a statement of this nest, not "S3"`,
		header + "  for S1: j\n    S1\n":   `f:7: expected a parameter or an iterator of S1, not "j"`,
		header + "  for S1: i\n    S2\n":   `f:7: the loop has no row for S2`,
		header + "  for S1: i\n  S1\n":     `f:7: the loop needs just one row for each statement in it`,
		header + "  for S1: 99*i\n   S1\n": `f:7: the row of S1 has a coefficient beyond 64`,
		header + "  for S1: i [tile 0]\n":  `f:7: expected a size from 1 to 1048576, not "0"`,
		header + "  for S1: i [fast]\n":    `f:7: expected tile, wavefront, unroll, vector, novector, stream or nostream, not "fast"`,
		header + "  S1\n    S2\n":          `f:8: the line is indented under a statement`,
		header + "\tS1\n":                  `f:7: indent with spaces, not tabs`,
		sample + header[16:]:               `f:12: nest 2 of solve.1 has a schedule already`,
	} {
		_, err := schedule.Parse("f", []byte(text))
		assert.EqualError(t, err, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := schedule.Parse("f", data); err == nil {
			again, err := schedule.Parse("f", file.Format())
			require.NoError(t, err)
			assert.Equal(t, file.Format(), again.Format())
		}
	})
}
