package pdg

import (
	"slices"

	"github.com/weft/weft/isa"
)

// A Func is one function.
type Func struct {
	Module  *Module
	Symbol  *Symbol
	Pos     Pos
	Params  []*Value
	Results []Type
	Body    *Loop
	Traits  Traits
	Globals *Globals // nil if not known
	Variant *Variant // nil until the question is asked
	Remarks []Remark

	// True and False are the predicates that always and never hold.
	True, False *Pred

	values, scopes, sites int
	leaves                map[leafKey]*Value
	recent                [32]*Value // constants, which are asked for more than anything
	preds                 predTable
}

// A Variant is a version of a function that does a vector of calls at once.
type Variant struct {
	Original *Func   // a copy from before planning; nil if the function can have none
	Symbol   *Symbol // nil until a loop needs it
	Work     int     // operations in one call, roughly
	// It reads what the parameters of these numbers point into, and these variables.
	Params  []int
	Globals []*Symbol
}

// Globals lists the variables that a function, or anything that it calls, reads
// and writes by name. A call touches no [Data.Confined] variable but these.
type Globals struct {
	Read, Written []*Symbol
}

// Traits are what is declared or proved of a function.
type Traits uint16

// The traits. The four on memory leave out the function's own stack frame.
const (
	NeverInline Traits = 1 << iota
	AlwaysInline
	InlineHint
	NoReturn
	CallsSetjmp // its slots stay in memory, and nothing moves across its calls
	Terminates  // it always returns
	NoReads
	NoWrites
	OnlyArgMemory // it refers only to the objects that its arguments point into
	NoCapture     // it keeps no copy of an argument pointer
	FreshResult   // it returns null, or the only pointer to a new object
	Solo          // neither it nor what it calls streams, so any processor may call it
	Unshared      // its calls in different iterations of a loop do not depend on each other (ssp_private)
	Cold          // it is seldom called
)

// Is reports whether f has all of traits.
func (f *Func) Is(traits Traits) bool { return f.Traits&traits == traits }

// A leafKey has no padding, which would make it slow to hash.
type leafKey struct {
	op, t  uint32
	bits   uint64
	symbol *Symbol
}

// Define gives s a function with an empty body.
func (m *Module) Define(s *Symbol, params, results []Type) *Func {
	f := &Func{Module: m, Symbol: s, Results: results, leaves: map[leafKey]*Value{}}
	f.initPreds()
	f.Body = &Loop{Continue: f.False}
	for i, t := range params {
		p := f.NewValue(Param, t)
		p.Bits = uint64(i)
		f.Params = append(f.Params, p)
	}
	s.Func = f
	return f
}

// NumValues bounds the IDs of the values made so far.
func (f *Func) NumValues() int { return f.values }

// NewValue returns an unconditional value that is in no list yet. It copies args.
func (f *Func) NewValue(op Op, t Type, args ...*Value) *Value {
	v := new(valueWithArgs).with(args)
	v.ID, v.Op, v.Type, v.Pred = f.values, op, t, f.True
	f.values++
	return v
}

// A valueWithArgs spares most values a second allocation, and walks a second miss in the cache.
type valueWithArgs struct {
	room [3]*Value
	Value
}

func (w *valueWithArgs) with(args []*Value) *Value {
	if len(args) > 0 {
		w.Args = slices.Clip(append(w.room[:0], args...))
	}
	return &w.Value
}

// NewScope returns a scope that no reference or loop of f names yet.
func (f *Func) NewScope() Scope {
	f.scopes++
	return Scope(f.scopes)
}

// NewSlot returns the address of a new piece of the stack frame.
func (f *Func) NewSlot(frame Frame) *Value {
	v := f.NewValue(Slot, I64)
	v.Frame = &frame
	return v
}

func (f *Func) leaf(op Op, t Type, bits uint64, symbol *Symbol) *Value {
	key := leafKey{uint32(op), uint32(t), bits, symbol}
	v := f.leaves[key]
	if v == nil {
		v = f.NewValue(op, t)
		v.Bits, v.Symbol = bits, symbol
		if symbol != nil && symbol.Data != nil {
			v.Name = symbol.Data.Name
		}
		f.leaves[key] = v
	}
	return v
}

// Const returns the one scalar constant with these bits, wrapped to its type.
func (f *Func) Const(t Type, bits uint64) *Value {
	bits = t.Elem().Wrap(bits)
	recent := &f.recent[(bits+bits>>5+uint64(t)*11)%uint64(len(f.recent))]
	if v := *recent; v == nil || v.Bits != bits || v.Type != t {
		*recent = f.leaf(Const, t, bits, nil)
	}
	return *recent
}

