package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file gives a vector loop a second version for when a stride that only the
// running program knows turns out to be one element, as an increment of the BLAS or
// the stride of a Fortran array usually does. It is for the references that the
// machine makes faster if it knows them to be contiguous.
//
//	for i                          if inc == 1:  for i: a[i] += b[i]
//	  a[i*inc] += b[i]             else:         for i: a[i*inc] += b[i]

// likelyStrides returns the value that each unknown stride of l must have for its
// references to be contiguous, in the order of those.
func (t *trial) likelyStrides(l *pdg.Loop, forms *affine.Analysis) (atoms []*pdg.Value, values []int64) {
	for _, ref := range l.Items {
		if !ref.Op.IsMemory() {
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

func (t *trial) gainsByContiguity(ref *pdg.Value) bool {
	contiguous, strided := pdg.Load, pdg.LoadStrided
	if isStore(ref) {
		contiguous, strided = pdg.Store, pdg.StoreStrided
	}
	return t.prices.busy(contiguous, ref.Access.Elem) < t.prices.busy(strided, ref.Access.Elem)
}

// versionStrides acts on a loop that is ready for the translators.
func (t *trial) versionStrides(l *pdg.Loop) {
	f, b := t.f, t.f.Builder(t.box).At(l.Item)
	atoms, values := t.likelyStrides(l, affine.New(f))
	if len(atoms) == 0 || t.mode.fallback || !isSmall(l, maxSplitSize) {
		return
	}
	contiguous := f.Bool(true)
	for i, atom := range atoms {
		x := affine.Origin(atom)
		contiguous = b.Binary(pdg.And, contiguous, b.Binary(pdg.Eq, x, f.Int(x.Type, values[i])))
	}
	around := b.Pred
	l.Item.SetPred(f.True) // so that its copy takes the builder's predicate
	b.Pred = f.If(around, contiguous)
	cloner := b.Cloner()
	cloner.Items(l.Item)
	version := cloner.Value(l.Item).Loop
	t.assumeStrides(version, atoms, values)
	b.Pred = around
	b.Keep(l.Item)
	t.guard(l, f.Unless(around, contiguous), func(i int, own *pdg.Value) *pdg.Value { return b.Where(own.Pred, own, version.Exits[i]) })
	replace(l, b.Items)
	f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "restructure", Done: true, Marks: pdg.Conditional, Message: "it has a version for strides of one element"})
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
		if v.Op.IsMemory() {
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
