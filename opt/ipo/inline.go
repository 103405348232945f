package ipo

import (
	"fmt"
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// Inlining works bottom-up, so a callee is measured after its own calls are
// inlined and it is simplified. Its items simply take the place of the call, with
// the call's predicate as the root of theirs:
//
//	func abs(x)                   r = call abs, a  if p
//	  c = lt x, 0                 becomes
//	  n = neg x  if c             c = lt a, 0              if p
//	  r = phi c: n, !c: x         n = neg a                if p&c
//	  return r                    r = phi p&c: n, p&!c: a  if p
//
// The calls that this brings in are judged again in their new place, for a few
// rounds: they may now be in a loop, or direct.

// The largest callees that are inlined, in instructions, after allowing for the call.
const (
	coldSize      = 2    // where speed does not matter
	tinySize      = 12   // anywhere else
	smallSize     = 40   // if it is a leaf, is declared inline or has few calls
	hotSize       = 60   // at a site that most iterations of a loop reach
	allocatorSize = 80   // if it allocates, since the caller then knows the object to be new
	hotLeafSize   = 150  // likewise, for a leaf
	straightSize  = 700  // in an innermost loop, which may then vectorize
	onlyCallSize  = 1500 // at the only call of an internal function
	constantBonus = 6    // for each constant argument

	fewCallsGrowth = 150 // what inlining a small function everywhere may add
	maxHotDepth    = 3   // of the predicate of a hot site
)

// Limits on what inlining does to a caller.
const (
	inlineRounds = 4
	maxNesting   = 12   // of callees in callees; in a long chain each link would copy all below it
	minGrowth    = 4000 // any function may grow by this much, or else double
	maxFrame     = 1024 // bytes that one callee may add to a frame, which may be recursive
	// maxWorkFrame is that limit for a callee with loops. Its work arrays are new at each
	// call, which the planner can tell only while they are its own.
	maxWorkFrame = 128
)

// Inline replaces calls by the bodies of their callees, removes tail recursion,
// and summarizes each function before its callers are simplified.
func Inline(m *pdg.Module, simplify Simplifier) {
	alias.Confine(m)
	in := &inliner{graph: newGraph(m), simplify: simplify, done: map[*pdg.Func]shape{}, nesting: map[*pdg.Func]*int{}}
	for f := range m.Funcs() {
		in.nesting[f] = new(int)
	}
	effects := summaries{}
	for _, level := range bottomUp(m) {
		inParallel(level, in.function)
		for _, f := range level {
			in.done[f] = shapeOf(f)
			effects.summarize(f)
			tagRestricted(f)
		}
	}
}

type inliner struct {
	graph
	simplify Simplifier
	done     map[*pdg.Func]shape // the functions of earlier levels
	nesting  map[*pdg.Func]*int  // how deep the calls inlined into each are nested
}

// A caller is a function into which calls are being inlined.
type caller struct {
	*inliner
	f       *pdg.Func
	round   int
	room    int // by how much it may still grow
	results map[*pdg.Value][]*pdg.Value
	refused []pdg.Remark // in the last round
}

func (in *inliner) function(f *pdg.Func) {
	c := &caller{inliner: in, f: f, room: max(minGrowth, shapeOf(f).size)}
	for ; c.round < inlineRounds; c.round++ {
		c.results, c.refused = map[*pdg.Value][]*pdg.Value{}, nil
		if c.list(f.Body); len(c.results) == 0 {
			break
		}
		f.RemoveCopies()
		in.simplify(f)
	}
	f.Remarks = slices.DeleteFunc(f.Remarks, func(r pdg.Remark) bool { return r.Topic == "inline" && !r.Done })
	for _, remark := range c.refused {
		f.Remark(remark)
	}
	if removeTailRecursion(f) {
		in.simplify(f)
	}
}

func (c *caller) list(l *pdg.Loop) {
	b := c.f.Rebuilder(l)
	innermost := l.Item != nil && len(l.Inner()) == 0
	for _, v := range l.Items {
		switch {
		case v.Op == pdg.Repeat:
			c.list(v.Loop)
		case v.Op == pdg.Result && c.results[v.Args[0]] != nil:
			v.ReplaceWith(c.results[v.Args[0]][v.Bits])
		case v.Op == pdg.Call && c.decide(v, innermost):
			c.expand(b.At(v), v)
		}
		b.Keep(v)
	}
	l.Items = b.Items
}

func (c *caller) decide(call *pdg.Value, innermost bool) bool {
	callee := call.Callee()
	if callee == nil || callee.Symbol.Runtime && (callee.Is(pdg.NeverInline) || isAllocator(callee)) {
		return false
	}
	cause, remedy := c.obstacle(call)
	if cause == "" && !callee.Is(pdg.AlwaysInline) {
		cause, remedy = c.weigh(call, innermost)
	}
	if cause == "" && !c.f.AllowAt(call, "inline") {
		return false
	}
	remark := pdg.Remark{Pos: call.Pos, Topic: "inline", Done: cause == "", Remedy: remedy}
	switch name := callee.Symbol.Name; {
	case call.In.Item == nil:
	case remark.Done:
		remark.Message = name + " is inlined"
		c.f.Remark(remark)
	default:
		remark.Message = name + " is not inlined: " + cause
		c.refused = append(c.refused, remark)
	}
	return remark.Done
}

// obstacle returns why call cannot be inlined, if it cannot.
func (c *caller) obstacle(call *pdg.Value) (cause, remedy string) {
	callee := call.Callee()
	shape, done := c.done[callee]
	switch {
	case callee.Symbol.Name == "main":
		return "it is the program's entry", ""
	case callee.Is(pdg.NeverInline) || call.Has(pdg.NoInline):
		return "it is marked noinline", "remove the attribute"
	case !done || shape.recursive:
		return "it is recursive", ""
	case callee.Is(pdg.CallsSetjmp) || c.f.Is(pdg.CallsSetjmp):
		return "setjmp is called", ""
	case !fits(call):
		return "the call does not match its definition", "declare it with a prototype"
	}
	return "", ""
}

// weigh returns why call is not worth inlining, if it is not.
func (c *caller) weigh(call *pdg.Value, innermost bool) (cause, remedy string) {
	const force = "mark it always_inline"
	callee := call.Callee()
	shape := c.done[callee]
	growth := shape.size - callSize(call)
	limit := c.limit(call, innermost)
	switch {
	case growth > limit:
		cause = fmt.Sprintf("it has %d operations, and the limit here is %d", shape.size, limit+callSize(call))
	case growth > max(c.room, coldSize):
		cause = "the caller has grown too large"
	case shape.frame > maxFrame, shape.frame > maxWorkFrame && shape.loops:
		cause = fmt.Sprintf("its frame takes %d bytes", shape.frame)
	default:
		c.room -= growth
		return "", ""
	}
	if callee.Symbol.Runtime {
		return cause, ""
	}
	return cause, force
}

func (c *caller) limit(call *pdg.Value, innermost bool) int {
	callee := call.Callee()
	shape, inLoop := c.done[callee], call.In.Item != nil
	library, hot := callee.Symbol.Runtime && !c.f.Symbol.Runtime, inLoop && call.Pred.Depth() <= maxHotDepth
	limit := tinySize
	switch {
	case shape.allocates && shape.size <= allocatorSize:
		return allocatorSize
	case callee.Is(pdg.NoReturn), library && shape.calls && !inLoop:
		return coldSize
	case c.round == 0 && !library && !c.open[callee] && len(c.sites[callee]) == 1 && *c.nesting[callee] < maxNesting:
		return onlyCallSize
	case (innermost || hot && library) && !shape.loops && !shape.blocks:
		limit = straightSize
	case hot && !shape.calls:
		limit = hotLeafSize
	case hot && c.round == 0:
		limit = hotSize
	case c.round > 0: // it has been refused before, or has only now become direct
		return tinySize
	case !shape.calls, callee.Is(pdg.InlineHint), shape.size*len(c.sites[callee]) <= fewCallsGrowth:
		limit = smallSize
	}
	for _, arg := range call.Args[1:] {
		if arg.Source().Op == pdg.Const {
			limit += constantBonus
		}
	}
	return limit
}

// expand emits the body of the callee, and replaces call by its first result.
func (c *caller) expand(b *pdg.Builder, call *pdg.Value) {
	callee := call.Callee()
	*c.nesting[c.f] = max(*c.nesting[c.f], *c.nesting[callee]+1)
	c.results[call] = append(inline(b, call, callee, c.done[callee]), c.f.Undef(pdg.Void))
	call.ReplaceWith(c.results[call][0])
}

// inline appends what a call of callee does, and returns its results.
func inline(b *pdg.Builder, call *pdg.Value, callee *pdg.Func, shape shape) []*pdg.Value {
	start := len(b.Items)
	var saved *pdg.Value
	if shape.dynamic {
		saved = b.Emit(pdg.StackSave, pdg.I64)
	}
	results, _ := b.Inline(callee, call.Args[1:])
	if saved != nil {
		b.Emit(pdg.StackRestore, pdg.Void, saved)
	}
	if callee.Symbol.Runtime && !b.F.Symbol.Runtime { // the user sees a library's work at its call
		for v := range (&pdg.Loop{Items: b.Items[start:]}).Values() {
			v.Pos = call.Pos
		}
	}
	return results
}

// tagRestricted restates what f's parameters and body claim as scopes of its
// outermost loops, in which form the claims survive inlining.
func tagRestricted(f *pdg.Func) {
	loops, scopes := f.Body.Inner(), slices.Clone(f.Body.Scopes)
	if len(loops) > 0 && slices.ContainsFunc(f.Params, isRestrict) {
		scope, objects := f.NewScope(), alias.New(f)
		scopes = append(scopes, scope)
		for v := range f.Body.Values() {
			if v.Access == nil || v.In == f.Body {
				continue
			}
			if group, ok := restrictGroup(f, objects, v.Args[0]); ok {
				v.Access = v.Access.Tagged(pdg.Tag{Scope: scope, Group: group})
			}
		}
	}
	for _, l := range loops {
		l.Scopes = slices.Compact(slices.Sorted(slices.Values(append(l.Scopes, scopes...))))
	}
}

func isRestrict(v *pdg.Value) bool { return v.Op == pdg.Param && v.Has(pdg.Restrict) }

// restrictGroup numbers the restrict parameter from which address is derived, from
// 1, or gives 0 if it is derived from none.
func restrictGroup(f *pdg.Func, objects *alias.Analysis, address *pdg.Value) (group int, ok bool) {
	if base := objects.Base(address); isRestrict(base) {
		return 1 + int(base.Bits), true
	}
	return 0, !slices.ContainsFunc(f.Params, func(p *pdg.Value) bool { return isRestrict(p) && !objects.Separate(p, address) })
}
