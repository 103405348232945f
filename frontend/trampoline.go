package frontend

import (
	"github.com/llir/llvm/ir"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file lowers trampolines, through which Fortran passes an internal procedure as
// an argument. A trampoline supplies the procedure's last parameter, a pointer to its
// host's variables. No code can be written at run time, so each such procedure has
// some that are made in advance, and a host borrows one until it returns.
//
//	f.trampoline3(x) { return f(x, f.trampolines[3].host) }

// spareTrampolines is how many hosts of one procedure may be active at once, beyond
// one on each processor that runs a thread.
const spareTrampolines = 8

// The layout of an entry of the table, which rt/src/fortran/trampoline.c shares.
const (
	trampolineSize = 24
	trampolineHost = 8
)

func (f *function) initTrampoline(c *ir.InstCall) parts {
	table := f.trampolineTable(c)
	f.borrowed = append(f.borrowed, c)
	count := f.b.Int(table.Data.Size / trampolineSize)
	f.callLibrary("__weft_borrow_trampoline", nil, f.scalar(c.Args[0]), f.out.Address(table), count, f.scalar(c.Args[2]))
	return nil
}

func (f *function) adjustTrampoline(c *ir.InstCall) parts {
	return parts{f.loadCell(reference{address: f.scalar(c.Args[0])}, isa.I64)}
}

// returnTrampolines gives back, as the function returns, those that it may have borrowed.
func (f *function) returnTrampolines() {
	for _, c := range f.borrowed {
		table := f.trampolineTable(c)
		f.callLibrary("__weft_return_trampoline", nil, f.scalar(c.Args[0]), f.out.Address(table), f.b.Int(table.Data.Size/trampolineSize))
	}
}

// trampolineTable returns the table for the procedure that a call of llvm.init.trampoline names.
func (f *function) trampolineTable(c *ir.InstCall) *pdg.Symbol {
	target := f.scalar(c.Args[1])
	procedure := f.definitionAt(target)
	if procedure == nil || len(procedure.Params) == 0 {
		f.refuse("a trampoline to an unknown function")
	}
	if f.trampolines[target.Symbol] == nil {
		count := int64(spareTrampolines)
		if f.threaded {
			count += int64(f.Processors)
		}
		table := f.addLocal(target.Symbol.Name + ".trampolines")
		table.Data, f.trampolines[target.Symbol] = &pdg.Data{Size: count * trampolineSize, Align: 8}, table
		for at := int64(0); at < table.Data.Size; at += trampolineSize {
			code := f.defineTrampoline(target.Symbol, procedure, place{symbol: table, offset: at + trampolineHost})
			table.Data.Pointers = append(table.Data.Pointers, pdg.Pointer{Offset: at, Symbol: code})
		}
	}
	return f.trampolines[target.Symbol]
}

func (f *function) defineTrampoline(target *pdg.Symbol, procedure *ir.Func, host place) *pdg.Symbol {
	params, results := f.convention(procedure.Sig)
	symbol := f.addLocal(target.Name + ".trampoline")
	t := f.newFunction(f.unit, f.module.Define(symbol, params[:len(params)-1], results), f.b.Pos)
	args := append(append(parts{}, t.out.Params...), t.loadCell(reference{address: t.address(host)}, isa.I64))
	t.b.Emit(pdg.Return, pdg.Void, t.emitCall(pdg.NoInline, t.out.Address(target), results, args)...)
	t.b.While(t.out.False)
	return symbol
}

// addLocal adds a symbol of the front end's own, which is numbered if its name is taken.
func (f *function) addLocal(name string) *pdg.Symbol {
	symbol := f.module.Add(&pdg.Symbol{Name: name})
	f.sources[symbol] = &definition{unit: f.unit, name: name, symbol: symbol}
	return symbol
}
