package plan

import "github.com/weft/weft/pdg"

// This file keeps a processor's copy of a tally in the memory of its own cluster while
// the loop runs, on a machine whose global memory is slow.

// updatesPerWord is how often a processor must add to each word of a tally, for a copy
// in cluster memory to repay being moved.
const updatesPerWord = 1

// nearCopy returns a copy of a tally on the processor's own stack, or nil if the one in
// global memory will do. The preamble of l clears it, and the postamble moves it there.
func (t *trial) nearCopy(a *privateArray, l *pdg.Loop, zero *pdg.Value, far func(*pdg.Builder) *pdg.Value) *pdg.Value {
	m, access := t.prices.m, &pdg.Access{Elem: a.refs[0].Access.Elem}
	bytes, fixed := a.bytes.Constant()
	if !m.HasGlobalMemory() || m.Clusters() == 1 || l.Plan.Level != pdg.AllProcessors || !fixed || bytes > int64(m.Memory.SharedCache.Bytes/m.ClusterSize()) {
		return nil
	}
	size, updates := int64(access.Elem.Size()), 0.0
	for _, ref := range a.refs {
		often := t.odds(ref) / float64(2*m.Processors) // a load and a store make one
		for in := ref.In; in != t.box; in = in.Parent() {
			often *= t.trips(in)
		}
		updates += often
	}
	if updates < updatesPerWord*float64(bytes/size) {
		return nil
	}
	own := t.f.NewSlot(pdg.Frame{Size: bytes, Align: size, Private: true})
	t.f.AddAmble(l, pdg.Preamble, bytes/size, size, func(_, body *pdg.Builder, offset *pdg.Value) {
		body.Store(access, body.Binary(pdg.Offset, own, offset), zero)
	})
	t.f.AddAmble(l, pdg.Postamble, bytes/size, size, func(once, body *pdg.Builder, offset *pdg.Value) {
		body.Store(access, body.Binary(pdg.Offset, far(once), offset), body.Load(access, body.Binary(pdg.Offset, own, offset)))
	})
	return own
}
