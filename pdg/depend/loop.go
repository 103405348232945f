package depend

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
)

// Limits on the analysis of one loop. Past them it is taken to be serial.
const (
	maxPairs      = 20000 // of references that alias analysis cannot separate
	maxSolved     = 1500  // of those, the ones that need the solver
	maxConditions = 80    // in its run-time test
)

// A Dependence says that To may touch what From touched in an earlier iteration,
// and one of them writes it.
type Dependence struct {
	From, To *pdg.Value
}

// A Summary lists what one loop carries through memory.
type Summary struct {
	Loop     *pdg.Loop
	Refs     []*pdg.Value // its memory references, in order, at any depth
	Carried  []Dependence
	Provided []Condition // without these there may be more
	// Opaque, if not nil, is an item whose effects cannot be analysed, or the
	// loop's own item if there are too many references.
	Opaque *pdg.Value
}

// Independent reports whether the iterations share no memory that they write.
func (s *Summary) Independent() bool { return s.Opaque == nil && len(s.Carried) == 0 }

// IsPureCall reports whether v calls a function of its arguments alone.
func IsPureCall(v *pdg.Value) bool {
	return v.Op == pdg.Call && v.Callee() != nil && v.Callee().Is(pdg.NoReads|pdg.NoWrites|pdg.Terminates)
}

// References returns the loads and stores in l, and the first item that has
// some other effect, or nil.
func References(l *pdg.Loop) (refs []*pdg.Value, opaque *pdg.Value) {
	for v := range l.Values() {
		switch {
		case HasEffect(v):
			opaque = cmp.Or(opaque, v)
		case v.Op.IsLoad() || v.Op.IsStore():
			refs = append(refs, v)
		}
	}
	return refs, opaque
}

// HasEffect reports whether v does something that the analysis cannot follow.
func HasEffect(v *pdg.Value) bool {
	if v.Op.IsLoad() || v.Op.IsStore() {
		return v.Has(pdg.Volatile)
	}
	return !v.Op.IsPure() && v.Op != pdg.Repeat && v.Op != pdg.Carried && v.Op != pdg.Exit && !IsPureCall(v) && !v.Has(pdg.Isolated)
}

// A Tester decides whether to rule out a dependence by testing conditions, and
// returns the ones that it will test.
type Tester func(Dependence, []Condition) ([]Condition, bool)

// Summarize finds the dependences that l carries. It leaves out those that a
// run-time test can rule out, if accept agrees.
func (a *Analysis) Summarize(l *pdg.Loop, accept Tester) *Summary {
	s := &Summary{Loop: l}
	if s.Refs, s.Opaque = References(l); s.Opaque != nil {
		return s
	}
	pairs, claimed := 0, l.Hints.Concurrent && l.Hints.SafeLength == 0
	solved := a.Solved()
	for _, store := range s.Refs {
		if !store.Op.IsStore() || claimed && !a.IsTemporary(store) {
			continue
		}
		for _, other := range s.Refs {
			if a.Alias.Distinct(store, other, l) {
				continue
			}
			if pairs++; pairs > maxPairs || a.Solved()-solved > maxSolved {
				s.Opaque = l.Item
				return s
			}
			s.ask(a, Dependence{store, other}, accept)
			if !other.Op.IsStore() {
				s.ask(a, Dependence{other, store}, accept)
			}
		}
	}
	return s
}

// IsTemporary reports whether a reference may be to a variable that a loop
// declares. Its iterations share that slot only by the compiler's choice, so
// the loop's claims do not cover it.
func (a *Analysis) IsTemporary(ref *pdg.Value) bool {
	return slices.ContainsFunc(a.Alias.Objects(ref.Args[0]), func(v *pdg.Value) bool {
		return v.Op == pdg.Slot && !v.Frame.Lasting
	})
}

func (s *Summary) ask(a *Analysis, d Dependence, accept Tester) {
	meets, provided := a.Meets(Query{From: d.From, To: d.To, Loop: s.Loop, Assume: true})
	if !meets && len(provided) > 0 {
		provided, ok := accept(d, provided)
		if all := Conjoin(s.Provided, provided...); ok && len(all) <= maxConditions {
			s.Provided = all
			return
		}
		meets = true
	}
	if meets {
		s.Carried = append(s.Carried, d)
	}
}

