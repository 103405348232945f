package scalar

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// FactorProducts takes common factors out of the floating sums in loops that may be
// regrouped, the commonest first, wherever that saves multiplications.
//
//	a*b*c + a*b*d - a*e      =>      a*(b*(c + d) - e)
func FactorProducts(f *pdg.Func) {
	uses, absorbed, changed := countUses(f), map[*pdg.Value]bool{}, false
	for v := range f.Body.Values() {
		for _, arg := range v.Args {
			if isRegroupable(v, pdg.Add, pdg.Sub) && isPartOf(arg, v, pdg.Add, pdg.Sub) && uses[arg.ID] == 1 {
				absorbed[arg] = true
			}
		}
	}
	rewriteItems(f, func(b *pdg.Builder, v *pdg.Value) *pdg.Value {
		if v.In.Item == nil || absorbed[v] || !isRegroupable(v, pdg.Add, pdg.Sub) {
			return nil
		}
		s := &sumOfProducts{b: b, root: v, flags: v.Flags, uses: uses, within: map[*pdg.Value]int32{}}
		terms := s.terms(v, false, absorbed)
		if len(terms) > maxProducts {
			return nil
		}
		for i, t := range terms {
			terms[i].factors = s.factors(t.factors[0])
		}
		if multiplications(terms) >= s.products || !f.Allow("factor products") {
			return nil
		}
		changed = true
		return s.signed(s.build(terms))
	})
	if changed {
		f.RemoveCopies()
	}
}

// maxProducts bounds the terms of a sum, and the multiplications in it, that are regrouped.
const maxProducts = 64

func isRegroupable(v *pdg.Value, ops ...pdg.Op) bool {
	return slices.Contains(ops, v.Op) && v.Type.IsFloat() && !v.Type.IsVector() && v.Has(pdg.Reassociate|pdg.NoSignedZeros)
}

func isPartOf(v, root *pdg.Value, ops ...pdg.Op) bool {
	return isRegroupable(v, ops...) && v.In == root.In && v.Pred == root.Pred
}

// A product is one term of a sum.
type product struct {
	negative bool
	factors  []*pdg.Value
}

type sumOfProducts struct {
	b        *pdg.Builder
	root     *pdg.Value
	flags    pdg.Flags // that all its operations have
	uses     []int32
	within   map[*pdg.Value]int32 // the uses of each value by the sum itself
	products int                  // that nothing else uses
}

func (s *sumOfProducts) terms(v *pdg.Value, negative bool, absorbed map[*pdg.Value]bool) []product {
	if v != s.root && !absorbed[v] {
		s.use(v)
		return []product{{negative, []*pdg.Value{v}}}
	}
	s.flags &= v.Flags
	return append(s.terms(v.Args[0], negative, absorbed), s.terms(v.Args[1], negative != (v.Op == pdg.Sub), absorbed)...)
}

func (s *sumOfProducts) use(v *pdg.Value) {
	if s.within[v]++; s.owns(v) {
		s.products, s.flags = s.products+1, s.flags&v.Flags
		s.use(v.Args[0])
		s.use(v.Args[1])
	}
}

// owns reports whether v is a product that can be taken apart. Squares stay whole, as
// their factors would multiply.
func (s *sumOfProducts) owns(v *pdg.Value) bool {
	return isPartOf(v, s.root, pdg.Mul) && s.within[v] == s.uses[v.ID] && v.Args[0] != v.Args[1]
}

func (s *sumOfProducts) factors(v *pdg.Value) []*pdg.Value {
	if !s.owns(v) || s.products > maxProducts {
		return []*pdg.Value{v}
	}
	return append(s.factors(v.Args[0]), s.factors(v.Args[1])...)
}

// commonest returns the factor that most terms share, those terms without it, and the
// others; or nil if none is shared.
func commonest(terms []product) (factor *pdg.Value, with, without []product) {
	has := func(t product, x *pdg.Value) bool { return len(t.factors) > 1 && slices.Contains(t.factors, x) }
	most := 1
	for _, t := range terms {
		for _, x := range t.factors {
			if n := len(slices.DeleteFunc(slices.Clone(terms), func(t product) bool { return !has(t, x) })); n > most {
				factor, most = x, n
			}
		}
	}
	for _, t := range terms {
		if i := slices.Index(t.factors, factor); has(t, factor) {
			with = append(with, product{t.negative, slices.Concat(t.factors[:i], t.factors[i+1:])})
		} else {
			without = append(without, t)
		}
	}
	return factor, with, without
}

// multiplications returns how many the terms take once they are factored.
func multiplications(terms []product) (n int) {
	if factor, with, without := commonest(terms); factor != nil {
		return 1 + multiplications(with) + multiplications(without)
	}
	for _, t := range terms {
		n += len(t.factors) - 1
	}
	return n
}

// build appends the sum of the terms, and returns it as a product of one factor.
func (s *sumOfProducts) build(terms []product) product {
	var parts []product
	factor, with, without := commonest(terms)
	for ; factor != nil; factor, with, without = commonest(without) {
		inner := s.build(with)
		parts = append(parts, product{inner.negative, append(inner.factors, factor)})
	}
	var total *pdg.Value
	parts = append(parts, without...)
	if i := slices.IndexFunc(parts, func(part product) bool { return !part.negative }); i > 0 { // which spares a negation
		parts[0], parts[i] = parts[i], parts[0]
	}
	for _, part := range parts {
		x := part.factors[0]
		for _, y := range part.factors[1:] {
			x = s.b.OpWith(s.flags, pdg.Mul, x.Type, x, y)
		}
		switch {
		case total == nil:
			total = x
		case part.negative == parts[0].negative:
			total = s.b.OpWith(s.flags, pdg.Add, x.Type, total, x)
		default:
			total = s.b.OpWith(s.flags, pdg.Sub, x.Type, total, x)
		}
	}
	return product{parts[0].negative, []*pdg.Value{total}}
}

func (s *sumOfProducts) signed(p product) *pdg.Value {
	if x := p.factors[0]; p.negative {
		return s.b.OpWith(s.flags, pdg.Neg, x.Type, x)
	}
	return p.factors[0]
}
