package codegen

import (
	"fmt"
	"testing"

	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/pdg/pdgtest"
)

// With no software pipelines, percolation gets every loop and every branch.
func TestPercolationOfRandomControlFlow(t *testing.T) {
	for _, machine := range []string{"ideal", "trace28"} {
		g := generator(t, machine)
		g.options.NoPipeline, g.options.Compaction = true, percolate.Options{Unwinding: 128, Trips: 32}
		for seed := range *seeds {
			call := pdgtest.RandomCalls[seed%uint64(len(pdgtest.RandomCalls))]
			if !t.Run(fmt.Sprint(machine, "/", seed), func(t *testing.T) { checkCall(t, g, pdgtest.Random(seed), call) }) {
				return
			}
		}
	}
}
