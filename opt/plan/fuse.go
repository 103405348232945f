package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file fuses neighbouring loops that go over the same elements, so that what one
// loads or stores is still in a register for the other. It comes before either is
// planned, and keeps the fused nest if a trial of that is the cheaper. It makes no
// run-time test, so the result is right for the fallbacks too.
//
//	for i < n                      for i < n
//	  x[i] += a * p[i]               y = x[i] + a * p[i]
//	for i < n                        x[i] = y
//	  s += x[i] * x[i]               s += y * y

const (
	// maxFusedSize bounds the values in a fused nest, and so its need for registers.
	maxFusedSize = 300
	// minFusionGain is more than minGain, since a fused nest is harder to restructure.
	minFusionGain = 0.1
	// maxRefusedFusions ends the search in one list, as each has been priced in vain.
	maxRefusedFusions = 64
)

// A fusion is a loop, in no list yet, that does the work of two.
type fusion struct {
	*pdg.Loop
	parts [2]*pdg.Loop
	exits []*pdg.Value // that stand for those of both parts, in order
	pairs [][2]pdg.Pos // the source loops that it joins, at all depths
	// arms says that both parts store to one element under conditions, as those of a WHERE
	// do. Tidying will make that one store, which a trial does not show.
	arms bool
}

// Fuse fuses loops at every depth of f.
func Fuse(f *pdg.Func, m *isa.Machine) {
	p, start, ok := newPlanner(f, m, Options{Vector: true})
	if !ok {
		return
	}
	fused := false
	for l := range f.Body.Nest() {
		fused = p.fuseInside(l, start) || fused
	}
	if p.counters.Done(); fused { // the bodies may have made the same tests, and stored to the same places
		for _, tidy := range []func(*pdg.Func){scalar.Clean, scalar.Factor, scalar.ForwardLoads, scalar.MergeStores, scalar.FormSelects, scalar.Clean} {
			tidy(f)
		}
	}
}

// fuseInside fuses the loops among the items of l wherever that pays, and reports whether it did.
func (p *planner) fuseInside(l *pdg.Loop, m mode) bool {
	prices := map[*pdg.Loop]float64{}
	price := func(l *pdg.Loop) float64 {
		if _, ok := prices[l]; !ok {
			prices[l] = p.prepared(l, m, nil).cycles()
		}
		return prices[l]
	}
	return p.fuseNeighbours(l, func(fused *fusion) bool {
		pays := fused.arms || price(fused.Loop) <= (1-minFusionGain)*(price(fused.parts[0])+price(fused.parts[1]))
		if !pays || !p.f.AllowAt(fused.Item, "fuse") {
			return false
		}
		for _, pair := range fused.pairs {
			for i, at := range pair {
				message := fmt.Sprintf("fused with the loop at line %d", pair[1-i].Line)
				p.f.Remark(pdg.Remark{Pos: at, Topic: "restructure", Done: true, Marks: pdg.Fused, Message: message, With: pair[1-i : 2-i]})
			}
		}
		return true
	})
}

// fuseNeighbours offers each fusion of two loops in the list of l, from the left.
func (p *planner) fuseNeighbours(l *pdg.Loop, accept func(*fusion) bool) (changed bool) {
	var items []*pdg.Value
	last := -1 // where the latest loop is among them
	refused := 0
	for _, v := range l.Items {
		if v.Op != pdg.Repeat {
			items = append(items, v)
			continue
		}
		if last >= 0 && refused < maxRefusedFusions && len(items)-last < maxFusedSize && p.inStep(items[last].Loop, v.Loop) {
			var fused *fusion
			before, after, adjacent := p.makeWay(items[last], items[last+1:], v)
			if adjacent {
				fused = p.fuse(items[last].Loop, v.Loop)
			}
			if fused != nil && accept(fused) {
				for i, exit := range slices.Concat(items[last].Loop.Exits, v.Loop.Exits) {
					exit.ReplaceWith(fused.exits[i])
				}
				items = append(append(append(items[:last], before...), fused.Item), after...)
				last, changed = last+len(before), true
				continue
			}
			if fused != nil {
				refused++
			}
			if refused == maxRefusedFusions {
				p.f.Remark(pdg.Remark{Pos: v.Pos, Topic: "restructure", Message: fmt.Sprintf(
					"the loops after it are not fused, as %d fusions before it did not pay", refused)})
			}
		}
		last, items = len(items), append(items, v)
	}
	if l.Items = items; changed {
		p.f.RemoveCopiesIn(l)
	}
	return changed
}

