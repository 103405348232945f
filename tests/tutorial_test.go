package tests

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/tests/harness"
)

var (
	consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")
	figure       = regexp.MustCompile(`\d[\d.,]*(?:[nµm]?s\b)?`)
	padding      = regexp.MustCompile(`[ -]+`)
)

// outline is a line less its figures and its padding, which any change to the
// compiler may move.
func outline(line string) string {
	return strings.TrimSpace(padding.ReplaceAllString(figure.ReplaceAllString(line, "#"), " "))
}

// Each command in a console block must succeed, and print the lines shown after it,
// in that order, among others.
func TestConsoleBlocksOfTheManual(t *testing.T) {
	tools := t.TempDir()
	_, err := harness.Command(t.Context(), "go", "build", "-o", tools, module+"/cmd/weft")
	require.NoError(t, err)
	for _, page := range []string{"README.md", "docs/tutorial.md", "docs/explain.md"} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile("../" + page)
			require.NoError(t, err)
			folder := t.TempDir()
			require.NoError(t, os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../examples")))
			require.NoError(t, os.Symlink(tools, filepath.Join(folder, "bin")))
			blocks := consoleBlock.FindAllStringSubmatch(string(text), -1)
			require.NotEmpty(t, blocks)
			for _, block := range blocks {
				for _, exchange := range strings.Split("\n"+block[1], "\n$ ")[1:] {
					command, shown, _ := strings.Cut(exchange, "\n")
					checkExchange(t, folder, command, shown)
				}
			}
		})
	}
}

func checkExchange(t *testing.T, folder, command, shown string) {
	shell := exec.CommandContext(t.Context(), "sh", "-c", command)
	shell.Dir, shell.Env = folder, append(os.Environ(), "XDG_CACHE_HOME="+folder)
	output, err := shell.CombinedOutput()
	require.NoError(t, err, "%s\n%s", command, output)
	printed := strings.Split(string(output), "\n")
	for line := range strings.Lines(shown) {
		if want := outline(line); want != "" && want != "..." {
			at := slices.IndexFunc(printed, func(line string) bool { return outline(line) == want })
			require.NotEqual(t, -1, at, "%s does not print\n%sbut\n%s", command, line, output)
			printed = printed[at+1:]
		}
	}
}
