// Package alias decides which memory references may touch the same bytes.
//
// It has three kinds of evidence: the objects that two addresses point into,
// what the source declares of the references (type classes, fields, scopes), and
// the distance between addresses that differ by a constant. Memory that nothing
// writes counts as distinct from everything, since no dependence runs through it.
package alias

import (
	"math"
	"slices"
	"strings"

	"github.com/weft/weft/pdg"
)

// An Analysis answers questions about one function and caches what it learns. It
// stays right while a pass adds, moves and replaces values, unless the pass
// stores or passes on an address that did not escape before.
type Analysis struct {
	f       *pdg.Func
	objects table[objectSet]
	places  table[*Place]
	escapes []bool // by value ID; nil until needed
	wary    bool   // see [Unreleased]
}

// New returns an analysis of f. It does no work until asked.
func New(f *pdg.Func) *Analysis { return &Analysis{f: f} }

// A table is indexed by value ID. It has pages, made when first used, since most
// values are never asked about.
type table[T objectSet | *Place] []*[pageSize]T

const pageSize = 16

// entry returns the element for v.
func (t *table[T]) entry(v *pdg.Value) *T {
	page := v.ID / pageSize
	if page >= len(*t) {
		*t = append(*t, make(table[T], page+1-len(*t))...)
	}
	if (*t)[page] == nil {
		(*t)[page] = new([pageSize]T)
	}
	return &(*t)[page][v.ID%pageSize]
}

// Distinct reports whether the references x and y never overlap, whatever
// iterations they run in during one run of within, which holds both.
func (a *Analysis) Distinct(x, y *pdg.Value, within *pdg.Loop) bool {
	if a.unrelated(x, y, within) {
		return true
	}
	return a.Place(x.Args[0]).invariantIn(within) && a.apart(x, y)
}

// MayAlias reports whether the references x and y may overlap when they run in
// one iteration of the innermost loop that holds both.
func (a *Analysis) MayAlias(x, y *pdg.Value) bool {
	return !a.unrelated(x, y, commonLoop(x.In, y.In)) && !a.apart(x, y)
}

// commonLoop walks up from both loops. Each walk then goes on from the other's start,
// so that they cover one distance and meet.
func commonLoop(l, m *pdg.Loop) *pdg.Loop {
	step := func(at, other *pdg.Loop) *pdg.Loop {
		if at == nil {
			return other
		}
		return at.Parent()
	}
	x, y := l, m
	for x != y {
		x, y = step(x, m), step(y, l)
	}
	return x
}

// unrelated weighs the evidence that does not depend on offsets.
func (a *Analysis) unrelated(x, y *pdg.Value, within *pdg.Loop) bool {
	if a.disjoint(a.objectsOf(x.Args[0]), a.objectsOf(y.Args[0])) {
		return true
	}
	if l := a.swapped(x.Args[0], y.Args[0]); l != nil && l != within && l.Encloses(within) {
		return true
	}
	if x.Access == nil || y.Access == nil {
		return false
	}
	return separatedByScope(x.Access, y.Access, within) || separatedByType(x.Access, y.Access) && !a.overlap(x, y)
}

func separatedByType(x, y *pdg.Access) bool {
	if x.Record != "" && x.Record == y.Record && x.Field != y.Field {
		return true
	}
	return !ClassesOverlap(x.Class, y.Class)
}

// ClassesOverlap reports whether references of two type classes may alias.
func ClassesOverlap(x, y string) bool {
	if len(x) > len(y) {
		x, y = y, x
	}
	return x == "" || x == y || strings.HasPrefix(y, x) && y[len(x)] == '/'
}

func separatedByScope(x, y *pdg.Access, within *pdg.Loop) bool {
	for _, s := range x.Tags {
		for _, t := range y.Tags {
			if s.Scope == t.Scope && s.Group != t.Group && holds(s.Scope, within) {
				return true
			}
		}
	}
	return false
}

func holds(scope pdg.Scope, l *pdg.Loop) bool {
	for ; l != nil; l = l.Parent() {
		if slices.Contains(l.Scopes, scope) {
			return true
		}
	}
	return false
}

// Dereferenceable reports whether size bytes at address can be read anywhere in
// the function.
func (a *Analysis) Dereferenceable(address *pdg.Value, size int64) bool {
	place := a.Place(address)
	return place.Root() != nil && !IsAllocation(place.Root()) && place.Offset >= 0 && place.Offset <= Size(place.Root())-size
}

// Size returns the bytes of an object, or 0 if they are not known.
func Size(object *pdg.Value) int64 {
	switch {
	case object.Op == pdg.Slot:
		return object.Frame.Size
	case object.Op == pdg.Address && object.Symbol.Data != nil:
		return object.Symbol.Data.Size
	case !IsAllocation(object) || object.Args[0].Symbol.Name == "aligned_alloc":
		return 0
	}
	size := int64(1)
	for _, factor := range object.Args[1:] {
		n, fixed := factor.Int()
		if !fixed || n < 0 || n > math.MaxInt32 {
			return 0
		}
		size *= n
	}
	return size
}
