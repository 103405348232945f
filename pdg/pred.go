package pdg

import (
	"encoding/binary"
	"iter"
	"slices"
)

// A Pred is a control predicate. Predicates are hash-consed, so equal structure
// means the same pointer, and they are never edited. There are three kinds:
//
//   - true and false, with no Parent;
//   - a test: Parent holds and Cond selects Arm. Cond is a Bool, whose arm 1 is
//     true, or a Switch. It need be defined only where Parent holds;
//   - a join: one of Terms holds. Its Parent is their nearest common ancestor.
//
// Through Parent they form a tree in which each predicate implies its ancestors,
// as a block of a flow graph implies its dominators.
type Pred struct {
	ID     int // dense within the function
	Parent *Pred
	Cond   *Value
	Arm    int
	Terms  []*Pred

	depth int
	skip  *Pred // a far ancestor, spaced so that any ancestor is O(log depth) steps away
}

const (
	trueID = iota
	falseID

	// searchLimit bounds the work of each query about joins. Past it the answer
	// is "not known", which is always safe.
	searchLimit = 64
)

type testKey struct {
	parent *Pred
	cond   *Value
	arm    int
}

type predTable struct {
	count  int
	tests  map[testKey]*Pred
	joins  map[string]*Pred
	ofCond map[*Value][]*Pred
}

func (f *Func) initPreds() {
	f.True, f.False = &Pred{ID: trueID}, &Pred{ID: falseID}
	f.True.skip, f.False.skip = f.True, f.False
	f.preds = predTable{count: 2, tests: map[testKey]*Pred{}, joins: map[string]*Pred{}, ofCond: map[*Value][]*Pred{}}
}

// NumPreds bounds the IDs of the predicates made so far.
func (f *Func) NumPreds() int { return f.preds.count }

func (f *Func) newPred(parent *Pred) *Pred {
	p := &Pred{ID: f.preds.count, Parent: parent, depth: parent.depth + 1, skip: parent}
	f.preds.count++
	if far := parent.skip; parent.depth-far.depth == far.depth-far.skip.depth {
		p.skip = far.skip
	}
	return p
}

// If returns the predicate that parent holds and the Bool cond is true.
func (f *Func) If(parent *Pred, cond *Value) *Pred { return f.Test(parent, cond, 1) }

// Unless returns the predicate that parent holds and the Bool cond is false.
func (f *Func) Unless(parent *Pred, cond *Value) *Pred { return f.Test(parent, cond, 0) }

// Test returns the predicate that parent holds and cond selects arm. A constant
// cond selects the arm that it equals, and an undefined one arm 0.
func (f *Func) Test(parent *Pred, cond *Value, arm int) *Pred {
	for cond.Op == Not {
		cond, arm = cond.Args[0].Source(), 1-arm
	}
	key := testKey{parent, cond, arm}
	if p := f.preds.tests[key]; p != nil {
		return p
	}
	if known, ok := f.KnownArm(parent, cond); ok || parent == f.False {
		if known == arm {
			return parent
		}
		return f.False
	}
	return f.intern(key)
}

func (f *Func) intern(key testKey) *Pred {
	p := f.preds.tests[key]
	if p == nil {
		p = f.newPred(key.parent)
		p.Cond, p.Arm = key.cond, key.arm
		f.preds.tests[key] = p
		f.preds.ofCond[p.Cond] = append(f.preds.ofCond[p.Cond], p)
	}
	return p
}

// KnownArm returns the arm that cond selects wherever p holds, if that is plain.
func (f *Func) KnownArm(p *Pred, cond *Value) (arm int, ok bool) {
	if cond.Op == Const || cond.Op == Undef {
		return int(cond.Bits), true
	}
	tests := f.preds.ofCond[cond]
	for _, test := range tests[max(0, len(tests)-searchLimit):] {
		if p.Under(test) {
			return test.Arm, true
		}
	}
	return 0, false
}

// Join returns the predicate that one of terms holds.
func (f *Func) Join(terms ...*Pred) *Pred {
	if len(terms) == 2 { // the end of a plain if
		if p, q := terms[0], terms[1]; p != q && p.Cond != nil && p.Cond == q.Cond && p.Parent == q.Parent && p.Cond.Arms() == 2 {
			return p.Parent
		}
	}
	terms = reduceTerms(terms)
	switch len(terms) {
	case 0:
		return f.False
	case 1:
		return terms[0]
	}
	if flat := flattenTerms(terms); len(flat) == 1 {
		return flat[0]
	}
	var key []byte
	parent := terms[0]
	for _, term := range terms {
		key = binary.AppendUvarint(key, uint64(term.ID))
		parent = parent.Common(term)
	}
	p := f.preds.joins[string(key)]
	if p == nil {
		p = f.newPred(parent)
		p.Terms = terms
		f.preds.joins[string(key)] = p
	}
	return p
}

