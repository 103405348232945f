package codegen

import (
	"fmt"
	"testing"

	"github.com/weft/weft/pdg/pdgtest"
)

// The simulator's validation checks every latency and unit on the way.
func TestRandomMicrocode(t *testing.T) {
	machines := map[string]*Generator{
		"ideal": generator(t, "ideal"), "trace28": generator(t, "trace28"),
		"narrow": generator(t, "trace28", "units.integer.count=1", "units.memory.count=1", "units.multiplier.count=1",
			"units.branch.count=1", "latency.integer=2", "registers.r.count=24"),
	}
	for name, g := range machines {
		for seed := range *seeds {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				checkCall(t, g, pdgtest.Random(seed), pdgtest.RandomCalls[seed%uint64(len(pdgtest.RandomCalls))])
			})
		}
	}
}
