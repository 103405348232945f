package ipo_test

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/weft/weft/opt/ipo"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

var passes = map[string]pdgtest.Pass{
	"inline":     func(m *pdg.Module) { ipo.Inline(m, (*pdg.Func).RemoveCopies) },
	"specialize": func(m *pdg.Module) { ipo.Specialize(m, (*pdg.Func).RemoveCopies) },
	"optimize":   func(m *pdg.Module) { ipo.Optimize(m, (*pdg.Func).RemoveCopies) },
	"summarize":  ipo.Summarize,
	"restrict":   ipo.InferRestrict,
	"prune":      ipo.Prune,
}

func TestFiles(t *testing.T) { pdgtest.Files(t, "testdata/*.txtar", interp.Config{}, passes) }

func TestRandom(t *testing.T) {
	pdgtest.CheckRandom(t, 150, interp.Config{}, passes["optimize"])
	pdgtest.CheckRandom(t, 150, interp.Config{}, passes["specialize"], passes["restrict"], passes["inline"])
}

func TestParallelismDoesNotShow(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for seed := range uint64(30) {
		var texts []string
		for _, processors := range []int{1, 8} {
			runtime.GOMAXPROCS(processors)
			m := pdgtest.Random(seed)
			passes["optimize"](m)
			texts = append(texts, m.String())
		}
		assert.Equal(t, texts[0], texts[1])
	}
}

func TestPanicNamesItsFunction(t *testing.T) {
	m := pdgtest.Parse(t, "func @g() {\nreturn\n}\nfunc @f() [exported] {\ncall @g\nreturn\n}")
	defer func() { assert.ErrorContains(t, recover().(error), "in f: broken") }()
	ipo.Inline(m, func(*pdg.Func) { panic("broken") })
}
