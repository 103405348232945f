package weft

import "github.com/weft/weft/codegen/percolate"

// compaction returns how far microcode is compacted. Unwinding is what the levels
// above O1 add: its bound trades compile time and microstore for cycles.
func (t *target) compaction() percolate.Options {
	options := percolate.Options{BlocksOnly: !t.has(Percolation), NoOverlap: !t.has(Pipelining)}
	switch t.level {
	case O2:
		options.Unwinding, options.Trips = 128, 32
	case O3:
		options.Unwinding, options.Trips = 768, 256
	}
	return options
}
