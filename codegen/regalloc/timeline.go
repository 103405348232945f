package regalloc

import (
	"iter"
	"slices"
	"sort"

	"github.com/weft/weft/codegen/mir"
)

// A timeline is the ranges in which one physical register is taken, in order.
// Pieces come by their start, so most work is near its end.
type timeline []segment

type segment struct {
	mir.Range
	piece *piece
}

// search returns the index of the first segment that ends after at.
func (t timeline) search(at mir.Point) int {
	switch n := len(t); {
	case n == 0 || t[n-1].To <= at:
		return n
	case t[n-1].From <= at:
		return n - 1
	}
	return sort.Search(len(t), func(i int) bool { return t[i].To > at })
}

// conflicts yields the pieces that overlap p, some perhaps several times.
func (t timeline) conflicts(p *piece) iter.Seq[*piece] {
	return func(yield func(*piece) bool) {
		rest := t
		for _, r := range p.ranges {
			for rest = rest[rest.search(r.From):]; len(rest) > 0 && rest[0].From < r.To; rest = rest[1:] {
				if !yield(rest[0].piece) {
					return
				}
			}
		}
	}
}

func (t *timeline) add(p *piece) {
	for _, r := range p.ranges {
		*t = slices.Insert(*t, t.search(r.From), segment{r, p})
	}
}

func (t *timeline) remove(p *piece) {
	from := t.search(p.start())
	to := t.search(p.ranges[len(p.ranges)-1].From) + 1
	kept := slices.DeleteFunc((*t)[from:to], func(s segment) bool { return s.piece == p })
	*t = slices.Delete(*t, from+len(kept), to)
}
