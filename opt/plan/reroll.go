package plan

import (
	"cmp"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/cycle"
)

// This file rolls up a loop whose body is several copies of the same statements, each
// one element further on. It may have been unrolled by hand, or treat all the fields of
// a record alike. Its references become contiguous, and its vectors fuller.
//
//	for i < n                      for k < 2*n
//	  p[i].x += q[i].x               p[k] += q[k]
//	  p[i].y += q[i].y

// maxCopies bounds the copies in a body.
const maxCopies = 16

// A roll is a body seen as copies of its first part.
type roll struct {
	*trial
	loop   *pdg.Loop
	copies int64
	// roles says, of each item that matters, in which copies it stands for which item of the first.
	roles map[*pdg.Value][]role
	sums  []rolledSum
}

type role struct {
	number int64
	first  *pdg.Value
}

// A rolledSum is a reduction, and what the first copy adds to it.
type rolledSum struct {
	*cycle.Cycle
	terms []*pdg.Value
}

func (t *trial) canReroll(l *pdg.Loop) bool { return t.findRoll(l) != nil }

func (t *trial) findRoll(l *pdg.Loop) *roll {
	if !t.Vector || t.exactCount(l) == nil || isRange(l) ||
		slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return !v.Pred.IsTrue() || runsOnce(v) && !isStore(v) }) {
		return nil
	}
	r, facts := &roll{trial: t, loop: l, roles: map[*pdg.Value][]role{}}, t.about(l)
	if r.copies = t.copiesIn(l); r.copies < 2 || r.copies > maxCopies || facts.summary.Opaque != nil {
		return nil
	}
	if _, ok := r.divide(storesIn(facts.summary.Refs)); !ok {
		return nil
	}
	for _, c := range facts.cycles {
		if c.Kind != cycle.Induction && !r.takeSum(c) {
			return nil
		}
	}
	isResult := func(exit *pdg.Value) bool {
		return slices.ContainsFunc(r.sums, func(s rolledSum) bool { return s.Next() == exit.Args[0] })
	}
	if slices.ContainsFunc(l.Exits, func(exit *pdg.Value) bool { return !isResult(exit) }) || !r.keepsOrder() {
		return nil
	}
	return r
}

// copiesIn returns by how many elements the first reference of l that moves does so.
func (t *trial) copiesIn(l *pdg.Loop) int64 {
	for _, v := range l.Items {
		if v.Op.IsMemory() {
			slope := t.deps.Affine.Of(v.Args[0]).Slope(l.Item)
			if bytes, fixed := slope.Constant(); fixed && bytes != 0 {
				return max(bytes, -bytes) / int64(v.Access.Elem.Size())
			}
		}
	}
	return 0
}

// divide shares values out among the copies, and returns those of the first.
func (r *roll) divide(values []*pdg.Value) (firsts []*pdg.Value, ok bool) {
	for len(values) > 0 {
		var first *pdg.Value
		if first, values = r.takeCopies(values); first == nil {
			return nil, false
		}
		firsts = append(firsts, first)
	}
	return firsts, true
}

// takeCopies finds among values one of the first copy and its like in each other, and
// returns it and the rest.
func (r *roll) takeCopies(values []*pdg.Value) (first *pdg.Value, rest []*pdg.Value) {
	for i, first := range values[:min(len(values), maxCopies)] {
		rest, found := slices.Delete(slices.Clone(values), i, i+1), []*pdg.Value{first}
		for number := int64(1); number < r.copies; number++ {
			at := slices.IndexFunc(rest, func(v *pdg.Value) bool { return r.matches(first, v, number, map[[2]*pdg.Value]bool{}) })
			if at < 0 {
				break
			}
			found, rest = append(found, rest[at]), slices.Delete(rest, at, at+1)
		}
		if len(found) == int(r.copies) {
			for number, v := range found {
				r.assign(first, v, int64(number))
			}
			return first, rest
		}
	}
	return nil, nil
}

// takeSum reports whether a cycle is a reduction with like terms from each copy.
func (r *roll) takeSum(c *cycle.Cycle) bool {
	if c.Kind != cycle.Reduction {
		return false
	}
	var terms []*pdg.Value
	var collect func(v *pdg.Value)
	collect = func(v *pdg.Value) {
		regroups := v.Op == c.Op && v.In == r.loop && (v.Type.IsInt() || v.Has(pdg.Reassociate))
		if regroups && len(terms) < maxCopies*maxCopies {
			collect(v.Args[0])
			collect(v.Args[1])
		} else if v != c.Carried {
			terms = append(terms, v)
		}
	}
	collect(c.Next())
	firsts, ok := r.divide(terms)
	r.sums = append(r.sums, rolledSum{c, firsts})
	return ok
}

// operands returns those of v that a copy must match one by one. For an address they
// are the values in it that the loop computes.
func (r *roll) operands(v *pdg.Value) []*pdg.Value {
	if !v.Op.IsMemory() {
		return v.Args
	}
	var atoms []*pdg.Value
	for atom := range r.deps.Affine.Of(v.Args[0]).Atoms() {
		if dataIn(r.loop)(atom) {
			atoms = append(atoms, atom)
		}
	}
	return append(atoms, v.Args[1:]...)
}

