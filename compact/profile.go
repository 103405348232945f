package compact

import (
	"cmp"
	"slices"

	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/internal/numeral"
)

// maxListed bounds each list of a profile.
const maxListed = 6

// A Profile says where a function spends its time.
type Profile struct {
	HotSpots []HotSpot `json:"hotSpots"`
	// Chain is the longest chain of dependences in the first hot spot.
	Chain []ChainLink `json:"chain"`
	Units []UnitUse   `json:"units"`
	// Width is the operations that a cycle starts, on average.
	Width float64 `json:"width"`
}

// A HotSpot is a loop without those inside it, or the code outside all loops.
type HotSpot struct {
	Node   int     `json:"node"` // its first
	Title  string  `json:"title"`
	Words  int     `json:"words"`
	Cycles float64 `json:"cycles"` // for each call
	Share  float64 `json:"share"`
}

// A ChainLink is an operation, and the first cycle in which its chain lets it start.
type ChainLink struct {
	Op    int    `json:"op"`
	Text  string `json:"text"`
	Place string `json:"place"`
	Cycle int    `json:"cycle"`
}

// A UnitUse is the share of the time for which a pool of units is busy.
type UnitUse struct {
	Name  string  `json:"name"`
	Count int     `json:"count"`
	Busy  float64 `json:"busy"`
}

// Profile describes the present function, by its measured odds or else by estimated ones.
func (s *Session) Profile() Profile {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.profileOf(s.graphOf(s.present()))
}

func (s *Session) profileOf(g *percolate.Graph) (p Profile) {
	cycles := g.Cycles()
	for _, pool := range s.Machine().Pools {
		p.Units = append(p.Units, UnitUse{Name: pool.Name, Count: pool.Count})
	}
	headers := g.Headers()
	spots, starts := map[*percolate.Node]int{}, map[int]*percolate.Node{}
	for _, n := range g.Nodes() {
		i, known := spots[headers[n]]
		if !known {
			spot := HotSpot{Node: n.ID, Title: "outside loops"}
			if headers[n] != nil {
				spot.Title = s.loopTitle(g, n)
			}
			i, spots[headers[n]], starts[n.ID] = len(p.HotSpots), len(p.HotSpots), n
			p.HotSpots = append(p.HotSpots, spot)
		}
		spot, share := &p.HotSpots[i], n.Freq/cycles
		spot.Words, spot.Cycles, spot.Share = spot.Words+1, spot.Cycles+n.Freq, spot.Share+share
		for op := range n.All {
			p.Width += share
			for _, pool := range op.Row.Pools {
				p.Units[pool].Busy += share * float64(max(op.Row.Occupancy, 1)) / float64(p.Units[pool].Count)
			}
		}
	}
	slices.SortStableFunc(p.HotSpots, func(a, b HotSpot) int { return cmp.Compare(b.Cycles, a.Cycles) })
	p.HotSpots = p.HotSpots[:min(len(p.HotSpots), maxListed)]
	for _, link := range g.CriticalChain(starts[p.HotSpots[0].Node]) {
		p.Chain = append(p.Chain, ChainLink{link.Op.ID, link.Op.String(), place(link.Op.Pos), link.Cycle})
	}
	return p
}

func profile(c *call) (err error) {
	if len(c.args) > 0 {
		name := c.state.function
		c.graph = c.graph.Clone()
		if c.args[0] == "static" {
			c.graph.GuessOdds()
			delete(c.next().profiles, name)
		} else if c.next().profiles[name], err = c.measure(c.graph); err != nil {
			return err
		}
		c.next().graphs[name] = c.graph
	}
	p := c.profileOf(c.graph)
	c.say("%s", c.headline(c.state))
	c.say("hot spots")
	for _, spot := range p.HotSpots {
		c.say("  %5.1f%%  %8s cycles  n%d, %s: %d words", 100*spot.Share, figure(spot.Cycles), spot.Node, spot.Title, spot.Words)
	}
	if len(p.Chain) > 0 {
		c.say("critical chain from n%d", p.HotSpots[0].Node)
	}
	for _, link := range p.Chain {
		c.say("  cycle %-3d o%-4d %-32s %s", link.Cycle, link.Op, link.Text, link.Place)
	}
	c.say("units: %.2f operations a cycle", p.Width)
	for _, u := range p.Units {
		c.say("  %5.1f%%  %s (%d)", 100*u.Busy, u.Name, u.Count)
	}
	if m := c.state.profiles[c.state.function]; m != nil {
		c.sayMeasured(m)
	}
	return nil
}

func (c *call) sayMeasured(m *measurement) {
	c.say("calls in the run: %s", numeral.Grouped(m.calls))
	if len(m.collisions) > 0 {
		c.say("references that may collide")
	}
	for _, k := range m.collisions[:min(len(m.collisions), 2*maxListed)] {
		c.say("  %s of %s times: %s, then %s", numeral.Grouped(k.Hits), numeral.Grouped(k.Near), k.First.Describe(), k.Second.Describe())
	}
}
