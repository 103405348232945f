package pdg

import "iter"

// A Loop runs its items in order, and again for as long as Continue holds at the
// end of the list. The body of a function is a Loop that never continues.
type Loop struct {
	Item     *Value // its Repeat in the enclosing list; nil for a function's body
	Carried  []*Value
	Items    []*Value
	Continue *Pred
	Exits    []*Value

	Hints  Hints
	Scopes []Scope // the claims that hold during each run of the loop; see [Tag]
	Plan   Plan
}

// Hints are what the source says about a loop.
type Hints struct {
	MustProgress bool // the loop ends or has an effect, so an idle one may be deleted
	NoVector     bool
	NoStream     bool
	NoUnroll     bool
	PreferVector bool
	PreferStream bool
	Short        bool  // it runs 1 to 64 times
	SafeAddress  bool  // its conditional references are safe to make unconditionally
	IgnoreVector bool  // iterations may share a vector, whatever analysis says (ivdep)
	Concurrent   bool  // no iteration depends on another through memory
	Level        Level // the one that PreferStream asks for, if LevelGiven
	LevelGiven   bool
	ClusterData  bool // it may touch data that must stay in the memory of one cluster
	Bookkeeping  bool // the planner has added it to clear, copy or merge the temporaries of another
	Trips        int  // if not 0, about how many times a loop that the planner made runs
	SafeLength   int  // if not 0, those two claims cover only iterations this close
}

// A Plan is the planner's decision about a loop. The translators carry it out,
// and it stays on the loops that they make.
type Plan struct {
	Vector bool  // iterations go to the lanes of vectors
	Stream bool  // iterations go to processors
	Cyclic bool  // they are dealt in turn rather than in blocks
	Level  Level // which processors those are
	// Saving, if not 0, allows a loop that spans clusters to be kept to one after all,
	// and is about how many more cycles a run would then take.
	Saving int
	Amble  Amble // if not 0, the loop runs once, around the iterations of the streamed one that holds it
	// SelfScheduled has each processor draw a ticket for its next iteration.
	SelfScheduled bool
	// Across marks a DOACROSS loop: its iterations take turns at some of its items.
	Across bool
	// Critical says that some of its items run in an unordered critical section.
	Critical bool
	// Reverse puts the iterations of a strip in the lanes last first.
	Reverse bool
	// OneStrip says that it runs no more times than a vector is long.
	OneStrip bool
	// Balanced asks for strips of about one length. The loop must carry nothing but inductions.
	Balanced bool
	// Buffered has the operands of its Serial items reach them through memory.
	Buffered bool
	// Fed says that a scalar load in it needs no sync only because its value feeds a vector store.
	Fed bool
	// Overlong marks the copy that runs if the claim of Hints.Short is false.
	Overlong bool
	// Narrow says that the number of an iteration fits in 31 bits.
	Narrow bool
	// Length, if not 0, limits the vector length.
	Length int
	// Independent says that no iteration depends on another through memory.
	Independent bool
	// Fallback marks the copy that runs when a run-time test fails, or a loop that
	// only does the odd iterations and bookkeeping of another.
	Fallback bool
	// Failed counts the run-time tests that fail on the way to this copy.
	Failed int
	// Unrolled, if not 0, is the number of iterations, or of strips, in one trip.
	Unrolled int
}

// Parent returns the enclosing loop, or nil for a function's body.
func (l *Loop) Parent() *Loop {
	if l.Item == nil {
		return nil
	}
	return l.Item.In
}

// UnderClaim reports whether a directive lets several runs of l go on at once. It
// vouches only for the references that the source makes.
func (l *Loop) UnderClaim() bool {
	for outer := l.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Hints.Concurrent || outer.Hints.IgnoreVector {
			return true
		}
	}
	return false
}

// Encloses reports whether inner is l or is nested in it.
func (l *Loop) Encloses(inner *Loop) bool {
	for inner != nil && inner != l {
		inner = inner.Parent()
	}
	return inner == l
}

// Defines reports whether v is computed inside l, at any depth.
func (l *Loop) Defines(v *Value) bool { return l.Encloses(v.In) }

// Inner returns the loops among the items of l.
func (l *Loop) Inner() []*Loop {
	var inner []*Loop
	for _, v := range l.Items {
		if v.Op == Repeat {
			inner = append(inner, v.Loop)
		}
	}
	return inner
}

// Nest yields l and every loop in it, outer before inner.
func (l *Loop) Nest() iter.Seq[*Loop] {
	return func(yield func(*Loop) bool) { l.nest(yield) }
}

func (l *Loop) nest(yield func(*Loop) bool) bool {
	if !yield(l) {
		return false
	}
	for _, v := range l.Items {
		if v.Op == Repeat && !v.Loop.nest(yield) {
			return false
		}
	}
	return true
}

// Values yields all that l defines, in order: its carried values, then its
// items, each inner loop followed by its own values and then its exits.
func (l *Loop) Values() iter.Seq[*Value] {
	return func(yield func(*Value) bool) { l.values(yield) }
}

func (l *Loop) values(yield func(*Value) bool) bool {
	for _, v := range l.Carried {
		if !yield(v) {
			return false
		}
	}
	for _, v := range l.Items {
		if !yield(v) {
			return false
		}
		if v.Op != Repeat {
			continue
		}
		if !v.Loop.values(yield) {
			return false
		}
		for _, exit := range v.Loop.Exits {
			if !yield(exit) {
				return false
			}
		}
	}
	return true
}

// Holds reports whether some value that l defines passes the test.
func (l *Loop) Holds(test func(*Value) bool) bool {
	return !l.values(func(v *Value) bool { return !test(v) })
}

// SetPred changes the predicate of an item, and with it that of a loop's exits.
func (v *Value) SetPred(p *Pred) {
	v.Pred = p
	if v.Op == Repeat {
		for _, exit := range v.Loop.Exits {
			exit.Pred = p
		}
	}
}

// RewriteLoops has rewrite replace each outermost loop that is wanted, by
// appending items to the builder and replacing the loop's exits.
func (f *Func) RewriteLoops(wanted func(*Loop) bool, rewrite func(*Builder, *Loop)) {
	changed := false
	var visit func(*Loop)
	visit = func(l *Loop) {
		b := f.Rebuilder(l)
		for _, v := range l.Items {
			if v.Op == Repeat && wanted(v.Loop) {
				changed = true
				rewrite(b.At(v), v.Loop)
				continue
			}
			if b.Keep(v); v.Op == Repeat {
				visit(v.Loop)
			}
		}
		l.Items = b.Items
	}
	if visit(f.Body); changed {
		f.RemoveCopies()
	}
}
