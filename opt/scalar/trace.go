package scalar

import (
	"slices"

	"github.com/weft/weft/internal/long"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// maxScan limits the items that one reference is compared with.
const maxScan = 160

// A trace lists in order the items of a function that use memory, so that those
// between two items, or in a loop, are a slice.
type trace struct {
	*alias.Analysis
	items   []*pdg.Value
	writers []*pdg.Value
	before  []mark // by the ID of such an item or of a loop's
	after   map[*pdg.Loop]mark
	// stops counts, for each index of items, the earlier ones that may not return.
	stops []int32
}

// A mark is a place in a trace: an index of its items and one of its writers.
type mark struct{ item, writer int32 }

func newTrace(f *pdg.Func) *trace {
	t := &trace{Analysis: alias.New(f), before: make([]mark, f.NumValues()), after: map[*pdg.Loop]mark{}, stops: []int32{0}}
	t.add(f.Body)
	return t
}

func (t *trace) add(l *pdg.Loop) {
	here := func() mark { return mark{int32(len(t.items)), int32(len(t.writers))} }
	for _, v := range l.Items {
		t.before[v.ID] = here()
		switch {
		case v.Op == pdg.Repeat:
			t.add(v.Loop)
		case v.Op.IsPure():
		case t.Reads(v) || t.Writes(v) || mayStop(v):
			stops := t.stops[len(t.items)]
			if mayStop(v) {
				stops++
			}
			t.items, t.stops = long.Append(t.items, v), long.Append(t.stops, stops)
			if t.Writes(v) {
				t.writers = long.Append(t.writers, v)
			}
		}
	}
	t.after[l] = here()
}

// mayStop reports whether control may fail to reach the item after v.
func mayStop(v *pdg.Value) bool {
	return v.Op == pdg.Call && !calleeIs(v, pdg.Terminates) || v.Op == pdg.Service || v.Op == pdg.Trap || v.Has(pdg.Volatile)
}

func (t *trace) itemsIn(l *pdg.Loop) []*pdg.Value {
	return t.items[t.before[l.Item.ID].item:t.after[l].item]
}

func (t *trace) writersIn(l *pdg.Loop) []*pdg.Value {
	return t.writers[t.before[l.Item.ID].writer:t.after[l].writer]
}

// stopsBetween reports whether an item between two marks may not return.
func (t *trace) stopsBetween(from, to mark) bool { return t.stops[from.item] != t.stops[to.item] }

// itemFor returns the item of l that is or holds v, or nil if l does not enclose v.
func itemFor(v *pdg.Value, l *pdg.Loop) *pdg.Value {
	for v != nil && v.In != l {
		v = v.In.Item
	}
	return v
}

// movedTo returns a stand-in for ref as an item of l, which is around it. Alias
// queries about that hold for all iterations of the loops in between.
func movedTo(ref *pdg.Value, l *pdg.Loop) *pdg.Value {
	if ref.In == l {
		return ref
	}
	moved := *ref
	moved.In = l
	return &moved
}

// A location identifies the bytes that a load or store touches.
type location struct {
	alias.Place
	size           int
	stride, length *pdg.Value // of a vector
}

// locate returns the location of v, if it is a plain load or store whose lanes do not overlap.
func (t *trace) locate(v *pdg.Value) (location, bool) {
	if !v.Op.IsLoad() && !v.Op.IsStore() || v.Op == pdg.Gather || v.Op == pdg.Scatter || v.Has(pdg.Volatile) || v.Has(pdg.Speculative|pdg.Laned) {
		return location{}, false
	}
	at := location{Place: *t.Place(v.Args[0]), size: v.Access.Elem.Size()}
	if v.Has(pdg.Laned) {
		at.length = v.Lanes().Length.Source()
	}
	if v.Op == pdg.LoadStrided || v.Op == pdg.StoreStrided {
		at.stride = v.Args[1].Source()
		if c, _ := at.stride.Int(); v.Op.IsStore() && (at.stride.Op != pdg.Const || max(c, -c) < int64(at.size)) {
			return location{}, false
		}
	}
	return at, true
}

// covers reports whether ref has all the active lanes of other, at the same location.
func covers(ref, other *pdg.Value) bool {
	if !ref.Has(pdg.Laned) {
		return true
	}
	mask := ref.Lanes().Mask.Source()
	return mask.IsInt(1) || mask == other.Lanes().Mask.Source()
}

// contents appends what load would give just after ref, at the same location.
func contents(b *pdg.Builder, ref, load *pdg.Value) *pdg.Value {
	apply := func(op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value {
		if load.Has(pdg.Laned) {
			return b.Vector(op, t.Vector(), ref.Lanes(), args...)
		}
		return b.Op(op, t, args...)
	}
	x := ref
	if ref.Op.IsStore() {
		if x = ref.Stored().Source(); load.Access.Elem.Size() < 4 {
			x = apply(pdg.And, pdg.I32, x, b.F.Const(pdg.I32, lowBytes(load.Access.Elem)))
		}
	}
	if x.Type.Scalar() != load.Type.Scalar() {
		x = apply(pdg.Bitcast, load.Type.Scalar(), x)
	}
	if x.Type != load.Type {
		x = apply(pdg.Splat, load.Type, x)
	}
	return x
}

// distinctAccesses returns one of refs for each way in which they describe their target.
func distinctAccesses(refs []*pdg.Value) []*pdg.Value {
	var distinct []*pdg.Value
	for _, ref := range refs {
		if !slices.ContainsFunc(distinct, func(v *pdg.Value) bool { return sameAccess(v.Access, ref.Access) }) {
			distinct = append(distinct, ref)
		}
	}
	return distinct
}

func sameAccess(a, b *pdg.Access) bool {
	return a.Class == b.Class && a.Record == b.Record && a.Field == b.Field && slices.Equal(a.Tags, b.Tags)
}

// commonAccess returns a description that is true of all of refs.
func commonAccess(refs []*pdg.Value) *pdg.Access {
	if len(distinctAccesses(refs)) == 1 {
		return refs[0].Access
	}
	return &pdg.Access{Elem: refs[0].Access.Elem}
}
