package compact

// This file describes the present graph to the page.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/isa"
)

type view struct {
	Function  string     `json:"function"`
	Functions []string   `json:"functions"`
	Machine   string     `json:"machine"`
	Cycles    float64    `json:"cycles"`
	Words     int        `json:"words"`
	Ops       int        `json:"ops"`
	Measured  bool       `json:"measured"`
	Unchecked []string   `json:"unchecked"`
	CanUndo   bool       `json:"canUndo"`
	CanRedo   bool       `json:"canRedo"`
	Columns   []column   `json:"columns"`
	Nodes     []nodeView `json:"nodes"`
	Profile   Profile    `json:"profile"`
}

// A column is a kind of slot. Slots is 0 if a word has any number.
type column struct {
	Name  string `json:"name"`
	Slots int    `json:"slots"`
}

type nodeView struct {
	ID     int         `json:"id"`
	Freq   float64     `json:"freq"`
	Loop   string      `json:"loop,omitempty"` // that it starts
	Ops    []opView    `json:"ops"`
	Jumps  []jumpView  `json:"jumps"`
	Stages []stageView `json:"stages,omitempty"`
}

type opView struct {
	ID     int    `json:"id"`
	Text   string `json:"text"`
	Column int    `json:"column"`
	File   string `json:"file,omitempty"`
	Line   int32  `json:"line,omitempty"`
}

type jumpView struct {
	Test  *opView `json:"test,omitempty"`
	To    int     `json:"to,omitempty"` // 0 if further jumps follow, at the next depth
	Odds  float64 `json:"odds"`
	Depth int     `json:"depth,omitempty"`
}

type stageView struct {
	Op     int    `json:"op"`
	Text   string `json:"text"`
	Column int    `json:"column"`
}

type dependenceView struct {
	From     string `json:"from"` // as o7@n3
	To       string `json:"to"`
	Cause    string `json:"cause"`
	Register string `json:"register"`
}

// On a machine whose units are all alike, operations are sorted by what they do.
var plainColumns = []column{{Name: "memory"}, {Name: "arithmetic"}, {Name: "branch"}}

// columns returns the kinds of slot, with that of jumps last, and the column of each unit.
func columns(m *isa.Machine) ([]column, []int) {
	if len(m.Units) == 1 {
		return plainColumns, nil
	}
	jumper := m.Rows[slices.IndexFunc(m.Rows, (*isa.Row).IsJump)].Units[0]
	units := append(slices.DeleteFunc(slices.Clone(m.Units), func(u *isa.Unit) bool { return u == jumper }), jumper)
	kinds, columnOf := make([]column, len(units)), make([]int, len(units))
	for i, u := range units {
		kinds[i], columnOf[u.Index] = column{u.Name, u.Count % isa.MaxWord}, i
	}
	return kinds, columnOf
}

// A seating puts the operations of one word in columns.
type seating struct {
	columnOf []int
	used     []int // by unit
}

func (s *seating) seat(op *percolate.Op) opView {
	v := opView{ID: op.ID, Text: op.String(), File: op.Pos.File, Line: op.Pos.Line, Column: s.column(op)}
	if s.columnOf != nil {
		s.used[s.unit(op).Index]++
	}
	return v
}

func (s *seating) unit(op *percolate.Op) *isa.Unit {
	units := op.Row.Units
	return units[max(slices.IndexFunc(units, func(u *isa.Unit) bool { return s.used[u.Index] < u.Count }), 0)]
}

func (s *seating) column(op *percolate.Op) int {
	switch {
	case s.columnOf != nil:
		return s.columnOf[s.unit(op).Index]
	case op.IsReference():
		return 0
	case op.Row.Transfers():
		return 2
	}
	return 1
}

func (s *Session) view() *view {
	st := s.present()
	g := s.graphOf(st)
	v := &view{
		Function: st.function, Functions: s.functionNames(), Machine: s.Machine().Name,
		Cycles: g.Cycles(), Words: g.Size().Words, Ops: g.Size().Operations,
		Measured: st.profiles[st.function] != nil, Unchecked: st.unchecked,
		CanUndo: len(s.past) > 1, CanRedo: len(s.future) > 0, Profile: s.profileOf(g),
	}
	var columnOf []int
	v.Columns, columnOf = columns(s.Machine())
	for _, n := range g.Nodes() {
		v.Nodes = append(v.Nodes, s.viewNode(g, n, &seating{columnOf, make([]int, len(columnOf))}))
	}
	return v
}

func (s *Session) viewNode(g *percolate.Graph, n *percolate.Node, seats *seating) nodeView {
	v := nodeView{ID: n.ID, Freq: n.Freq, Ops: []opView{}, Jumps: []jumpView{}}
	if n.Header {
		v.Loop = s.loopTitle(g, n)
	}
	for _, stage := range g.Stages(n) {
		v.Stages = append(v.Stages, stageView{stage.Op.ID, fmt.Sprintf("%d/%d", stage.Age+1, stage.Op.Span()), seats.column(stage.Op)})
	}
	// Those with the least choice of units are seated first.
	for _, op := range slices.SortedStableFunc(slices.Values(n.Ops), func(a, b *percolate.Op) int { return len(a.Row.Units) - len(b.Row.Units) }) {
		v.Ops = append(v.Ops, seats.seat(op))
	}
	if n.Transfer != nil {
		v.Ops = append(v.Ops, seats.seat(n.Transfer))
	}
	for _, j := range g.Jumps(n) {
		jump := jumpView{Depth: j.Depth}
		if j.Edge != nil {
			jump.To, jump.Odds = j.Edge.To.ID, j.Edge.Odds
		}
		if j.Test != nil {
			test := seats.seat(j.Test)
			jump.Test = &test
		}
		v.Jumps = append(v.Jumps, jump)
	}
	return v
}

func (s *Session) viewDependences(name string) ([]dependenceView, error) {
	c := &call{Session: s, state: s.present(), graph: s.graphOf(s.present())}
	site, err := c.site(name)
	if err != nil {
		return nil, err
	}
	spell := func(s percolate.Site) string { return fmt.Sprintf("o%d@%v", s.Op.ID, s.Node) }
	views := []dependenceView{}
	for _, d := range c.graph.Dependences(site) {
		views = append(views, dependenceView{spell(d.From), spell(d.To), causeNames[d.Cause], d.Register})
	}
	return views, nil
}

// source returns the lines of a file from which the present function has code.
func (s *Session) source(file string) ([]string, error) {
	if !slices.ContainsFunc(s.code(s.present().function).Code, func(in isa.Instruction) bool { return in.Pos.File == file }) {
		return nil, fmt.Errorf("the function has no code from %.80q", file)
	}
	if s.sources[file] == nil {
		text, _ := weft.ReadFile(file) // an object may outlive its source, and the page then has none
		s.sources[file] = strings.Split(strings.ReplaceAll(strings.TrimPrefix(string(text), "\ufeff"), "\r\n", "\n"), "\n")
	}
	return s.sources[file], nil
}
