package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/opt/poly/schedule"
	"github.com/weft/weft/pdg"
)

// remark tells what a schedule has done to each source loop.
func (v *version) remark() {
	names := v.Names()
	var lines []string
	for loop := range v.legal.Schedule.Loops() {
		lines = append(lines, v.describe(names, loop)...)
	}
	message := "scheduled as the schedule file says"
	if v.rival > 0 {
		message = fmt.Sprintf("scheduled: about %.0f cycles, against %.0f without the polyhedral model", v.cycles, v.rival)
	}
	v.f.Remark(pdg.Remark{Pos: v.loops[0].Item.Pos, Topic: "schedule", Done: true, Message: message + "; " + strings.Join(lines, "; ")})
	for l := range v.frame.Nest() {
		if marks, words := v.changes(l); marks != 0 {
			v.f.Remark(pdg.Remark{Pos: l.Item.Pos, Topic: "restructure", Done: true, Marks: marks, Message: "by the schedule of its nest: " + words})
		}
	}
}

// remarkSerial explains a loop of a schedule that gets no trial.
func (v *version) remarkSerial(l *pdg.Loop) {
	reason := "its schedule has it carry the dependences, so that the loops inside need not"
	if l.Hints.NoVector {
		reason = "its schedule forbids it"
	}
	v.remarkHopeless(l, v.mode, refuse("", "%s", reason))
}

// describe says in what order the statements directly in a loop run.
func (v *version) describe(names schedule.Names, loop *schedule.Node) (lines []string) {
	for _, leaf := range loop.Body {
		if leaf.IsLoop() {
			continue
		}
		var rows []string
		path := v.legal.Schedule.Path(leaf.Statement)
		for _, n := range path[:len(path)-1] {
			row := names.Row(schedule.Row{Statement: leaf.Statement, Form: n.Row(leaf.Statement)})
			if n.Tile > 0 {
				row = fmt.Sprintf("%s in tiles of %d", row, n.Tile)
			}
			rows = append(rows, row)
		}
		lines = append(lines, fmt.Sprintf("the %s runs by (%s)", names.Statements[leaf.Statement].Label, strings.Join(rows, ", ")))
	}
	return lines
}

// changes returns what a schedule does to one source loop, as marks and in words.
func (v *version) changes(l *pdg.Loop) (marks pdg.Marks, words string) {
	var homes []*schedule.Node // for each statement, the outermost loop that steps through l
	for _, s := range v.Statements {
		for i := range s.Depth() {
			if v.Loop(s.Index, i) != l {
				continue
			}
			depth := 0
			for _, n := range v.legal.Schedule.Path(s.Index) {
				row := v.Linear(n.Row(s.Index))
				switch {
				case row.At(i) == 0:
				case n.Tile > 0:
					marks |= pdg.Blocked
				default:
					marks |= v.changesIn(n, row, s.Index, i, depth)
					homes = append(homes, n)
				}
				if n.Tile == 0 {
					depth++
				}
			}
		}
	}
	if marks&pdg.Skewed == 0 && len(slices.Compact(homes)) > 1 {
		marks |= pdg.Distributed
	}
	var done []string
	for i, mark := range []pdg.Marks{pdg.Interchanged, pdg.Fused, pdg.Distributed, pdg.Skewed, pdg.Blocked} {
		if marks&mark != 0 {
			done = append(done, []string{"interchanged", "fused", "distributed", "skewed", "tiled"}[i])
		}
	}
	return marks, strings.Join(done, ", ")
}

// changesIn returns what the loop n, at some depth, does to iterator i of a statement.
func (v *version) changesIn(n *schedule.Node, row ilp.Form, statement, i, depth int) (marks pdg.Marks) {
	if !row.Equal(ilp.Var(i).Scale(row[i])) {
		return pdg.Skewed
	}
	if depth != i {
		marks |= pdg.Interchanged
	}
	for _, other := range n.Rows {
		linear := v.Linear(other.Form)
		if linear.Equal(nil) {
			continue
		}
		if own, theirs := v.Loop(statement, i), v.Loop(other.Statement, linear.Last()); !own.Encloses(theirs) && !theirs.Encloses(own) {
			marks |= pdg.Fused
		}
	}
	return marks
}
