package lsync

import (
	"github.com/weft/weft/pdg"
)

// This file expands vector regions. A scalar reference that must wait for vector ones,
// where a vector reference would not, becomes a vector reference of length one.
//
//	storestrided a[i]              storestrided a[i]
//	syncvv                         syncvv
//	loadstrided a[j]               loadstrided a[j]
//	syncvs                         x = extract (loadstrided a[k] on 1), 0
//	x = load a[k]

// A wait says as what a reference needs a sync before it.
type wait uint8

const (
	asScalar wait = 1 << iota
	asVector
)

// expandRegions reports whether it changed any reference.
func (r *rules) expandRegions() (changed bool) {
	for l := range r.f.Body.Nest() {
		b := r.f.Builder(l)
		for _, v := range l.Items {
			if r.waits[v] != asScalar || v.Op != pdg.Load && v.Op != pdg.Store || v.Has(pdg.Volatile) || !r.f.AllowAt(v, "vector region") {
				b.Keep(v)
				continue
			}
			b.At(v)
			one, stride := r.f.First(b.Int(1)), b.Int(int64(v.Access.Elem.Size()))
			if changed = true; v.Op == pdg.Store {
				b.Vector(pdg.StoreStrided, pdg.Void, one, v.Args[0], stride, b.Vector(pdg.Splat, v.Stored().Type.Vector(), one, v.Stored())).Access = v.Access
				continue
			}
			load := b.Vector(pdg.LoadStrided, v.Type.Vector(), one, v.Args[0], stride)
			load.Flags, load.Access = load.Flags|v.Flags, v.Access
			v.ReplaceWith(b.Lane(load, b.Int(0)))
		}
		l.Items = b.Items
	}
	if changed {
		r.f.RemoveCopies()
	}
	return changed
}
