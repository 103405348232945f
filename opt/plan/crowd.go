package plan

import (
	"fmt"

	"github.com/weft/weft/pdg"
)

// This file keeps down the code of a very long run of nests. Each would have up to
// three versions, for much work, for little and for hardly any. But in such a run the
// nests share the cost of starting the processors, and the branches between versions
// cost syncs and room in the instruction cache. So each gets only its best version.
//
//	if n > 400:    stream loop 1          stream loop 1
//	else if n > 9: vector loop 1    =>    stream loop 2
//	else:          scalar loop 1          ...
//	if n > 400:    stream loop 2 ...

// maxVersionedNests is the most nests of one list that test how much work they have.
const maxVersionedNests = 128

// waivesWorth reports whether the plan of l is to run however little work there is.
func (t *trial) waivesWorth(l *pdg.Loop) bool {
	const dear = 2 // times the cheapest start of a region
	if c := t.choiceFor(l); c.stream && t.startTime(l, c.level) > dear*t.prices.region || !isCrowded(t.original.Parent()) {
		return false
	}
	if t.waived = true; !t.mode.fallback {
		t.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "versions", Message: fmt.Sprintf(
			"it has no version for few iterations, as it is one of more than %d loops in a row", maxVersionedNests)})
	}
	return true
}

func isCrowded(list *pdg.Loop) bool {
	nests := 0
	for _, v := range list.Items {
		if v.Op != pdg.Repeat {
			continue
		}
		if nests++; nests > maxVersionedNests {
			return true
		}
	}
	return false
}
