package regalloc

import (
	"container/heap"
	"slices"
	"sort"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
)

// maxSingleCut is the most mentions of a piece that is cut only in two. Longer
// ones are cut at every wide gap, so that splitting takes few rounds.
const maxSingleCut = 16

// split replaces p with pieces for smaller regions.
func (a *allocator) split(p *piece) {
	var parts []*piece
	if p.local {
		parts = a.cutAtGaps(p)
	} else {
		parts = a.cutByRegion(p)
	}
	if len(parts) == 1 && !parts[0].isMinimal() && parts[0].length() >= p.length() {
		a.split(parts[0])
		return
	}
	for _, part := range parts {
		a.register(part)
		heap.Push(&a.queue, part)
	}
}

// cutByRegion makes a piece for each block and each inner loop that mentions p.
func (a *allocator) cutByRegion(p *piece) (parts []*piece) {
	for rest := p.mentions; len(rest) > 0; {
		var inner *cfg.Loop
		last := rest[0].Block
		for l := last.Loop; l != p.loop; l = l.Parent {
			inner, last = l, l.Last
		}
		n := sort.Search(len(rest), func(i int) bool { return rest[i].Block.ID > last.ID })
		if inner == nil {
			parts = appendLocal(parts, p, rest[:n])
		} else {
			// The piece starts at the end of the preheader, where it is loaded.
			part := p.part(rest[:n], mir.Range{From: a.live.Start[inner.Header.ID] - 2, To: a.live.Start[last.ID+1]})
			part.loop, parts = inner, append(parts, part)
		}
		rest = rest[n:]
	}
	return parts
}

// cutAtGaps cuts a local piece at its calls or, failing those, its widest gaps.
func (a *allocator) cutAtGaps(p *piece) (parts []*piece) {
	gap := func(i int) mir.Range { return mir.Range{From: p.mentions[i-1].At, To: p.mentions[i].At} }
	width := func(i int) mir.Point { return gap(i).To - gap(i).From }
	widest := 1
	for i := 2; i < len(p.mentions); i++ {
		if width(i) > width(widest) {
			widest = i
		}
	}
	cut := func(i int) bool { return i == widest || len(p.mentions) > maxSingleCut && 2*width(i) >= width(widest) }
	if len(a.callsIn(p.ranges, 1)) > 0 {
		cut = func(i int) bool { return len(a.callsIn(mir.Ranges{gap(i)}, 1)) > 0 }
	}
	from := 0
	for i := 1; i <= len(p.mentions); i++ {
		if i == len(p.mentions) || cut(i) {
			parts, from = appendLocal(parts, p, p.mentions[from:i]), i
		}
	}
	return parts
}

// appendLocal adds the piece for some mentions in one block, less the writes
// that a value with a home can do without.
func appendLocal(parts []*piece, p *piece, mentions []mir.Mention) []*piece {
	needless := func(m mir.Mention) bool { return m.Write && (p.constant != nil || m.Instr.Op == mir.Undefined) }
	for len(mentions) > 0 && needless(mentions[0]) {
		mentions = mentions[1:]
	}
	for len(mentions) > 0 && needless(mentions[len(mentions)-1]) {
		mentions = mentions[:len(mentions)-1]
	}
	if len(mentions) == 0 {
		return parts
	}
	first, last := mentions[0], mentions[len(mentions)-1]
	region := mir.Range{From: first.At, To: last.At + 1}
	if !first.Read {
		region.From++
	}
	if last.Write {
		region.To++
	}
	part := p.part(mentions, region)
	part.local = true
	return append(parts, part)
}

func (p *piece) part(mentions []mir.Mention, region mir.Range) *piece {
	part := &piece{virtual: p.virtual, mentions: mentions, constant: p.constant}
	for _, r := range p.ranges[p.ranges.Search(region.From):] {
		if r.From >= region.To {
			break
		}
		part.ranges = append(part.ranges, mir.Range{From: max(r.From, region.From), To: min(r.To, region.To)})
	}
	return part
}

// exitsOf returns the blocks to which a loop leaves. Each has one predecessor.
func (a *allocator) exitsOf(l *cfg.Loop) []*cfg.Block {
	exits, known := a.exits[l]
	if !known {
		for _, b := range a.Blocks[l.Header.ID : l.Last.ID+1] {
			exits = append(exits, slices.DeleteFunc(slices.Clone(b.Succs), l.Contains)...)
		}
		a.exits[l] = exits
	}
	return exits
}
