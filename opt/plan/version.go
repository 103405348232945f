package plan

import (
	"cmp"
	"slices"

	"github.com/weft/weft/opt/loop"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file gives a vector loop that is ready for the translators a faster version, for
// what is likely when it runs: that a search ends at once, that it is as short as a
// directive says, or that an unknown stride is one element, as an increment of the BLAS
// or the stride of a Fortran array usually is.
//
//	for i                          if inc == 1:  for i: a[i] += b[i]
//	  a[i*inc] += b[i]             else:         for i: a[i*inc] += b[i]

// shortTrips is the most that the shortloop directive allows.
const shortTrips = 64

func (t *trial) version(l *pdg.Loop) {
	switch b := t.f.Builder(t.box).At(l.Item); {
	case t.trustsShort(l) && !l.Plan.OneStrip:
		if trips := affine.New(t.f).Count(l).Trips(b, t.atom); trips.Op != pdg.Const {
			t.copyIf(b, l, b.Binary(pdg.Le, trips, b.Int(shortTrips))).Plan.OneStrip = true
		} else if n, _ := trips.Int(); n <= shortTrips {
			return
		}
		l.Plan.Overlong = true
	case len(l.Inner()) == 0 && !t.mode.fallback && isSmall(l, maxSplitSize):
		t.copyForStrides(b, l)
	}
}

// trustsShort leaves out the loops that the planner has made, which may have only
// inherited the directive.
func (t *trial) trustsShort(l *pdg.Loop) bool {
	form := t.vectorForm(l)
	return l.Hints.Short && !t.mode.fallback && len(t.steps) == 0 &&
		!t.choiceFor(l).stream && !form.search && cmp.Or(form.length, t.prices.length) >= shortTrips
}

// copyIf puts a copy of l in its place where a condition holds, and returns it.
func (t *trial) copyIf(b *pdg.Builder, l *pdg.Loop, cond *pdg.Value) *pdg.Loop {
	around := b.Pred
	l.Item.SetPred(t.f.True) // so that its copy takes the builder's predicate
	b.Pred = t.f.If(around, cond)
	cloner := b.Cloner()
	cloner.Items(l.Item)
	copied := cloner.Value(l.Item).Loop
	b.Pred = around
	b.Keep(l.Item)
	guard(t.f, l, t.f.Unless(around, cond), func(i int, own *pdg.Value) *pdg.Value { return b.Where(own.Pred, own, copied.Exits[i]) })
	replace(l, b.Items)
	return copied
}

// likelyStrides returns the value that each unknown stride of l must have for its
// references to be contiguous, in the order of those.
func (t *trial) likelyStrides(l *pdg.Loop, forms *affine.Analysis) (atoms []*pdg.Value, values []int64) {
	for _, ref := range l.Items {
		if !isWholeVector(ref) {
			continue
		}
		slope, rest, _ := forms.Of(ref.Args[0]).Split(l.Item)
		size := int64(ref.Access.Elem.Size())
		if len(slope) != 1 || len(slope[0].Atoms) != 1 || slope[0].Coef < 1 || size%slope[0].Coef != 0 {
			continue
		}
		// If something else moves the reference by single elements, this stride is that of a row.
		atom := slope[0].Atoms[0]
		inRow := func(term affine.Term) bool { return len(term.Atoms) == 1 && term.Coef == size && term.Atoms[0] != atom }
		if t.gainsByContiguity(ref) && t.isTestable(affine.Origin(atom)) && !affine.IsCounter(atom) &&
			!slices.ContainsFunc(rest, inRow) && !slices.Contains(atoms, atom) {
			atoms, values = append(atoms, atom), append(values, size/slope[0].Coef)
		}
	}
	return atoms, values
}

// isWholeVector reports whether v is a reference for all the lanes of a strip. Nothing
// may come between the items of a serial or a sparse run.
func isWholeVector(v *pdg.Value) bool { return v.Op.IsMemory() && v.Flags&(pdg.Serial|pdg.Sparse) == 0 }

func (t *trial) gainsByContiguity(ref *pdg.Value) bool {
	contiguous, strided := pdg.Load, pdg.LoadStrided
	if isStore(ref) {
		contiguous, strided = pdg.Store, pdg.StoreStrided
	}
	return t.prices.busy(contiguous, ref.Access.Elem) < t.prices.busy(strided, ref.Access.Elem)
}

func (t *trial) copyForStrides(b *pdg.Builder, l *pdg.Loop) {
	f := t.f
	atoms, values := t.likelyStrides(l, affine.New(f))
	if len(atoms) == 0 {
		return
	}
	contiguous := f.Bool(true)
	for i, atom := range atoms {
		x := affine.Origin(atom)
		contiguous = b.Binary(pdg.And, contiguous, b.Binary(pdg.Eq, x, f.Int(x.Type, values[i])))
	}
	t.assumeStrides(t.copyIf(b, l, contiguous), atoms, values)
	f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "restructure", Done: true, Marks: pdg.Conditional,
		Message: "it has a version for strides of one element"})
}

