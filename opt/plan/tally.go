package plan

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// This file streams reductions into arrays. A tally is an array that a loop only adds
// to, in any number of statements. Each processor's copy starts at zero, and the
// copies are added to the original afterwards in a fixed order. An array of
// minima or of maxima is a tally too; its "zero" is what any value beats.
//
//	for i                          copies = 0
//	  f[k[i]] += x                 for i                     streamed
//	  f[m[i]] -= x                   copies[processor][k[i]] += x, ...
//	                               for j: f[j] += copies[0][j] + copies[1][j] + ...

// findSum is like findTally, for sums alone.
func (t *trial) findSum(l *pdg.Loop, refs []*pdg.Value) *pdg.Value {
	if sum := t.findTally(l, refs); sum != nil && combiner(sum) == pdg.Add {
		return sum
	}
	return nil
}

// combiner returns how to put together the copies of a tally with this operation.
func combiner(v *pdg.Value) pdg.Op {
	if v.Op == pdg.Sub {
		return pdg.Add
	}
	return v.Op
}

// findTally returns one of the operations on an array if it is a tally: all that is
// loaded from it only goes into one kind of them, and is stored back where it came from.
func (t *trial) findTally(l *pdg.Loop, refs []*pdg.Value) (sum *pdg.Value) {
	forms := t.deps.Affine
	from := map[*pdg.Value]*pdg.Value{} // the load that a partial sum began with
	for _, ref := range refs {
		if ref.Access.Elem != refs[0].Access.Elem {
			return nil
		}
		if !isStore(ref) {
			from[ref] = ref
		}
	}
	values := slices.Collect(l.Values())
	for _, v := range values {
		for _, arg := range v.Args {
			if from[v] == nil && !v.Op.IsMemory() {
				from[v] = from[arg]
			}
		}
	}
	partial := func(v *pdg.Value) bool { return from[v] != nil }
	sameCell := func(x, y *pdg.Value) bool {
		return x != nil && y != nil && forms.Of(x.Args[0]).Equal(forms.Of(y.Args[0]))
	}
	allOf := func(v *pdg.Value, args []*pdg.Value) bool {
		return !slices.ContainsFunc(args, func(arg *pdg.Value) bool { return arg.Op != pdg.Undef && !sameCell(from[arg], from[v]) })
	}
	seen := pdg.PredSet{}
	for _, v := range slices.Concat(values, l.Exits, []*pdg.Value{l.Item}) {
		inputs := slices.Collect(seen.Inputs(v))
		ok := true
		switch {
		case slices.ContainsFunc(inputs[len(v.Args):], partial):
			ok = false
		case isStore(v) && slices.Contains(refs, v):
			ok = !partial(v.Args[0]) && sameCell(from[v.Stored()], v)
		case !slices.ContainsFunc(v.Args, partial):
		case v.Op == pdg.Add || v.Op == pdg.Sub:
			ok = partial(v.Args[0]) != partial(v.Args[1]) && (v.Op == pdg.Add || partial(v.Args[0])) && (!v.Type.IsFloat() || v.Has(pdg.Reassociate))
			ok, sum = ok && (sum == nil || combiner(sum) == pdg.Add), v
		case v.Op == pdg.Min || v.Op == pdg.Max:
			ok = partial(v.Args[0]) != partial(v.Args[1]) && isOrderly(v) && v.Type.Elem() == refs[0].Access.Elem
			ok, sum = ok && (sum == nil || sum.Op == v.Op), v
		case v.Op == pdg.Phi:
			ok = allOf(v, v.Args)
		case v.Op == pdg.Select:
			ok = !partial(v.Args[0]) && allOf(v, v.Args[1:])
		case v.Op == pdg.Carried && v.In != l:
			ok = allOf(v, v.Args) && !forms.Of(from[v].Args[0]).VariesIn(v.In)
		case v.Op == pdg.Exit && v.Loop != l:
			ok = !forms.Of(from[v].Args[0]).VariesIn(v.Loop)
		default:
			ok = false
		}
		if !ok {
			return nil
		}
	}
	return sum
}

// isPlainTally reports whether refs make a tally, with each load stored at once.
func (t *trial) isPlainTally(l *pdg.Loop, refs []*pdg.Value) bool {
	return isPaired(refs) && t.findSum(l, refs) != nil
}

func isPaired(refs []*pdg.Value) bool {
	for pair := range slices.Chunk(refs, 2) {
		load, store := pair[0], pair[len(pair)-1]
		if isStore(load) || !isStore(store) || load.In != store.In || !slices.Contains(store.Stored().Args, load) {
			return false
		}
	}
	return true
}

