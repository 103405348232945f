// Package gen makes random programs from seeds: goto graphs, for the way from a
// control-flow graph to the PDG and back, and loop nests, for the loop optimizers.
//
// Its tests try a few of each. Flags ask for more:
//
//	go test ./tests/gen -v -run Graphs -graphs 1000
//	go test ./tests/gen -v -run Nests -nests 20000 -seed 1 -timeout 0
//	go test ./tests/gen -v -run Nests -nests 500 -machines x1,x1-ssp
//	go test ./tests/gen -v -run 'RandomPoints|ProposedSchedules' -points 10000 -timeout 0
//
// A nest that fails is shrunk, and kept as a C program in the temporary folder.
package gen

import "math/rand/v2"

type random struct{ *rand.Rand }

func seeded(seed int) random { return random{rand.New(rand.NewPCG(uint64(seed), 0))} }

func (r random) oneIn(n int) bool { return r.IntN(n) == 0 }

func pick[T any](r random, choices ...T) T { return choices[r.IntN(len(choices))] }
