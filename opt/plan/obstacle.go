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

func callObstacle(callee string, at pdg.Pos) *obstacle {
	if strings.HasPrefix(callee, "_FortranAio") {
		reason := fmt.Sprintf("it does input or output at line %d", at.Line)
		return &obstacle{Kind: pdg.Effect, Reason: reason, Remedy: "move the statement out of the loop", From: at, To: at}
	}
	callee = pdg.FunctionName(callee, at)
	reason := fmt.Sprintf("it calls %s at line %d", callee, at.Line)
	return &obstacle{Kind: pdg.Effect, Reason: reason, Remedy: "move the call out of the loop", Name: callee, From: at, To: at}
}

func effectObstacle(v *pdg.Value) *obstacle {
	o := &obstacle{Kind: pdg.Effect, From: v.Pos, To: v.Pos}
	switch {
	case v.Op == pdg.Call && v.Args[0].Op == pdg.Address:
		return callObstacle(v.Args[0].Symbol.Name, v.Pos)
	case v.Op == pdg.Call:
		o.Reason, o.Remedy = fmt.Sprintf("it calls a function through a pointer at line %d", v.Pos.Line), "name the function, or move the call out of the loop"
	case v.Op == pdg.StackAlloc || v.Op == pdg.StackSave || v.Op == pdg.StackRestore:
		o.Reason = "it makes an array of variable size in each iteration"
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
	_, fixed := forms.Of(d.From.Args[0]).Exceeds(forms.Of(d.To.Args[0]))

	o := &obstacle{Kind: pdg.PossibleDependence, Name: t.deps.ArrayName(d.To), From: d.From.Pos, To: d.To.Pos}
	o.Remedy = "if they never meet, say so with " + directive(o.To, "concurrent")
	switch {
	case slices.ContainsFunc(roots, moves):
		o.Reason = fmt.Sprintf("the %s and the %s use pointers that change with each iteration", from, to)
	case roots[0] != roots[1]:
		if o.Kind = pdg.Overlap; !o.To.InFortran() {
			o.Remedy = "declare the pointers restrict"
		}
		o.Reason = fmt.Sprintf("the %s may overlap the %s", from, to)
	case repeats(d.From) && repeats(d.To):
		o.Kind, o.Distance, o.Remedy = pdg.Reuse, 1, ""
		o.Reason = fmt.Sprintf("the %s and the %s go over the same elements in every iteration, so at distance 1", from, to)
	case fixed && d.From != d.To && t.isLinear(l, d.From.Args[0]):
		o.Kind, o.Distance, o.Remedy = pdg.Dependence, t.deps.Distance(l, d, t.prices.length), ""
		o.Reason = fmt.Sprintf("the %s depends on the %s, at distance %d", to, from, o.Distance)
		if !isStore(d.From) {
			o.Remedy = "read from a copy of " + o.Name + " that is made before the loop"
		} else if !isStore(d.To) {
			o.Remedy = "if the values of " + o.Name + " from before the loop will do, write the new ones to another array"
		}
	default:
		o.Reason = fmt.Sprintf("the %s may depend on the %s in an earlier iteration, at an unknown distance", to, from)
	}
	return o
}

func cycleObstacle(c *cycle.Cycle) *obstacle {
	l, next := c.Carried.In, c.Next()
	at := cmp.Or(definition(c).Pos, l.Item.Pos)
	o := &obstacle{Kind: pdg.Recurrence, Name: carriedName(c.Carried), From: at, To: at, Distance: 1}
	for v := range l.Values() {
		if v.Op != pdg.Carried && v.Op != pdg.Phi && v.Pos.Line != 0 && slices.Contains(v.Args, c.Carried) {
			o.To = v.Pos
			break
		}
	}
	name := cmp.Or(o.Name, "a value")
	o.Reason = fmt.Sprintf("%s at line %d depends on %s from line %d, at distance 1", name, o.To.Line, cmp.Or(o.Name, "itself"), o.From.Line)
	switch {
	case c.Ordered:
		o.Kind, o.Remedy = pdg.OrderedSum, "-ffast-math or -fassociative-math allows another order"
		o.Reason = fmt.Sprintf("%s is a floating sum or product, at line %d, whose order must be kept", name, o.From.Line)
	case c.Kind == cycle.Recurrence && next.Type.IsFloat() && !next.Has(pdg.Reassociate) && isLinearIn(next, c.Carried, maxLinearDepth):
		o.Remedy = "-ffast-math or -fassociative-math lets a linear recurrence run in chunks"
	case c.Kind == cycle.Recurrence && next.Op == pdg.Load && next.Type == pdg.I64:
		o.Remedy = "collect the items in an array first, and go through that"
	case next.Type.IsFloat() && isExtremum(next, c.Carried):
		o.Remedy = "-ffast-math makes it a plain extremum, by ruling out NaNs"
	case o.Name != "" && (c.Kind == cycle.Previous && c.Take.IsInt(1) || c.Kind == cycle.Packed || next.Type.IsInt() && next.Op == pdg.Add):
		o.Remedy = "compute " + name + " from the loop's counter, or take it from an array that an earlier loop fills"
	}
	return o
}

// definition returns an operation that gives a carried value its next one, looking
// through the joins and inner loops that only pass that on.
func definition(c *cycle.Cycle) *pdg.Value {
	open := []*pdg.Value{c.Next()}
	for i := 0; i < len(open); i++ {
		switch v := open[i]; {
		case v == c.Carried || !c.Carried.In.Defines(v):
		case v.Op != pdg.Phi && v.Op != pdg.Exit && v.Op != pdg.Carried:
			return v
		default:
			open = append(open, slices.DeleteFunc(slices.Clone(v.Args), func(arg *pdg.Value) bool { return slices.Contains(open, arg) })...)
		}
	}
	return c.Next()
}

// isExtremum reports whether v is x or another value, as a comparison of the two decides.
func isExtremum(v, x *pdg.Value) bool {
	if v.Op == pdg.Select {
		v = v.Args[0]
	}
	if v.Op == pdg.Not {
		v = v.Args[0]
	}
	return (v.Op == pdg.Min || v.Op == pdg.Max || v.Op.IsComparison()) && !v.Has(pdg.FiniteOnly) && slices.Contains(v.Args, x)
}

// maxLinearDepth bounds the expression that is searched for a linear recurrence.
const maxLinearDepth = 4

// isLinearIn reports whether x goes into v just once, through sums and products.
func isLinearIn(v, x *pdg.Value, depth int) bool {
	if v == x || depth == 0 || v.Op != pdg.Add && v.Op != pdg.Sub && v.Op != pdg.Mul {
		return v == x
	}
	return isLinearIn(v.Args[0], x, depth-1) != isLinearIn(v.Args[1], x, depth-1)
}

// carriedName returns what the source calls a carried value. One that has no name of
// its own may stand for an element of an array, which was loaded before the loop or
// is stored after it.
func carriedName(v *pdg.Value) string {
	for first := v; ; first = first.Args[0].Source() {
		if first.Name != "" && first.Op != pdg.Param && first.Op != pdg.Address {
			return first.Name
		}
		if first.Op == pdg.Load {
			return baseOf(first.Args[0]).Name
		}
		if first.Op != pdg.Carried {
			break
		}
	}
	for store := range v.In.Parent().Values() {
		if isStore(store) {
			if x := store.Stored(); x == v.Args[1] || x.Op == pdg.Exit && x.Args[0] == v.Args[1] {
				return baseOf(store.Args[0]).Name
			}
		}
	}
	return ""
}

func baseOf(address *pdg.Value) *pdg.Value {
	for address.Op == pdg.Offset {
		address = address.Args[0].Source()
	}
	return address
}
