package loop

import (
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/scalar"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/affine"
)

// Strength reduction rewrites the addresses and products that advance evenly, so
// that a loop spends as few instructions on them as the machine allows.
//
//	loop                               a1 = a + 8*n
//	  i = carried 0, i+1               loop
//	  x = load b + 8*(i*m + j)           k = carried -n, k+1
//	  store a + 8*i, x                   p = carried b + 8*j, p + 8*m
//	while i+1 < n                        x = load p
//	                                     store a1 + 8*k, x
//	                                   while k+1 != 0
//
// Values that stay a constant apart form a stream. A stream rides on the loop's
// index if an addressing mode can scale that to its step; otherwise it shares an
// offset with others of the same step, or gets a pointer of its own. A counted loop
// gets an index that ends at zero, so that its test needs no comparison.
//
// Loops are reduced from the inside out: what an inner loop now computes on entry is
// a stream of the loop around it.

const (
	reducedLevels = 4   // of a nest, from the innermost
	maxStreams    = 64  // in one loop
	maxRiders     = 4   // addresses of a stream that are each worth a base register
	maxTunedSize  = 400 // of a loop whose counting is worth a register
	crowded       = 4   // registers that a loop with calls may take
)

// Reduce applies strength reduction for machine m.
func Reduce(f *pdg.Func, m *isa.Machine) {
	if len(f.Body.Inner()) == 0 || f.Is(pdg.CallsSetjmp) {
		return
	}
	modes, heights := modesOf(m), map[*pdg.Loop]int{}
	for level := range min(reducedLevels, measure(f.Body, heights)) {
		analysis, counters := affine.New(f), affine.NewCounters(f)
		plans := map[*pdg.Loop]*reduction{}
		for l := range f.Body.Nest() {
			// What unrolling leaves over runs too briefly to repay any set-up.
			if height, ok := heights[l]; ok && height == level && !(l.Hints.Short && l.Hints.NoUnroll) {
				plans[l] = planReduction(analysis, modes, l)
			}
		}
		changed := rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
			return plans[l] != nil && f.AllowAt(l.Item, "reduce") && plans[l].apply(expander{b, counters})
		})
		if counters.Done(); changed {
			scalar.RemoveDead(f) // or the next level would reduce the old addresses too
		}
	}
}

// measure records, for l and the loops in it, how many levels each holds.
func measure(l *pdg.Loop, heights map[*pdg.Loop]int) int {
	height := 0
	for _, inner := range l.Inner() {
		height = max(height, 1+measure(inner, heights))
	}
	heights[l] = height
	return height
}

// A reduction is the plan for one loop.
type reduction struct {
	l         *pdg.Loop
	modes     *addressModes
	registers int // that it may still take

	streams   []*stream
	index     *index
	regrouped []regrouping
}

// A stream is a line, and the values that are a constant away from it.
type stream struct {
	line
	t       pdg.Type
	base    *pdg.Value // the object, if they are addresses and it is known
	members []member
	index   *index // that it rides on, or nil if it is carried itself
	scale   int64
}

// A member is the address of a reference, or else an item's own value.
type member struct {
	item   *pdg.Value
	offset int64
}

// An index is an induction that addresses share.
type index struct {
	line
	value *pdg.Value    // a carried value, which apply may have to make
	count *affine.Count // if it is to end at zero, in which case first is not known
}

// A regrouping is an address that does not advance evenly, but whose invariant part
// can be summed before the loop.
type regrouping struct {
	ref, base      *pdg.Value
	fixed, varying affine.Poly
}

func planReduction(a *affine.Analysis, modes *addressModes, l *pdg.Loop) *reduction {
	r := &reduction{l: l, modes: modes, registers: modes.registers}
	c, small := survey(l, maxTunedSize)
	tuned := small && !c.calls
	if !tuned {
		r.registers = crowded
	}
	r.findAddresses(a, tuned)
	r.findProducts(a, tuned, c.nested)
	if tuned {
		r.chooseIndex(a)
	}
	r.assign()
	if len(r.streams)+len(r.regrouped) == 0 && (r.index == nil || r.index.count == nil) {
		return nil
	}
	return r
}