// reduceTerms drops false, replaces all the arms of a test by its parent, drops
// what another term covers, and sorts.
func reduceTerms(terms []*Pred) []*Pred {
	present := map[*Pred]bool{}
	arms := map[testKey]int{}
	var all []*Pred
	for _, p := range terms {
		for p.ID != falseID && !present[p] {
			present[p] = true
			all = append(all, p)
			if p.Cond == nil {
				break
			}
			test := testKey{parent: p.Parent, cond: p.Cond}
			if arms[test]++; arms[test] == p.Cond.Arms() {
				p = p.Parent
			}
		}
	}
	if len(all) < 2 {
		return all
	}
	top := all[0]
	for _, p := range all {
		top = top.Common(p)
	}
	within := map[*Pred]bool{} // whether a predicate is a term or lies under one
	var covered func(*Pred) bool
	covered = func(p *Pred) bool {
		if present[p] || p == top {
			return present[p]
		}
		answer, ok := within[p]
		if !ok {
			answer = covered(p.Parent)
			within[p] = answer
		}
		return answer
	}
	all = slices.DeleteFunc(all, func(p *Pred) bool { return p != top && covered(p.Parent) })
	slices.SortFunc(all, func(p, q *Pred) int { return p.ID - q.ID })
	return all
}

// flattenTerms replaces the joins among terms by their own terms, a few levels
// down, so that a join of everything under a predicate is seen to be that.
func flattenTerms(terms []*Pred) []*Pred {
	const rounds = 4 // completing the arms of a test may expose another join
	for range rounds {
		var flat []*Pred
		work := slices.Clone(terms)
		for opened := 0; len(work) > 0; {
			p := work[len(work)-1]
			if work = work[:len(work)-1]; p.Terms == nil || opened+len(p.Terms) > searchLimit {
				flat = append(flat, p)
			} else {
				work, opened = append(work, p.Terms...), opened+len(p.Terms)
			}
		}
		if len(flat) == len(terms) {
			break
		}
		if terms = reduceTerms(flat); len(terms) > searchLimit/2 {
			break
		}
	}
	return terms
}

// IsTrue reports whether p is the predicate that always holds.
func (p *Pred) IsTrue() bool { return p.ID == trueID }

// IsFalse reports whether p is the predicate that never holds.
func (p *Pred) IsFalse() bool { return p.ID == falseID }

// Depth returns the number of ancestors of p.
func (p *Pred) Depth() int { return p.depth }

func (p *Pred) ancestor(depth int) *Pred {
	for p.depth > depth {
		if p.skip.depth >= depth {
			p = p.skip
		} else {
			p = p.Parent
		}
	}
	return p
}

// Under reports whether q is p or an ancestor of p.
func (p *Pred) Under(q *Pred) bool { return p.ancestor(q.depth) == q }

// fork returns the ancestors of p and q just below their common one, or one
// predicate twice if either lies under the other.
func fork(p, q *Pred) (*Pred, *Pred) {
	p, q = p.ancestor(q.depth), q.ancestor(p.depth)
	for p.Parent != q.Parent {
		if p.skip != q.skip {
			p, q = p.skip, q.skip
		} else {
			p, q = p.Parent, q.Parent
		}
	}
	return p, q
}

// Common returns the nearest common ancestor of p and q; false has them all.
func (p *Pred) Common(q *Pred) *Pred {
	switch {
	case p.IsFalse():
		return q
	case q.IsFalse():
		return p
	}
	if p, q = fork(p, q); p == q {
		return p
	}
	return p.Parent
}

// Implies reports whether q is known to hold wherever p does.
func (p *Pred) Implies(q *Pred) bool {
	budget := searchLimit
	return implies(p, q, &budget)
}

func implies(p, q *Pred, budget *int) bool {
	if p.IsFalse() || p.Under(q) {
		return true
	}
	if *budget--; *budget < 0 || q.IsFalse() {
		return false
	}
	if slices.ContainsFunc(q.Terms, func(term *Pred) bool { return *budget >= 0 && implies(p, term, budget) }) {
		return true
	}
	join := p.nearestJoin(p.Common(q))
	return join != nil && !slices.ContainsFunc(join.Terms, func(term *Pred) bool { return !implies(term, q, budget) })
}