// makeWay divides the items between two loops into those that can go before the
// first and those that can wait until after the second, if all can do one or the other.
func (p *planner) makeWay(first *pdg.Value, between []*pdg.Value, second *pdg.Value) (before, after []*pdg.Value, ok bool) {
	late := map[*pdg.Value]bool{}
	isLate := func(v *pdg.Value) bool {
		for input := range (pdg.PredSet{}).Inputs(v) {
			if input = input.Source(); late[input] || input.Op == pdg.Exit && input.Loop == first.Loop {
				return true
			}
		}
		return false
	}
	for _, v := range between {
		switch late[v] = isLate(v); {
		case late[v] && v.Op.IsPure():
			after = append(after, v)
		case !late[v] && (v.Op.IsPure() || v.Op == pdg.Load && !v.Has(pdg.Volatile) && !p.aliases.MayWrite(first, v)):
			before = append(before, v)
		default:
			return nil, nil, false
		}
	}
	inside := slices.AppendSeq(slices.Concat([]*pdg.Value{second}, second.Loop.Exits), second.Loop.Values())
	return before, after, !slices.ContainsFunc(inside, isLate)
}

// fuse returns the fusion of two loops, or nil if it would be wrong or save no load.
func (p *planner) fuse(first, second *pdg.Loop) *fusion {
	b := p.f.Builder(first.Parent())
	cloners := [2]*pdg.Cloner{b.Cloner(), b.Cloner()}
	fused := &fusion{parts: [2]*pdg.Loop{first, second}, pairs: [][2]pdg.Pos{{first.Item.Pos, second.Item.Pos}}}
	for i, part := range fused.parts {
		cloners[i].Items(part.Item)
	}
	fused.Loop = cloners[0].Value(first.Item).Loop
	other := cloners[1].Value(second.Item).Loop
	early, _ := depend.References(fused.Loop)
	late, _ := depend.References(other)
	p.join(fused.Loop, other, late)
	fused.exits = slices.Clone(fused.Exits)

	deps := depend.New(p.f, p.aliases)
	for _, from := range late {
		for _, to := range early {
			if isStore(from) || isStore(to) {
				if meets, _ := deps.Meets(depend.Query{From: from, To: to, Loop: fused.Loop}); meets {
					return nil
				}
			}
			fused.arms = fused.arms || len(fused.Exits) == 0 && areArms(deps, from, to)
		}
	}
	loops := len(fused.Inner())
	p.fuseNeighbours(fused.Loop, func(inner *fusion) bool {
		fused.pairs, fused.arms = append(fused.pairs, inner.pairs...), fused.arms || inner.arms
		return true
	})
	if loops == 0 && !forward(deps, early, late) || len(fused.Inner()) > 1 {
		return nil
	}
	p.f.RemoveCopiesIn(fused.Loop)
	scalar.RemoveDeadIn(fused.Loop)
	return fused
}

func areArms(deps *depend.Analysis, x, y *pdg.Value) bool {
	return isStore(x) && isStore(y) && x.In == y.In && !x.Pred.IsTrue() && !y.Pred.IsTrue() &&
		deps.Affine.Of(x.Args[0]).Equal(deps.Affine.Of(y.Args[0]))
}

