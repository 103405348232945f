// Package hyperplane proposes the schedules of a nest that are likely to be fast.
//
// It builds a schedule from the outside in. At each depth it splits the statements
// into strongly connected components, and fuses neighbours again where that pays.
// For each group it tries several rows: choices of one iterator a statement, with
// shifts; the skewed hyperplanes of Bondhugula's Pluto algorithm; their wavefronts;
// and tiles. It goes on inside with the dependences that the row leaves tied.
//
//	for t, i, j                             for w = 4t + 2i + j
//	  a[i][j] = f(its eight neighbours)       for t         carries nothing
//	                                            for i       carries nothing
//
// A rough estimate of cycles ranks the results, so that the planner, whose prices
// are dearer and better, need see only a few.
package hyperplane

import (
	"cmp"
	"slices"

	"github.com/weft/weft/opt/poly"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
)

// A Proposal is a schedule, with its estimated cycles.
type Proposal struct {
	Schedule schedule.Schedule
	Cycles   float64
}

// Limits on the search.
const (
	// maxProposals is how many are kept for a group of statements.
	maxProposals = 6
	// maxVariants is how many of them may have the same outermost loop.
	maxVariants = 2
	// patience is the solver's operations that go to a full search. After that, each
	// group takes the first row that works, and is not fused.
	patience = 15_000_000
	// minFusionGain is the share of cycles that fusing separate loops must save.
	minFusionGain = 0.02
	// minTilingGain is the same for tiles.
	minTilingGain = 0.2
)

// A Search proposes schedules for one nest on one machine. Its methods must be
// called within [ilp.Solver.Do].
type Search struct {
	*poly.Nest
	solver   *ilp.Solver
	machine  Machine
	cones    []poly.Cone
	shapes   []shape // by statement
	tiling   bool    // a band that can be tiled must be
	deadline int     // the count of operations at which to hurry
}

// New starts a search.
func New(solver *ilp.Solver, n *poly.Nest, m Machine) *Search {
	s := &Search{Nest: n, solver: solver, machine: m, cones: n.Cones(solver)}
	for _, statement := range n.Statements {
		s.shapes = append(s.shapes, s.measure(statement))
	}
	return s
}

// Proposals returns the best schedules without tiles, cheapest first, and then any with
// tiles that seem better still. The estimate of those is the less sure.
func (s *Search) Proposals() (plain, tiled []Proposal) {
	s.allow(patience)
	plain = s.sequence(s.whole())
	if !s.overflowsCache(s.whole()) && !slices.ContainsFunc(plain[:min(len(plain), 1)], s.isSkewed) {
		return plain, nil
	}
	s.tiling = true
	defer func() { s.tiling = false }()
	s.allow(patience)
	return plain, slices.DeleteFunc(s.sequence(s.whole()), func(p Proposal) bool {
		return len(plain) > 0 && p.Cycles > plain[0].Cycles*(1-minTilingGain)
	})
}

// skewDoubt makes up for what the estimate misses in skewed loops: their short and
// ragged ends, and the guards of statements that are out of step.
const skewDoubt = 2

// Rank returns the cycles by which proposals are ordered.
func (s *Search) Rank(p Proposal) float64 {
	if s.isSkewed(p) && p.Schedule[0].Tile == 0 {
		return skewDoubt * p.Cycles
	}
	return p.Cycles
}

// A group is statements that share the loops chosen so far.
type group struct {
	statements []*poly.Statement
	cones      []poly.Cone // their dependences that those loops leave tied
	path       []level
}

// A row has a form for each statement of a group, by its index in the nest.
type row []ilp.Form

// A level is one loop around a group.
type level struct {
	row       row
	tile      int
	wavefront bool
	kind      kind
	members   []*poly.Statement
}

// A kind says what a loop carries.
type kind int

const (
	parallel kind = iota
	reducing      // only the updates of sums
	sequential
)

func (s *Search) whole() group { return group{statements: s.Statements, cones: s.cones} }

// part returns the group of some of the statements.
func (g group) part(statements []*poly.Statement) group {
	g.statements = statements
	g.cones = slices.DeleteFunc(slices.Clone(g.cones), func(c poly.Cone) bool {
		return !slices.Contains(statements, c.From) || !slices.Contains(statements, c.To)
	})
	return g
}