// Conjoin returns conditions that imply all those given. Conditions that differ
// only in their constants become one, so a stencil needs no more than a copy.
func Conjoin(all []Condition, more ...Condition) []Condition {
	all = slices.Clone(all)
	for _, c := range more {
		i := slices.IndexFunc(all, func(old Condition) bool {
			return slices.EqualFunc(old, c, func(p, q affine.Poly) bool { _, constant := p.Exceeds(q); return constant })
		})
		if i < 0 {
			all = append(all, c)
			continue
		}
		all[i] = slices.Clone(all[i])
		for j, p := range c {
			if slack, _ := all[i][j].Exceeds(p); slack > 0 {
				all[i][j] = p
			}
		}
	}
	return all
}

// CommonLoops returns the loops inside l that hold both references, outermost first.
func (d Dependence) CommonLoops(l *pdg.Loop) []*pdg.Loop {
	var common []*pdg.Loop
	for inner := d.From.In; inner != l; inner = inner.Parent() {
		if inner.Encloses(d.To.In) {
			common = append(common, inner)
		}
	}
	slices.Reverse(common)
	return common
}

// SurvivesLockstep reports whether a dependence of l, between references in one
// of its items, is kept when iterations of l run that item side by side.
func (a *Analysis) SurvivesLockstep(s *Summary, d Dependence) bool {
	q := Query{From: d.From, To: d.To, Loop: s.Loop}
	for _, inner := range d.CommonLoops(s.Loop) {
		q.Inner = append(q.Inner, Order{Loop: inner, Sign: -1})
		if meets, _ := a.Meets(q); meets {
			return false
		}
		q.Inner[len(q.Inner)-1].Sign = 0
	}
	// In the same step of the inner loops the order is that of the list, and a
	// vector store writes its own lanes in order.
	if slices.Index(s.Refs, d.From) <= slices.Index(s.Refs, d.To) {
		return true
	}
	meets, _ := a.Meets(q)
	return !meets
}

// Distance returns a number of iterations, at most limit, that a dependence
// spans at the least.
func (a *Analysis) Distance(l *pdg.Loop, d Dependence, limit int) int {
	meets := func(within int) bool {
		meets, _ := a.Meets(Query{From: d.From, To: d.To, Loop: l, Within: int64(within)})
		return meets
	}
	if meets(1) { // as most do
		return 1
	}
	return 1 + sort.Search(limit-1, func(i int) bool { return meets(i + 1) })
}

// Describe names a reference for a remark, as in "store to a at line 7".
func (a *Analysis) Describe(ref *pdg.Value) string {
	verb := "load from "
	if ref.Op.IsStore() {
		verb = "store to "
	}
	return fmt.Sprintf("%s%s at line %d", verb, a.ArrayName(ref), ref.Pos.Line)
}

// ArrayName returns what the source calls the object of a reference, there if it can.
// Flang gives all the loads of a statement one position, so another reference may have to tell.
func (a *Analysis) ArrayName(ref *pdg.Value) string {
	if m := a.F.Module; m.Explaining {
		for _, other := range slices.Concat([]*pdg.Value{ref}, ref.In.Items) {
			if other.Op.IsMemory() && m.Spelling(other) != "" && a.Alias.Base(other.Args[0]) == a.Alias.Base(ref.Args[0]) {
				return m.Spelling(other)
			}
		}
	}
	return a.ObjectName(ref.Args[0])
}

// ObjectName returns what the source calls the object that an address points into.
func (a *Analysis) ObjectName(address *pdg.Value) string {
	base := a.Alias.Base(address)
	switch {
	case base.Name != "":
		return base.Name
	case base.Op == pdg.Address:
		return base.Symbol.Name
	case base.Op == pdg.Load:
		return "*" + a.ObjectName(base.Args[0])
	case alias.IsAllocation(base) && base.Pos.Line > 0:
		return fmt.Sprintf("the array allocated at line %d", base.Pos.Line)
	}
	return "memory"
}
