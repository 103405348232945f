package ipo_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/weft/weft/opt/ipo"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

var passes = map[string]pdgtest.Pass{
	"inline":     func(m *pdg.Module) { ipo.Inline(m, (*pdg.Func).RemoveCopies) },
	"specialize": func(m *pdg.Module) { ipo.Specialize(m, (*pdg.Func).RemoveCopies) },
	"optimize":   func(m *pdg.Module) { ipo.Optimize(m, (*pdg.Func).RemoveCopies) },
	"by-value":   func(m *pdg.Module) { ipo.PassByValue(m, (*pdg.Func).RemoveCopies) },
	"summarize":  ipo.Summarize,
	"restrict":   ipo.InferRestrict,
	"prune":      ipo.Prune,
}

func TestFiles(t *testing.T) { pdgtest.Files(t, "testdata/*.txtar", interp.Config{}, passes) }

func TestRandom(t *testing.T) {
	// These act on what has been proved, and so expose a false summary or restrict.
	trust := pdgtest.EachFunc(scalar.Tidy, scalar.ForwardLoads, scalar.Hoist, scalar.PromoteCells, scalar.RemoveDeadStores)
	pdgtest.CheckRandom(t, 60, interp.Config{}, func(m *pdg.Module) { ipo.Optimize(m, scalar.Tidy) }, trust)
	pdgtest.CheckRandom(t, 60, interp.Config{}, passes["restrict"], trust, passes["specialize"], passes["inline"], trust)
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

func TestSizeLimitsDependOnTheSite(t *testing.T) {
	callee := func(name string, size int, extra string) string {
		return fmt.Sprintf("func @%s(%%p i64) [exported] {\n%s%s\nreturn\n}\n", name, strings.Repeat("store %p, 0\n", size), extra)
	}
	m := pdgtest.Parse(t, callee("medium", 100, "")+callee("long", 500, "")+callee("looping", 500, "loop {\n} while false")+
		callee("roomy", 1, "%s = slot i64 [size=4096]\nstore %s, 0")+callee("endless", 1, "call @endless, %p\nstore %p, 1")+`
		func @f(%p i64, %more bool) [exported] at "f.c":1:1 {
			call @medium, %p
			loop {
				call @medium, %p at 2:1
				call @long, %p at 3:1
				loop {
					call @long, %p at 4:1
					call @looping, %p at 5:1
					call @roomy, %p at 6:1
					call @endless, %p at 7:1
				} while %more
			} while %more
			return
		}`)
	passes["inline"](m)
	f := m.Lookup("f").Func
	assert.Equal(t, pdg.Call, f.Body.Items[0].Op)
	var remarks []string
	for _, remark := range f.Remarks {
		remarks = append(remarks, remark.String())
	}
	assert.ElementsMatch(t, []string{
		"f.c:2: inline: medium is inlined",
		"f.c:3: inline: long is not inlined: it has 500 operations, and the limit here is 154 (mark it always_inline)",
		"f.c:4: inline: long is inlined",
		"f.c:5: inline: looping is not inlined: it has 501 operations, and the limit here is 154 (mark it always_inline)",
		"f.c:6: inline: roomy is not inlined: its frame takes 4096 bytes (mark it always_inline)",
		"f.c:7: inline: endless is not inlined: it is recursive",
	}, remarks)
}

func TestPanicNamesItsFunction(t *testing.T) {
	m := pdgtest.Parse(t, "func @g() {\nreturn\n}\nfunc @f() [exported] {\ncall @g\nreturn\n}")
	defer func() { assert.ErrorContains(t, recover().(error), "in f: broken") }()
	ipo.Inline(m, func(*pdg.Func) { panic("broken") })
}
