package plan

import (
	"math/bits"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
)

// This file vectorizes an update of an element that data picks, although several
// lanes may pick the same one. Each lane scatters its number to a table, at a place
// that follows from the element's, and gathers it back. A vector store writes its lanes
// in order, so only the last lane for each element finds its own. The others go first,
// one by one, and then the last ones all at once: each element sees its updates in the
// order of the source, whatever they compute.
//
//	for i                          for i                          vector
//	  h[k[i]] += w[i]                tags[k[i] mod 8192] = i
//	                                 if tags[k[i] mod 8192] != i
//	                                   h[k[i]] += w[i]            compressed, serial
//	                                 else
//	                                   h[k[i]] += w[i]

const (
	tagPlaces = 1 << 13
	// repeatedShare is a guess at the lanes whose element a later lane picks too.
	repeatedShare = 0.15
	// With fewer elements to pick from, so many lanes repeat that all may as well take turns.
	minElementsPerLane = 16
	maxBoundedElements = 1 << 30
)

// An update is the items from a load up to a store at the same irregular address.
type update []*pdg.Value

// asUpdate returns the items of a cycle of dependences, if they are an update.
func (t *trial) asUpdate(l *pdg.Loop, items []*pdg.Value) update {
	load, store := items[0], items[len(items)-1]
	if load.Op != pdg.Load || store.Op != pdg.Store || load.Access.Elem != store.Access.Elem || t.isLinear(l, load.Args[0]) ||
		!t.deps.Affine.Of(load.Args[0]).Equal(t.deps.Affine.Of(store.Args[0])) || !t.seldomRepeats(load) {
		return nil
	}
	if _, aligned := t.movingPart(load).DivideBy(int64(load.Access.Elem.Size())); !aligned {
		return nil
	}
	for _, v := range items[1:] {
		outside := func(p *pdg.Pred) bool { return !p.Under(load.Pred) }
		if v != store && (!v.Op.IsPure() || v.Op == pdg.Switch) || outside(v.Pred) || slices.ContainsFunc(v.Gates, outside) {
			return nil
		}
	}
	return items
}

// seldomRepeats guesses whether the lanes of a reference mostly differ, as in a large
// table of bins or of hashes. Through a bare pointer and index it is more likely a mesh,
// whose neighbouring cells share their nodes.
func (t *trial) seldomRepeats(ref *pdg.Value) bool {
	elements := t.elementsOf(ref)
	return ref.In.Hints.PreferVector || float64(minElementsPerLane*t.prices.length) <= elements && elements <= maxBoundedElements
}

// elementsOf bounds how many elements a reference can pick among.
func (t *trial) elementsOf(ref *pdg.Value) float64 {
	elements := 1.0
	for atom := range t.deps.Affine.Of(ref.Args[0]).Atoms() {
		if low, high := affine.Range(atom); t.box.Encloses(affine.Home(atom)) {
			elements *= float64(high) - float64(low) + 1
		}
	}
	if root := t.deps.Affine.Root(ref.Args[0]); root != nil && alias.Size(root) > 0 {
		return min(elements, float64(alias.Size(root))/float64(ref.Access.Elem.Size()))
	}
	return elements
}

// updateTime estimates what the tags and the repeated lanes add to one strip.
func (vp vectorPrice) updateTime(l *pdg.Loop) (time float64) {
	p, lanes := vp.prices, float64(vp.elements)
	for _, u := range vp.form.updates {
		if l == vp.loop {
			repeated := lanes * max(repeatedShare, lanes/2/vp.elementsOf(u[0]))
			each := vp.scalarWork(l, u) + float64(2*p.of(pdg.Extract, isa.F64, true).Latency)
			time += 2*p.busy(pdg.Gather, isa.I32)*lanes/float64(p.length) + p.roundTrip + p.drain + float64(repeated*each)
		}
	}
	return time
}

// tagUpdate rewrites an update in the list of a loop that has been ordered for vectors.
func (t *trial) tagUpdate(form *vectorForm, u update) {
	f, l, load := t.f, u[0].In, u[0]
	b := f.Builder(l).At(load)
	access, tag := &pdg.Access{Elem: isa.I32}, b.Op(pdg.Convert, pdg.I32, t.own.Value(l.Item))
	table := f.NewSlot(pdg.Frame{Size: tagPlaces * int64(access.Elem.Size()), Align: 8, Private: true})
	table.Name = "the table of tags"
	index := t.elementNumber(b, load)
	index = b.Op(pdg.Convert, pdg.I64, b.Binary(pdg.And, index, f.Int(index.Type, tagPlaces-1)))
	place := element(b, table, index, int64(access.Elem.Size()))
	b.Store(access, place, tag)
	repeated := b.Binary(pdg.Ne, b.Load(access, place), tag)

	copyUnder := func(p *pdg.Pred, flags pdg.Flags) *pdg.Cloner {
		b.Pred = p
		cloner, start := b.Cloner(), len(b.Items)
		cloner.SetPred(load.Pred, p)
		cloner.Items(u...)
		setFlag(b.Items[start:], flags, true)
		return cloner
	}
	early, late := copyUnder(f.If(load.Pred, repeated), pdg.Serial|pdg.Sparse), copyUnder(f.Unless(load.Pred, repeated), 0)
	outputs := form.shape.Part(u).Outputs
	for _, v := range u {
		if slices.Contains(outputs, v) {
			copies := []*pdg.Value{early.Value(v), late.Value(v)}
			v.Op, v.Flags, v.Access, v.Args, v.Gates = pdg.Phi, 0, nil, copies, []*pdg.Pred{copies[0].Pred, copies[1].Pred}
			b.Keep(v)
		}
	}
	at := slices.Index(l.Items, load)
	l.Items = slices.Concat(l.Items[:at], b.Items, l.Items[at+len(u):])
}

// elementNumber returns an integer that is the same wherever a reference has the same
// address, and whose low bits are likely to differ otherwise.
func (t *trial) elementNumber(b *pdg.Builder, ref *pdg.Value) *pdg.Value {
	moving := t.movingPart(ref)
	if len(moving) == 1 && len(moving[0].Atoms) == 1 && !affine.IsCounter(moving[0].Atoms[0]) {
		return affine.Origin(moving[0].Atoms[0])
	}
	return b.Binary(pdg.ShrU, ref.Args[0], b.Int(int64(bits.TrailingZeros(uint(ref.Access.Elem.Size())))))
}

// movingPart returns the terms of a reference's address that change in its loop.
func (t *trial) movingPart(ref *pdg.Value) affine.Poly {
	return slices.DeleteFunc(slices.Clone(t.deps.Affine.Of(ref.Args[0])), func(term affine.Term) bool {
		return !affine.Poly{term}.VariesIn(ref.In)
	})
}
