package interp

import (
	"fmt"
	"maps"
	"slices"

	"github.com/weft/weft/pdg"
)

// A frame is one call of a function on one processor.
type frame struct {
	*processor
	f       *pdg.Func
	at      *pdg.Value // the item that is running
	values  []value    // by ID
	results map[*pdg.Value][]value
	slots   map[*pdg.Value]uint64
	stack   []uint64 // what StackAlloc has given
	// holds caches predicates, by ID. An entry is 2*epoch, plus 1 if it holds.
	holds []int
	epoch int
}

func (fr *frame) check(err error) {
	if err != nil {
		panic(stop{fmt.Errorf("%s: %w: %v", fr.f.Symbol.Name, err, fr.at)})
	}
}

func (fr *frame) fail(format string, args ...any) { fr.check(fmt.Errorf(format, args...)) }

// known returns the bits of a word that must be defined to play its role.
func (fr *frame) known(x Word, role string) uint64 {
	if x.Undefined != 0 {
		fr.fail("undefined %s", role)
	}
	return x.Bits
}

func (cpu *processor) call(f *pdg.Func, args []value) []value {
	fr := &frame{
		processor: cpu, f: f, values: make([]value, f.NumValues()), holds: make([]int, f.NumPreds()),
		results: map[*pdg.Value][]value{}, slots: map[*pdg.Value]uint64{},
	}
	if cpu.depth++; cpu.depth > maxCallDepth {
		fr.fail("calls are nested over %d deep", maxCallDepth)
	}
	for i, param := range f.Params {
		fr.values[param.ID] = nth(args, i)
	}
	fr.loop(f.Body)
	for _, address := range slices.Sorted(maps.Values(fr.slots)) {
		fr.release(address)
	}
	fr.popStack(0)
	cpu.depth--
	return fr.results[nil]
}

func nth(values []value, i int) value {
	if i < len(values) {
		return values[i]
	}
	return value{Word: unknown}
}

func (fr *frame) popStack(depth int) {
	for _, address := range fr.stack[depth:] {
		fr.release(address)
	}
	fr.stack = fr.stack[:depth]
}

func (fr *frame) get(v *pdg.Value) value {
	switch v.Op {
	case pdg.Const:
		return defined(v.Bits)
	case pdg.Undef:
		return value{Word: unknown}
	case pdg.Address:
		return defined(fr.addresses[v.Symbol])
	case pdg.Slot:
		if fr.slots[v] == 0 {
			fr.slots[v] = fr.Allocate(v.Frame.Size)
		}
		return defined(fr.slots[v])
	}
	return fr.values[v.ID]
}

func (fr *frame) getAll(args []*pdg.Value) []value {
	values := make([]value, len(args))
	for i, arg := range args {
		values[i] = fr.get(arg)
	}
	return values
}

func (fr *frame) arm(cond *pdg.Value) int {
	x := fr.get(cond)
	if x.Undefined != 0 {
		fr.fail("undefined condition (%v)", cond)
	}
	return int(x.Bits)
}

func (fr *frame) test(p *pdg.Pred) bool {
	if p.Parent == nil {
		return p.IsTrue()
	}
	if fr.holds[p.ID]>>1 != fr.epoch {
		fr.holds[p.ID] = fr.epoch << 1
		if p.Cond != nil && fr.test(p.Parent) && fr.arm(p.Cond) == p.Arm || slices.ContainsFunc(p.Terms, fr.test) {
			fr.holds[p.ID]++
		}
	}
	return fr.holds[p.ID]&1 != 0
}

func (fr *frame) loop(l *pdg.Loop) {
	carried := make([]value, len(l.Carried))
	for from, again := 0, true; again; from = 1 {
		for i, v := range l.Carried {
			carried[i] = fr.get(v.Args[from])
		}
		again = fr.iterate(l, carried)
	}
	for _, exit := range l.Exits {
		fr.values[exit.ID] = fr.get(exit.Args[0])
	}
}

// iterate runs l once with these carried values, and reports whether it continues.
func (fr *frame) iterate(l *pdg.Loop, carried []value) bool {
	for i, v := range l.Carried {
		fr.values[v.ID] = carried[i]
	}
	fr.epoch++
	fr.step()
	if flow := fr.flows[l]; flow != nil {
		return fr.follow(flow)
	}
	fr.list(l.Items)
	fr.at = l.Item
	return fr.test(l.Continue)
}

func (fr *frame) step() {
	if fr.Counts.Steps++; fr.Counts.Steps == fr.config.MaxSteps {
		fr.check(ErrSteps)
	}
}

func (fr *frame) list(items []*pdg.Value) {
	for i := 0; i < len(items); i++ {
		v := items[i]
		switch fr.at = v; {
		case !fr.test(v.Pred):
			fr.forget(v)
		case v.Op == pdg.RegionBegin && fr.known(fr.get(v.Args[0]).Word, "condition") == 0:
			fr.values[v.ID] = defined(0)
		case v.Op == pdg.RegionEnd:
		case v.Op == pdg.RegionBegin:
			n := slices.IndexFunc(items[i:], func(v *pdg.Value) bool { return v.Op == pdg.RegionEnd })
			fr.region(v, items[i+1:i+n])
			i += n
		default:
			fr.run(v)
		}
	}
}

func (fr *frame) forget(v *pdg.Value) {
	fr.values[v.ID] = value{Word: unknown}
	if v.Op == pdg.Repeat {
		for _, exit := range v.Loop.Exits {
			fr.forget(exit)
		}
	}
}

func (fr *frame) follow(flow *pdg.Flow) bool {
	for _, block := range flow.Blocks {
		for _, step := range block.Steps {
			fr.forget(step.Item)
		}
	}
	for block := flow.Blocks[0]; ; {
		for _, step := range block.Steps {
			if fr.at = step.Item; step.From != nil {
				fr.values[step.Item.ID] = fr.get(step.From)
			} else {
				fr.run(step.Item)
			}
		}
		switch {
		case len(block.Succs) == 0:
			return block == flow.Latch
		case block.Cond == nil:
			block = block.Succs[0]
		default:
			fr.Counts.Branches++
			block = block.Succs[fr.arm(block.Cond)]
		}
	}
}

// region runs items on every processor. What they compute on processor 0 remains.
func (fr *frame) region(begin *pdg.Value, items []*pdg.Value) {
	for v := range fr.f.Body.Values() {
		fr.getAll(v.Args) // allocates the slots, so that the processors share them
	}
	frames := make([]frame, fr.config.Processors)
	for i := range frames {
		frames[i] = *fr
		if own := &frames[i]; i > 0 {
			own.values, own.holds, own.results = slices.Clone(fr.values), slices.Clone(fr.holds), maps.Clone(fr.results)
			own.slots, own.stack = maps.Clone(fr.slots), slices.Clone(fr.stack)
			for _, slot := range slices.SortedFunc(maps.Keys(fr.slots), func(v, w *pdg.Value) int { return v.ID - w.ID }) {
				if shared, _, _ := fr.find(fr.slots[slot], 0); slot.Frame.Private {
					own.slots[slot] = fr.allocate(&object{bytes: slices.Clone(shared.bytes), undefined: slices.Clone(shared.undefined)})
					defer fr.release(own.slots[slot])
				}
			}
		}
	}
	fr.together(func(cpu *processor) {
		own := &frames[cpu.number]
		own.processor, own.values[begin.ID] = cpu, defined(uint64(cpu.number))
		own.list(items)
	})
	fr.epoch, fr.stack = frames[0].epoch, frames[0].stack
}
