package plan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/weft/weft/opt/poly/schedule"
)

// A Replay applies the schedules of a file during one compilation. Functions may be
// planned at once, as each touches only the outcomes of its own nests.
type Replay struct {
	file     *schedule.File
	outcomes []error
}

var errNoNest = errors.New("the program has no such nest")

// NewReplay returns a replay of a file, in which no schedule has been applied yet.
func NewReplay(file *schedule.File) *Replay {
	r := &Replay{file: file}
	for i := range file.Nests {
		r.outcomes = append(r.outcomes, r.stale(i, errNoNest))
	}
	return r
}

// Err returns the first reason why a schedule was not applied, or nil.
func (r *Replay) Err() error {
	if r == nil {
		return nil
	}
	return cmp.Or(r.outcomes...)
}

func (r *Replay) stale(i int, why error) error {
	return r.file.Errorf(&r.file.Nests[i], "is stale: %w; tune it again, with the flags of this compilation", why)
}

// replay installs the schedules that the file has for the planner's function.
func (p *planner) replay(m mode) {
	r := p.Replay
	if r == nil || !slices.ContainsFunc(r.file.Nests, func(n schedule.Nest) bool { return n.Function == p.f.Symbol.Name }) {
		return
	}
	for _, n := range p.nests(p.f.Body, m, nil) {
		if i := slices.IndexFunc(r.file.Nests, func(e schedule.Nest) bool { return e.Function == n.Function && e.Number == n.Number }); i >= 0 {
			r.outcomes[i] = r.apply(i, n)
		}
	}
}

func (r *Replay) apply(i int, n *Nest) error {
	entry, own := &r.file.Nests[i], n.Entry(nil)
	alike := func(a, b schedule.Statement) bool { return len(a.Iterators) == len(b.Iterators) }
	if entry.Source != own.Source || len(entry.Parameters) != len(own.Parameters) || !slices.EqualFunc(entry.Statements, own.Statements, alike) {
		return r.stale(i, fmt.Errorf("the nest at %v has changed", n.Pos))
	}
	if len(entry.Schedule) == 0 { // the nest is to be planned as at -O2
		for _, l := range n.region.loops {
			n.region.standings[l] = modelled
		}
		return nil
	}
	v, err := n.write(entry.Schedule)
	if err != nil {
		return r.file.Errorf(entry, "is illegal: %w", err)
	}
	v.install()
	for l := v.source.Parent(); l != nil; l = l.Parent() {
		v.standings[l] = framing
	}
	return nil
}