func (r *reduction) findAddresses(a *affine.Analysis, tuned bool) {
	for _, v := range r.l.Items {
		if !v.Op.IsMemory() || v.Args[0].In != r.l {
			continue
		}
		address := v.Args[0]
		if line, ok := lineOf(a.Of(address), r.l); ok && (tuned || multiplies(r.l, address)) {
			r.add(v, line, pdg.I64, a.Root(address))
		} else if !ok && tuned {
			r.regroup(v, a.Of(address), a.Root(address))
		}
	}
}

func (r *reduction) regroup(ref *pdg.Value, p affine.Poly, base *pdg.Value) {
	g := regrouping{ref: ref, base: base}
	for _, term := range p {
		if (affine.Poly{term}).VariesIn(r.l) {
			g.varying = append(g.varying, term)
		} else {
			g.fixed = append(g.fixed, term)
		}
	}
	if len(g.varying) != 1 || len(g.varying[0].Atoms) != 1 || len(g.fixed) < 2 || !knownBefore(r.l, g.fixed) ||
		base == nil || !g.fixed.Mentions(base) || r.registers <= r.modes.registers/2 {
		return
	}
	if constant, _ := g.fixed.Constant(); ref.Has(pdg.Laned) && len(g.fixed.Plus(-constant)) < 2 {
		return
	}
	if atom := g.varying[0].Atoms[0]; atom.Op != pdg.Repeat && affine.Available(atom, r.l, ref.Pred) {
		r.regrouped = append(r.regrouped, g)
		r.registers--
	}
}

// findProducts adds the lines that take a multiplication or index an array, and that
// are used by something other than a larger line or a reference.
func (r *reduction) findProducts(a *affine.Analysis, tuned, nested bool) {
	var lines pdg.Table[*pdg.Value, line]
	for _, v := range r.l.Items {
		if !isScalarInt(v) || !v.Op.IsArithmetic() {
			continue
		}
		if line, ok := lineOf(a.Modular(v), r.l); ok {
			lines.Set(v, line)
		}
	}
	var used pdg.Table[*pdg.Value, bool]
	for v := range r.l.Values() {
		_, isLine := lines.Lookup(v)
		for i, arg := range v.Args {
			if arg.In == r.l && !isLine && (i > 0 || !v.Op.IsMemory() || v.In != r.l) {
				used.Set(arg, true)
			}
		}
	}
	for _, v := range r.l.Items {
		switch line, ok := lines.Lookup(v); {
		case !ok || !used.Get(v):
		case isPointer(v) && (tuned && (nested || v.Pred.IsTrue()) && isIndexed(r.l, v) || multiplies(r.l, v)):
			r.add(v, line, v.Type, a.Root(v))
		case multiplies(r.l, v):
			r.add(v, line, v.Type, nil)
		}
	}
}

// multiplies reports whether each iteration of l needs a true product to compute v.
func multiplies(l *pdg.Loop, v *pdg.Value) bool {
	const maxSteps = 16
	work := []*pdg.Value{v}
	for i := 0; i < min(len(work), maxSteps); i++ {
		if v = work[i]; v.In == l && v.Op.IsArithmetic() {
			if v.Op == pdg.Mul && !slices.ContainsFunc(v.Args, isPowerOfTwo) {
				return true
			}
			work = append(work, v.Args...)
		}
	}
	return false
}

// isIndexed reports whether a pointer adds something that l computes to a base.
func isIndexed(l *pdg.Loop, pointer *pdg.Value) bool {
	pointer = withoutConstant(pointer)
	return pointer.Op == pdg.Offset && pointer.Args[1].In == l
}

func withoutConstant(pointer *pdg.Value) *pdg.Value {
	for pointer.Op == pdg.Offset && pointer.Args[1].Op == pdg.Const {
		pointer = pointer.Args[0]
	}
	return pointer
}

func isPowerOfTwo(v *pdg.Value) bool { return v.Op == pdg.Const && v.Bits&(v.Bits-1) == 0 }

