package plan

import (
	"math"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/cycle"
	"github.com/weft/weft/pdg/vary"
)

// This file picks the conditional work in a vector loop that is to be compressed:
// run for just the lanes that want it, and skipped if none does. That costs a wait for
// the mask and a trip through memory for each result, so it is for heavy work only,
// where it loses little even if the condition turns out nearly always to hold.

const (
	// maxDenseLoss bounds the time of compressed work in which every lane is on,
	// against that of the same work under a mask.
	maxDenseLoss = 1.35
	maxSparse    = 8 // parts in one loop
)

// A sparsePart is work that is compressed, and the cycles that this saves a full strip.
type sparsePart struct {
	*vary.Part
	saving float64
}

func (t *trial) sparseParts(l *pdg.Loop, form *vectorForm) (parts []sparsePart) {
	if _, ok := t.prices.m.Cost(isa.Compress, isa.F64, true); !ok || form.search {
		return nil
	}
	var visit func(items []*pdg.Value)
	visit = func(items []*pdg.Value) {
		for i := 0; i < len(items) && len(parts) < maxSparse; i++ {
			p := items[i].Pred
			if form.shape.Mask(p) == p && (i == 0 || !t.canCompress(items[i-1], p, form)) {
				end := i
				for end < len(items) && t.canCompress(items[end], p, form) {
					end++
				}
				if part, ok := t.weighSparse(items[i:end], form); ok {
					parts, i = append(parts, part), end-1
					continue
				}
			}
			if items[i].Op == pdg.Repeat {
				visit(items[i].Loop.Items)
			}
		}
	}
	visit(form.order)
	return parts
}

// canCompress reports whether an item can run in the compressed lanes of p. Partial
// results stay in their own.
func (t *trial) canCompress(v *pdg.Value, p *pdg.Pred, form *vectorForm) bool {
	return v.Pred.Under(p) && !slices.ContainsFunc(v.Gates, func(gate *pdg.Pred) bool { return !gate.Under(p) }) &&
		(isCallOrResult(v) || !slices.Contains(form.serial, v)) &&
		!slices.ContainsFunc(form.updates, func(u update) bool { return slices.Contains(u, v) }) &&
		!slices.ContainsFunc(t.about(form.shape.Loop).cycles, func(c *cycle.Cycle) bool { return c.Chain[v] })
}

func isCallOrResult(v *pdg.Value) bool { return v.Op == pdg.Call || v.Op == pdg.Result }

func (t *trial) weighSparse(items []*pdg.Value, form *vectorForm) (sparsePart, bool) {
	p := t.prices
	overhead := p.roundTrip + p.drain
	masked := t.laneWork(items, form, p.length, false)
	if masked*(maxDenseLoss-1) < overhead {
		return sparsePart{}, false
	}
	part := form.shape.Part(items)
	if part.SharesSwitch() {
		return sparsePart{}, false
	}
	if outputs := len(part.Outputs); outputs > 0 {
		overhead += p.drain + float64(float64(outputs)*p.busy(pdg.Load, isa.F64))
	}
	overhead += float64(float64(len(part.Inputs)) * p.busy(pdg.Compress, isa.F64) / 2) // half is hidden
	active := int(math.Ceil(t.density(items[0].Pred, items[0].In) * float64(p.length)))
	saving := masked - overhead - t.laneWork(items, form, active, true)
	return sparsePart{part, saving}, saving > 0 && overhead+t.laneWork(items, form, p.length, true) <= maxDenseLoss*masked
}

// density guesses the share of the lanes of l in which p holds.
func (t *trial) density(p *pdg.Pred, l *pdg.Loop) float64 {
	const seldom = 0.1
	cond := p.Cond
	leadsToCall := func(v *pdg.Value) bool {
		return v.Op == pdg.Call && v.Pred.Parent == p.Parent && v.Pred.Cond == cond && v.Pred != p
	}
	switch {
	case cond == nil:
		return 0.5
	case !t.work().onData.Get(cond) || slices.ContainsFunc(l.Items, leadsToCall): // the other way is an edge, or a rare case
		return 1
	case cond.Op != pdg.Eq && cond.Op != pdg.Ne || cond.Args[0].Type.IsInt() && cond.Args[1].IsInt(0):
		return 1 / float64(cond.Arms())
	case (cond.Op == pdg.Eq) == (p.Arm == 1):
		return seldom
	}
	return 1 - seldom
}

// laneWork estimates the time of the vector units for some items at a given length.
// Compressed references are no longer evenly spaced.
func (t *trial) laneWork(items []*pdg.Value, form *vectorForm, elements int, compressed bool) float64 {
	sum, inner := t.prices.newTally(), 0.0
	for _, v := range items {
		switch {
		case v.Op == pdg.Repeat:
			inner += float64(t.trips(v.Loop) * t.laneWork(v.Loop.Items, form, elements, compressed))
		case !form.shape.Varies(v) || isCallOrResult(v) || !t.work().needed.Get(v) && !compressed:
		case v.Op.IsMemory():
			_, stride, even := form.shape.Stride(v.Args[0])
			sum.add(t.prices.spacing(v, stride, even && !compressed, elements, 1))
		default:
			cost := t.prices.cost(v, true)
			sum.add(cost, float64(cost.Busy(elements)))
		}
	}
	return sum.time(0) + inner
}

// savings returns what compression takes off one pass through the list of l.
func (vp vectorPrice) savings(l *pdg.Loop) (cycles float64) {
	for _, part := range vp.form.sparse {
		if part.Items[0].In == l {
			cycles += part.saving * float64(vp.elements) / float64(vp.prices.length)
		}
	}
	return cycles
}

// busy returns how long a full vector holds its unit.
func (p *prices) busy(op pdg.Op, t isa.Type) float64 {
	cost := p.of(op, t, true)
	return float64(cost.Busy(p.length))
}
