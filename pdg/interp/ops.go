package interp

import (
	"slices"

	"github.com/weft/weft/pdg"
)

// run performs an item whose predicate holds.
func (fr *frame) run(v *pdg.Value) {
	fr.step()
	fr.Counts.Ops[v.Op]++
	fr.values[v.ID] = fr.compute(v)
}

func (fr *frame) compute(v *pdg.Value) value {
	var x [3]value
	if v.Op != pdg.Phi {
		for i, arg := range v.Operands()[:min(len(x), len(v.Operands()))] {
			x[i] = fr.get(arg)
		}
	}
	switch {
	case v.Has(pdg.Laned):
		return fr.laned(v, x)
	case v.Op.IsArithmetic():
		return value{Word: fr.arithmetic(v, x[0].Word, x[1].Word, x[2].Word)}
	case v.Op.IsMemory():
		return value{Word: fr.scalarReference(v, x)}
	case v.Op.Primitive().IsLane():
		return fr.unlaned(v, x)
	}
	return fr.control(v, x[0])
}

func (fr *frame) control(v *pdg.Value, x value) value {
	switch v.Op {
	case pdg.Phi:
		for i, gate := range slices.Backward(v.Gates) {
			if fr.test(gate) {
				return fr.get(v.Args[i])
			}
		}
	case pdg.Switch:
		if x.Undefined == 0 {
			return defined(uint64(v.Cases.Arm(int64(x.Bits))))
		}
	case pdg.Repeat:
		fr.loop(v.Loop)
		fr.epoch++
	case pdg.Call:
		fr.results[v] = fr.call(fr.callee(x), fr.getAll(v.Args[1:]))
		return nth(fr.results[v], 0)
	case pdg.Result:
		return nth(fr.results[v.Args[0]], int(v.Bits))
	case pdg.Return:
		fr.results[nil] = fr.getAll(v.Args)
	case pdg.StackAlloc:
		if fr.known(x.Word, "size") > maxStack {
			fr.fail("stack overflow")
		}
		fr.stack = append(fr.stack, fr.Allocate(int64(x.Bits)))
		return defined(fr.stack[len(fr.stack)-1])
	case pdg.StackSave:
		return defined(uint64(len(fr.stack)))
	case pdg.StackRestore:
		if fr.known(x.Word, "stack pointer") > uint64(len(fr.stack)) {
			fr.fail("the saved stack pointer is stale")
		}
		fr.popStack(int(x.Bits))
	case pdg.Processor:
		return defined(uint64(fr.number))
	case pdg.Barrier:
		fr.wait(true)
	case pdg.Service:
		return defined(fr.service(fr.known(x.Word, "service number"), fr.getAll(v.Args[1:])))
	case pdg.SyncSV, pdg.SyncVS, pdg.SyncVV, pdg.SyncAll:
	case pdg.Trap:
		fr.fail("trap")
	default:
		fr.fail("cannot be run")
	}
	return value{Word: unknown}
}

func (fr *frame) callee(target value) *pdg.Func {
	o, _, err := fr.find(fr.known(target.Word, "callee"), 0)
	if err != nil || o.symbol == nil || o.symbol.Func == nil {
		fr.fail("the callee is not a function of this module")
	}
	return o.symbol.Func
}

func (fr *frame) service(number uint64, values []value) uint64 {
	if fr.config.Service == nil {
		fr.fail("there are no services")
	}
	var args [5]uint64
	for i := range args {
		args[i] = nth(values, i).Bits
	}
	result, err := fr.config.Service(fr.Process, number, args)
	fr.check(err)
	return result
}

func (fr *frame) scalarReference(v *pdg.Value, x [3]value) Word {
	address := fr.known(x[0].Word, "address")
	if v.Op == pdg.Store || v.Op == pdg.Load && !v.Has(pdg.Volatile) {
		return fr.refer(v, address, x[1].Word)
	}
	fr.wait(false)
	old := fr.refer(v, address, unknown)
	switch {
	case v.Op == pdg.AtomicAdd:
		sum := Word{Bits: old.Bits + x[1].Bits, Undefined: old.Undefined | x[1].Undefined}
		fr.check(fr.store(v.Access.Elem, address, sum))
	case v.Op == pdg.CompareSwap && v.Access.Elem.Wrap(fr.known(x[1].Word, "comparand")) == old.Bits:
		fr.check(fr.store(v.Access.Elem, address, x[2].Word))
	}
	return old
}

// refer loads one element, or stores x.
func (fr *frame) refer(v *pdg.Value, address uint64, x Word) Word {
	if v.Op.IsStore() {
		fr.check(fr.store(v.Access.Elem, address, x))
		return unknown
	}
	x, err := fr.load(v.Access.Elem, address)
	if !v.Has(pdg.Speculative) {
		fr.check(err)
	}
	return x
}
