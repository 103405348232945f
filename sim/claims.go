package sim

// This file catches false claims about vector loops. A false claim often shows
// as a missing sync or a race, but not when two lanes of one strip meet: the
// machine orders those references, only not as the source does.
//
//	for i: a[i+1] = a[i]        load  a[0..63]    lane 1 reads a[1]
//	                            store a[1..64]    before lane 0 writes it

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/memory"
	"github.com/weft/weft/sim/shadow"
)

// A footprint is what one vector reference touched.
type footprint struct {
	by        shadow.Stamp
	wrote     bool
	size      uint64
	low, high uint64    // bound the bytes
	elements  []element // in the order of their lanes
}

type element struct{ lane, address uint64 }

// A strip holds the references that the current trip of a loop has made.
type strip struct {
	loop       int
	references []footprint
}

// checkClaims checks a vector reference against the claims of its loop. The
// stack is exempt, since spills and temporaries there move between lanes.
func (c *checker) checkClaims(s *site, by shadow.Stamp, r *reference) error {
	loop := c.program.LoopAt(s.address)
	if loop == 0 || !c.program.Loops[loop-1].Vector {
		return nil
	}
	claims := c.program.Loops[loop-1].Claims
	if slices.Contains(claims, isa.ClaimOverlong) {
		return &Finding{Problem: "false shortloop claim: the loop runs more than 64 times", References: []Reference{c.stamped(by, r.Write)}}
	}
	if s.inst.Row.Speculative {
		return nil
	}
	lanewise, concurrent := slices.Contains(claims, isa.ClaimLanewise), slices.Contains(claims, isa.ClaimConcurrent)
	scatters := concurrent && r.Write && !r.isSpan
	if !lanewise && !scatters {
		return nil
	}
	earlier, latest := c.strip.add(loop, by, r)
	if scatters {
		if err := c.checkOrder(latest, latest); err != nil {
			return err
		}
	}
	for i := 0; lanewise && i < len(earlier); i++ {
		if err := c.checkOrder(&earlier[i], latest); err != nil {
			return err
		}
		if concurrent { // which forbids it in either order, and lets the lanes run backward
			if err := c.checkOrder(latest, &earlier[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// add records a reference. A new trip begins when the code goes backward.
func (s *strip) add(loop int, by shadow.Stamp, r *reference) (earlier []footprint, latest *footprint) {
	n := len(s.references)
	if loop != s.loop || by.Instruction() <= s.references[n-1].by.Instruction() {
		s.loop, n = loop, 0
	}
	s.references = slices.Grow(s.references[:n], 1)[:n+1]
	f := &s.references[n]
	*f = footprint{by: by, wrote: r.Write, size: r.size, low: memory.HeapLimit, elements: f.elements[:0]}
	for i, lane := range r.lanes {
		if address := r.element(i); address < memory.HeapLimit {
			f.elements = append(f.elements, element{lane, address})
			f.low, f.high = min(f.low, address), max(f.high, address+r.size)
		}
	}
	return s.references[:n], f
}

// checkOrder reports a byte that a lane of second shares with a higher lane of
// first, if either writes it.
func (c *checker) checkOrder(first, second *footprint) error {
	if !first.wrote && !second.wrote || first.high <= second.low || second.high <= first.low {
		return nil
	}
	for _, x := range first.elements {
		for _, y := range second.elements {
			if y.lane >= x.lane {
				break
			}
			if x.address < y.address+second.size && y.address < x.address+first.size {
				return c.falseClaim(first, second, x.lane-y.lane, max(x.address, y.address))
			}
		}
	}
	return nil
}
