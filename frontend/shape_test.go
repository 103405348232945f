package frontend_test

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

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata")

func shapes(t testing.TB) map[string]*txtar.Archive {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	archives := map[string]*txtar.Archive{}
	for _, path := range paths {
		archives[path], err = txtar.ParseFile(path)
		require.NoError(t, err)
	}
	return archives
}

// irPosition matches the positions that are only lines of the IR.
var irPosition = regexp.MustCompile(` at ("a\.ll":)?\d+:0`)

// Each archive holds IR and the PDG that it becomes. A line of its comment may
// name options.
func TestShapes(t *testing.T) {
	for path, archive := range shapes(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			_, words, _ := strings.Cut(string(archive.Comment), "options:")
			m, err := lower(frontend.Options{
				Partial: true, VectorLength: 64,
				Contract: strings.Contains(words, "contract"), PoisonStack: strings.Contains(words, "poison"),
			}, string(archive.Files[0].Data))
			require.NoError(t, err)
			got := txtar.File{Name: "pdg", Data: irPosition.ReplaceAll([]byte(m.String()), nil)}
			if *update {
				archive.Files = append(archive.Files[:1], got)
				require.NoError(t, os.WriteFile(path, txtar.Format(archive), 0o644))
			}
			assert.Equal(t, string(archive.Files[1].Data), string(got.Data))
		})
	}
}

func TestDirectivesGoToTheLoopOnTheirLine(t *testing.T) {
	m, err := llvmtext.Parse("a.ll", `

		define void @f(i1 %c) {
			br label %outer
		outer:
			br label %inner
		inner:
			br i1 %c, label %inner, label %next
		next:
			br i1 %c, label %end, label %outer
		end:
			ret void
		}`)
	require.NoError(t, err)
	module, err := lowerInputs(frontend.Options{Partial: true}, &frontend.Input{Module: m, Directives: []frontend.Directive{
		{File: "a.ll", Line: 4, Text: "novector"},
		{File: "other.h", Line: 6, Text: "novector"},
		{File: "a.ll", Line: 6, Text: "preferstream"},
		{File: "a.ll", Line: 8, Text: "IVDEP safevl=8"},
		{File: "a.ll", Line: 8, Text: "concurrent safe_distance=n"},
	}})
	require.NoError(t, err)
	f := module.Lookup("f").Func
	outer := f.Body.Inner()[0]
	assert.Equal(t, pdg.Hints{PreferStream: true}, outer.Hints)
	assert.Equal(t, pdg.Hints{IgnoreVector: true, SafeLength: 8}, outer.Inner()[0].Hints)
	refusal := pdg.Remark{Pos: outer.Item.Pos, Topic: "stream", Message: "not streamed: it has no count"}
	assert.Equal(t, []string{
		"a.ll:6: warning: a hint asks for streams, but the loop is not streamed: it has no count",
		"a.ll:8: warning: #pragma _CRI concurrent safe_distance=n is not understood",
	}, frontend.Warnings(append(f.Remarks, refusal)))
}
