package frontend

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/frontend/nest"
	"github.com/weft/weft/pdg"
)

// A SourceLoop is a loop as the program has it. Pos is also the position of every
// loop that is made from it.
type SourceLoop struct {
	Pos, End    pdg.Pos
	Function    string // as the source spells it
	FunctionPos pdg.Pos
	InProgram   bool // the function is a Fortran program, which flang calls from a main of its own
	Shared      bool // OpenMP deals its iterations to threads
	// Host is the loop that it is one with, because of a jump into its body; or zero.
	Host pdg.Pos
}

// Survey returns the loops of every function in the inputs, whether or not
// anything calls it, and [pdg.Module.Spellings]. It passes over a function that
// cannot be lowered.
func Survey(inputs []*Input, options Options) ([]SourceLoop, map[pdg.Mention]string) {
	options.Partial, options.Runtime = true, nil
	l := newLinker(inputs, options)
	l.surveyed = []SourceLoop{}
	for _, u := range l.inputs {
		for _, d := range u.ordered {
			if source, ok := d.global.(*ir.Func); ok {
				l.survey(d, source)
			}
		}
	}
	return l.surveyed, spellings(l.module)
}

// spellings leaves a place nameless if it has several arrays, as a macro may.
func spellings(m *pdg.Module) map[pdg.Mention]string {
	names := map[pdg.Mention]string{}
	for f := range m.Funcs() {
		for v := range f.Body.Values() {
			at := pdg.Mention{Op: v.Op, Pos: v.Pos}
			switch old, seen := names[at]; {
			case v.Op == pdg.Call && v.Args[0].Op == pdg.Address && !seen:
				names[at] = v.Args[0].Symbol.Name
			case v.Op != pdg.Load && v.Op != pdg.Store || v.Args[0].Op.IsLeaf():
			case !seen:
				names[at] = arrayName(v.Args[0])
			case old != arrayName(v.Args[0]):
				names[at] = ""
			}
		}
	}
	return names
}

// arrayName returns the array, or the pointer variable, from which an address comes.
func arrayName(address *pdg.Value) string {
	for address.Op == pdg.Offset {
		address = address.Args[0]
	}
	if address.Op == pdg.Load && address.Args[0].Op.IsLeaf() {
		address = address.Args[0]
	}
	return address.Name
}

func (l *linker) survey(d *definition, source *ir.Func) {
	defer func() {
		if r := recover(); r != nil {
			if _, ok := r.(failure); !ok {
				panic(r)
			}
		}
	}()
	if !l.reach(d).symbol.Runtime {
		l.lowerFunction(d, source)
	}
}

// A span is the text of a loop statement.
type span struct{ start, end pdg.Pos }

// statements returns the loop statements that a loop repeats, in source order. A loop
// with several entries may have several, and one made by goto has none.
func (f *function) statements(graph *nest.Loop) (spans []span) {
	for _, n := range graph.Nodes {
		if n.Kind != nest.Code {
			continue
		}
		var s span
		for _, field := range cmp.Or(llvmtext.Attachment(f.source.Blocks[n.Block].Term, "llvm.loop"), &metadata.Tuple{}).Fields {
			if location, ok := field.(*metadata.DILocation); ok && location.Line != 0 {
				s.end = posOf(llvmtext.Locate(location))
				s.start = cmp.Or(s.start, s.end)
			}
		}
		if s.start.Line != 0 && !slices.Contains(spans, s) {
			spans = append(spans, s)
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start.Compare(b.start) })
	return spans
}

// record gives a loop with several entries the position of its outermost statement,
// and adds any loop to the survey, if one is being made.
func (f *function) record(loop *pdg.Loop, graph *nest.Loop) {
	if len(graph.Entries()) == 1 && f.surveyed == nil {
		return
	}
	spans := f.statements(graph)
	if len(graph.Entries()) > 1 && len(spans) > 0 {
		loop.Item.Pos = spans[0].start
	}
	if f.surveyed == nil {
		return
	}
	// Clang names an outlined region by its function, a dot and more.
	name, _, _ := strings.Cut(cmp.Or(llvmtext.FunctionName(f.source), f.out.Symbol.Name), ".")
	found := SourceLoop{
		Pos: loop.Item.Pos, End: loop.Item.Pos, Shared: f.isShared(loop),
		Function: cmp.Or(name, f.out.Symbol.Name), FunctionPos: f.out.Pos, InProgram: f.out.Symbol.Name == "_QQmain",
	}
	extend := func(p pdg.Pos) {
		if p.File == found.Pos.File && p.Compare(found.End) > 0 {
			found.End = p
		}
	}
	for v := range loop.Values() {
		extend(v.Pos)
	}
	for _, s := range spans {
		if extend(s.end); s.start != found.Pos {
			part := found
			part.Pos, part.End, part.Host = s.start, s.end, found.Pos
			f.surveyed = append(f.surveyed, part)
		}
	}
	f.surveyed = append(f.surveyed, found)
}

// isShared reports whether OpenMP has been asked for a share of a loop. The call
// comes before it, from the line of its directive or from the next.
func (f *function) isShared(loop *pdg.Loop) bool {
	for outer := loop.Parent(); f.threaded && outer != nil; outer = outer.Parent() {
		for _, v := range f.open[outer].Items {
			if after := v.Pos.Line - loop.Item.Pos.Line; v.Op == pdg.Call && v.Args[0].Op == pdg.Address && 0 <= after && after <= 1 {
				if name := v.Args[0].Symbol.Name; strings.Contains(name, "for_static_init") || strings.Contains(name, "dispatch_init") {
					return true
				}
			}
		}
	}
	return false
}