// Excludes reports whether p and q are known never to hold together.
func (p *Pred) Excludes(q *Pred) bool {
	budget := searchLimit
	return excludes(p, q, &budget)
}

func excludes(p, q *Pred, budget *int) bool {
	if p.IsFalse() || q.IsFalse() {
		return true
	}
	left, right := fork(p, q)
	if *budget--; *budget < 0 || left == right {
		return false
	}
	if left.Cond != nil && left.Cond == right.Cond {
		return true
	}
	join, other := p.nearestJoin(left.Parent), q
	if second := q.nearestJoin(left.Parent); join == nil || second != nil && second.ID > join.ID {
		join, other = second, p
	}
	return join != nil && !slices.ContainsFunc(join.Terms, func(term *Pred) bool { return !excludes(term, other, budget) })
}

// nearestJoin returns the first join among p and its ancestors below stop.
func (p *Pred) nearestJoin(stop *Pred) *Pred {
	for steps := 0; p != stop && steps < searchLimit; p, steps = p.Parent, steps+1 {
		if p.Terms != nil {
			return p
		}
	}
	return nil
}

// A PredSet remembers which predicates a walk has been through. It has a word of bits
// for each run of IDs.
type PredSet map[int]uint64

// Has reports whether p is in the set.
func (seen PredSet) Has(p *Pred) bool { return seen[p.ID>>6]>>(p.ID&63)&1 != 0 }

// Add puts p in the set, and returns the set.
func (seen PredSet) Add(p *Pred) PredSet {
	seen[p.ID>>6] |= 1 << (p.ID & 63)
	return seen
}

// Conds yields the conditions that p tests, skipping the parts of p that an
// earlier call with the same set went through.
func (seen PredSet) Conds(p *Pred) iter.Seq[*Value] {
	return func(yield func(*Value) bool) { seen.conds(p, yield) }
}

func (seen PredSet) conds(p *Pred, yield func(*Value) bool) bool {
	for ; p.Parent != nil && !seen.Has(p); p = p.Parent {
		seen.Add(p)
		if p.Cond != nil && !yield(p.Cond) {
			return false
		}
		for _, term := range p.Terms {
			if !seen.conds(term, yield) {
				return false
			}
		}
	}
	return true
}

// Inputs yields what v itself reads: its Args, and the conditions of its
// predicate, its gates and a loop's Continue that the set has not seen.
func (seen PredSet) Inputs(v *Value) iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, arg := range v.Args {
			if !yield(arg) {
				return
			}
		}
		for _, gate := range v.Gates {
			if !seen.conds(gate, yield) {
				return
			}
		}
		if seen.conds(v.Pred, yield) && v.Op == Repeat {
			seen.conds(v.Loop.Continue, yield)
		}
	}
}

// A PredMap rebuilds predicates over other conditions, under another root.
type PredMap struct {
	f    *Func
	cond func(*Value) *Value
	done Table[*Pred, *Pred]
	root *Pred
}

// NewPredMap returns a map to predicates of f that sends true to root and tests
// cond(c) in place of c.
func (f *Func) NewPredMap(root *Pred, cond func(*Value) *Value) *PredMap {
	return &PredMap{f: f, cond: cond, root: root}
}

// Set sends p to q, and so what lies under p to the like under q.
func (m *PredMap) Set(p, q *Pred) { m.done.Set(p, q) }

// Of returns what p becomes.
func (m *PredMap) Of(p *Pred) *Pred {
	switch {
	case p.IsTrue():
		return m.root
	case p.IsFalse():
		return m.f.False
	}
	q := m.done.Get(p)
	if q != nil {
		return q
	}
	if p.Cond == nil {
		terms := make([]*Pred, len(p.Terms))
		for i, term := range p.Terms {
			terms[i] = m.Of(term)
		}
		if q = p; !slices.Equal(terms, p.Terms) {
			q = m.f.Join(terms...)
		}
	} else if q = m.Of(p.Parent); !q.IsFalse() {
		if cond := m.cond(p.Cond); q == p.Parent && cond == p.Cond && cond.Op != Not {
			q = p
		} else {
			q = m.f.Test(q, cond, p.Arm)
		}
	}
	m.done.Set(p, q)
	return q
}
