package ipo

import (
	"slices"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// PassByValue moves the load of a scalar that a function is handed by reference, and
// only reads, to its callers. Fortran passes everything so, which would hide constants
// from the callee and keep the caller's counters in memory.
//
//	func f(p restrict)             func f(n)
//	  n = load p                     ...
//	store s, 8; call f, s          store s, 8; call f, (load s)
//
// Callees come first, so that the load travels up a chain of calls. It does not pass a
// barrier or a lock, behind which another thread may have set the scalar.
func PassByValue(m *pdg.Module, simplify Simplifier) {
	g, changed := newGraph(m), map[*pdg.Func]bool{}
	loads := map[*pdg.Value]*pdg.Value{} // the new arguments, and their calls
	order := slices.Concat(bottomUp(m)...)
	meeting := meetingThreads(m, order)
	for _, f := range order {
		if changed[f] {
			insertLoads(f, loads)
		}
		if g.open[f] || f.Is(pdg.CallsSetjmp) || !slices.ContainsFunc(f.Params, isRestrict) || shapeOf(f).recursive {
			continue
		}
		for i, reads := range scalarReads(f) {
			movable := len(reads) > 0 && (isCertain(reads) || !meeting[f] && g.isReadable(f, i, reads[0], maxOriginDepth))
			if !movable || !f.Allow("by value") {
				continue
			}
			param := f.Params[i]
			param.Type, param.Flags, changed[f] = reads[0].Type, 0, true
			for _, s := range g.sites[f] {
				load := s.caller.Builder(s.call.In).At(s.call).Load(&pdg.Access{Elem: reads[0].Access.Elem}, s.argument(i))
				load.Name, s.call.Args[1+i], loads[load], changed[s.caller] = reads[0].Name, load, s.call, true
			}
			for _, read := range reads {
				read.ReplaceWith(param)
			}
		}
		if changed[f] {
			f.RemoveCopies()
		}
	}
	inParallel(slices.DeleteFunc(slices.Collect(m.Funcs()), func(f *pdg.Func) bool { return !changed[f] }), func(f *pdg.Func) {
		insertLoads(f, loads) // for the calls that close a cycle
		simplify(f)
	})
}

// meetingThreads finds the functions, given bottom-up, that may wait for another thread.
func meetingThreads(m *pdg.Module, order []*pdg.Func) map[*pdg.Func]bool {
	if m.Lookup(pdg.ForkName) == nil && m.Lookup(pdg.HelpersName) == nil {
		return nil
	}
	meeting := map[*pdg.Func]bool{}
	for _, f := range order {
		meeting[f] = f.Body.Holds(func(v *pdg.Value) bool {
			if v.Op == pdg.Call {
				meets, known := meeting[v.Callee()]
				return meets || !known
			}
			return coordinates(v)
		})
	}
	return meeting
}

// insertLoads puts each new argument before its call, unless it is there.
func insertLoads(f *pdg.Func, loads map[*pdg.Value]*pdg.Value) {
	for l := range f.Body.Nest() {
		b, placed := f.Builder(l), map[*pdg.Value]bool{}
		for _, v := range l.Items {
			for _, arg := range v.Args {
				if loads[arg] == v && !placed[arg] {
					b.Keep(arg)
				}
			}
			if b.Keep(v); loads[v] != nil {
				placed[v] = true
			}
		}
		l.Items = b.Items
	}
}

// scalarReads returns, for each restrict parameter that is used only to load one
// scalar, those loads.
func scalarReads(f *pdg.Func) [][]*pdg.Value {
	reads, spoiled := make([][]*pdg.Value, len(f.Params)), make([]bool, len(f.Params))
	for v := range f.Body.Values() {
		for _, arg := range v.Args {
			if arg.Op != pdg.Param {
				continue
			}
			i := arg.Bits
			if reads[i] = append(reads[i], v); spoiled[i] || !isRestrict(arg) || v.Op != pdg.Load || v.Flags != 0 || v.Access.Elem != reads[i][0].Access.Elem {
				spoiled[i] = true
			}
		}
	}
	for i := range reads {
		if spoiled[i] {
			reads[i] = nil
		}
	}
	return reads
}

// isCertain reports whether every call makes one of the loads.
func isCertain(loads []*pdg.Value) bool {
	return slices.ContainsFunc(loads, func(load *pdg.Value) bool {
		items := load.In.Items
		mayStop := func(v *pdg.Value) bool { return !v.Op.IsPure() && !v.Op.IsMemory() }
		return load.In.Item == nil && load.Pred.IsTrue() && !slices.ContainsFunc(items[:slices.Index(items, load)], mayStop)
	})
}

// isReadable reports whether all calls pass, for parameter i, the address of a
// variable from which the load can be made.
func (g graph) isReadable(f *pdg.Func, i int, load *pdg.Value, depth int) bool {
	return !g.open[f] && depth > 0 && !slices.ContainsFunc(g.sites[f], func(s site) bool {
		if arg := s.argument(i); arg.Op == pdg.Param {
			return !g.isReadable(s.caller, int(arg.Bits), load, depth-1)
		}
		return !alias.New(s.caller).Dereferenceable(s.argument(i), int64(load.Access.Elem.Size()))
	})
}
