package loop

import (
	"math"
	"slices"

	"github.com/weft/weft/pdg"
)

// minRow is the least constant row length that repays starting a loop for each row.
const minRow = 16

// Uncollapse splits a loop that divides its counter to find a row and a column, as
// OpenMP's collapse clause makes, into runs that each stay in one row. Within a run
// the quotient is invariant and the remainder is an induction.
//
//	for (t = lo; t <= hi; t++)          for (t = lo; t <= hi;) {
//	    a[t / n][t % n] = 0;                i = t / n, j = t % n;
//	                                        for (k = 0; k <= min(hi-t, n-1-j); k++)
//	                                            a[i][j+k] = 0;
//	                                        t += k;
//	                                    }
//
// A shorter run is always right, so a run also ends before any number in it would
// wrap. The outer loop has no trip count, which only a loop that is not to be
// streamed can afford.
func Uncollapse(f *pdg.Func) {
	rewriteLoops(f, func(b *pdg.Builder, l *pdg.Loop) bool {
		counter := collapsedCounter(f, l)
		if counter == nil || !f.AllowAt(l.Item, "uncollapse") {
			return false
		}
		uncollapse(b, l, counter)
		return true
	})
}

// collapsedCounter returns the counter of l, if it rises by one to a bound and l divides it.
func collapsedCounter(f *pdg.Func, l *pdg.Loop) *pdg.Value {
	if !l.Hints.NoStream || !testsLast(l) || l.Continue != f.If(f.True, l.Continue.Cond) {
		return nil
	}
	test := l.Continue.Cond
	if !slices.Contains([]pdg.Op{pdg.Lt, pdg.Le, pdg.LtU, pdg.LeU}, test.Op) || l.Defines(test.Args[1]) {
		return nil
	}
	next := test.Args[0]
	if next.Op != pdg.Add || !isScalarInt(next) || !next.Args[1].IsInt(1) {
		return nil
	}
	counter := next.Args[0]
	divides := func(v *pdg.Value) bool {
		if v.Op != pdg.Div && v.Op != pdg.DivU || v.Args[0] != counter || !v.Pred.IsTrue() {
			return false
		}
		return !l.Defines(v.Args[1]) && isRowLength(v.Args[1])
	}
	if counter.Op != pdg.Carried || counter.In != l || counter.Args[1] != next || !slices.ContainsFunc(l.Items, divides) {
		return nil
	}
	return counter
}

func isRowLength(v *pdg.Value) bool {
	n, constant := v.Int()
	return !constant || n >= minRow
}

// A run is some consecutive iterations of a loop. Its builder emits what precedes them.
type run struct {
	*pdg.Builder
	loop   *pdg.Loop
	body   *pdg.Builder
	starts map[*pdg.Value]*pdg.Value // the first value of each item that rises by one
	steady map[*pdg.Value]*pdg.Value // the only value of each item that does not change
	more   *pdg.Value                // how many iterations may follow the first
}

func uncollapse(b *pdg.Builder, l *pdg.Loop, counter *pdg.Value) {
	f := b.F
	f.Remark(pdg.Remark{Pos: b.Pos, Topic: "restructure", Done: true, Message: "the collapsed loop is split into rows"})
	r := run{Builder: b.Loop(), loop: l, body: f.Builder(l), steady: map[*pdg.Value]*pdg.Value{}}
	r.body.Pos, r.In.Hints = b.Pos, pdg.Hints{MustProgress: l.Hints.MustProgress, NoStream: true}
	carried, exits, test := slices.Clone(l.Carried), slices.Clone(l.Exits), l.Continue.Cond
	for _, v := range carried {
		v.Args[0] = f.NewCarried(r.In, v.Args[0])
	}
	r.starts, r.more = map[*pdg.Value]*pdg.Value{counter: counter.Args[0]}, r.remaining(test, counter.Args[0])
	for _, v := range l.Items {
		if v.Pred.IsTrue() && v.Op.IsArithmetic() && isScalarInt(v) {
			r.follow(v)
		}
	}
	done := r.rising(r.Int(0)).Args[1]
	l.Continue = f.If(f.True, r.body.Binary(pdg.Le, done, r.Binary(pdg.Max, r.more, r.Int(0))))
	l.Items = append(l.Items, r.body.Items...)
	l.Item.SetPred(f.True)
	r.Keep(l.Item)

	last := func(v *pdg.Value) *pdg.Value {
		if v = v.Source(); l.Defines(v) {
			return f.NewExit(l, v)
		}
		return v
	}
	for _, v := range carried {
		v.Args[0].Args[1] = last(v.Args[1])
	}
	r.While(f.If(f.True, last(test)))
	for _, exit := range exits {
		exit.ReplaceWith(f.NewExit(r.In, last(exit.Args[0])))
	}
}

