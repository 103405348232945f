package report_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"
)

var update = flag.Bool("update", false, "rewrite the expected text in data files")

// Each file has a source, and then its text for the machines that name the sections.
func TestRestructured(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		source := write(t, archive.Files[0].Name, string(archive.Files[0].Data))
		for i, want := range archive.Files[1:] {
			var text strings.Builder
			require.NoError(t, explain(t, on(t, want.Name), source).WriteRestructured(&text))
			got := strings.ReplaceAll(text.String(), filepath.Dir(source)+"/", "")
			if archive.Files[i+1].Data = []byte(got); !*update {
				assert.Equal(t, string(want.Data), got, "%s on %s", path, want.Name)
			}
		}
		if *update {
			require.NoError(t, os.WriteFile(path, txtar.Format(archive), 0o666))
		}
	}
}
