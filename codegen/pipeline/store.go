package pipeline

import (
	"cmp"

	"github.com/weft/weft/codegen/mir"
)

// room is by how much a function may still grow before it fills the microstore.
type room struct{ operations, words int }

// roomIn takes each instruction of m for a word, and keeps some for the frame and for spills.
func roomIn(m *mir.Func) *room {
	const unbounded, reserveShare = 1 << 20, 16
	size := 0
	for _, code := range m.Code {
		for _, in := range code {
			size += truth(in.Op != mir.Copy)
		}
	}
	left := func(limit int) int { return cmp.Or(limit, unbounded) - limit/reserveShare - size }
	return &room{left(m.Target.Microcode.StoreOperations), left(m.Target.Microcode.StoreWords)}
}

func (r *room) holds(o *overlap) bool {
	operations, words := o.size()
	return operations-len(o.steps) <= max(0, r.operations) && words-len(o.steps) <= max(0, r.words)
}

func (r *room) take(o *overlap) {
	operations, words := o.size()
	r.operations, r.words = r.operations-operations+len(o.steps), r.words-words+len(o.steps)
}
