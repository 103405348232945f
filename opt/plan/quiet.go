package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file streams a loop whose input and output are all behind switches, as the tracing
// and timing of a production code are. A test ahead of the loop finds them off.
//
//	for i                          if debug <= 0
//	  work(i)                        for i: work(i)          streamed
//	  if debug > 0: print(i)       else, as it was

// maxSwitchSize bounds the operations that work out whether a switch is on.
const maxSwitchSize = 8

// switchOf returns the innermost test on the way to an item that depends only on values
// from outside the nest and on global scalars, or nil. Guards of loops do not count.
func (t *trial) switchOf(item *pdg.Value) *pdg.Pred {
	for v := item; v.In != t.box; v = v.In.Item {
		p := v.Pred
		if v != item && p.Parent != nil {
			p = p.Parent
		}
		for ; p.Parent != nil; p = p.Parent {
			if p.Cond != nil && p.Cond.Type == pdg.Bool && t.isSetting(p.Cond, new(maxSwitchSize)) {
				return p
			}
		}
	}
	return nil
}

func (t *trial) isSetting(v *pdg.Value, budget *int) bool {
	v = v.Source()
	switch *budget--; {
	case !t.box.Defines(v):
		return true
	case *budget < 0:
		return false
	case v.Op == pdg.Load:
		address := v.Args[0].Source()
		return v.Flags == 0 && address.Op == pdg.Address && t.aliases.Dereferenceable(address, int64(v.Access.Elem.Size()))
	}
	return v.CanSpeculate() && !slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return !t.isSetting(arg, budget) })
}

// quieten tests that the switches of the nest's effects are off, and removes what they
// guard. It reports false if the nest itself may change one.
func (t *trial) quieten() bool {
	var settings []*pdg.Value
	before := t.f.Builder(t.box.Parent()).At(t.box.Item)
	var ahead func(v *pdg.Value) *pdg.Value
	ahead = func(v *pdg.Value) *pdg.Value {
		switch v = v.Source(); {
		case !t.box.Defines(v):
			return v
		case v.Op == pdg.Load:
			settings = append(settings, before.Load(&pdg.Access{Elem: v.Access.Elem}, v.Args[0].Source()))
			return settings[len(settings)-1]
		}
		args := make([]*pdg.Value, len(v.Args))
		for i, arg := range v.Args {
			args[i] = ahead(arg)
		}
		return before.Op(v.Op, v.Type, args...)
	}
	off := map[*pdg.Value]bool{} // what each switch is taken to be
	var order []*pdg.Value
	for v := range t.box.Values() {
		if !depend.HasEffect(v) {
			continue
		}
		test := t.switchOf(v)
		if test == nil {
			return true // it is hopeless anyway
		}
		if _, known := off[test.Cond]; !known {
			off[test.Cond], order = test.Arm == 0, append(order, test.Cond)
		}
	}
	if len(order) == 0 {
		return true
	}
	wrong := t.f.Bool(false)
	for _, cond := range order {
		on := ahead(cond)
		if off[cond] {
			on = before.Op(pdg.Not, pdg.Bool, on)
		}
		wrong = before.Binary(pdg.Or, wrong, on)
	}
	count := before.Emit(pdg.Convert, pdg.I32, wrong)
	count.Name = "the number of switches that turn on its input or output"
	t.prelude, t.tests = append(t.prelude, before.Items...), append(t.tests, depend.Condition{affine.Atom(count).Scale(-1)})
	t.testEarly()
	t.assume(off)
	refs, _ := depend.References(t.box)
	return !slices.ContainsFunc(refs, func(ref *pdg.Value) bool {
		return isStore(ref) && slices.ContainsFunc(settings, func(load *pdg.Value) bool { return t.aliases.MayWrite(ref, load) })
	})
}

// assume gives some conditions fixed values in all the predicates of the box.
func (t *trial) assume(truths map[*pdg.Value]bool) {
	preds := t.f.NewPredMap(t.f.True, func(cond *pdg.Value) *pdg.Value {
		if truth, known := truths[cond]; known {
			return t.f.Bool(truth)
		}
		return cond
	})
	for v := range t.box.Values() {
		if v.Op == pdg.Carried {
			continue
		}
		if v.Pred, v.Gates = preds.Of(v.Pred), slices.Clone(v.Gates); v.Op == pdg.Repeat {
			v.Loop.Continue = preds.Of(v.Loop.Continue)
		}
		for i, gate := range v.Gates {
			v.Gates[i] = preds.Of(gate)
		}
	}
	t.changed()
}