// Int returns an integer constant.
func (f *Func) Int(t Type, x int64) *Value { return f.Const(t, uint64(x)) }

// Float returns x rounded to t.
func (f *Func) Float(t Type, x float64) *Value { return f.Const(t, isa.Type(t).FromFloat(x)) }

// Bool returns a Bool constant.
func (f *Func) Bool(x bool) *Value {
	if x {
		return f.Const(Bool, 1)
	}
	return f.Const(Bool, 0)
}

// Undef returns the undefined value of a type.
func (f *Func) Undef(t Type) *Value { return f.leaf(Undef, t, 0, nil) }

// Address returns the address of a symbol.
func (f *Func) Address(s *Symbol) *Value { return f.leaf(Address, I64, 0, s) }

// Allow is [Func.AllowAt] for a rewrite that has no one place in f.
func (f *Func) Allow(rewrite string) bool { return f.AllowAt(nil, rewrite) }

// AllowAt reports whether an optional rewrite of a value, or of the loop whose item
// it is, may happen. Passes ask before each, so that bisection can find the one
// that breaks a program.
func (f *Func) AllowAt(v *Value, rewrite string) bool {
	if f.Module.Bisect == nil {
		return true
	}
	f.sites++
	return f.Module.Bisect(f, v, rewrite, f.sites)
}

// RemoveCopies points every use of a Copy at its source and drops the copies,
// along with the items and phi operands whose predicates turn out false.
func (f *Func) RemoveCopies() { f.RemoveCopiesIn(f.Body) }

// RemoveCopiesIn does the same for one loop. No copy in it, exits of inner loops
// included, may be used outside; its own exits must not be copies.
func (f *Func) RemoveCopiesIn(l *Loop) {
	preds := f.NewPredMap(f.True, (*Value).Source)
	resolve := func(v *Value) {
		for i, arg := range v.Args {
			if isCopy(arg) {
				v.Args[i] = arg.Source()
			}
		}
	}
	var clean func(*Loop)
	clean = func(l *Loop) {
		kept := l.Items[:0]
		for _, v := range l.Items {
			if v.Op == Copy {
				continue
			}
			v.SetPred(preds.Of(v.Pred))
			if v.Pred == f.False {
				f.Retire(v)
				continue
			}
			if v.Op == Phi {
				v.MapGates(preds.Of, f.False)
			}
			resolve(v)
			if v.Op == Repeat {
				clean(v.Loop)
			}
			kept = append(kept, v)
		}
		l.Items, l.Continue = kept, preds.Of(l.Continue)
		l.Carried, l.Exits = slices.DeleteFunc(l.Carried, isCopy), slices.DeleteFunc(l.Exits, isCopy)
		for _, v := range l.Carried {
			resolve(v)
		}
		for _, v := range l.Exits {
			resolve(v)
		}
	}
	clean(l)
}

func isCopy(v *Value) bool { return v.Op == Copy }

// Retire replaces an item that never runs, and a loop's exits, with Undef.
func (f *Func) Retire(v *Value) {
	if v.Op == Repeat {
		for _, exit := range v.Loop.Exits {
			if !isCopy(exit) {
				exit.ReplaceWith(f.Undef(exit.Type))
			}
		}
	}
	v.ReplaceWith(f.Undef(v.Type))
}

// MapGates rewrites the gates of a phi, and drops the operands of those that
// become never. It leaves any other value alone.
func (v *Value) MapGates(rewrite func(*Pred) *Pred, never *Pred) {
	if v.Op != Phi {
		return
	}
	n := 0
	for i, gate := range v.Gates {
		if gate = rewrite(gate); gate != never {
			v.Gates[n], v.Args[n] = gate, v.Args[i]
			n++
		}
	}
	v.Gates, v.Args = v.Gates[:n], v.Args[:n]
}

// HasDefault reports whether the first gate of a phi is overridden by the others.
func (v *Value) HasDefault() bool { return len(v.Gates) > 1 && v.Gates[1].Implies(v.Gates[0]) }

// Given looks through the phis whose operand is plain wherever p holds.
func (v *Value) Given(p *Pred) *Value {
	v = v.Source()
	for i, gate := range slices.Backward(v.Gates) {
		if p.Implies(gate) {
			return v.Args[i].Given(p)
		}
		if v.HasDefault() && !p.Excludes(gate) {
			break
		}
	}
	return v
}
