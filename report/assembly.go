package report

import (
	"slices"
	"strings"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/pdg/unparse"
)

// maxWords bounds a table of slots. A loop that is longer is no inner loop.
const maxWords = 500

// An assembly is the text of the user's functions, without directives.
type assembly struct {
	lines        []unparse.Line
	depths       []int // by line
	instructions map[*isa.Function][]string
}

func (r *Report) assembly() (*assembly, error) {
	var text strings.Builder
	if err := asm.Print(&text, &isa.Object{Machine: r.evidence.Code.Machine, Functions: r.code}); err != nil {
		return nil, err
	}
	a := &assembly{instructions: map[*isa.Function][]string{}}
	add := func(line unparse.Line, depth int) { a.lines, a.depths = append(a.lines, line), append(a.depths, depth) }
	var f *isa.Function
	rest := r.code
	for line := range strings.Lines(text.String()) {
		switch line = strings.TrimSuffix(line, "\n"); {
		case strings.HasPrefix(line, ".function "):
			f, rest = rest[0], rest[1:]
			add(unparse.Line{Text: f.Name + ":"}, 0)
		case strings.HasPrefix(line, "\t"):
			in, depth := f.Code[len(a.instructions[f])], 0
			for n := in.Loop; n != 0 && f.Loops[n-1].Failed == 0; n = f.Loops[n-1].Parent {
				depth++
			}
			add(unparse.Line{Text: "  " + line[1:], Pos: posOf(in.Pos)}, depth)
			a.instructions[f] = append(a.instructions[f], line[1:])
		case strings.HasSuffix(line, ":"):
			add(unparse.Line{Text: line}, 0)
		}
	}
	return a, nil
}

// A slotTable shows what each kind of unit starts in each cycle of a loop of microcode.
type slotTable struct {
	Function string       `json:"function"`
	Units    []slotUnit   `json:"units"`
	Words    [][][]string `json:"words"` // by cycle and unit
}

type slotUnit struct {
	Name  string `json:"name"`
	Count int    `json:"count"` // 0 if there is no limit
}

// slotTables returns a table for each innermost machine loop, by the ID of its source loop.
func (r *Report) slotTables(instructions map[*isa.Function][]string) map[int][]slotTable {
	tables, m := map[int][]slotTable{}, r.evidence.Code.Machine
	if !m.IsMicrocoded() {
		return tables
	}
	for _, f := range r.code {
		words, outer := wordsByLoop(f), map[int32]bool{}
		for _, l := range f.Loops {
			outer[l.Parent] = true
		}
		for i, note := range f.Loops {
			number := int32(i + 1)
			if l := r.byPos[posOf(note.Pos)]; l != nil && !outer[number] && len(words[number]) <= maxWords {
				tables[l.ID] = append(tables[l.ID], newSlotTable(m, f, words[number], instructions[f]))
			}
		}
	}
	return tables
}

// wordsByLoop returns the words of each loop, as indices of instructions.
func wordsByLoop(f *isa.Function) map[int32][][]int {
	words := map[int32][][]int{}
	var word []int
	for i, in := range f.Code {
		if word = append(word, i); !in.More {
			words[in.Loop], word = append(words[in.Loop], word), nil
		}
	}
	return words
}

func newSlotTable(m *isa.Machine, f *isa.Function, words [][]int, texts []string) slotTable {
	table := slotTable{Function: f.Name}
	for _, u := range m.Units {
		table.Units = append(table.Units, slotUnit{u.Name, u.Count % isa.MaxWord})
	}
	for _, word := range words {
		cells := make([][]string, len(m.Units))
		// The operations with the least choice of unit choose first.
		slices.SortStableFunc(word, func(a, b int) int { return len(f.Code[a].Row.Units) - len(f.Code[b].Row.Units) })
		for _, i := range word {
			if row := f.Code[i].Row; row != m.Idle {
				free := slices.IndexFunc(row.Units, func(u *isa.Unit) bool { return len(cells[u.Index]) < u.Count })
				unit := row.Units[max(free, 0)].Index
				cells[unit] = append(cells[unit], strings.TrimRight(texts[i], " |"))
			}
		}
		table.Words = append(table.Words, cells)
	}
	return table
}
