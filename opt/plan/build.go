package plan

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file has the pieces from which the transformations build their code: counted
// loops, their arithmetic, and temporary arrays.

// openCounted starts a loop that takes the place of like, and returns its counter.
func openCounted(b *pdg.Builder, like *pdg.Loop) (*pdg.Builder, *pdg.Value) {
	b.Pos = like.Item.Pos
	body := b.Loop()
	body.In.Hints = like.Hints
	// Those claims were about the iterations of the loop where it stood.
	body.In.Hints.Concurrent, body.In.Hints.IgnoreVector, body.In.Hints.MustProgress = false, false, true
	return body, b.F.NewCarried(body.In, b.Int(0))
}

// openBookkeeping is [openCounted] for a loop over the temporaries of like, whose trips are its own.
func openBookkeeping(b *pdg.Builder, like *pdg.Loop) (*pdg.Builder, *pdg.Value) {
	body, counter := openCounted(b, like)
	body.In.Hints.Bookkeeping, body.In.Hints.Short = true, false
	return body, counter
}

func closeCounted(body *pdg.Builder, counter, trips *pdg.Value) {
	body.Pred = body.F.True
	counter.Args[1] = body.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, counter, body.Int(1))
	body.While(body.F.If(body.F.True, body.Binary(pdg.Lt, counter.Args[1], trips)))
}

// replace puts new items in the place of a loop.
func replace(l *pdg.Loop, items []*pdg.Value) {
	parent := l.Parent()
	at := slices.Index(parent.Items, l.Item)
	parent.Items = slices.Concat(parent.Items[:at], items, parent.Items[at+1:])
}

// guard makes l run only where a stronger predicate holds. Its exits are replaced
// by what merge makes of each and of its alternative.
func guard(f *pdg.Func, l *pdg.Loop, where *pdg.Pred, merge func(i int, own *pdg.Value) *pdg.Value) {
	exits := l.Exits
	l.Exits = nil
	l.Item.SetPred(where)
	for i, exit := range exits {
		exit.ReplaceWith(merge(i, f.NewExit(l, exit.Args[0])))
	}
}

// temporary returns an array with an element for each iteration of l, or nil.
func (t *trial) temporary(before *pdg.Builder, l *pdg.Loop, element pdg.Type) *pdg.Value {
	count := t.deps.Affine.Count(l)
	if !t.require([]depend.Condition{{affine.Const(maxTemporary).Sub(count.Span)}}, t.box) {
		return nil
	}
	bytes := before.Binary(pdg.Mul, count.Trips(before, t.atom), before.Int(int64(element.Elem().Size())))
	array := t.allocate(before, bytes)
	array.Name = "a temporary"
	return array
}

// allocate returns stack space that lasts until the end of the box.
func (t *trial) allocate(b *pdg.Builder, bytes *pdg.Value) *pdg.Value {
	const align, maxInFrame = 16, 1 << 16
	if size, fixed := bytes.Int(); fixed && size <= maxInFrame {
		return t.f.NewSlot(pdg.Frame{Size: size, Align: align})
	}
	space := b.Emit(pdg.StackAlloc, pdg.I64, bytes)
	space.Bits = align
	return space
}

// freeStack brackets a box so that what it allocates is freed.
func freeStack(f *pdg.Func, box *pdg.Loop) {
	if slices.ContainsFunc(box.Items, func(v *pdg.Value) bool { return v.Op == pdg.StackAlloc }) {
		b := f.Builder(box)
		b.Pos = box.Item.Pos
		saved := b.Emit(pdg.StackSave, pdg.I64)
		b.Keep(box.Items...)
		b.Emit(pdg.StackRestore, pdg.Void, saved)
		box.Items = b.Items
	}
}

// These do arithmetic on iteration numbers, which cannot overflow.

func sum(b *pdg.Builder, x, y *pdg.Value) *pdg.Value {
	return b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, x, y)
}

func difference(b *pdg.Builder, x, y *pdg.Value) *pdg.Value {
	return b.OpWith(pdg.NoSignedWrap, pdg.Sub, pdg.I64, x, y)
}

func product(b *pdg.Builder, x, y *pdg.Value) *pdg.Value {
	return b.OpWith(pdg.NoSignedWrap, pdg.Mul, pdg.I64, x, y)
}

// element returns the address of element i, in an array whose elements have so many bytes.
func element(b *pdg.Builder, array, i *pdg.Value, size int64) *pdg.Value {
	return b.Binary(pdg.Offset, array, product(b, i, b.Int(size)))
}

func same(v *pdg.Value) *pdg.Value { return v }

// restate computes all the inductions of l from number, which stands for its counter.
func (t *trial) restate(l *pdg.Loop, number *pdg.Value) {
	forms := affine.New(t.f)
	forms.Given = t.deps.Affine.Given
	forms.Restate(l, number, t.atom)
}
