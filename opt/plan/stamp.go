package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file gives copies of a work array to the processors where analysis cannot follow
// its subscripts. Beside each element of a copy lies a stamp: the number of the iteration
// that last stored it. Afterwards the latest value of each element goes to the original.
//
//	for i                          stamps = 0
//	  for j < m[i]: w[j] = ...     for i                     streamed
//	  ... = w[k[i]]                  for j < m[i]: own[j] = ...; stamps[j] = i+1
//	                                 ... = own[k[i]]         a miss, unless stamps[k[i]] = i+1
//	                               for j: w[j] = own[j] of the greatest stamps[j], if not 0
//
// A load that is not known to be covered is watched. See speculate.go for its misses.

const (
	// maxStampedBytes bounds such arrays of one loop together. The stack must hold the
	// copies and the stamps of all processors.
	maxStampedBytes = 1 << 18
	// stampedFactor is about what stamps add to the time of an iteration.
	stampedFactor = 1.4
)

func isStamped(a *privateArray) bool { return a.stamped }

// stamp reports whether an array can have stamps, and is likely to be a work array.
func (t *trial) stamp(l *pdg.Loop, a *privateArray) bool {
	from, to := t.bounds(a.root)
	count := t.deps.Affine.Count(l)
	if t.isHaunted() || len(l.Inner()) == 0 || to == from || to-from > min(a.room, maxStampedBytes) || count == nil {
		return false
	}
	*a = privateArray{extent: a.extent, room: a.room, stamped: true, start: affine.Atom(a.root).Plus(from), bytes: affine.Const(to - from)}
	if a.refs[0].Access.Elem.Size() < isa.I32.Size() || !t.isTiled(a) {
		return false
	}
	stores := storesIn(a.refs)
	for _, ref := range a.refs {
		if isStore(ref) {
			continue
		}
		if covered, provided := t.deps.Covers(depend.Covering{Loop: l, Stores: stores, Ref: ref}); covered && len(provided) == 0 {
			continue
		}
		if t.mode.wary || !t.seemsCovered(l, a, ref) {
			return false
		}
		a.watched = append(a.watched, ref)
	}
	var ok bool
	a.provided, ok = t.testable(l, []depend.Condition{{affine.Const(math.MaxInt32 - 1).Sub(count.Span)}})
	return ok
}

// isTiled reports whether each reference to an array is to one whole element.
func (t *trial) isTiled(a *privateArray) bool {
	size := a.refs[0].Access.Elem.Size()
	return !slices.ContainsFunc(a.refs, func(ref *pdg.Value) bool {
		_, aligned := t.deps.Affine.Of(ref.Args[0]).Sub(a.start).DivideBy(int64(size))
		return !aligned || ref.Access.Elem.Size() != size
	})
}

// seemsCovered guesses whether a load reads only what its own iteration has stored. An
// array that carries a state from one to the next is mostly read first, or is read in
// a regular way after no more than its edges have been stored.
func (t *trial) seemsCovered(l *pdg.Loop, a *privateArray, load *pdg.Value) bool {
	forms := t.deps.Affine
	address, irregular := forms.Of(load.Args[0]), t.isIrregular(l, load)
	slope := address.Slope(l.Item)
	if len(slope) > 0 && !address.Uses(dataIn(l)) { // analysis would have known
		return false
	}
	return slices.ContainsFunc(a.refs[:slices.Index(a.refs, load)], func(store *pdg.Value) bool {
		pace := forms.Of(store.Args[0]).Slope(l.Item)
		return isStore(store) && pace.Equal(slope) && (irregular || t.reachesAsFar(l, a, store, load))
	})
}

// mergingTime estimates the clearing of stamps, and the search for the latest values.
func (t *trial) mergingTime(arrays []*privateArray, sharers int) (time float64) {
	const ambleReferences, mergeOperations = 5, 5 // for each element of a copy
	busy := t.prices.storeTime()
	for _, a := range arrays {
		if bytes, _ := a.bytes.Constant(); a.stamped {
			strips := math.Ceil(float64(bytes) / float64(a.refs[0].Access.Elem.Size()*t.prices.length))
			shared := math.Ceil(strips/float64(sharers)) * float64(sharers)
			time += t.prices.region + float64(busy*(float64(ambleReferences*strips)+float64(mergeOperations*shared)))
		}
	}
	return time
}

