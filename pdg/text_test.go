package pdg_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

func everyField(t testing.TB) string {
	text, err := os.ReadFile("testdata/fields.pdg")
	require.NoError(t, err)
	return string(text)
}

func TestEveryFieldParsesBack(t *testing.T) {
	text := everyField(t)
	assert.Equal(t, text, pdgtest.Parse(t, text).String())
	assert.Equal(t, text, pdgtest.Parse(t, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")).String())
}

func TestRandomModulesParseBack(t *testing.T) {
	pdgtest.CheckRandom(t, 200, interp.Config{}, func(m *pdg.Module) {
		text := m.String()
		*m = *pdgtest.Parse(t, text)
		assert.Equal(t, text, m.String())
	})
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"pdg 2":                              "x:1: version 2 is not supported; this is version 1",
		"once upon a time":                   `x:1: expected extern, data or func, found "once"`,
		"extern @f\nextern @f":               "x:2: @f is declared twice",
		"data @a [sizes=1]":                  `x:1: unknown attribute "sizes"`,
		"func @f() {\ncall @g\n}":            "x:2: @g is not declared",
		"func @f() {\nreturn %x\n}":          "x:2: %x is not defined",
		"func @f() {\nfrob\n}":               `x:2: unknown operation "frob"`,
		"func @f(%a i7) {\n}":                `x:1: expected a type, found "i7"`,
		"func @f() {\nreturn":                "x:2: missing }",
		"func @f() {\n%x = exit i32 1\n}":    "x:2: an exit must follow its loop",
		"func @f() {\n%x = carried i32 1\n}": "x:2: a carried value must be in a loop",
		"func @f() {\nloop {\n%x = carried i64 1, %y\n} while false\n}": "x:3: %y is not defined",
		"func @f() {\n" + strings.Repeat("loop {\n", 5000):              "x:1002: loops are nested more than 1000 deep",
	} {
		_, err := pdg.Parse("x", text)
		assert.EqualError(t, err, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everyField(f))
	f.Add(pdgtest.Random(1).String())
	f.Fuzz(func(t *testing.T, text string) {
		m, err := pdg.Parse("x", text)
		if err != nil {
			assert.Regexp(t, `^x:\d+: `, err.Error())
			return
		}
		for f := range m.Funcs() {
			if f.Verify() != nil {
				return
			}
		}
		pdgtest.Parse(t, m.String())
	})
}
