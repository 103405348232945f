package plan

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/opt/ipo"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/depend"
)

// This file streams the loops that make calls, or are too large for anything else.
// The trial writes out what each call does, and is analysed and priced like any other.
// Mostly that copy then simply replaces the call; see ghost.go for one that must stay.

// Limits on a nest with its calls written out.
const (
	maxSpanSize = 3 * maxNestSize
	// A larger one would take longer to compile twice than its calls take to run.
	maxInlinedSpan = maxNestSize
)

// A span is what a trial remembers of the calls that it has written out.
type span struct {
	unvectored *obstacle // why the loop is out of the question for vectors
	firstFresh int       // slots with this ID or more are new in each iteration
	haunted    bool
	anchor     *pdg.Value
	ghost      pdg.Tag
	claimed    pdg.Tag      // of the references that a directive vouches for
	readers    []pdg.Value  // recursive calls that write nothing, which have no ghosts
	forwarded  []*pdg.Value // values that reach a ghost through memory
}

// Survey returns what [Mark] needs in order to see through calls, if it has any use for that.
func Survey(m *pdg.Module, machine *isa.Machine) *ipo.Program {
	if machine.Processors == 1 && machine.Vector.Length <= 1 {
		return nil
	}
	return ipo.Survey(m)
}

// MarkSolos defines and plans the functions that the streamed loops of m call.
func MarkSolos(m *pdg.Module, machine *isa.Machine, options Options) {
	if options.Program == nil {
		return
	}
	for _, f := range options.Program.DefineSolos(m) {
		Mark(f, machine, options)
	}
	ipo.Prune(m)
}

// spanning returns a trial that streams a loop which is hopeless for vectors, or nil.
func (p *planner) spanning(l *pdg.Loop, m mode, why *obstacle) *trial {
	var t *trial
	if m.stream && p.Program != nil && !l.Hints.NoStream && mayDiffer(l) {
		attempt := func(haunted bool, room int) *trial {
			return p.prepared(l, m, func(t *trial) bool { return t.writeOutCalls(why, haunted, room) })
		}
		if t = attempt(false, maxInlinedSpan); t == nil {
			t = attempt(true, maxSpanSize)
		}
		if t != nil && t.isHaunted() && len(t.box.Inner()) == 1 && !m.wary && t.mayNeedStamps(t.box.Inner()[0]) {
			t = cmp.Or(attempt(false, maxSpanSize), t)
		}
	}
	for _, m := range []move{tabulation, carving, deferral} {
		if t == nil || len(t.box.Inner()) != 1 || !m.fits(t, t.box.Inner()[0]) {
			continue
		}
		next, counterpart := t.fork()
		if l := counterpart(t.box.Inner()[0].Item).Loop; m.apply(next, l) && next.choiceFor(l).stream && (!t.marksAny() || next.cycles() < t.cycles()) {
			return next
		}
	}
	switch {
	case t == nil || len(t.box.Inner()) != 1:
		p.remarkHopeless(l, m, why)
	case t.marksAny():
		return t
	default:
		t.remark()
	}
	return nil
}

// mayNeedStamps reports whether only arrays that seem to be scratch keep l from streaming.
// Stamps need the calls inlined, however large they are.
func (t *trial) mayNeedStamps(l *pdg.Loop) bool {
	summary := t.about(l).summary
	if summary.Opaque != nil || t.deps.Affine.Count(l) == nil {
		return false
	}
	_, remaining := t.privateArrays(l)
	return remaining != nil && !slices.ContainsFunc(t.extents(summary.Refs), func(e *extent) bool {
		blocks := func(d depend.Dependence) bool { return slices.Contains(e.refs, d.From) }
		return !isStore(e.refs[0]) && slices.ContainsFunc(summary.Carried, blocks) && t.findTally(l, e.refs) == nil
	})
}

// mayDiffer rules out a loop whose iterations all ask the same of their callees,
// as most loops over time do.
func mayDiffer(l *pdg.Loop) bool {
	for v := range l.Values() {
		if (v.Op == pdg.Call || v.Op.IsMemory()) && slices.ContainsFunc(v.Args, l.Defines) {
			return true
		}
	}
	return false
}

// writeOutCalls reports whether the box can then be analysed.
func (t *trial) writeOutCalls(why *obstacle, haunted bool, room int) bool {
	f, l := t.f, t.box.Inner()[0]
	t.span = &span{unvectored: why, firstFresh: f.NumValues(), haunted: haunted}
	t.span.ghost.Scope, t.span.claimed.Scope = f.NewScope(), f.NewScope()
	t.span.anchor = f.NewSlot(pdg.Frame{Size: 8, Align: 8})
	e := &ipo.Expansion{Program: t.Program, Room: room}
	e.Spared = func(call *pdg.Value) bool {
		return !haunted && call.Callee() != nil && t.switchOf(call) != nil && t.Program.HasEffects(call.Callee())
	}
	e.Wanted = func(call *pdg.Value) bool {
		return !depend.IsPureCall(call) && !t.Program.OnlyReads(call) && !e.Spared(call) && (haunted || !call.Has(pdg.NoInline) && !call.Callee().Is(pdg.NeverInline))
	}
	e.Added = func(call *pdg.Value, items []*pdg.Value) {
		if call.Callee().Is(pdg.Unshared) {
			tagAll(items, t.span.claimed)
		}
	}
	if haunted {
		t.haunt(l, e)
	} else {
		e.In(f, l)
	}
	if l.Hints.Concurrent && l.Hints.SafeLength == 0 { // but not of the scalars that it passes by reference
		l.Hints.Concurrent = false
		tagAll(l.Items, t.span.claimed)
	}
	ipo.ForwardCells(t.box, t.aliases, func(load, value *pdg.Value) bool {
		if t.isGhost(load) {
			t.span.forwarded = append(t.span.forwarded, value)
		}
		return !haunted || t.isGhost(load)
	})
	f.RemoveCopiesIn(t.box)
	t.fixAllocations(l)
	if t.changed(); !haunted && !t.quieten() {
		return false
	}
	refs, _ := depend.References(t.box)
	for _, call := range t.span.readers {
		if slices.ContainsFunc(refs, func(ref *pdg.Value) bool {
			return isStore(ref) && ref.Args[0] != t.span.anchor && t.aliases.MayRead(&call, ref)
		}) {
			return false
		}
	}
	return hopeless(t.box, maxSpanSize) == nil && len(t.box.Inner()) == 1
}

func tagAll(items []*pdg.Value, tag pdg.Tag) {
	for v := range (&pdg.Loop{Items: items}).Values() {
		if v.Access != nil {
			v.Access = v.Access.Tagged(tag)
		}
	}
}

// isFresh reports whether an object is a variable of a callee, or the like.
func (t *trial) isFresh(object *pdg.Value) bool {
	return t.span != nil && object.Op == pdg.Slot && object.ID >= t.span.firstFresh
}

// isClaimed reports whether a directive says that a dependence never occurs.
func (t *trial) isClaimed(d depend.Dependence) bool {
	const largestScalar = 16
	claimed := func(ref *pdg.Value) bool {
		base := t.aliases.Base(ref.Args[0])
		return slices.Contains(ref.Access.Tags, t.span.claimed) && !t.deps.IsTemporary(ref) &&
			(base.Op != pdg.Slot || base.Frame.Size > largestScalar)
	}
	return t.span != nil && (claimed(d.From) || claimed(d.To) || d.From.Args[0] == t.span.anchor)
}
