package plan

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/poly/hyperplane"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
	"github.com/weft/weft/opt/poly/space"
	"github.com/weft/weft/pdg"
)

// This file lets schedules be searched for outside the compiler.

// searchBudget bounds the solver's operations for one request. It is generous, as
// someone has asked for the answer.
const searchBudget = 10 * polyBudget

// A Nest is a static control part: one loop, or neighbouring ones. Nests of one function
// share state, so their methods must not be called at once.
type Nest struct {
	Function string
	Number   int // among the nests of the function, from 1
	Pos      pdg.Pos

	region *region
}

// Nests returns the outermost static control parts of f, which is ready to be planned.
// It leaves f fit for nothing but their methods.
func Nests(f *pdg.Func, m *isa.Machine, options Options) []*Nest {
	if p, start, ok := newPlanner(f, m, options); ok {
		return p.nests(f.Body, start, nil)
	}
	return nil
}

func (p *planner) nests(l *pdg.Loop, m mode, found []*Nest) []*Nest {
	if p.f.Symbol.Runtime {
		return nil
	}
	add := func(loops []*pdg.Loop) bool {
		r, err := p.newRegion(loops, m)
		if err == nil {
			found = append(found, &Nest{p.f.Symbol.Name, len(found) + 1, loops[0].Item.Pos, r})
		}
		return err == nil
	}
	m.nested = l.Item != nil
	runs, taken := p.runs(l), map[*pdg.Loop]bool{}
	for _, inner := range l.Inner() {
		if len(runs) > 0 && runs[0][0] == inner {
			if len(runs[0]) > 1 && add(runs[0]) {
				for _, member := range runs[0] {
					taken[member] = true
				}
			}
			runs = runs[1:]
		}
		if !taken[inner] && !(mayHaveModel(inner) && add([]*pdg.Loop{inner})) {
			found = p.nests(inner, m, found)
		}
	}
	return found
}

// Source returns the schedule that the nest has as written.
func (n *Nest) Source() schedule.Schedule { return n.region.Source() }

// Lines returns the source lines that the nest has code from, as positions with no column.
func (n *Nest) Lines() map[pdg.Pos]bool {
	lines := map[pdg.Pos]bool{}
	for _, l := range n.region.loops {
		for v := range l.Values() {
			lines[pdg.Pos{File: v.Pos.File, Line: v.Pos.Line}] = true
		}
	}
	return lines
}

// Entry returns a schedule in the form that a file holds. Nil leaves the nest as it is.
func (n *Nest) Entry(s schedule.Schedule) schedule.Nest {
	return schedule.Nest{
		Function: n.Function, Number: n.Number, Source: n.region.Digest(), Where: n.Pos.String(),
		Names: n.region.Names(), Schedule: s,
	}
}

// Space returns all the legal schedules whose coefficients are -1, 0 or 1. It fails with
// [space.ErrEmpty] if it finds none, and with [ilp.ErrBudget] or [ilp.ErrOverflow] at the solver's limits.
func (n *Nest) Space() (*space.Space, error) {
	return space.New(ilp.NewSolver(searchBudget), &n.region.Nest)
}

// search returns what some work has found, even if the budget ended it early.
func (n *Nest) search(work func(s *hyperplane.Search, found func(hyperplane.Proposal) int)) (all []schedule.Schedule) {
	r, solver := n.region, ilp.NewSolver(searchBudget)
	_ = solver.Do(func() {
		work(hyperplane.New(solver, &r.Nest, r.figures()), func(p hyperplane.Proposal) int {
			all = append(all, p.Schedule.Clone())
			return len(all)
		})
	})
	return all
}

// Candidates returns the schedules that the model thinks best, the likeliest first, and
// then that of the source.
func (n *Nest) Candidates() []schedule.Schedule {
	all := n.search(func(s *hyperplane.Search, found func(hyperplane.Proposal) int) {
		plain, tiled := s.Proposals()
		for _, p := range slices.Concat(plain, tiled) {
			found(p)
		}
	})
	if source := n.Source(); !slices.ContainsFunc(all, func(s schedule.Schedule) bool { return s.Key() == source.Key() }) {
		return append(all, source)
	}
	return all
}

// Fusions returns a schedule for each legal way to fuse and distribute the outermost
// loops, up to a limit.
func (n *Nest) Fusions(limit int) []schedule.Schedule {
	return n.search(func(s *hyperplane.Search, found func(hyperplane.Proposal) int) {
		for p := range s.Fusions() {
			if found(p) >= limit {
				break
			}
		}
	})
}

// Chosen returns the schedule that the model takes for the nest as a whole, or nil if
// none beats the planner's own treatment of the source.
func (n *Nest) Chosen() schedule.Schedule {
	r := n.region
	r.solver = ilp.NewSolver(polyBudget)
	proposals, _ := r.promising(false)
	if v := r.choose(proposals, r.sourcePrice); v != nil {
		return v.legal.Schedule
	}
	return nil
}

func (r *region) sourcePrice(contender *version) (cycles float64) {
	for _, l := range r.loops {
		cycles += r.priceOf(l, contender)
	}
	return cycles
}

// Tile returns s with its outermost loops cut into tiles, if that is legal.
func (n *Nest) Tile(s schedule.Schedule, size int) (schedule.Schedule, bool) {
	legal, err := n.region.Check(ilp.NewSolver(searchBudget), s)
	if err != nil {
		return nil, false
	}
	for _, tiled := range hyperplane.Tilings(legal.Schedule, size) {
		if _, err := n.region.Check(ilp.NewSolver(searchBudget), tiled); err == nil {
			return tiled, true
		}
	}
	return nil, false
}

func (n *Nest) write(s schedule.Schedule) (*version, error) {
	v, err := n.region.write(ilp.NewSolver(searchBudget), s)
	if err != nil {
		return nil, err
	}
	return v, v.checkMarks()
}

// Check returns why a compilation would refuse a schedule, or nil.
func (n *Nest) Check(s schedule.Schedule) error {
	_, err := n.write(s)
	return err
}

// Parallel returns s with all its loops written out, and those of them that carry no
// dependence.
func (n *Nest) Parallel(s schedule.Schedule) (complete schedule.Schedule, loops []*schedule.Node, err error) {
	legal, err := n.region.Check(ilp.NewSolver(searchBudget), s)
	if err != nil {
		return nil, nil, err
	}
	return legal.Schedule, slices.DeleteFunc(slices.Collect(legal.Schedule.Loops()), func(l *schedule.Node) bool { return legal.Carries[l] }), nil
}

// Price returns the planner's estimate of the cycles of one run with a schedule, or for
// nil, without the polyhedral model.
func (n *Nest) Price(s schedule.Schedule) (float64, error) {
	if s == nil {
		return n.region.sourcePrice(&version{}), nil
	}
	v, err := n.write(s)
	if err != nil {
		return 0, err
	}
	return v.price(), nil
}
