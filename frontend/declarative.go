package frontend

import (
	"strings"

	"github.com/llir/llvm/ir"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// This file obeys the directives that are not about loops. They say in which memory
// variables are to be, or that the calls of a function are independent:
//
//	!DIR$ GLOBAL A, /WORK/          #pragma _CRI cluster a, b
//	!DIR$ SSP_PRIVATE               #pragma _CRI ssp_private

// Unshared is the text of the directive for a function. Its line is one of the function's.
const Unshared = "ssp_private"

var places = map[string]pdg.Place{"global": pdg.InGlobal, "cluster": pdg.InCluster}

// placement returns what d asks for and the names that it lists, if it is about variables.
func (d Directive) placement() (pdg.Place, []string) {
	words := strings.FieldsFunc(d.Text, func(r rune) bool { return strings.ContainsRune(" \t,:", r) })
	if len(words) == 0 || places[words[0]] == pdg.Unplaced {
		return pdg.Unplaced, nil
	}
	return places[words[0]], words[1:]
}

// IsDeclarative reports whether d is about variables or a function, rather than a loop.
func (d Directive) IsDeclarative() bool {
	place, _ := d.placement()
	return place != pdg.Unplaced || d.Text == Unshared
}

// applyDeclaratives applies the directives that lie within the function to it and its slots.
func (f *function) applyDeclaratives() {
	if len(f.unit.declaratives) == 0 {
		return
	}
	first, last, slots := f.out.Pos, f.out.Pos.Line, map[string]*pdg.Value{}
	for v := range f.out.Body.Values() {
		if v.Pos.File == first.File {
			last = max(last, v.Pos.Line)
		}
		for _, arg := range v.Args {
			if arg.Op == pdg.Slot {
				slots[arg.Name] = arg
			}
		}
	}
	for _, d := range f.unit.declaratives {
		if lineOf(d.File, 0) != lineOf(first.File, 0) || d.Line < int(first.Line) || d.Line > int(last) {
			continue
		}
		if d.Text == Unshared {
			f.out.Traits |= pdg.Unshared
		}
		place, names := d.placement()
		for _, name := range names {
			if slot := slots[name]; slot != nil {
				slot.Frame.Place = place
			}
		}
	}
}

// placeData applies the directives to static variables. A name stands for the latest
// declaration of it before the directive, and /NAME/ for all of a COMMON block.
func (l *linker) placeData(u *unit) {
	for _, d := range u.declaratives {
		place, names := d.placement()
		for _, name := range names {
			var symbols []*pdg.Symbol
			latest := 0
			for _, g := range u.Globals {
				for _, v := range llvmtext.Declarations(g) {
					line := v.Pos.Line
					if lineOf(v.Pos.File, 0) != lineOf(d.File, 0) {
						line = 0 // it is included
					}
					if name == "/"+v.Block+"/" {
						symbols = append(symbols, l.reachedAt(u, g, v.Offset))
					} else if name == v.Name && latest <= line && line <= d.Line {
						symbols, latest = []*pdg.Symbol{l.reachedAt(u, g, v.Offset)}, line
					}
				}
			}
			for _, s := range symbols {
				if s != nil && s.Data != nil {
					s.Data.Place = place
				}
			}
		}
	}
}

// reachedAt returns the symbol that holds an offset of g, or nil if nothing uses it.
func (l *linker) reachedAt(u *unit, g *ir.Global, offset int64) *pdg.Symbol {
	if b := l.commons[g.GlobalName]; b != nil {
		return b.pieceAt(offset).symbol
	}
	if d := u.defined[g]; d != nil && d.strength == local {
		return d.symbol
	}
	return l.resolved[nameOf(g.GlobalIdent)].symbol
}
