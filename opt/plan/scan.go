package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/opt/loop"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/depend"
)

// This file runs a linear recurrence, such as a prefix sum, in chunks side by side.
//
// Whatever the state x is at the start of a chunk, at its end it is p + H*x. One pass
// finds p and H for every chunk, by running it from zero, and from each unit vector
// with the constant terms left out. A short scalar loop then works out the state at
// which each chunk starts, and a second pass does the real work.
//
//	for i                          for c                           vector
//	  x = x*b[i] + a[i]              p = 0, h = 1
//	  y[i] = x                       for i in chunk c:  p = p*b[i] + a[i], h = h*b[i]
//	                                 P[c] = p, H[c] = h
//	                               for c:  X[c] = x, x = P[c] + H[c]*x
//	                               for c                           vector
//	                                 x = X[c]
//	                                 for i in chunk c:  as before
//	                               for the i left over: as before
//
// Chunks have an odd length, which spreads them over the memory banks.

const (
	maxOrder    = 4   // values in the state
	maxScanSize = 200 // values in the loop
	minChunk    = 15
)

// scanOn returns the move that makes chunks for the lanes of one processor, or of all.
func scanOn(all bool) move {
	chunks := func(t *trial) int {
		if all {
			return t.prices.length * t.prices.m.Processors
		}
		return t.prices.length
	}
	return move{
		fits:  func(t *trial, l *pdg.Loop) bool { return (!all || t.mode.stream) && t.mayScan(l, chunks(t)) },
		apply: func(t *trial, l *pdg.Loop) bool { return t.scan(l, chunks(t)) },
	}
}

func (t *trial) mayScan(l *pdg.Loop, chunks int) bool {
	count := t.exactCount(l)
	if !t.Vector || count == nil || len(l.Inner()) > 0 || l.Hints.NoVector || l.Hints.Short || isRange(l) ||
		!isSmall(l, maxScanSize) {
		return false
	}
	if trips, known := t.deps.Affine.Trips(l); known && trips <= int64(chunks*minChunk) || count.Span.VariesIn(t.box) {
		return false
	}
	return t.about(l).summary.Opaque == nil && t.recurs(l)
}

// recurs reports whether a dependence keeps l from whole vectors.
func (t *trial) recurs(l *pdg.Loop) bool {
	form := t.vectorForm(l)
	return form.hindrance != nil || form.length > 0 || form.obstacle != nil
}

func (t *trial) scan(l *pdg.Loop, chunks int) bool {
	b := t.f.Builder(l.Parent()).At(l.Item)
	if loop.CarryStores(b, l, maxOrder, t.deps.Affine, t.aliases, t.atom) {
		replace(l, append(b.Items, l.Item))
		t.changed()
	}
	facts, count := t.about(l), t.deps.Affine.Count(l)
	if count == nil || !facts.summary.Independent() || !t.recurs(l) {
		return false
	}
	s := &scanner{trial: t, b: t.f.Builder(l.Parent()).At(l.Item), chunks: int64(chunks)}
	least := count.Span.Sub(count.Step.Scale(s.chunks * minChunk))
	if !s.findSlice(l) || !t.require(append(slices.Clip(facts.summary.Provided), depend.Condition{least}), l) {
		return false
	}
	s.emit(l, count.Trips(s.b, t.atom))
	replace(l, s.b.Items)
	t.did(l, pdg.Blocked, "its linear recurrence is run in %d chunks side by side", chunks)
	t.changed()
	return true
}

type scanner struct {
	*trial
	template
	b      *pdg.Builder
	chunks int64
	length *pdg.Value // of a chunk
	// scale shrinks the likely trips of the short loops, when the trial is priced for
	// fewer iterations than its test lets through.
	scale, likely float64

	linear map[*pdg.Value]bool // the state, and what it passes through to its next values
	flags  pdg.Flags
	table  *pdg.Value // a row for each part of p, of H and of X
}

