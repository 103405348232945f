package rt_test

import (
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/rt"
	"github.com/weft/weft/rt/internal/sources"
)

func readIndex(t *testing.T) string {
	index, err := os.ReadFile("ir/index.txt")
	require.NoError(t, err)
	return string(index)
}

func TestIRIsUpToDate(t *testing.T) {
	digest, err := sources.Digest(os.DirFS("."))
	require.NoError(t, err)
	assert.True(t, strings.Contains(readIndex(t), digest), "the sources have changed: run go generate ./rt")
}

// isBuiltIn reports whether the compiler or the program supplies a symbol.
var isBuiltIn = regexp.MustCompile(`^(llvm\..*|main|_?setjmp|(_|sig)?longjmp|__weft_(service|barrier|processors?|(con|de)structors))$`).MatchString

func TestEachSymbolIsDefinedOnce(t *testing.T) {
	declared := regexp.MustCompile(`(?m)^declare [^@]*@([\w.]+)|^@(\w+) = external`)
	for line := range strings.Lines(readIndex(t)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Fields(line)
		unit := rt.Unit(fields[0])
		for _, symbol := range fields[1:] {
			found, _ := rt.Lookup(symbol)
			assert.Equal(t, unit, found, symbol)
		}
		for _, match := range declared.FindAllStringSubmatch(string(unit.IR()), -1) {
			symbol := match[1] + match[2]
			_, defined := rt.Lookup(symbol)
			assert.True(t, defined || isBuiltIn(symbol), "%s needs %s", unit.File(), symbol)
		}
	}
}

func TestHeadersAgreeAndDeclareOnlyWhatExists(t *testing.T) {
	var all strings.Builder
	require.NoError(t, fs.WalkDir(rt.Headers(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all.WriteString("#include <" + path + ">\n")
		}
		return err
	}))
	clang := func(flags ...string) string {
		command := exec.Command("clang-22", append(flags, "-xc", "-", "-fsyntax-only", "-nostdlibinc", "-idirafter", "include",
			"--target=x86_64-unknown-linux-gnu", "-fno-builtin", "-Werror")...)
		command.Stdin = strings.NewReader(all.String())
		output, err := command.CombinedOutput()
		require.NoError(t, err, "%s", output)
		return string(output)
	}
	clang("-std=c89")
	clang("-std=c23", "-include", "tgmath.h", "-include", "stdatomic.h")

	functions := regexp.MustCompile(`FunctionDecl .*? (\w+) '.*\n(?:.*ParmVarDecl.*\n)*(?:.*AsmLabelAttr.* "(\w+)")?`).
		FindAllStringSubmatch(clang("-D_GNU_SOURCE", "-Xclang", "-ast-dump"), -1)
	require.Greater(t, len(functions), 600)
	for _, match := range functions {
		_, defined := rt.Lookup(match[1])
		_, renamed := rt.Lookup(match[2])
		assert.True(t, defined || renamed || isBuiltIn(match[1]), "%s is declared but not defined", match[1])
	}
}
