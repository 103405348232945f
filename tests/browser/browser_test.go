package browser

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFaultsAreNoticed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.html")
	require.NoError(t, os.WriteFile(path, []byte(`<p>text</p><img src="beside.png"><script>console.error("logged"); missing()</script>`), 0o666))
	p := Start(t)
	p.OpenFile(path)
	assert.Equal(t, []string{"text"}, p.Texts("p"))
	p.Review("faults")

	p.mu.Lock()
	defer p.mu.Unlock()
	for _, fault := range []string{"a request for file:.*beside.png", "console.error: .logged", "missing is not defined"} {
		assert.Regexp(t, fault, p.faults)
	}
	p.faults = nil
}