// findSlice reports whether all that l carries, inductions apart, is a state whose
// next values are linear in it, and can be computed without l's stores.
func (s *scanner) findSlice(l *pdg.Loop) bool {
	var state, nexts []*pdg.Value
	for _, c := range s.about(l).cycles {
		if c.Kind != cycle.Induction {
			state, nexts = append(state, c.Carried), append(nexts, c.Next())
		}
	}
	if len(state) == 0 || len(state) > maxOrder {
		return false
	}
	t := state[0].Type
	if t == pdg.Bool || slices.ContainsFunc(state, func(v *pdg.Value) bool { return v.Type != t || !v.Args[1].Pred.IsTrue() }) {
		return false
	}
	needed := feeding(l, nexts...)
	s.linear, s.flags = map[*pdg.Value]bool{}, pdg.Permissions&^(pdg.NoSignedWrap|pdg.NoUnsignedWrap)
	for _, v := range state {
		s.linear[v] = true
	}
	for i, v := range l.Items {
		if needed[v] && (!s.keepsLinear(v, t) || v.Op == pdg.Load && s.readsOwnStore(l, i)) {
			return false
		}
	}
	computes := func(v *pdg.Value) bool { return s.linear[v] && v.Has(pdg.Reassociate) }
	return t.IsInt() || s.flags&pdg.Reassociate != 0 && slices.ContainsFunc(l.Items, computes)
}

// keepsLinear marks v if it depends on the state, and reports whether linearly.
func (s *scanner) keepsLinear(v *pdg.Value, t pdg.Type) bool {
	if !slices.ContainsFunc(v.Args, func(arg *pdg.Value) bool { return s.linear[arg] }) {
		return true
	}
	s.linear[v] = true
	switch v.Op {
	case pdg.Phi, pdg.Select, pdg.Neg: // a condition that depends on the state has been refused
		return true
	case pdg.Add, pdg.Sub:
		s.flags &= v.Flags
		return true
	case pdg.Mul:
		s.flags &= v.Flags
		return s.linear[v.Args[0]] != s.linear[v.Args[1]]
	case pdg.Div, pdg.Shl:
		s.flags &= v.Flags
		return !s.linear[v.Args[1]] && (v.Op == pdg.Div) == t.IsFloat()
	}
	return false
}

func (s *scanner) readsOwnStore(l *pdg.Loop, at int) bool {
	return slices.ContainsFunc(l.Items[:at], func(store *pdg.Value) bool {
		if !isStore(store) {
			return false
		}
		meets, _ := s.deps.Meets(depend.Query{From: store, To: l.Items[at], Loop: l, Same: true})
		return meets
	})
}

func (s *scanner) emit(l *pdg.Loop, trips *pdg.Value) {
	b, chunks := s.b, s.b.Int(s.chunks)
	s.likely = s.trips(l)
	s.scale = min(1, s.likely/float64(2*s.chunks*minChunk))
	// At least one iteration is left over, and gives the exits.
	most := b.Binary(pdg.Div, sum(b, trips, b.Int(-1)), chunks)
	s.length = b.Binary(pdg.Max, b.Binary(pdg.Or, sum(b, most, b.Int(-1)), b.Int(1)), b.Int(1))
	s.template = s.trial.template(l)
	order, t := len(s.state), s.state[0].Type
	s.table = s.f.NewSlot(pdg.Frame{Size: int64(order*(order+2)*t.Elem().Size()) * s.chunks, Align: 8})

	s.eachChunk(s.measure)
	state := s.connect()
	s.eachChunk(func(b *pdg.Builder, chunk *pdg.Value) {
		starts := make([]*pdg.Value, order)
		for i := range starts {
			starts[i] = b.Load(s.cell(b, order+1, i, chunk))
		}
		s.run(b, product(b, chunk, s.length), s.length, starts, s.likely/float64(s.chunks))
	})
	done := product(b, s.length, chunks)
	rest := s.run(b, done, difference(b, trips, done), state, s.scale*float64(s.chunks))
	rest.loop.Plan.Fallback = true
	for _, exit := range l.Exits {
		exit.ReplaceWith(rest.exit(s.f, exit))
	}
}

func (s *scanner) eachChunk(work func(b *pdg.Builder, chunk *pdg.Value)) {
	body, chunk := openCounted(s.b, s.Loop)
	body.In.Scopes, body.In.Hints.Concurrent, body.In.Hints.NoUnroll = s.Scopes, true, true
	work(body, chunk)
	closeCounted(body, chunk, body.Int(s.chunks))
}

// cell returns a place in the table. Solution 0 is p, the next are the columns of H,
// and the last is X.
func (s *scanner) cell(b *pdg.Builder, solution, part int, chunk *pdg.Value) (*pdg.Access, *pdg.Value) {
	elem := s.state[0].Type.Elem()
	index := sum(b, chunk, b.Int(int64(solution*len(s.state)+part)*s.chunks))
	return &pdg.Access{Elem: elem}, element(b, s.table, index, int64(elem.Size()))
}

