package plan

import (
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
	"github.com/weft/weft/pdg/depend"
)

// This file hints which vector references should leave the cache alone: those that
// go once through more memory than it holds. Such a store need not fetch the lines
// that it fills, and such a load does not push out what is used again.
//
//	for i < 1000000                for i < 1000000
//	  a[i] = b[i] + c[i]             a[i] = b[i] + c[i]     a is not allocated

// minReusedShare is the part of the cache that reused data must fill, to be worth
// the lines that a load then moves twice, at the ends of its strips.
const minReusedShare = 8

// bypass sets the hints in the planned function.
func (p *planner) bypass() {
	if slices.ContainsFunc(p.prices.m.Rows, func(r *isa.Row) bool { return r.NonAllocating }) {
		forms := affine.New(p.f)
		for _, nest := range p.f.Body.Inner() {
			p.bypassIn(nest, forms)
		}
	}
}

func (p *planner) bypassIn(nest *pdg.Loop, forms *affine.Analysis) {
	cache := int64(p.prices.m.Memory.SharedCache.Bytes)
	refs, _ := depend.References(nest)
	uses, sweeps, reused := map[*pdg.Value]int{}, map[*pdg.Value]int64{}, int64(0)
	for _, ref := range refs {
		if ref.In.Plan.Failed > 0 {
			continue
		}
		uses[forms.Root(ref.Args[0])]++
		bytes, repeated := sweep(forms, ref, nest)
		if sweeps[ref] = bytes; repeated && bytes < cache {
			reused = max(reused, bytes)
		}
	}
	for _, ref := range refs {
		if sweeps[ref] >= cache && uses[forms.Root(ref.Args[0])] == 1 && (isStore(ref) || reused >= cache/minReusedShare) && p.f.AllowAt(ref, "bypass") {
			ref.Flags |= pdg.NoAllocate
			p.f.Remark(pdg.Remark{Pos: ref.In.Item.Pos, Topic: "cache", Done: true, Message: fmt.Sprintf(
				"the %s goes through %d KiB, and so leaves the cache alone", depend.New(p.f, p.aliases).Describe(ref), sweeps[ref]>>10)})
		}
	}
}

// sweep returns how many bytes a contiguous vector reference touches before it comes
// back to one, as far as constants show, and whether it does come back within nest.
func sweep(forms *affine.Analysis, ref *pdg.Value, nest *pdg.Loop) (bytes int64, repeated bool) {
	address, bytes := forms.Of(ref.Args[0]), int64(ref.Access.Elem.Size())
	if slope := address.Slope(ref.In.Item); !ref.In.Plan.Vector || !ref.Pred.IsTrue() || ref.Has(pdg.Serial) || !slope.Equal(affine.Const(bytes)) {
		return 0, false
	}
	for l := ref.In; nest.Encloses(l); l = l.Parent() {
		slope := address.Slope(l.Item)
		stride, _ := slope.Constant()
		switch trips, counted := forms.Trips(l); {
		case l.Continue.IsFalse():
		case len(slope) == 0:
			return bytes, true
		case !counted || max(stride, -stride) < bytes:
			return bytes, false
		default:
			bytes *= trips
		}
	}
	return bytes, false
}
