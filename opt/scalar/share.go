package scalar

import (
	"slices"

	"github.com/weft/weft/internal/long"
	"github.com/weft/weft/pdg"
)

// maxCandidates is how many equal values, on other paths, a lookup passes over.
const maxCandidates = 6

// An expression identifies what an item computes.
type expression struct {
	op   pdg.Op
	t    pdg.Type
	args [5]int32 // IDs, from 1
}

// expressionOf reports false unless v gives one result for one set of operands.
func expressionOf(v *pdg.Value) (expression, bool) {
	key := expression{op: v.Op, t: v.Type}
	switch v.Op {
	case pdg.Switch, pdg.Result, pdg.Phi:
		return key, false
	case pdg.Call:
		if len(v.Results) != 1 || len(v.Args) > len(key.args) || v.Has(pdg.NoInline) || !calleeIs(v, pdg.NoReads|pdg.NoWrites) {
			return key, false
		}
	default:
		if !v.Op.IsPure() {
			return key, false
		}
	}
	for i, arg := range v.Args {
		key.args[i] = int32(arg.ID + 1)
	}
	if commutes(v) && key.args[0] > key.args[1] {
		key.args[0], key.args[1] = key.args[1], key.args[0]
	}
	return key, true
}

// An expressionTable holds the latest value of each expression. It chains its
// entries by their newest operand, so a search looks at few, and at those that the
// walk has just made.
type expressionTable struct {
	heads   []int32 // by operand ID, from 1: the number of its last entry, from 1
	entries []tableEntry
	crowd   map[expression]int32 // the entries that would make a chain too long
}

type tableEntry struct {
	key   expression
	next  int32
	value *pdg.Value
}

const maxChain = 8

// latest returns the place of an expression's value, which is valid until the next call.
func (t *expressionTable) latest(key expression) **pdg.Value {
	newest := int(slices.Max(key.args[:]))
	if newest >= len(t.heads) {
		t.heads = slices.Grow(t.heads, 2*newest+1-len(t.heads))[:2*newest+1] // all is zero past the end
	}
	length := 0
	for n := t.heads[newest]; n != 0; n, length = t.entries[n-1].next, length+1 {
		if t.entries[n-1].key == key {
			return &t.entries[n-1].value
		}
	}
	fresh := int32(len(t.entries) + 1)
	switch {
	case length < maxChain:
		t.entries, t.heads[newest] = long.Append(t.entries, tableEntry{key: key, next: t.heads[newest]}), fresh
	case t.crowd[key] != 0:
		return &t.entries[t.crowd[key]-1].value
	default:
		if t.crowd == nil {
			t.crowd = map[expression]int32{}
		}
		t.entries, t.crowd[key] = long.Append(t.entries, tableEntry{key: key}), fresh
	}
	return &t.entries[fresh-1].value
}

// emptied returns a table with no entries that reuses the memory of t.
func (t *expressionTable) emptied() expressionTable {
	clear(t.heads)
	clear(t.entries)
	return expressionTable{heads: t.heads[:0], entries: t.entries[:0]}
}

// find returns an available value of the same expression as v, or nil.
func (s *simplifier) find(v *pdg.Value) *pdg.Value {
	key, _ := expressionOf(v)
	return s.among(*s.table.latest(key), v)
}

// among searches a chain of equal values for one that can replace v. A value with
// a permission that v lacks cannot: to take the permission away would undo what
// has been concluded from it.
func (s *simplifier) among(w, v *pdg.Value) *pdg.Value {
	for tries := 0; w != nil && tries < maxCandidates; w, tries = s.note(w).equal, tries+1 {
		if w != v && w.Op == v.Op && w.Flags&^v.Flags == 0 && s.available(w) && s.placed(w) {
			return w
		}
	}
	return nil
}

// share is like find, but records v if it is the first of its kind.
func (s *simplifier) share(v *pdg.Value) *pdg.Value {
	key, ok := expressionOf(v)
	if !ok {
		return nil
	}
	latest := s.table.latest(key)
	if w := s.among(*latest, v); w != nil && s.f.AllowAt(v, "share") {
		return w
	}
	s.note(v).equal, *latest = *latest, v
	return nil
}

// placed reports whether v has been placed on this visit of its loop. The loops in
// one that is dissolved are visited twice.
func (s *simplifier) placed(v *pdg.Value) bool { return s.note(v).born > s.levelOf(v.In).start }