// storeTime returns the time to store a whole vector.
func (p *prices) storeTime() float64 {
	store := p.of(pdg.Store, isa.I64, true)
	return float64(store.Busy(p.length))
}

// stampAccess returns how the stamps of an array are held. They are as wide as its
// elements, so that one offset serves both.
func (a *privateArray) stampAccess() *pdg.Access {
	if a.refs[0].Access.Elem.Size() == isa.I32.Size() {
		return &pdg.Access{Elem: isa.I32}
	}
	return &pdg.Access{Elem: isa.I64}
}

// stampedCopy returns a processor's copy of an array, and sets a.stamps. It appends to
// before the room in which l hands both in, and to after what finds the latest values.
func (t *trial) stampedCopy(a *privateArray, l *pdg.Loop, before, after *pdg.Builder) *pdg.Value {
	f, access, sharers := t.f, a.stampAccess(), int64(l.Plan.Level.Sharers(t.prices.m))
	bytes, _ := a.bytes.Constant()
	kind, size := pdg.Holding(access.Elem), int64(access.Elem.Size())
	zero, cells := f.Int(kind, 0), (bytes+size-1)/size
	frame := pdg.Frame{Size: cells * size, Align: 16, Private: true}
	own := f.NewSlot(frame)
	a.stamps = f.NewSlot(frame)
	allValues, allStamps := t.allocate(before, before.Int(sharers*frame.Size)), t.allocate(before, before.Int(sharers*frame.Size))
	own.Name, a.stamps.Name = t.deps.ObjectName(a.root), "the stamps of "+t.deps.ObjectName(a.root)
	allValues.Name, allStamps.Name = own.Name, a.stamps.Name
	at := func(b *pdg.Builder, all, processor, offset *pdg.Value) *pdg.Value {
		return b.Binary(pdg.Offset, all, sum(b, product(b, processor, b.Int(frame.Size)), offset))
	}
	f.AddAmble(l, pdg.Preamble, cells, size, func(_, body *pdg.Builder, offset *pdg.Value) {
		body.Store(access, body.Binary(pdg.Offset, a.stamps, offset), zero)
	})
	f.AddAmble(l, pdg.Postamble, cells, size, func(once, body *pdg.Builder, offset *pdg.Value) {
		processor := once.Emit(pdg.Processor, pdg.I64)
		body.Store(access, at(body, allValues, processor, offset), body.Load(access, body.Binary(pdg.Offset, own, offset)))
		body.Store(access, at(body, allStamps, processor, offset), body.Load(access, body.Binary(pdg.Offset, a.stamps, offset)))
	})

	original := affine.ExpandAddress(after, a.start, a.root, t.atom)
	each, i := openBookkeeping(after, l)
	offset := product(each, i, each.Int(size))
	merge, processor := openBookkeeping(each, l)
	latest, value := f.NewCarried(merge.In, zero), f.NewCarried(merge.In, zero)
	stamp := merge.Load(access, at(merge, allStamps, processor, offset))
	value.Args[1] = merge.Op(pdg.Select, kind, merge.Binary(pdg.Lt, latest, stamp), merge.Load(access, at(merge, allValues, processor, offset)), value)
	latest.Args[1] = merge.Binary(pdg.Max, latest, stamp)
	closeCounted(merge, processor, merge.Int(sharers))
	each.Pred = f.If(f.True, each.Binary(pdg.Ne, f.NewExit(merge.In, latest.Args[1]), zero))
	each.Store(access, each.Binary(pdg.Offset, original, offset), f.NewExit(merge.In, value.Args[1]))
	closeCounted(each, i, each.Int(cells))
	return own
}

// stampReference appends what a reference at an offset in its array does with its stamp.
func (t *trial) stampReference(b *pdg.Builder, l *pdg.Loop, a *privateArray, ref, offset *pdg.Value) {
	if !isStore(ref) && !slices.Contains(a.watched, ref) {
		return
	}
	access, cell := a.stampAccess(), b.Binary(pdg.Offset, a.stamps, offset)
	number := b.OpWith(pdg.NoSignedWrap, pdg.Convert, pdg.Holding(access.Elem), sum(b, t.atom(l.Item), b.Int(1)))
	if isStore(ref) {
		t.speculation.like(b.Store(access, cell, number), ref)
		return
	}
	stamp := b.Load(access, cell)
	t.speculation.like(stamp, ref)
	t.speculation.checks[b.Binary(pdg.Xor, stamp, number)] = true
}
