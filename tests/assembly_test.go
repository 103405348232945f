package tests

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/harness"
)

var update = flag.Bool("update", false, "rewrite the expected assembly in testdata/assembly")

// positions are the directives that would change with every edit of a source.
var positions = regexp.MustCompile(`(?m)^\s*\.(loc|file)\b.*\n`)

// TestAssembly checks the archives in testdata/assembly. Each holds a source and
// its exact assembly, which make golden rewrites. Its heading says what must stay
// true whatever else changes, in lines of these forms:
//
//	compile: MACHINE LEVEL
//	want: PATTERN
//	never: PATTERN
func TestAssembly(t *testing.T) {
	paths, _ := filepath.Glob("testdata/assembly/*.txtar")
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			require.NoError(t, err)
			require.Len(t, archive.Files, 2, "a source and its assembly")
			heading := map[string][]string{}
			for line := range strings.Lines(string(archive.Comment)) {
				key, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
				heading[key] = append(heading[key], value)
			}
			require.Len(t, heading["compile"], 1)

			got := assemble(t, heading["compile"][0], archive.Files[0])
			for _, pattern := range heading["want"] {
				assert.Regexp(t, pattern, got)
			}
			for _, pattern := range heading["never"] {
				assert.NotRegexp(t, pattern, got)
			}
			if *update {
				archive.Files[1].Data = []byte(got)
				require.NoError(t, os.WriteFile(path, txtar.Format(archive), 0o666))
			}
			assert.Equal(t, string(archive.Files[1].Data), got, "if the new code is right, run make golden")
		})
	}
}

func assemble(t *testing.T, configuration string, source txtar.File) string {
	machine, flag, _ := strings.Cut(configuration, " ")
	level, ok := map[string]weft.Level{"-O0": weft.O0, "-O1": weft.O1, "-O2": weft.O2}[flag]
	require.True(t, ok, "no level in %q", configuration)
	options, err := harness.Configuration{Machine: machine, Level: level}.Options()
	require.NoError(t, err)
	options.Emit, options.Stdin = weft.Assembly, strings.NewReader(string(source.Data))
	result, err := weft.Compile(t.Context(), options, weft.File("-"))
	require.NoError(t, err)
	return positions.ReplaceAllString(string(result.Output), "")
}
