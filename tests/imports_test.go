package tests

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/weft/weft"

// root stands for the package at the top of the module.
const root = "."

// mayImport lists, for each top folder, the others that its packages may use.
// All may use internal. Tests may use anything.
var mayImport = map[string][]string{
	"internal": {},
	"isa":      {},
	"rt":       {},
	"sim":      {"isa"}, // it sees only the executable, which makes it a check on the compiler
	"pdg":      {"isa"},
	"frontend": {"pdg", "isa", "rt"},
	"opt":      {"pdg", "isa"},
	"vector":   {"pdg", "isa"},
	"stream":   {"pdg", "isa"},
	"codegen":  {"pdg", "isa"},
	root:       {"isa", "rt", "sim", "pdg", "frontend", "opt", "vector", "stream", "codegen"},
	"tune":     {root},
	"report":   {root, "pdg", "isa", "sim"},
	"compact":  {root, "codegen", "isa"},
	"cmd":      {root, "compact", "tune", "report"},
	"examples": {root},
}

// topFolder returns "" for a package of another module.
func topFolder(importPath string) string {
	if importPath == module {
		return root
	}
	inside, ok := strings.CutPrefix(importPath, module+"/")
	if !ok {
		return ""
	}
	folder, _, _ := strings.Cut(inside, "/")
	return folder
}

func TestImportRules(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"/...").Output()
	require.NoError(t, err)
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		from := topFolder(paths[0])
		if from == "tests" {
			continue
		}
		require.Contains(t, mayImport, from, "a new top folder needs a rule")
		assert.NotContains(t, paths, "C", "%s uses cgo", paths[0])
		for _, imported := range paths[1:] {
			to := topFolder(imported)
			allowed := to == "" || to == from || to == "internal" || slices.Contains(mayImport[from], to)
			assert.True(t, allowed, "%s must not import %s", paths[0], imported)
		}
	}
}