// tallyDoubt scales the price of a loop that has a tally, and may be too short to repay the
// copies. Another order of its nest that is about as cheap does not fail that test.
const tallyDoubt = 1.1

func (t *trial) mayNotRepayCopies(l *pdg.Loop) bool {
	_, known := t.deps.Affine.Trips(l)
	return !known && len(l.Inner()) > 0 && slices.ContainsFunc(t.about(l).private, func(a *privateArray) bool { return a.sum != nil })
}

// copyingTime estimates the clearing and adding up of the copies of tallies.
func (t *trial) copyingTime(arrays []*privateArray, sharers int) (time float64) {
	for _, a := range arrays {
		if store := t.prices.of(pdg.Store, isa.I64, true); a.sum != nil {
			words := max(0, a.bytes.Estimate(t.likely)/8)
			each := words * float64((sharers+1)*store.Busy(t.prices.length)) / float64(t.prices.length) * 2
			time += t.prices.region + min(each, each/float64(sharers)+2*t.prices.region)
		}
	}
	return time
}

// likely guesses an atom: a size, or a counter that is half way through its loop.
func (t *trial) likely(atom *pdg.Value) float64 {
	if atom.Op == pdg.Repeat {
		return t.trips(atom.Loop) / 2
	}
	return guessedTrips
}

// tallyCopies appends what makes the copies of a tally to before, and what adds them up
// to after. It returns the copy of a processor, computed by body.
func (t *trial) tallyCopies(a *privateArray, before, body, after *pdg.Builder) *pdg.Value {
	const line = 64 // copies that share no cache line, whatever their elements
	f, like, sharers := t.f, body.In, int64(body.In.Plan.Level.Sharers(t.prices.m))
	bytes := affine.Expand(before, a.bytes, t.atom)
	room := before.Binary(pdg.And, before.Binary(pdg.Add, bytes, before.Int(line-1)), before.Int(-line))
	copies := t.allocate(before, before.Binary(pdg.Mul, room, before.Int(sharers)))
	copies.Name = t.deps.ObjectName(a.root)
	original := affine.ExpandAddress(before, a.start, a.root, t.atom)

	m := newMerger(f, a)
	access, size := m.access, int64(m.access.Elem.Size())
	copyOf := func(b *pdg.Builder) *pdg.Value {
		return b.Binary(pdg.Offset, copies, b.Binary(pdg.Mul, b.Emit(pdg.Processor, pdg.I64), room))
	}
	own := t.nearCopy(a, like, m.zero, copyOf)
	if own == nil {
		own = copyOf(body)
		cells := before.Binary(pdg.DivU, before.Binary(pdg.Mul, room, before.Int(sharers)), before.Int(size))
		clear, i := openBookkeeping(before, like)
		clear.Store(access, element(clear, copies, i, size), m.zero)
		closeCounted(clear, i, cells)
	}

	cells := after.Binary(pdg.DivU, bytes, after.Int(size))
	add, i := openBookkeeping(after, like)
	total := add.Load(access, element(add, copies, i, size))
	for p := range sharers - 1 {
		next := add.Binary(pdg.Offset, copies, add.Binary(pdg.Mul, room, add.Int(p+1)))
		total = m.merge(add, total, add.Load(access, element(add, next, i, size)))
	}
	m.update(add, original, i, total)
	closeCounted(add, i, cells)
	return own
}

// A merger puts together the elements of the copies of a tally.
type merger struct {
	access *pdg.Access
	op     pdg.Op
	flags  pdg.Flags
	zero   *pdg.Value // what the copies start from
}

func newMerger(f *pdg.Func, a *privateArray) merger {
	kind := a.sum.Type
	m := merger{&pdg.Access{Elem: a.refs[0].Access.Elem}, combiner(a.sum), a.sum.Flags &^ (pdg.NoSignedWrap | pdg.NoUnsignedWrap), f.Int(kind, 0)}
	if m.op != pdg.Add {
		m.zero, m.flags = weakest(f, kind, m.op == pdg.Max), 0
	} else if kind.IsFloat() {
		m.zero = f.Const(kind, kind.Elem().SignBit())
	}
	return m
}

func (m merger) merge(b *pdg.Builder, x, y *pdg.Value) *pdg.Value {
	return b.OpWith(m.flags, m.op, m.zero.Type, x, y)
}

// update merges the total of the copies into element i of the original. The extent may
// reach past the array, so it does that only if the total is not zero.
func (m merger) update(b *pdg.Builder, original, i, total *pdg.Value) {
	b.Pred = b.F.If(b.F.True, b.Binary(pdg.Ne, total, m.zero))
	cell := element(b, original, i, int64(m.access.Elem.Size()))
	b.Store(m.access, cell, m.merge(b, b.Load(m.access, cell), total))
}
