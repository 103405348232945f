package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file words the reasons for refusing a loop, and their remedies.

// An obstacle is a reason not to run a loop in parallel.
type obstacle = pdg.Blocker

// refuse makes an obstacle of a loop's form. It formats the reason as fmt.Sprintf does.
func refuse(remedy, format string, args ...any) *obstacle {
	return &obstacle{Kind: pdg.Form, Reason: fmt.Sprintf(format, args...), Remedy: remedy}
}

// directive spells a directive in the language of the source at a position.
func directive(at pdg.Pos, name string) string {
	if at.InFortran() {
		return "!DIR$ " + strings.ToUpper(name)
	}
	return "#pragma _CRI " + name
}

func opaqueObstacle(s *depend.Summary) *obstacle {
	if s.Opaque == s.Loop.Item {
		return refuse("split the loop", "it has too many references to analyse")
	}
	return effectObstacle(s.Opaque)
}

func effectObstacle(v *pdg.Value) *obstacle {
	o := &obstacle{Kind: pdg.Effect, From: v.Pos, To: v.Pos}
	switch {
	case v.Op == pdg.Call && v.Args[0].Op == pdg.Address:
		o.Name, o.Remedy = v.Args[0].Symbol.Name, "move the call out of the loop"
		o.Reason = fmt.Sprintf("it calls %s at line %d", o.Name, v.Pos.Line)
	case v.Op == pdg.Call:
		o.Reason, o.Remedy = fmt.Sprintf("it calls a function through a pointer at line %d", v.Pos.Line), "name the function, or move the call out of the loop"
	case v.Op == pdg.StackAlloc || v.Op == pdg.StackSave || v.Op == pdg.StackRestore:
		o.Reason, o.Remedy = "it makes an array of variable size in each iteration", "declare the array outside the loop"
	case v.Has(pdg.Volatile):
		o.Remedy = "work on a copy that is not volatile"
		o.Reason = fmt.Sprintf("it has a volatile reference at line %d", v.Pos.Line)
	default:
		o.Reason = fmt.Sprintf("the %v operation at line %d has effects that must stay in order", v.Op, v.Pos.Line)
	}
	return o
}

func (t *trial) dependenceObstacle(l *pdg.Loop, d depend.Dependence) *obstacle {
	forms, from, to := t.deps.Affine, t.deps.Describe(d.From), t.deps.Describe(d.To)
	roots := []*pdg.Value{forms.Root(d.From.Args[0]), forms.Root(d.To.Args[0])}
	moves := func(root *pdg.Value) bool { return root != nil && root.Op == pdg.Carried && root.In == l }
	repeats := func(ref *pdg.Value) bool {
		return !forms.Of(ref.Args[0]).Uses(func(atom *pdg.Value) bool { return atom == l.Item || !affine.IsCounter(atom) && l.Defines(atom) })
	}
	_, fixed := forms.Of(d.From.Args[0]).Sub(forms.Of(d.To.Args[0])).Constant()

	o := &obstacle{Kind: pdg.PossibleDependence, Name: t.deps.ObjectName(d.To.Args[0]), From: d.From.Pos, To: d.To.Pos}
	switch {
	case slices.ContainsFunc(roots, moves):
		o.Remedy = "if they never meet, say so with " + directive(o.To, "concurrent")
		o.Reason = fmt.Sprintf("the %s and the %s use pointers that change with each iteration", from, to)
	case roots[0] != roots[1]:
		o.Kind, o.Remedy = pdg.Overlap, "declare the pointers restrict"
		if o.To.InFortran() {
			o.Remedy = "if it never does, say so with " + directive(o.To, "concurrent")
		}
		o.Reason = fmt.Sprintf("the %s may overlap the %s", from, to)
	case repeats(d.From) && repeats(d.To):
		o.Kind, o.Distance = pdg.Reuse, 1
		o.Reason = fmt.Sprintf("the %s and the %s go over the same elements in every iteration, so at distance 1", from, to)
	case fixed && d.From != d.To && t.isLinear(l, d.From.Args[0]):
		o.Kind, o.Distance = pdg.Dependence, t.deps.Distance(l, d, t.prices.length)
		o.Reason = fmt.Sprintf("the %s depends on the %s, at distance %d", to, from, o.Distance)
		if o.Remedy = "read from a copy of " + o.Name + " that is made before the loop"; isStore(d.From) {
			o.Remedy = "if the values of " + o.Name + " from before the loop will do, write the new ones to another array"
		}
		if isStore(d.From) && isStore(d.To) {
			o.Remedy = "store each element only once"
		}
	default:
		o.Remedy = "if it never does, say so with " + directive(o.To, "concurrent")
		o.Reason = fmt.Sprintf("the %s may depend on the %s in an earlier iteration, at an unknown distance", to, from)
	}
	return o
}

func cycleObstacle(c *cycle.Cycle) *obstacle {
	o := &obstacle{Kind: pdg.Recurrence, Name: c.Carried.Name, From: c.Next().Pos, To: c.Next().Pos, Distance: 1}
	for v := range c.Carried.In.Values() {
		if v.Op != pdg.Carried && slices.Contains(v.Args, c.Carried) {
			o.To = v.Pos
			break
		}
	}
	name := cmp.Or(o.Name, "a value")
	if c.Ordered {
		o.Kind, o.Remedy = pdg.OrderedSum, "-ffast-math or -fassociative-math allows another order"
		o.Reason = fmt.Sprintf("%s is a floating sum or product, at line %d, whose order must be kept", name, o.From.Line)
	} else {
		o.Remedy = "compute " + name + " from the loop's counter, or keep its values in an array that an earlier loop fills"
		o.Reason = fmt.Sprintf("%s at line %d depends on %s from line %d, at distance 1", name, o.To.Line, cmp.Or(o.Name, "itself"), o.From.Line)
	}
	return o
}
