package atomicfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, Write("file", []byte("old"), 0o666))
	require.NoError(t, os.Link("file", "reader"))
	require.NoError(t, os.Symlink("file", "link"))
	require.NoError(t, Write("link", []byte("new"), 0o666))
	assert.ErrorIs(t, Write("missing/file", nil, 0o666), fs.ErrNotExist)

	contents := map[string]string{}
	names, _ := filepath.Glob("*")
	for _, name := range names {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		contents[name] = string(data)
	}
	assert.Equal(t, map[string]string{"file": "new", "link": "new", "reader": "old"}, contents)
}
