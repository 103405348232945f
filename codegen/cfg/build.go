package cfg

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// A builder joins the flows of a function's loops into one graph.
type builder struct {
	f *pdg.Func
}

// loop appends l to the block entry, and returns the block that follows it.
func (bd *builder) loop(l *pdg.Loop, entry *Block) *Block {
	flow := l.Flow(bd.f)
	sinkDefaults(flow)
	for _, v := range l.Carried {
		entry.Steps = append(entry.Steps, pdg.Step{Item: v, From: v.Args[0]})
	}
	first := make([]Block, len(flow.Blocks))
	first[0].heads = l
	entry.Succs = []*Block{&first[0]}
	after := new(Block)
	for i, source := range flow.Blocks {
		b := bd.fill(&first[i], source.Steps)
		switch {
		case b == nil:
		case source == flow.Latch:
			b.Steps = append(b.Steps, bd.latchMoves(l)...)
			b.Succs = []*Block{&first[0]}
		case len(source.Succs) == 0:
			b.Succs = []*Block{after}
		case source.Cond == nil:
			b.Succs = []*Block{&first[source.Succs[0].ID]}
		default:
			// Each arm gets a block of its own, which threading never enters.
			b.Cond = source.Cond
			for _, succ := range source.Succs {
				b.Succs = append(b.Succs, &Block{Succs: []*Block{&first[succ.ID]}})
			}
		}
	}
	return after
}

// fill puts steps in b and, for each loop among them, in further blocks. It
// returns the last block, or nil if control does not get past the steps.
func (bd *builder) fill(b *Block, steps []pdg.Step) *Block {
	b.Steps = slices.Grow(b.Steps, len(steps))
	for _, step := range steps {
		if step.Item.Op == pdg.Repeat {
			b = bd.loop(step.Item.Loop, b)
			continue
		}
		b.Steps = append(b.Steps, step)
		if stops(step.Item) {
			return nil
		}
	}
	return b
}

func stops(v *pdg.Value) bool {
	if v.Op == pdg.Call {
		callee := v.Callee()
		return callee != nil && callee.Is(pdg.NoReturn)
	}
	return v.Op == pdg.Trap || v.Op == pdg.Return
}

// latchMoves gives the carried values of l their next values, all at once: one
// that takes the old value of another takes it through a temporary.
func (bd *builder) latchMoves(l *pdg.Loop) []pdg.Step {
	var saves, moves []pdg.Step
	for _, v := range l.Carried {
		next := v.Args[1]
		if holder := Holder(next); holder == v {
			continue
		} else if holder.Op == pdg.Carried && holder.In == l {
			old := bd.f.NewValue(pdg.Phi, v.Type)
			old.In, old.Pos = l, v.Pos
			saves, next = append(saves, pdg.Step{Item: old, From: next}), old
		}
		moves = append(moves, pdg.Step{Item: v, From: next})
	}
	return append(saves, moves...)
}

// sinkLimit bounds the blocks that the default of one phi moves past.
const sinkLimit = 256

// sinkDefaults moves the default of each phi to the paths that do not override
// it. There its operand usually dies, so that the two can share a register.
//
//	t = s                   if c { t = s + 1 }
//	if c { t = s + 1 }  =>  else { t = s }
func sinkDefaults(flow *pdg.Flow) {
	var phis []*pdg.Value
	moves := map[*pdg.Value][]*pdg.Block{}
	for _, b := range flow.Blocks {
		for _, step := range b.Steps {
			if phi := step.Item; step.From != nil && phi.HasDefault() {
				if moves[phi] == nil {
					phis = append(phis, phi)
				}
				moves[phi] = append(moves[phi], b)
			}
		}
	}
	slices.SortFunc(phis, func(x, y *pdg.Value) int { return x.ID - y.ID })
	for _, phi := range phis {
		sinkDefault(pdg.Step{Item: phi, From: phi.Args[0]}, moves[phi][0], moves[phi][1:])
	}
}

func sinkDefault(move pdg.Step, home *pdg.Block, overrides []*pdg.Block) {
	// The default is still pending on entry to the blocks between home and an
	// override, provided that it is on every way in.
	const (
		between = iota + 1
		pending
		overriding
	)
	state := map[*pdg.Block]int{home: pending}
	for _, b := range overrides {
		state[b] = overriding
	}
	at := slices.Index(home.Steps, move)
	if at < 0 || state[home] != pending {
		return
	}
	var region []*pdg.Block
	for work := slices.Clone(overrides); len(work) > 0; work = work[1:] {
		for _, b := range work[0].Preds {
			if state[b] == 0 && b.ID > home.ID {
				state[b] = between
				region, work = append(region, b), append(work, b)
			}
		}
		if len(region) > sinkLimit {
			return
		}
	}
	if len(home.Succs) == 0 || usedAfter(home.Steps[at+1:], move.Item) {
		return
	}
	slices.SortFunc(region, func(x, y *pdg.Block) int { return x.ID - y.ID })
	for _, b := range region {
		if !slices.ContainsFunc(b.Preds, func(p *pdg.Block) bool { return state[p] != pending }) {
			state[b] = pending
		}
	}
	home.Steps = slices.Delete(home.Steps, at, at+1)
	for _, b := range append(region, home) {
		for _, succ := range b.Succs {
			switch {
			case state[b] != pending || state[succ] >= pending:
			case b.Cond != nil:
				succ.Steps = slices.Insert(succ.Steps, 0, move)
			default:
				b.Steps = append(b.Steps, move)
			}
		}
	}
}

func usedAfter(steps []pdg.Step, v *pdg.Value) bool {
	return slices.ContainsFunc(steps, func(step pdg.Step) bool { return step.From == v })
}