func (t *trial) assumeStrides(l *pdg.Loop, atoms []*pdg.Value, values []int64) {
	forms, counters, b := affine.New(t.f), affine.NewCounters(t.f), t.f.Builder(l)
	value := func(atom *pdg.Value) *pdg.Value {
		if atom == l.Item {
			return counters.Value(atom)
		}
		return t.atom(atom)
	}
	for _, v := range l.Items {
		if isWholeVector(v) {
			address := forms.Of(v.Args[0])
			for atom := range address.Atoms() {
				if i := slices.IndexFunc(atoms, func(x *pdg.Value) bool { return affine.Origin(x) == affine.Origin(atom) }); i >= 0 {
					address = address.Substitute(atom, affine.Const(values[i]))
				}
			}
			v.Args[0] = affine.ExpandAddress(b.At(v), address, forms.Root(v.Args[0]), value)
		}
		b.Keep(v)
	}
	l.Items = b.Items
	counters.Done()
}

// startScalar runs the first iterations of a search in a scalar copy of it. Many
// searches end at once, before a vector would have paid for itself.
func (t *trial) startScalar(l *pdg.Loop) {
	f, b := t.f, t.f.Builder(t.box)
	total, _ := t.vectorTime(l, float64(t.prices.length), 1, false)
	limit := int64(2 * total / t.scalarTime(l)) // no search then takes over half as long again as it need
	cloner := b.Cloner()
	cloner.Items(l.Item)
	lead := cloner.Value(l.Item).Loop
	lead.Plan = pdg.Plan{Fallback: true}
	setFlag(slices.Collect(lead.Values()), pdg.Serial|pdg.Speculative, false)
	limit = max(1, limit/int64(loop.Chain(f, lead))) // so that few iterations pay for the count
	nexts := make([]*pdg.Value, len(l.Carried))
	for i, v := range lead.Carried {
		nexts[i] = f.NewExit(lead, v.Args[1])
	}
	body, left := f.Builder(lead).At(l.Item), f.NewCarried(lead, b.Int(limit))
	body.Items, body.Pred = lead.Items, lead.Continue
	left.Args[1] = body.Binary(pdg.Add, left, b.Int(-1))
	more := body.Binary(pdg.Lt, b.Int(0), left.Args[1])
	more.Flags |= pdg.Mostly
	body.Pred = f.True
	unfinished := f.NewExit(lead, body.Where(lead.Continue, f.Bool(true), f.Bool(false)))
	body.While(f.If(lead.Continue, more))

	for i, v := range l.Carried {
		v.Args[0] = nexts[i]
	}
	b.At(l.Item).Keep(l.Item)
	guard(f, l, f.If(b.Pred, unfinished), func(i int, own *pdg.Value) *pdg.Value { return b.Where(own.Pred, own, lead.Exits[i]) })
	replace(l, b.Items)
}
