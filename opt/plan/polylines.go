package plan

import "github.com/weft/weft/pdg"

// Lines returns the source lines that the nest has code from, as positions with no column.
func (n *Nest) Lines() map[pdg.Pos]bool {
	lines := map[pdg.Pos]bool{}
	for _, l := range n.region.loops {
		for v := range l.Values() {
			lines[pdg.Pos{File: v.Pos.File, Line: v.Pos.Line}] = true
		}
	}
	return lines
}
