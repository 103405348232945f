package scalar

import "github.com/weft/weft/pdg"

// Reassociate regroups sums, products, bitwise operations and offsets in loops so
// that their invariant operands meet, for [Hoist] to take out. The new groups may
// overflow where the old did not, so it comes after what needs NoSignedWrap.
//
//	a = add i, n              a = add n, m
//	b = add a, m      =>      b = add i, a
func Reassociate(f *pdg.Func) {
	if len(f.Body.Inner()) == 0 {
		return
	}
	r := &regrouper{uses: countUses(f), depths: make([]int, f.NumValues()), hoisted: map[*pdg.Value]int{}}
	for l := range f.Body.Nest() {
		if l.Item != nil {
			r.depths[l.Item.ID] = r.depth(l.Parent()) + 1
		}
	}
	rewriteItems(f, r.regroup)
}

type regrouper struct {
	uses    []int32
	depths  []int              // of each loop, by the ID of its item
	hoisted map[*pdg.Value]int // the depth that each new group can be hoisted to
}

func (r *regrouper) depth(l *pdg.Loop) int {
	if l == nil || l.Item == nil {
		return 0
	}
	return r.depths[l.Item.ID]
}

// rank returns the depth of the loop in which v changes.
func (r *regrouper) rank(v *pdg.Value) int {
	if rank, ok := r.hoisted[v]; ok {
		return rank
	}
	return r.depth(v.In)
}

func associates(v *pdg.Value) bool {
	switch v.Op {
	case pdg.Add, pdg.Mul, pdg.And, pdg.Or, pdg.Xor, pdg.Offset:
		return !v.Type.IsFloat() || v.Has(pdg.Reassociate)
	}
	return false
}

// regroup turns (a op b) op c, in place, into a op (b op c), where a changes more
// often than b and c.
func (r *regrouper) regroup(b *pdg.Builder, v *pdg.Value) *pdg.Value {
	if v.In.Item == nil || !associates(v) {
		return nil
	}
	inner, c := v.Args[0], v.Args[1]
	if v.Op != pdg.Offset && r.rank(inner) < r.rank(c) {
		inner, c = c, inner
	}
	if inner.Op != v.Op || !associates(inner) || inner.In != v.In || inner.ID >= len(r.uses) || r.uses[inner.ID] != 1 {
		return nil
	}
	varying, steady := inner.Args[0], inner.Args[1]
	swapped := r.rank(varying) < r.rank(steady)
	if swapped {
		varying, steady = steady, varying
	}
	rank := max(r.rank(steady), r.rank(c))
	// An instruction holds the constant of an address for nothing.
	if rank >= r.rank(varying) || steady.Type.IsVector() || c.Type.IsVector() || v.Op == pdg.Offset && c.Op == pdg.Const || !b.F.AllowAt(v, "reassociate") {
		return nil
	}
	v.Flags &^= pdg.NoSignedWrap | pdg.NoUnsignedWrap | pdg.Permissions&^inner.Flags
	op := v.Op
	if op == pdg.Offset && !swapped {
		op = pdg.Add
	}
	group := b.OpWith(v.Flags&pdg.Permissions, op, v.Type.Scalar(), steady, c)
	if v.Args[0], v.Args[1] = varying, group; op == pdg.Offset {
		v.Args[0], v.Args[1] = group, varying
	}
	r.hoisted[group] = rank
	return nil
}