func (s *scanner) constant(x float64) *pdg.Value {
	if t := s.state[0].Type; t.IsFloat() {
		return s.f.Float(t, x)
	}
	return s.f.Int(s.state[0].Type, int64(x))
}

// measure finds p and H for one chunk.
func (s *scanner) measure(b *pdg.Builder, chunk *pdg.Value) {
	zeros := slices.Repeat([]*pdg.Value{s.constant(0)}, len(s.state))
	r := s.run(b, product(b, chunk, s.length), s.length, zeros, s.likely/float64(s.chunks))
	solutions := [][]*pdg.Value{r.state}
	for unit := range s.state {
		solutions = append(solutions, s.homogeneous(r, unit))
	}
	for _, v := range s.Items {
		if s.linear[v] {
			r.Value(v).Flags &^= pdg.NoSignedWrap | pdg.NoUnsignedWrap
		}
	}
	r.loop.Items = slices.DeleteFunc(r.loop.Items, isStore)
	for solution, parts := range solutions {
		for part, x := range parts {
			access, address := s.cell(b, solution, part, chunk)
			b.Store(access, address, x)
		}
	}
}

// homogeneous adds to a run the recurrence without its constant terms, from a unit
// vector, and returns its final state.
func (s *scanner) homogeneous(r run, unit int) (final []*pdg.Value) {
	b, zero := s.f.Builder(r.loop), s.constant(0)
	b.Items = r.loop.Items
	twins := map[*pdg.Value]*pdg.Value{}
	twin := func(v *pdg.Value) *pdg.Value {
		if s.linear[v] {
			return twins[v]
		}
		return zero
	}
	for i, v := range s.state {
		twins[v] = s.f.NewCarried(r.loop, zero)
		if i == unit {
			twins[v].Args[0] = s.constant(1)
		}
	}
	for _, v := range s.Items {
		if !s.linear[v] {
			continue
		}
		like := r.Value(v)
		args := slices.Clone(like.Args)
		for i, arg := range v.Args {
			if isFactor := v.Op == pdg.Mul || v.Op == pdg.Div || v.Op == pdg.Shl || v.Op == pdg.Select &&
				i == 0; s.linear[arg] || !isFactor {
				args[i] = twin(arg)
			}
		}
		switch {
		case (v.Op == pdg.Add || v.Op == pdg.Sub) && args[1] == zero:
			twins[v] = args[0]
		case v.Op == pdg.Add && args[0] == zero:
			twins[v] = args[1]
		default:
			twins[v] = b.At(like).Emit(v.Op, v.Type, args...)
			twins[v].Gates, twins[v].Flags = slices.Clone(like.Gates), s.flags&v.Flags
		}
	}
	for _, v := range s.state {
		carried, next := twins[v], twin(v.Args[1])
		if carried.Args[1] = next; next == carried { // as in a plain sum
			final = append(final, carried.Args[0])
			carried.ReplaceWith(carried.Args[0])
		} else {
			final = append(final, s.f.NewExit(r.loop, next))
		}
	}
	r.loop.Items = b.Items
	return final
}

// connect records the state at the start of each chunk, and returns that after the last.
func (s *scanner) connect() (final []*pdg.Value) {
	b, chunk := openCounted(s.b, s.Loop)
	b.In.Hints.Trips, b.In.Hints.NoVector = int(math.Ceil(s.scale*float64(s.chunks))), true
	b.In.Plan.Fallback = true
	var state []*pdg.Value
	for part, first := range s.firsts() {
		state = append(state, s.f.NewCarried(b.In, first))
		access, address := s.cell(b, len(s.state)+1, part, chunk)
		b.Store(access, address, state[part])
	}
	for part, v := range state {
		next := b.Load(s.cell(b, 0, part, chunk))
		for column, x := range state {
			term := b.OpWith(s.flags, pdg.Mul, v.Type, b.Load(s.cell(b, 1+column, part, chunk)), x)
			next = b.OpWith(s.flags, pdg.Add, v.Type, next, term)
		}
		v.Args[1], final = next, append(final, s.f.NewExit(b.In, next))
	}
	closeCounted(b, chunk, b.Int(s.chunks))
	return final
}
