package loop

import (
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// A line is a value that is first + step*k in iteration k of a loop. Both parts can
// be computed just before the loop.
type line struct {
	first, step affine.Poly
}

// maxTerms bounds the polynomials that are worth turning into code.
const maxTerms = 10

// lineOf returns p as a line that does advance, if it is one.
func lineOf(p affine.Poly, l *pdg.Loop) (line, bool) {
	step, first, linear := p.Split(l.Item)
	return line{first, step}, linear && len(step) > 0 && knownBefore(l, first) && knownBefore(l, step)
}

// knownBefore reports whether p can be computed just before l. Undef cannot, as it
// need not be the same value twice.
func knownBefore(l *pdg.Loop, p affine.Poly) bool {
	return len(p) <= maxTerms && !p.VariesIn(l) &&
		!p.Uses(func(atom *pdg.Value) bool {
			return atom.Op == pdg.Undef || !affine.Available(atom, l.Parent(), l.Item.Pred)
		})
}

// exactCount returns the count of l if its trips are cheap to compute before it.
func exactCount(a *affine.Analysis, l *pdg.Loop) *affine.Count {
	count := a.Count(l)
	if count == nil || !count.Exact || !knownBefore(l, count.Span) {
		return nil
	}
	if _, constant := count.Step.Constant(); !constant {
		return nil
	}
	return count
}

// An expander turns polynomials into code that may wrap, as what it replaces might.
type expander struct {
	b        *pdg.Builder
	counters *affine.Counters
}

// expand computes p as an I64. A base that is not nil makes it an address.
func (x expander) expand(p affine.Poly, base *pdg.Value) *pdg.Value {
	defer x.allowWrap(len(x.b.Items))
	return affine.ExpandAddress(x.b, p, base, x.counters.Value)
}

func (x expander) trips(count *affine.Count) *pdg.Value {
	defer x.allowWrap(len(x.b.Items))
	return count.Trips(x.b, x.counters.Value)
}

func (x expander) allowWrap(from int) {
	for _, v := range x.b.Items[from:] {
		v.Flags &^= pdg.NoSignedWrap
	}
}

// advance adds to a pointer by an Offset, and to anything else by an Add.
func advance(b *pdg.Builder, pointer bool, v, by *pdg.Value) *pdg.Value {
	if pointer {
		return b.Binary(pdg.Offset, v, by)
	}
	return b.Binary(pdg.Add, v, b.Op(pdg.Convert, v.Type, by))
}

// isPointer reports whether v is plainly an address.
func isPointer(v *pdg.Value) bool {
	if v.Op == pdg.Carried {
		v = v.Args[1]
	}
	return v.Op == pdg.Offset
}

func isScalarInt(v *pdg.Value) bool { return v.Type == pdg.I32 || v.Type == pdg.I64 }
