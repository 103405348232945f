package loop

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/alias"
)

const (
	maxReuseSize = 200 // since each load is compared with every reference
	maxReused    = 12  // in one loop, as each takes a register
)

// ReuseLoads keeps in a register what one iteration of a scalar innermost loop
// stores or loads, and the next one loads:
//
//	loop                              loop
//	  x = load a[i-1]                   x = carried (load a[0]), y
//	  y = add x, b[i]                   y = add x, b[i]
//	  store a[i], y                     store a[i], y
func ReuseLoads(f *pdg.Func) {
	analysis, objects, counters := affine.New(f), alias.New(f), affine.NewCounters(f)
	plans := map[*pdg.Loop][]reuse{}
	for l := range f.Body.Nest() {
		if c, ok := survey(l, maxReuseSize); ok && l.Item != nil && !c.nested && !c.calls && !c.fences && !c.vectors {
			plans[l] = findReuse(analysis, objects, l, 1)
		}
	}
	rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
		if len(plans[l]) == 0 || !f.AllowAt(l.Item, "reuse loads") {
			return false
		}
		for _, r := range plans[l] {
			r.apply(b, counters.Value)
		}
		b.Keep(l.Item)
		return true
	})
	counters.Done()
}

// CarryStores does the same for the arrays that one innermost loop without calls
// writes, up to reach iterations back, and reports whether it found any.
// It appends to b what must come before l, with atom to give the counters of the
// loops around, and leaves copies.
func CarryStores(b *pdg.Builder, l *pdg.Loop, reach int, forms *affine.Analysis, objects *alias.Analysis, atom func(*pdg.Value) *pdg.Value) bool {
	found := findRewritten(forms, objects, l, reach)
	for _, r := range found {
		r.apply(b, atom)
	}
	return len(found) > 0
}

// CarriedLoads returns the loads that [CarryStores] would replace, with a reach of 1.
func CarriedLoads(l *pdg.Loop, forms *affine.Analysis, objects *alias.Analysis) (loads []*pdg.Value) {
	for _, r := range findRewritten(forms, objects, l, 1) {
		loads = append(loads, r.load)
	}
	return loads
}

// findRewritten returns the reuses of the arrays that l writes.
func findRewritten(forms *affine.Analysis, objects *alias.Analysis, l *pdg.Loop, reach int) []reuse {
	return slices.DeleteFunc(findReuse(forms, objects, l, reach), func(r reuse) bool {
		return !slices.ContainsFunc(l.Items, func(v *pdg.Value) bool { return v.Op == pdg.Store && !objects.Distinct(v, r.load, l) })
	})
}

func (r reuse) apply(b *pdg.Builder, atom func(*pdg.Value) *pdg.Value) {
	carried := r.next
	for ahead := r.age - 1; ahead >= 0; ahead-- {
		address := affine.ExpandAddress(b, r.first.Add(r.step.Scale(int64(ahead))), r.base, atom)
		newer := carried
		carried = b.F.NewCarried(r.load.In, b.Load(r.load.Access, address))
		carried.Args[1] = newer
	}
	if elem := r.load.Access.Elem; r.stored && elem != carried.Type.Elem() {
		r.load.Op, r.load.Access = pdg.And, nil // as the store would have cut it
		r.load.Args = []*pdg.Value{carried, b.F.Const(carried.Type, elem.Unsigned(^uint64(0)))}
	} else {
		r.load.ReplaceWith(carried)
	}
}

// A reuse says that load gives what next was so many iterations before.
type reuse struct {
	load, next *pdg.Value
	age        int
	stored     bool
	base       *pdg.Value
	line       // the load's address
}

// A walker is a reference, with its address if that is a line.
type walker struct {
	*pdg.Value
	line
	steady bool
}

func findReuse(a *affine.Analysis, objects *alias.Analysis, l *pdg.Loop, reach int) []reuse {
	var refs []walker
	for _, v := range l.Items {
		if v.Op.IsMemory() {
			line, steady := lineOf(a.Of(v.Args[0]), l)
			refs = append(refs, walker{v, line, steady})
		} else if objects.Writes(v) || v.Op == pdg.Trap {
			return nil
		}
	}
	var found []reuse
	for i, load := range refs {
		if load.Op != pdg.Load || !load.steady || !load.Pred.IsTrue() || load.Has(pdg.Speculative) || len(found) == maxReused {
			continue
		}
		if ref, age := previous(objects, l, refs, i, reach); ref != nil {
			r := reuse{load: load.Value, next: ref, age: age, stored: ref.Op == pdg.Store, base: a.Root(load.Args[0]), line: load.line}
			if r.stored {
				r.next = ref.Stored()
			}
			found = append(found, r)
		}
	}
	return found
}

// previous searches back from the load refs[i], through its own iteration and at most
// reach others, for a reference that leaves its value in a register.
func previous(objects *alias.Analysis, l *pdg.Loop, refs []walker, i, reach int) (source *pdg.Value, age int) {
	load := refs[i]
	for at, ref := range slices.Backward(append(slices.Repeat(refs, reach), refs[:i]...)) {
		age = reach - at/len(refs)
		bytes, known := ref.first.Sub(load.first).Exceeds(load.step.Scale(int64(age)))
		known = known && ref.steady && ref.step.Equal(load.step)
		// The elements in between are loaded at the start, so both ends must exist.
		runs := ref.Pred.IsTrue() || age == 1 && l.Continue.Implies(ref.Pred)
		same := known && age > 0 && bytes == 0 && ref.Access.Elem == load.Access.Elem && runs
		switch {
		case same && (ref.Op == pdg.Load || ref.Op == pdg.Store):
			return ref.Value, age
		case ref.Op == pdg.Load:
		case known && (bytes >= int64(load.Access.Elem.Size()) || -bytes >= int64(ref.Access.Elem.Size())):
		case known || !objects.Distinct(ref.Value, load.Value, l):
			return nil, 0
		}
	}
	return nil, 0
}