// inStep reports whether two small nests of one shape run for the same iterations.
func (p *planner) inStep(first, second *pdg.Loop) bool {
	if first.Item.Pred != second.Item.Pred || first.Hints != second.Hints || first.Hints.Concurrent || first.Hints.IgnoreVector ||
		len(first.Inner()) != len(second.Inner()) || len(first.Inner()) > 1 || first.Item.Pos == second.Item.Pos {
		return false
	}
	for _, l := range []*pdg.Loop{first, second} {
		if !isSmall(l, maxFusedSize*2/3) || l.Plan != (pdg.Plan{}) ||
			slices.ContainsFunc(l.Carried, func(v *pdg.Value) bool { return !v.Args[1].Pred.IsTrue() }) {
			return false
		}
		if _, opaque := depend.References(l); opaque != nil || hopeless(l, maxNestSize) != nil {
			return false
		}
	}
	forms := affine.New(p.f)
	x, y := forms.Count(first), forms.Count(second)
	return x != nil && y != nil && x.Exact && y.Exact && x.Span.Equal(y.Span) && x.Step.Equal(y.Step)
}

// join moves all that other has to the end of l. Its references are late.
func (p *planner) join(l, other *pdg.Loop, late []*pdg.Value) {
	// A scope that both list may still be two claims, as where a loop around them was unrolled.
	fresh := map[pdg.Scope]pdg.Scope{}
	for _, scope := range slices.Concat(l.Scopes, other.Scopes) {
		fresh[scope] = p.f.NewScope()
	}
	for _, ref := range late {
		ref.Access = new(*ref.Access)
		ref.Access.Tags = slices.Clone(ref.Access.Tags)
		for i, tag := range ref.Access.Tags {
			ref.Access.Tags[i].Scope = cmp.Or(fresh[tag.Scope], tag.Scope)
		}
	}
	for _, scope := range other.Scopes {
		l.Scopes = append(l.Scopes, fresh[scope])
	}

	forms := affine.New(p.f)
	twins := make([]int, len(other.Carried))
	for i, v := range other.Carried {
		step, induction := forms.Step(v)
		twins[i] = slices.IndexFunc(l.Carried, func(own *pdg.Value) bool {
			ownStep, ok := forms.Step(own)
			return induction && ok && own.Args[0] == v.Args[0] && ownStep.Equal(step)
		})
	}
	b := p.f.Builder(l)
	b.Items = l.Items
	b.Keep(other.Items...)
	l.Items = b.Items
	for i, v := range other.Carried {
		if v.In = l; twins[i] >= 0 {
			v.ReplaceWith(l.Carried[twins[i]])
		}
		l.Carried = append(l.Carried, v)
	}
	for _, exit := range other.Exits {
		exit.Loop, l.Exits = l, append(l.Exits, exit)
	}
	p.f.RemoveCopiesIn(l)
}

// forward gives the late loads of an innermost loop what the early references have
// just had at the same addresses, and reports whether there were any.
func forward(deps *depend.Analysis, early, late []*pdg.Value) bool {
	refs, sources := slices.Concat(early, late), map[*pdg.Value]*pdg.Value{}
	for i, load := range late {
		for _, ref := range slices.Backward(refs[:len(early)+i]) {
			if isStore(load) {
				break
			}
			if ref.Pred.IsTrue() && slices.Contains(early, ref) && ref.Access.Elem == load.Access.Elem &&
				deps.Affine.Of(ref.Args[0]).Equal(deps.Affine.Of(load.Args[0])) {
				if !isStore(ref) {
					sources[load] = ref
				} else if ref.Stored().Type.Elem() == ref.Access.Elem {
					sources[load] = ref.Stored()
				}
				break
			}
			if meets, _ := deps.Meets(depend.Query{From: ref, To: load, Loop: load.In, Same: true}); meets && isStore(ref) {
				break
			}
		}
	}
	for load, source := range sources {
		load.ReplaceWith(source)
	}
	return len(sources) > 0
}
