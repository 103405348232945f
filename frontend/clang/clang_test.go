package clang

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
)

func TestFindTakesTheNewest(t *testing.T) {
	first, second := t.TempDir(), t.TempDir()
	t.Setenv("PATH", first+string(filepath.ListSeparator)+second)
	t.Setenv(Variable, "")
	_, err := Find()
	assert.ErrorContains(t, err, "needs clang 14 or later")

	for _, path := range []string{first + "/clang", first + "/clang-15", second + "/clang-101", second + "/clang-tidy-200"} {
		require.NoError(t, os.WriteFile(path, nil, 0o777))
	}
	path, _ := Find()
	assert.Equal(t, second+"/clang-101", path)

	t.Setenv(Variable, "clang-15")
	path, _ = Find()
	assert.Equal(t, first+"/clang-15", path)
}

func TestDirectives(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("a b.h", []byte("void g(int n) {\n#pragma _CRI ivdep\n\n#pragma nounroll\nwhile (n--) {}\n}\n#define HINT _Pragma(\"_CRI shortloop\")\n"), 0o666))
	source := Source{Path: "main.c", Text: []byte("#include <stdio.h>\n#include \"a b.h\"\nvoid f(int n) {\n  HINT\n  while (n--) {}\n}\n")}
	require.NoError(t, os.WriteFile(source.Path, source.Text, 0o666))

	for _, clang := range []string{"clang-14", "clang-22"} {
		compiler := Compiler{Path: clang, Flags: []string{"-Wall", "-Werror"}}
		text, found, err := compiler.Compile(t.Context(), source)
		require.NoError(t, err)
		assert.Contains(t, text, `filename: "main.c"`)
		assert.Equal(t, []frontend.Directive{{File: "./a b.h", Line: 5, Text: "ivdep"}, {File: "main.c", Line: 5, Text: "shortloop"}}, found, clang)
	}
}