// matches reports whether v is to the copy of that number what first is to the first.
func (r *roll) matches(first, v *pdg.Value, number int64, seen map[[2]*pdg.Value]bool) bool {
	if first.In != r.loop || v.In != r.loop {
		return first == v
	}
	if seen[[2]*pdg.Value{first, v}] {
		return true
	}
	seen[[2]*pdg.Value{first, v}] = true
	these, those := r.operands(first), r.operands(v)
	if first.Op != v.Op || first.Type != v.Type || first.Flags&^v.Flags != 0 || len(these) != len(those) ||
		!first.Op.IsMemory() && !first.Op.IsArithmetic() {
		return false
	}
	if first.Op.IsMemory() {
		address := r.deps.Affine.Of(v.Args[0])
		for i := range len(these) - len(v.Args[1:]) {
			address = address.Substitute(those[i], affine.Atom(these[i]))
		}
		step, ok := r.step(first)
		if !ok || first.Access.Elem != v.Access.Elem || !address.Equal(r.deps.Affine.Of(first.Args[0]).Add(step.Scale(number))) {
			return false
		}
	}
	for i := range these {
		if !r.matches(these[i], those[i], number, seen) {
			return false
		}
	}
	return true
}

// step returns how far a reference moves from one copy to the next.
func (r *roll) step(ref *pdg.Value) (affine.Poly, bool) {
	slope, _, linear := r.deps.Affine.Of(ref.Args[0]).Split(r.loop.Item)
	step, divides := slope.DivideBy(r.copies)
	return step, linear && divides && !slope.VariesIn(r.loop)
}

func (r *roll) assign(first, v *pdg.Value, number int64) {
	if v.In != r.loop || slices.Contains(r.roles[v], role{number, first}) {
		return
	}
	r.roles[v] = append(r.roles[v], role{number, first})
	those := r.operands(v)
	for i, operand := range r.operands(first) {
		r.assign(operand, those[i], number)
	}
}

// keepsOrder reports whether the references that meet in one iteration stay in order
// when the copies run one after another.
func (r *roll) keepsOrder() bool {
	facts := r.about(r.loop)
	for _, pair := range r.deps.Graph(facts.summary, facts.cycles, nil).Within {
		for _, from := range r.roles[pair.From] {
			for _, to := range r.roles[pair.To] {
				if cmp.Or(int(from.number-to.number), slices.Index(r.loop.Items, from.first)-slices.Index(r.loop.Items, to.first)) >= 0 {
					return false
				}
			}
		}
	}
	return true
}

func (t *trial) reroll(l *pdg.Loop) bool {
	r := t.findRoll(l)
	if r == nil {
		return false
	}
	f, forms, b := t.f, t.deps.Affine, t.f.Builder(l.Parent()).At(l.Item)
	trips := product(b, forms.Count(l).Trips(b, t.atom), b.Int(r.copies))
	body, number := openCounted(b, l)
	body.In.Scopes, body.In.Hints.Short = l.Scopes, false
	body.In.Hints.Trips = int(t.trips(l)) * int(r.copies)
	cloner := body.Cloner()
	for _, v := range l.Items {
		if !slices.Contains(r.roles[v], role{0, v}) {
			continue
		}
		if !v.Op.IsMemory() {
			cloner.Items(v)
			continue
		}
		step, _ := r.step(v)
		address := forms.Of(v.Args[0]).Substitute(l.Item, nil).Add(step.Mul(affine.Counter(l)))
		body.Pos = v.Pos
		at := affine.ExpandAddress(body, address, forms.Root(v.Args[0]), func(atom *pdg.Value) *pdg.Value {
			if atom == l.Item {
				return number
			}
			return cloner.Value(t.atom(atom))
		})
		cloner.Items(v)
		cloner.Value(v).Args[0], cloner.Value(v).Access = at, r.commonAccess(v)
	}
	for _, s := range r.sums {
		held := f.NewCarried(body.In, s.Carried.Args[0])
		body.Pos, held.Name = s.Next().Pos, s.Carried.Name
		for _, term := range s.terms {
			held.Args[1] = body.OpWith(s.Flags, s.Op, held.Type, cloner.Value(term), held.Args[1])
		}
		cloner.Set(s.Next(), held.Args[1])
	}
	body.Pos = l.Item.Pos
	closeCounted(body, number, trips)
	replace(l, b.Items)
	for _, exit := range l.Exits {
		exit.ReplaceWith(f.NewExit(body.In, cloner.Value(exit.Args[0])))
	}
	t.did(l, pdg.Collapsed, "rolled up: its body is %d copies of the same statements", r.copies)
	t.changed()
	return true
}

// commonAccess describes a reference that now stands for all its copies, which may be
// to different fields.
func (r *roll) commonAccess(first *pdg.Value) *pdg.Access {
	access := &pdg.Access{Elem: first.Access.Elem, Class: first.Access.Class, Tags: first.Access.Tags}
	for _, v := range r.loop.Items {
		if slices.ContainsFunc(r.roles[v], func(role role) bool { return role.first == first }) {
			if v.Access.Class != access.Class {
				access.Class = ""
			}
			if !slices.Equal(v.Access.Tags, access.Tags) {
				access.Tags = nil
			}
		}
	}
	return access
}