// remaining returns how many iterations follow the one with the counter at first.
// It is negative if that number is beyond 63 bits.
func (r *run) remaining(test, first *pdg.Value) *pdg.Value {
	bound, below := test.Args[1], pdg.Lt
	if test.Op == pdg.LtU || test.Op == pdg.LeU {
		below = pdg.LtU
	}
	gap := r.Op(pdg.ConvertU, pdg.I64, r.Binary(pdg.Sub, bound, first))
	if test.Op == below {
		gap = r.Binary(pdg.Sub, gap, r.Int(1))
	}
	return r.Op(pdg.Select, pdg.I64, r.Binary(below, first, bound), gap, r.Int(0))
}

// follow works out how an item changes during the run, and simplifies it to suit.
func (r *run) follow(v *pdg.Value) {
	start, other := r.starts[v.Args[0]], r.fixed(v.Args[len(v.Args)-1])
	if v.Op == pdg.Add && start == nil {
		start, other = r.starts[v.Args[1]], r.fixed(v.Args[0])
	}
	switch {
	case start == nil && len(v.Args) == 2 && r.fixed(v.Args[0]) != nil && r.fixed(v.Args[1]) != nil && v.CanSpeculate():
		r.steady[v] = r.Op(v.Op, v.Type, r.fixed(v.Args[0]), r.fixed(v.Args[1]))
	case start == nil:
	case v.Op == pdg.Convert || v.Op == pdg.ConvertU:
		converted := r.Op(v.Op, v.Type, start)
		r.stayInRange(r.Op(pdg.Convert, pdg.I32, start), v.Op == pdg.ConvertU && v.Type == pdg.I64)
		r.replaceWithRising(v, converted)
	case other == nil:
	case v.Op == pdg.Add || v.Op == pdg.Sub:
		r.starts[v] = r.Binary(v.Op, start, other)
	case (v.Op == pdg.Div || v.Op == pdg.DivU) && isRowLength(other):
		r.steady[v] = r.Binary(v.Op, start, other)
		r.stayInRow(start, other)
		v.ReplaceWith(r.steady[v])
	case (v.Op == pdg.Rem || v.Op == pdg.RemU) && isRowLength(other):
		r.stayInRow(start, other)
		r.replaceWithRising(v, r.Binary(v.Op, start, other))
	}
}

// fixed returns the value that v has throughout the run, or nil.
func (r *run) fixed(v *pdg.Value) *pdg.Value {
	if r.loop.Defines(v) {
		return r.steady[v]
	}
	return v
}

// rising returns a new induction of the run.
func (r *run) rising(first *pdg.Value) *pdg.Value {
	v := r.F.NewCarried(r.loop, first)
	v.Args[1] = r.body.OpWith(pdg.NoSignedWrap, pdg.Add, v.Type, v, r.F.Int(v.Type, 1))
	return v
}

func (r *run) replaceWithRising(v, first *pdg.Value) {
	r.starts[v] = first
	v.ReplaceWith(r.rising(first))
}

// limit lets at most n iterations follow the first where ok holds, and none elsewhere.
func (r *run) limit(ok, n *pdg.Value) {
	r.more = r.Binary(pdg.Min, r.more, r.Op(pdg.Select, pdg.I64, ok, n, r.Int(0)))
}

func (r *run) wide(v *pdg.Value) *pdg.Value { return r.Op(pdg.Convert, pdg.I64, v) }

// stayInRange ends the run before a number that rises from first wraps.
func (r *run) stayInRange(first *pdg.Value, unsigned bool) {
	ok, largest := r.F.Bool(true), int64(math.MaxInt32)
	if unsigned {
		ok = r.Binary(pdg.Le, r.F.Int(first.Type, 0), first)
	}
	if first.Type == pdg.I64 {
		largest = math.MaxInt64
	}
	r.limit(ok, r.Binary(pdg.Sub, r.Int(largest-1), r.wide(first)))
}

// stayInRow ends the run before a number that rises from first reaches a multiple of n.
func (r *run) stayInRow(first, n *pdg.Value) {
	r.stayInRange(first, true)
	left := r.Binary(pdg.Sub, n, r.Binary(pdg.RemU, first, n))
	r.limit(r.Binary(pdg.Lt, r.F.Int(n.Type, 0), n), r.Binary(pdg.Sub, r.wide(left), r.Int(1)))
}
