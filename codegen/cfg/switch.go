package cfg

// This file lowers each Switch to a search tree whose leaves are jump tables,
// where the cases are dense, or short runs of tests.

import (
	"fmt"
	"math"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

const (
	maxTestRun     = 3  // spans that are tested in turn
	maxSparseness  = 12 // entries of a jump table for each span
	tableEntryLog2 = 2
)

// A span sends the values from low to high to one block.
type span struct {
	low, high int64
	to        *Block
}

type switchLowerer struct {
	f      *pdg.Func
	tables []*Table

	item      *pdg.Value // the switch in hand
	otherwise *Block
}

func lowerSwitches(f *pdg.Func, entry *Block) []*Table {
	s := &switchLowerer{f: f}
	for _, b := range reversePostorder(entry) {
		if b.Cond == nil || b.Cond.Op != pdg.Switch {
			continue
		}
		s.item, s.otherwise = b.Cond, b.Succs[0]
		var spans []span
		for _, c := range s.item.Cases.List {
			to := b.Succs[c.Arm]
			if last := len(spans) - 1; last >= 0 && spans[last].to == to && spans[last].high+1 == c.Value {
				spans[last].high++
			} else if c.Arm != 0 {
				spans = append(spans, span{c.Value, c.Value, to})
			}
		}
		b.Cond = nil
		s.search(b, spans, math.MinInt64, math.MaxInt64)
	}
	return s.tables
}

// search ends b with a choice among spans, for an operand from low to high.
func (s *switchLowerer) search(b *Block, spans []span, low, high int64) {
	if len(spans) == 0 {
		b.Succs = []*Block{s.otherwise}
		return
	}
	first, last := spans[0], spans[len(spans)-1]
	switch {
	case len(spans) <= maxTestRun:
		rest := s.guard(b, first, low, high)
		if first.low == low {
			low = first.high + 1
		}
		s.search(rest, spans[1:], low, high)
	case uint64(last.high-first.low) < uint64(len(spans)*maxSparseness):
		inside := new(Block)
		s.guard(b, span{first.low, last.high, inside}, low, high).Succs = []*Block{s.otherwise}
		s.jumpByTable(inside, spans)
	default:
		half := len(spans) / 2
		pivot := spans[half].low
		b.Cond, b.Succs = s.apply(b, pdg.Lt, pdg.Bool, s.item.Args[0], pivot), []*Block{{}, {}}
		s.search(b.Succs[1], spans[:half], low, pivot-1)
		s.search(b.Succs[0], spans[half:], pivot, high)
	}
}

// guard ends b with a jump for the values of in, and returns the block for others.
func (s *switchLowerer) guard(b *Block, in span, low, high int64) *Block {
	x, rest := s.item.Args[0], new(Block)
	b.Succs = []*Block{rest, in.to}
	switch {
	case in.low == low && in.high == high:
		b.Succs = b.Succs[1:]
	case in.low == in.high:
		b.Cond = s.apply(b, pdg.Eq, pdg.Bool, x, in.low)
	default:
		b.Cond = s.apply(b, pdg.LtU, pdg.Bool, s.apply(b, pdg.Add, x.Type, x, -in.low), in.high-in.low+1)
	}
	return rest
}

func (s *switchLowerer) jumpByTable(b *Block, spans []span) {
	table := &Table{Block: b, Symbol: &pdg.Symbol{Name: fmt.Sprintf("%s.table%d", s.f.Symbol.Name, len(s.tables)+1)}}
	s.tables = append(s.tables, table)
	b.Table, b.Succs = table, nil
	index := map[*Block]int{}
	extend := func(to *Block, last int64) {
		for int64(len(table.Entries)) <= last-spans[0].low {
			if _, ok := index[to]; !ok {
				index[to], b.Succs = len(b.Succs), append(b.Succs, to)
			}
			table.Entries = append(table.Entries, index[to])
		}
	}
	for _, sp := range spans {
		extend(s.otherwise, sp.low-1)
		extend(sp.to, sp.high)
	}
	x := s.item.Args[0]
	if x.Type != pdg.I64 {
		x = s.emit(b, pdg.Convert, pdg.I64, x)
	}
	start := s.apply(b, pdg.Offset, pdg.I64, s.f.Address(table.Symbol), -spans[0].low<<tableEntryLog2)
	entry := s.emit(b, pdg.Offset, pdg.I64, start, s.apply(b, pdg.Shl, pdg.I64, x, tableEntryLog2))
	b.Cond = s.emit(b, pdg.Load, pdg.I32, entry)
	b.Cond.Access = &pdg.Access{Elem: isa.I32}
}

func (s *switchLowerer) apply(b *Block, op pdg.Op, t pdg.Type, x *pdg.Value, k int64) *pdg.Value {
	y := s.f.Int(x.Type, k)
	if v := s.f.Fold(op, t, x, y); v != nil {
		return v
	}
	return s.emit(b, op, t, x, y)
}

func (s *switchLowerer) emit(b *Block, op pdg.Op, t pdg.Type, args ...*pdg.Value) *pdg.Value {
	v := s.f.NewValue(op, t, args...)
	v.In, v.Pos = s.item.In, s.item.Pos
	b.Steps = append(b.Steps, pdg.Step{Item: v})
	return v
}
