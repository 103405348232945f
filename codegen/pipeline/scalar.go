package pipeline

// This file pipelines scalar loops by modulo scheduling. [Prepare] works on the PDG:
// it finds the dependences of each inner loop, and if-converts it. [Loops.Schedule]
// works on the selected code, whose units and latencies are exact.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/expand"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
	"github.com/weft/weft/pdg/bound"
	"github.com/weft/weft/pdg/depend"
)

// maxScalarItems bounds a body, since scheduling is worse than linear in it.
const maxScalarItems = 800

// Loops are the scalar loops of a function that may be pipelined.
type Loops struct {
	f         *pdg.Func
	units     units
	conflicts map[*pdg.Loop]conflicts
}

// Prepare chooses the loops of f, which it may change.
func Prepare(t *target.Target, f *pdg.Func) *Loops {
	ls := &Loops{f, unitsOf(t.Machine), map[*pdg.Loop]conflicts{}}
	if f.Is(pdg.CallsSetjmp) {
		return ls
	}
	deps := depend.New(f, alias.New(f))
	var branchy []*pdg.Loop
	for l := range f.Body.Nest() {
		if l.Item == nil || len(l.Inner()) > 0 || !t.IsMicrocoded() && !mayGain(t.Machine, l) {
			continue
		}
		if reason := ls.obstacle(deps, l); reason != "" {
			ls.refuse(l, reason)
		} else if f.AllowAt(l.Item, "pipeline") {
			if ls.conflicts[l] = findConflicts(deps, l, t.IsMicrocoded() && l.Plan.Independent); !isChain(l) {
				branchy = append(branchy, l)
			}
		}
	}
	for _, l := range branchy {
		convert(f, l)
	}
	if len(branchy) > 0 {
		f.RemoveCopies()
	}
	return ls
}

// obstacle says why an inner loop cannot be pipelined, or returns "".
func (ls *Loops) obstacle(deps *depend.Analysis, l *pdg.Loop) string {
	for _, v := range l.Items {
		switch {
		case v.Op == pdg.Call && v.Args[0].Op == pdg.Address && slices.Contains(expand.Routines(ls.units.Machine), v.Args[0].Symbol.Name):
			return "the machine has no divider, so its division or square root is a call"
		case v.Op == pdg.Call || v.Op == pdg.Service:
			return "it makes a call"
		case v.Has(pdg.Seldom) || v.Has(pdg.Mostly):
			return "it has a rare branch, past which percolation overlaps its iterations"
		case v.Has(pdg.Volatile) || !v.Op.IsPure() && v.Op != pdg.Load && v.Op != pdg.Store && v.Op != pdg.Trap:
			return "it has an effect that must stay in place"
		}
	}
	switch {
	case len(l.Items) > maxScalarItems:
		return fmt.Sprintf("it has more than %d operations", maxScalarItems)
	case isChain(l):
		return ""
	case !canConvert(l):
		return "its branches cannot become selects"
	}
	if b := bound.New(ls.units.Machine, deps, l); b != nil && b.KeepsBranches() {
		return "its branches cost less than running all their arms"
	}
	return ""
}

func (ls *Loops) refuse(l *pdg.Loop, reason string) {
	if ls.units.IsMicrocoded() { // elsewhere the hardware overlaps iterations
		ls.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "pipeline", Message: "not pipelined: " + reason})
	}
}

// Schedule pipelines the loops in m, the hottest first while the microstore lasts,
// and records each in m.Pipelines.
func (ls *Loops) Schedule(m *mir.Func) {
	loops := slices.DeleteFunc(slices.Clone(m.Loops), func(l *cfg.Loop) bool { return ls.conflicts[l.Source] == nil })
	if len(loops) == 0 {
		return
	}
	slices.SortStableFunc(loops, func(a, b *cfg.Loop) int { return cmp.Compare(worth(b), worth(a)) })
	live, store := m.Liveness(), roomIn(m)
	var chosen []*overlap
	for _, l := range loops {
		if b := readBody(m, l, live); b == nil {
			ls.refuse(l.Source, "its blocks do not form one chain with a way out")
		} else if o := ls.overlap(b, store); o != nil {
			chosen = append(chosen, o)
		}
	}
	m.Reshape(func(code map[*cfg.Block][]*mir.Instr) {
		for _, o := range chosen {
			o.write(code, ls.conflicts[o.loop.Source])
		}
	})
}

// isMinor reports whether l runs seldom or briefly.
func isMinor(l *cfg.Loop) bool { return l.Source.Plan.Fallback || l.Source.Hints.Short }

// worth ranks the claims of loops on the microstore.
func worth(l *cfg.Loop) float64 {
	const minor = 1e-3
	if isMinor(l) {
		return minor * l.Header.Freq
	}
	return l.Header.Freq
}
