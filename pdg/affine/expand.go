package affine

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// Expand appends code that computes p as an I64. Each atom becomes value(atom),
// which for a loop's item must be that loop's counter. Terms are summed from the
// outermost loop inwards, so that the partial sums can be hoisted.
func Expand(b *pdg.Builder, p Poly, value func(atom *pdg.Value) *pdg.Value) *pdg.Value {
	return expand(b, p, pdg.NoSignedWrap, value)
}

// ExpandAs is [Expand] for one of the program's own integers, which may be meant to wrap.
func ExpandAs(b *pdg.Builder, t pdg.Type, p Poly, value func(atom *pdg.Value) *pdg.Value) *pdg.Value {
	if t == pdg.I64 && p.MayOverflow() {
		return expand(b, p, 0, value)
	}
	return b.Op(pdg.Convert, t, Expand(b, p, value))
}

func expand(b *pdg.Builder, p Poly, flags pdg.Flags, value func(atom *pdg.Value) *pdg.Value) *pdg.Value {
	constant, _ := p.Constant()
	terms := append(make(Poly, 0, 8), p.WithoutConstant()...)
	slices.SortStableFunc(terms, func(s, t Term) int { return termDepth(s) - termDepth(t) })
	sum := b.Int(0)
	for _, t := range terms {
		op := pdg.Add
		if t.Coef < 0 {
			op, t.Coef = pdg.Sub, -t.Coef
		}
		product := b.Int(t.Coef)
		atoms := append(make([]*pdg.Value, 0, maxDegree), t.Atoms...)
		slices.SortStableFunc(atoms, func(v, w *pdg.Value) int { return depth(v) - depth(w) })
		for _, atom := range atoms {
			product = b.OpWith(flags, pdg.Mul, pdg.I64, widen(b, atom, value), product)
		}
		sum = b.OpWith(flags, op, pdg.I64, sum, product)
	}
	return b.OpWith(flags, pdg.Add, pdg.I64, sum, b.Int(constant))
}

// ExpandAddress is [Expand] for an address within the object at base. If base
// is a term of p, the result is an Offset from it that alias analysis can follow.
func ExpandAddress(b *pdg.Builder, p Poly, base *pdg.Value, value func(atom *pdg.Value) *pdg.Value) *pdg.Value {
	if base == nil || !p.Mentions(base) {
		return Expand(b, p, value)
	}
	constant, _ := p.Constant()
	varying := Expand(b, p.Sub(Atom(base)).Plus(-constant), value)
	return b.Binary(pdg.Offset, b.Binary(pdg.Offset, value(base), varying), b.Int(constant))
}

// Root returns the atom from which an address is reached by offsets.
func (a *Analysis) Root(address *pdg.Value) *pdg.Value {
	p := a.Of(address)
	for v := address.Source(); ; v = v.Args[0].Source() {
		if p.Mentions(v) {
			return v
		}
		if len(v.Args) == 0 || v.Op != pdg.Offset && v.Op != pdg.Carried && v.Op != pdg.Phi && v.Op != pdg.Exit {
			return nil
		}
	}
}

func widen(b *pdg.Builder, atom *pdg.Value, value func(*pdg.Value) *pdg.Value) *pdg.Value {
	if isZeroExtension(atom) { // the atom itself is in no list
		return b.Op(pdg.ConvertU, pdg.I64, value(atom.Args[0]))
	}
	return b.Op(pdg.Convert, pdg.I64, value(atom))
}

func isZeroExtension(atom *pdg.Value) bool {
	return atom.Op == pdg.ConvertU && atom.Type == pdg.I64 && atom.Args[0].Type == pdg.I32
}

// Origin returns the value in the function from which an atom comes.
func Origin(atom *pdg.Value) *pdg.Value {
	if isZeroExtension(atom) {
		return atom.Args[0]
	}
	return atom
}

func depth(atom *pdg.Value) int {
	n := 0
	for l := Home(atom); l != nil; l = l.Parent() {
		n++
	}
	return n
}

func termDepth(t Term) int {
	deepest := 0
	for _, atom := range t.Atoms {
		deepest = max(deepest, depth(atom))
	}
	return deepest
}

// Trips appends code that computes the trips that c allows, at least one.
func (c *Count) Trips(b *pdg.Builder, value func(atom *pdg.Value) *pdg.Value) *pdg.Value {
	if step, ok := c.Step.Constant(); ok && step == 1 && c.Guarded {
		return Expand(b, c.Span.Plus(1), value)
	}
	start := len(b.Items)
	rounded := Expand(b, c.Span.Add(c.Step).Plus(-1), value)
	switch {
	case c.Guarded:
	case c.wide:
		goesOn := b.Binary(pdg.Lt, Expand(b, c.limit.Sub(c.Span), value), Expand(b, c.limit, value))
		for _, v := range b.Items[start:] {
			v.Flags &^= pdg.NoSignedWrap
		}
		rounded = b.Op(pdg.Select, pdg.I64, goesOn, rounded, b.Int(0))
	default:
		rounded = b.Binary(pdg.Max, rounded, b.Int(0))
	}
	return b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, b.Binary(pdg.DivU, rounded, Expand(b, c.Step, value)), b.Int(1))
}

// Counters gives loops I64 counters on demand, for use with [Expand]. Finish
// them with [Counters.Done].
type Counters struct {
	f       *pdg.Func
	counter map[*pdg.Loop]*pdg.Value
	added   []*pdg.Value
}

// NewCounters returns an empty set of counters for the loops of f.
func NewCounters(f *pdg.Func) *Counters {
	return &Counters{f: f, counter: map[*pdg.Loop]*pdg.Value{}}
}

// Value returns the counter for a loop's item, and any other atom as it is.
func (c *Counters) Value(atom *pdg.Value) *pdg.Value {
	if !IsCounter(atom) {
		return atom
	}
	l := atom.Loop
	if c.counter[l] == nil {
		counter, b := c.f.NewCarried(l, c.f.Int(pdg.I64, 0)), c.f.Builder(l)
		b.Pos = counter.Pos
		counter.Args[1] = b.OpWith(pdg.NoSignedWrap, pdg.Add, pdg.I64, counter, b.Int(1))
		c.counter[l], c.added = counter, append(c.added, counter)
	}
	return c.counter[l]
}

// Done puts the increment of each counter first in its loop. Call it once the
// loops have their final lists.
func (c *Counters) Done() {
	for _, counter := range c.added {
		if counter.Op == pdg.Carried { // and has not been restated since
			counter.In.Items = slices.Insert(counter.In.Items, 0, counter.Args[1])
		}
	}
	c.added = nil
}