// precedence returns which of some parts of g must wait for which.
func (g group) precedence(parts [][]*poly.Statement) [][]bool {
	after := make([][]bool, len(parts))
	for i, later := range parts {
		for _, earlier := range parts {
			after[i] = append(after[i], slices.ContainsFunc(g.cones, func(c poly.Cone) bool {
				return slices.Contains(earlier, c.From) && slices.Contains(later, c.To)
			}))
		}
	}
	return after
}

// components returns the finest legal distribution of g.
func (g group) components() (components [][]*poly.Statement) {
	for _, members := range poly.Components(g.precedence(slices.Collect(slices.Chunk(g.statements, 1)))) {
		var component []*poly.Statement
		for _, i := range members {
			component = append(component, g.statements[i])
		}
		components = append(components, component)
	}
	return components
}

// spanned returns the directions of a statement that the loops so far have fixed.
func (s *Search) spanned(g group, statement *poly.Statement) (basis ilp.Basis) {
	for _, l := range g.path {
		if l.tile == 0 {
			basis, _ = basis.With(s.Linear(l.row[statement.Index]))
		}
	}
	return basis
}

// freedom returns the most loops that any of some statements still needs.
func (s *Search) freedom(g group, statements ...*poly.Statement) (most int) {
	for _, statement := range statements {
		most = max(most, statement.Depth()-len(s.spanned(g, statement)))
	}
	return most
}

func (s *Search) allow(operations int) { s.deadline = s.solver.Spent() + operations }

func (s *Search) isHurried() bool { return s.solver.Spent() > s.deadline }

// sequence returns the best orders of a group, as a sequence of loops and statements.
func (s *Search) sequence(g group) []Proposal {
	var parts [][]Proposal
	var last []*poly.Statement
	for _, component := range g.components() {
		own := s.loop(g.part(component))
		if own == nil {
			return nil
		}
		if s.mayFuse(g, last, component) {
			both, apart := slices.Concat(last, component), parts[len(parts)-1][0].Cycles+own[0].Cycles
			if last[0].Shared(component[0]) <= len(g.path) {
				apart *= 1 - minFusionGain
			}
			if fused := s.loop(g.part(both)); fused != nil && fused[0].Cycles <= apart {
				parts, own, component = parts[:len(parts)-1], fused, both
			}
		}
		parts, last = append(parts, own), component
	}
	return concatenate(parts)
}

// mayFuse reports whether two parts of a group are worth trying in one loop.
func (s *Search) mayFuse(g group, first, second []*poly.Statement) bool {
	if s.isHurried() || s.freedom(g, first...) == 0 || s.freedom(g, second...) == 0 {
		return false
	}
	return slices.ContainsFunc(first, func(a *poly.Statement) bool {
		return slices.ContainsFunc(second, func(b *poly.Statement) bool { return a.Shared(b) > len(g.path) || sharesArray(a, b) })
	})
}

func sharesArray(a, b *poly.Statement) bool {
	return slices.ContainsFunc(a.References, func(x poly.Reference) bool {
		return slices.ContainsFunc(b.References, func(y poly.Reference) bool { return x.Array == y.Array })
	})
}

// concatenate joins the best proposals of all the parts, then the second best, and so on.
func concatenate(parts [][]Proposal) (joined []Proposal) {
	for rank := 0; slices.ContainsFunc(parts, func(part []Proposal) bool { return rank < len(part) }); rank++ {
		var whole Proposal
		for _, part := range parts {
			p := part[0]
			if rank < len(part) {
				p = part[rank]
			}
			whole = Proposal{slices.Concat(whole.Schedule, p.Schedule), whole.Cycles + p.Cycles}
		}
		joined = append(joined, whole)
	}
	return joined
}

// loop returns the best ways to run a group as one loop, or as one statement. It
// returns nil if it finds none.
func (s *Search) loop(g group) (best []Proposal) {
	if s.freedom(g, g.statements...) == 0 {
		if only := g.statements[0]; len(g.statements) == 1 {
			return []Proposal{{schedule.Schedule{schedule.Leaf(only.Index)}, s.estimate(only, g.path)}}
		}
		return nil
	}
	for _, levels := range s.choices(g) {
		inside := s.sequence(s.enter(g, levels))
		for _, p := range inside[:min(len(inside), maxVariants)] {
			best = append(best, Proposal{s.wrap(levels, p.Schedule), p.Cycles})
		}
		if best != nil && s.isHurried() {
			break
		}
	}
	slices.SortStableFunc(best, func(a, b Proposal) int { return cmp.Compare(s.Rank(a), s.Rank(b)) })
	// Proposals with one estimate mostly differ only in the order of parallel loops.
	best = slices.CompactFunc(best, func(a, b Proposal) bool { return a.Cycles == b.Cycles })
	return best[:min(len(best), maxProposals)]
}

