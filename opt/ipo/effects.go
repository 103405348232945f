package ipo

import (
	"maps"
	"slices"
	"strings"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// A summary says which memory a call may touch, in the caller's terms. Summaries
// are made bottom-up; a function's calls of itself are iterated to a fixed point,
// and any other cycle, like an indirect call, may do anything.
type summary struct {
	params  []use               // of the object that each points into
	globals map[*pdg.Symbol]use // of the variables that it names
	escaped use                 // of any object whose address has escaped
	// anything is set if it may touch all variables, or let other processors do so.
	anything bool
	hidden   bool // it does something that must happen, yet that no reference can see
	mayHang  bool // or stop the program
}

// A use is a set of ways to refer to memory.
type use uint8

const (
	read use = 1 << iota
	write
)

// maxGlobals bounds a summary, so that all of them take linear space.
const maxGlobals = 100

const memoryTraits = pdg.Terminates | pdg.NoReads | pdg.NoWrites | pdg.OnlyArgMemory | pdg.NoCapture | pdg.FreshResult

type summaries map[*pdg.Func]*summary

// summarizeAll works out the traits and globals of each function, which of its
// parameters are borrowed, and which variables are confined.
func summarizeAll(m *pdg.Module) summaries {
	alias.Confine(m)
	all := summaries{}
	for f := range m.Funcs() {
		forget(f)
	}
	for _, f := range slices.Concat(bottomUp(m)...) {
		all.summarize(f)
	}
	return all
}

func forget(f *pdg.Func) {
	f.Traits, f.Globals = f.Traits&^memoryTraits, nil
	for _, p := range f.Params {
		p.Flags &^= pdg.Borrowed
	}
}

func newSummary(f *pdg.Func) *summary {
	return &summary{params: make([]use, len(f.Params)), globals: map[*pdg.Symbol]use{}}
}

func (all summaries) summarize(f *pdg.Func) {
	forget(f)
	s := newSummary(f)
	if all[f] = s; isAllocator(f) {
		summarizeAllocator(f, s)
		return
	}
	objects := markBorrowed(f)
	for again := true; again; {
		before := slices.Clone(s.params)
		again = all.scan(f, objects, s) && !slices.Equal(before, s.params)
	}
	if len(s.globals) > maxGlobals || f.Is(pdg.CallsSetjmp) {
		s.anything, s.globals = true, nil
	}
	s.record(f)
	if alias.ReturnsFresh(f) {
		f.Traits |= pdg.FreshResult
	}
}

// summarizeAllocator states the view from outside: the heap's own records are out
// of the program's reach.
func summarizeAllocator(f *pdg.Func, s *summary) {
	s.hidden, s.mayHang = true, true
	switch f.Symbol.Name {
	case "free":
		f.Traits |= pdg.NoCapture
		fallthrough
	case "realloc":
		s.params[0] = read | write
	}
}

// markBorrowed flags the parameters that do not escape, and returns an analysis
// that agrees. It starts from the assumption that none does, for recursion.
func markBorrowed(f *pdg.Func) *alias.Analysis {
	for _, p := range f.Params {
		p.Flags |= pdg.Borrowed
	}
	for {
		objects, changed := alias.New(f), false
		for _, p := range f.Params {
			if p.Has(pdg.Borrowed) && (p.Type != pdg.I64 || objects.Escapes(p)) {
				p.Flags, changed = p.Flags&^pdg.Borrowed, true
			}
		}
		if !changed || !slices.ContainsFunc(f.Params, isBorrowed) || !shapeOf(f).recursive {
			return objects
		}
	}
}

func isBorrowed(param *pdg.Value) bool { return param.Has(pdg.Borrowed) }

// scan adds the effects of f to s, and reports whether f calls itself.
func (all summaries) scan(f *pdg.Func, objects *alias.Analysis, s *summary) (recursive bool) {
	touch := func(address *pdg.Value, how use) {
		for _, object := range objects.Objects(address) {
			s.touch(object, how)
		}
	}
	for v := range f.Body.Values() {
		switch {
		case coordinates(v) || v.Op == pdg.Processor:
			s.anything = true
		case v.Op.IsLoad():
			touch(v.Args[0], read)
		case v.Op.IsStore():
			touch(v.Args[0], write)
		case v.Op == pdg.Service:
			s.escaped, s.mayHang = read|write, true
		case v.Op == pdg.Trap, v.Op == pdg.Repeat && !v.Loop.Hints.MustProgress:
			s.mayHang = true
		case v.Op == pdg.Call && (all[v.Callee()] == nil || !fits(v)):
			s.anything = true
		case v.Op == pdg.Call:
			callee := all[v.Callee()]
			for i, how := range callee.params {
				touch(v.Args[1+i], how)
			}
			s.include(callee)
			recursive = recursive || callee == s
			// A call that must stay also keeps the calls that lead to it.
			s.hidden = s.hidden || v.Has(pdg.NoInline) || mustRun(v.Callee())
		}
	}
	s.mayHang = s.mayHang || recursive
	return recursive
}

// coordinates reports whether what other processors have written may show after v.
func coordinates(v *pdg.Value) bool {
	return alias.IsFence(v) || v.Op == pdg.AtomicAdd || v.Op == pdg.CompareSwap
}

// mustRun reports whether calls of f may be neither deleted nor merged.
func mustRun(f *pdg.Func) bool { return f.Is(pdg.NeverInline) && !f.Symbol.Runtime }

func (s *summary) touch(object *pdg.Value, how use) {
	switch {
	case how == 0, object.Op == pdg.Slot, object.Op == pdg.StackAlloc, alias.IsAllocation(object):
	case object.Op == pdg.Param:
		s.params[object.Bits] |= how
	case object.Op == pdg.Address:
		if data := object.Symbol.Data; data == nil || !data.ReadOnly {
			s.globals[object.Symbol] |= how
		}
	case alias.IsMerge(object):
		s.anything = true
	default:
		s.escaped |= how
	}
}

func (s *summary) include(callee *summary) {
	for global, how := range callee.globals {
		s.globals[global] |= how
	}
	s.escaped |= callee.escaped
	s.anything, s.hidden, s.mayHang = s.anything || callee.anything, s.hidden || callee.hidden, s.mayHang || callee.mayHang
}

// record puts what s proves in the traits and globals of f.
func (s *summary) record(f *pdg.Func) {
	if s.anything {
		return
	}
	f.Globals = &pdg.Globals{}
	every := s.escaped
	for _, global := range slices.SortedFunc(maps.Keys(s.globals), func(x, y *pdg.Symbol) int { return strings.Compare(x.Name, y.Name) }) {
		if s.globals[global]&read != 0 {
			f.Globals.Read = append(f.Globals.Read, global)
		}
		if s.globals[global]&write != 0 {
			f.Globals.Written = append(f.Globals.Written, global)
		}
		every |= s.globals[global]
	}
	if every == 0 {
		f.Traits |= pdg.OnlyArgMemory
	}
	if s.hidden || mustRun(f) {
		return
	}
	for _, how := range s.params {
		every |= how
	}
	if every&read == 0 {
		f.Traits |= pdg.NoReads
	}
	if every&write == 0 {
		f.Traits |= pdg.NoWrites
	}
	if !s.mayHang {
		f.Traits |= pdg.Terminates
	}
}
