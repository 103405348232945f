package vary

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// A Part is a run of the items of one list, all under the predicate of the first.
type Part struct {
	Items []*pdg.Value
	// Defined holds the items, and the values and exits of the loops among them.
	Defined map[*pdg.Value]bool
	// Inputs are the varying values that it reads, other than to decide whether it
	// runs. Outputs are those of its own that the rest of the loop reads.
	Inputs, Outputs []*pdg.Value
}

// Part describes some items. Those of kept count as read by the rest of the loop.
func (a *Analysis) Part(items []*pdg.Value, kept ...*pdg.Value) *Part {
	p := &Part{Items: items, Defined: map[*pdg.Value]bool{}}
	own := slices.Collect((&pdg.Loop{Items: items}).Values())
	for _, v := range own {
		p.Defined[v] = true
	}
	listed := map[*pdg.Value]bool{}
	seen := pdg.PredSet{}.Add(items[0].Pred)
	for _, v := range own {
		for input := range seen.Inputs(v) {
			if !p.Defined[input] && a.Varies(input) && !listed[input] {
				listed[input], p.Inputs = true, append(p.Inputs, input)
			}
		}
	}
	p.Outputs = a.outputs(p.Defined, func(*pdg.Value) bool { return true }, kept...)
	return p
}

// outputs returns the values of a set that are kept, or that the rest of the loop
// reads, or that leave it and count.
func (a *Analysis) outputs(set map[*pdg.Value]bool, counts func(*pdg.Value) bool, kept ...*pdg.Value) (outputs []*pdg.Value) {
	listed, seen := map[*pdg.Value]bool{}, pdg.PredSet{}
	output := func(v *pdg.Value) {
		if set[v] && !listed[v] {
			listed[v], outputs = true, append(outputs, v)
		}
	}
	for v := range a.Loop.Values() {
		if !set[v] {
			for input := range seen.Inputs(v) {
				output(input)
			}
		}
	}
	for _, exit := range a.Loop.Exits {
		if counts(exit.Args[0]) {
			output(exit.Args[0])
		}
	}
	for _, v := range slices.AppendSeq(slices.Clip(kept), seen.Conds(a.Loop.Continue)) {
		output(v)
	}
	return outputs
}

// SharesSwitch reports whether a Switch is tested both in the part and outside it. It has
// no value of its own that could pass between them.
func (p *Part) SharesSwitch() bool {
	return slices.ContainsFunc(slices.Concat(p.Inputs, p.Outputs), func(v *pdg.Value) bool { return v.Op == pdg.Switch })
}