// choices returns the loops that could come next: one row, or a band of tiles.
func (s *Search) choices(g group) (choices [][]level) {
	rows := s.plainRows(g)
	concurrent := slices.ContainsFunc(rows, func(r row) bool { return s.kindOf(g, r) == parallel })
	tiles := s.tiling && s.mayTile(g, concurrent)
	var band []row
	if rows == nil || !s.isHurried() && s.freedom(g, g.statements...) > 1 && (tiles || !concurrent) {
		band = s.band(g)
	}
	if tiles && len(band) > 1 {
		return s.tilings(g, band)
	}
	if !concurrent {
		rows = append(rows, wavefronts(band)...)
	}
	if rows == nil {
		rows = band
	}
	for _, r := range rows {
		choices = append(choices, []level{{row: r, kind: s.kindOf(g, r), members: g.statements}})
	}
	return choices
}

func (s *Search) distance(c poly.Cone, r row) ilp.Form {
	return s.Distance(c.Dependence, r[c.From.Index], r[c.To.Index])
}

func (s *Search) kindOf(g group, r row) (k kind) {
	for _, c := range g.cones {
		s.solver.Spend(len(c.Generators) * s.Width(c.Dependence))
		distance := s.distance(c, r)
		if !slices.ContainsFunc(c.Generators, func(g ilp.Form) bool { return distance.Dot(g) != 0 }) {
			continue
		}
		if k = reducing; !c.Reduction {
			return sequential
		}
	}
	return k
}

// enter returns the group as it is inside more loops. Tiles leave every dependence tied.
func (s *Search) enter(g group, levels []level) group {
	inside := group{statements: g.statements, cones: g.cones, path: slices.Concat(g.path, levels)}
	if levels[0].tile > 0 {
		return inside
	}
	inside.cones = nil
	for _, c := range g.cones {
		distance := s.distance(c, levels[0].row)
		if c.Reduction && slices.ContainsFunc(c.Generators, func(g ilp.Form) bool { return distance.Dot(g) < 0 }) {
			// The updates go both ways. Any that are tied are at least among those of the opposite row.
			if distance = distance.Scale(-1); slices.ContainsFunc(c.Generators, func(g ilp.Form) bool { return distance.Dot(g) < 0 }) {
				distance = nil
			}
		}
		if tied, some := c.Tied(distance); some {
			inside.cones = append(inside.cones, tied)
		}
	}
	return inside
}

// wrap puts loops around a schedule.
func (s *Search) wrap(levels []level, body schedule.Schedule) schedule.Schedule {
	statements := body.Statements()
	slices.Sort(statements)
	for _, l := range slices.Backward(levels) {
		loop := &schedule.Node{Body: body, Tile: l.tile, Wavefront: l.wavefront}
		for _, i := range statements {
			loop.Rows = append(loop.Rows, schedule.Row{Statement: i, Form: l.row[i]})
		}
		body = schedule.Schedule{loop}
	}
	return body
}

// Estimate returns the cycles of a schedule that has neither tiles nor missing loops,
// as the source's does.
func (s *Search) Estimate(tree schedule.Schedule) float64 { return s.follow(s.whole(), tree) }

func (s *Search) follow(g group, tree schedule.Schedule) (cycles float64) {
	for _, n := range tree {
		if !n.IsLoop() {
			cycles += s.estimate(s.Statements[n.Statement], g.path)
			continue
		}
		var members []*poly.Statement
		r := make(row, len(s.Statements))
		for _, own := range n.Rows {
			r[own.Statement], members = own.Form, append(members, s.Statements[own.Statement])
		}
		part := g.part(members)
		cycles += s.follow(s.enter(part, []level{{row: r, kind: s.kindOf(part, r), members: members}}), n.Body)
	}
	return cycles
}
