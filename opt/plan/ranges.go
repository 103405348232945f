package plan

import (
	"math"

	"github.com/weft/weft/pdg"
)

// This file copies the body of a loop into loops that each run a range of its iterations,
// for the transformations that split it or cut it into chunks.

// A template is a counted loop whose iterations are to be run by other loops, a range
// at a time. Its inductions are computed from number; state is what else it carries.
type template struct {
	*pdg.Loop
	number *pdg.Value
	state  []*pdg.Value
}

// template restates l, after which the trial's analyses of it are out of date.
func (t *trial) template(l *pdg.Loop) template {
	number := t.f.NewCarried(l, t.f.Int(pdg.I64, 0))
	number.Args[1] = t.f.Undef(pdg.I64) // it is only a place holder
	t.restate(l, number)
	t.f.RemoveCopiesIn(l)
	return template{l, number, l.Carried[: len(l.Carried)-1 : len(l.Carried)-1]}
}

// firsts returns the state on entry.
func (tp template) firsts() []*pdg.Value {
	firsts := make([]*pdg.Value, len(tp.state))
	for i, v := range tp.state {
		firsts[i] = v.Args[0]
	}
	return firsts
}

// A run is a loop that does a range of a template's iterations.
type run struct {
	*pdg.Cloner // of its body
	loop        *pdg.Loop
	state       []*pdg.Value // after it
}

// run appends a loop of trips iterations, at least one, from number first and the
// given state.
func (tp template) run(b *pdg.Builder, first, trips *pdg.Value, state []*pdg.Value, likely float64) run {
	body, counter := openCounted(b, tp.Loop)
	r := run{Cloner: body.Cloner(), loop: body.In}
	r.loop.Scopes, r.loop.Hints.Trips = tp.Scopes, int(math.Ceil(likely))
	r.Set(tp.number, sum(body, first, counter))
	for i, v := range tp.state {
		carried := b.F.NewCarried(r.loop, state[i])
		carried.Name = v.Name
		r.Set(v, carried)
	}
	r.Items(tp.Items...)
	for _, v := range tp.state {
		r.Value(v).Args[1] = r.Value(v.Args[1])
		r.state = append(r.state, b.F.NewExit(r.loop, r.Value(v.Args[1])))
	}
	closeCounted(body, counter, trips)
	return r
}

// exit returns what an exit of the template is if its last iteration is that of r.
func (r run) exit(f *pdg.Func, of *pdg.Value) *pdg.Value {
	return f.NewExit(r.loop, r.Value(of.Args[0]))
}

// isRange reports whether l runs a range of another loop's iterations. The bounds of
// such loops are dear to analyse, so they are not copied further.
func isRange(l *pdg.Loop) bool { return l.Hints.Trips > 0 }
