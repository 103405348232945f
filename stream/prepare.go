package stream

import "github.com/weft/weft/pdg"

// This file finds, before any loop is planned, the functions that must not stream
// and those that never will.

// Prepare keeps the runtime's side of the start-up protocol from being optimized
// away, and forbids streaming in the functions that OpenMP threads may run.
func Prepare(m *pdg.Module) {
	if task := m.Lookup(pdg.TaskName); task != nil {
		task.Exported = true
	}
	markSolo(m)
	if m.Lookup(pdg.HelpersName) != nil { // tasks may hold the processors at any time
		for f := range m.Funcs() {
			forbid(f)
		}
	}
	if m.Lookup(pdg.ForkName) == nil {
		return
	}
	threaded := map[*pdg.Func]bool{}
	var mark func(*pdg.Func)
	mark = func(f *pdg.Func) {
		if f == nil || threaded[f] {
			return
		}
		threaded[f] = true
		forbid(f)
		for v := range f.Body.Values() {
			if v.Op == pdg.Call {
				mark(v.Callee())
			}
		}
	}
	for _, f := range m.AddressTaken() { // a thread starts in one of these
		mark(f)
	}
}

// forbid keeps the loops of f from streaming. The hint on its body is for the loop
// that a tail recursion will become.
func forbid(f *pdg.Func) {
	for l := range f.Body.Nest() {
		l.Hints.NoStream = true
	}
}

// markSolo gives the trait to the functions of the runtime that keep to themselves.
func markSolo(m *pdg.Module) {
	callers := map[*pdg.Func][]*pdg.Func{}
	var unfit []*pdg.Func
	for f := range m.Funcs() {
		if !f.Symbol.Runtime {
			continue
		}
		f.Traits |= pdg.Solo
		for v := range f.Body.Values() {
			if v.Op == pdg.Call && v.Callee() != nil && v.Callee().Symbol.Runtime {
				callers[v.Callee()] = append(callers[v.Callee()], f)
			} else if v.Op == pdg.Call || v.Op == pdg.Barrier {
				unfit = append(unfit, f)
			}
		}
	}
	for ; len(unfit) > 0; unfit = unfit[1:] {
		if f := unfit[0]; f.Is(pdg.Solo) {
			f.Traits &^= pdg.Solo
			unfit = append(unfit, callers[f]...)
		}
	}
}
