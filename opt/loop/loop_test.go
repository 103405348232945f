package loop_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/loop"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/interp"
	"github.com/weft/weft/pdg/pdgtest"
)

func passes(t *testing.T) map[string]pdgtest.Pass {
	machine, err := isa.Open("x1-ssp")
	require.NoError(t, err)
	all := map[string]pdgtest.Pass{}
	for name, pass := range map[string]func(*pdg.Func){
		"rotate": loop.Rotate, "rotate-all": loop.RotateAll, "unswitch": loop.Unswitch, "peel": loop.Peel,
		"unroll-fully": loop.UnrollFully, "flatten": loop.Flatten, "inductions": loop.SimplifyInductions,
		"uncollapse": loop.Uncollapse, "aborts": loop.ExtractAborts, "reuse": loop.ReuseLoads, "unroll": loop.Unroll,
		"limits": loop.MergeLimits, "searches": loop.BranchSearches, "sums": loop.UnconditionSums,
		"chain":  chainAll,
		"reduce": func(f *pdg.Func) { loop.Reduce(f, machine) },
		"clean":  func(f *pdg.Func) { scalar.Simplify(f); scalar.RemoveDead(f) },
	} {
		all[name] = pdgtest.EachFunc(pass)
	}
	return all
}

func chainAll(f *pdg.Func) {
	for _, l := range slices.Collect(f.Body.Nest())[1:] {
		loop.Chain(f, l)
	}
}

func TestFiles(t *testing.T) { pdgtest.Files(t, "testdata/*.txtar", interp.Config{}, passes(t)) }

func TestEachPassOnRandomPrograms(t *testing.T) {
	all := passes(t)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		t.Run(name, func(t *testing.T) {
			pdgtest.CheckRandom(t, 60, interp.Config{}, all[name], all["rotate"], all["clean"], all[name])
		})
	}
}

func TestPipelineOnRandomPrograms(t *testing.T) {
	all := passes(t)
	var pipeline []pdgtest.Pass
	for name := range strings.FieldsSeq("clean limits rotate clean unswitch inductions peel unroll-fully clean rotate-all clean reuse unroll clean reduce clean") {
		pipeline = append(pipeline, all[name])
	}
	pdgtest.CheckRandom(t, 60, interp.Config{}, pipeline...)
}