// add puts a reference, or an item that computes a line, in a stream.
func (r *reduction) add(item *pdg.Value, at line, t pdg.Type, base *pdg.Value) {
	for _, s := range r.streams {
		offset, constant := at.first.Exceeds(s.first)
		if constant && s.t == t && s.base == base && s.step.Equal(at.step) && (item.Access == nil || r.modes.reaches(item, offset)) {
			s.members = append(s.members, member{item, offset})
			return
		}
	}
	if len(r.streams) < maxStreams {
		r.streams = append(r.streams, &stream{line: at, t: t, base: base, members: []member{{item, 0}}})
	}
}

// offsets returns the different offsets of the members of s.
func (s *stream) offsets() []int64 {
	var offsets []int64
	for _, m := range s.members {
		offsets = append(offsets, m.offset)
	}
	slices.Sort(offsets)
	return slices.Compact(offsets)
}

// scaleFor returns the scale at which s can ride on an index with this step, or 0.
func (r *reduction) scaleFor(s *stream, step affine.Poly) int64 {
	if first := s.members[0].item; first.Access != nil && len(s.offsets()) <= maxRiders {
		for _, scale := range []int64{1, int64(first.Access.Elem.Size())} {
			lacks := func(m member) bool { return m.item.Access == nil || !r.modes.scales(m.item, scale) }
			if step.Scale(scale).Equal(s.step) && !slices.ContainsFunc(s.members, lacks) {
				return scale
			}
		}
	}
	return 0
}

// chooseIndex picks, of the indexes that cost nothing, the one that most streams can
// ride on: a new one that replaces a counted loop's test, or else one that it has.
func (r *reduction) chooseIndex(a *affine.Analysis) {
	var candidates []*index
	if count := exactCount(a, r.l); count != nil && testsLast(r.l) {
		candidates = append(candidates, &index{line: line{step: affine.Const(1)}, count: count})
		for _, s := range r.streams {
			if step, constant := s.step.Constant(); constant && s.members[0].item.Access != nil {
				for _, scale := range []int64{int64(s.members[0].item.Access.Elem.Size()), 1} {
					if step%scale == 0 {
						candidates = append(candidates, &index{line: line{step: affine.Const(step / scale)}, count: count})
					}
				}
			}
		}
	} else {
		for _, v := range r.l.Carried {
			if isScalarInt(v) && !isPointer(v) && len(candidates) < maxStreams {
				if line, ok := lineOf(a.Of(v), r.l); ok {
					candidates = append(candidates, &index{line: line, value: v})
				}
			}
		}
	}
	most := -1
	for _, candidate := range candidates {
		if n := r.riders(candidate.step); n > most {
			r.index, most = candidate, n
		}
	}
}

// riders counts the streams without an index that could ride on one with this step.
func (r *reduction) riders(step affine.Poly) (n int) {
	for _, s := range r.streams {
		if s.index == nil && r.scaleFor(s, step) != 0 {
			n++
		}
	}
	return n
}

// assign gives streams their indexes while registers last, and drops the streams
// that would cost more than they save.
func (r *reduction) assign() {
	ride := func(on *index) {
		for _, s := range r.streams {
			if scale := r.scaleFor(s, on.step); s.index == nil && scale != 0 && len(s.offsets()) <= r.registers {
				s.index, s.scale = on, scale
				r.registers -= len(s.offsets())
			}
		}
	}
	if r.index != nil {
		ride(r.index)
	}
	for _, s := range r.streams {
		if s.index == nil && r.scaleFor(s, s.step) != 0 && r.riders(s.step) > 1 {
			ride(&index{line: line{step: s.step}})
		}
	}
	r.streams = slices.DeleteFunc(r.streams, func(s *stream) bool {
		if s.index != nil {
			return false
		}
		r.registers--
		return r.registers < 0 || s.isCarried()
	})
}

// isCarried reports whether the addresses of s already come straight from a pointer
// that the loop carries.
func (s *stream) isCarried() bool {
	return !slices.ContainsFunc(s.members, func(m member) bool {
		return m.item.Access == nil || withoutConstant(m.item.Args[0]).Op != pdg.Carried
	})
}
