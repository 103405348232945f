package isa

import "sync"

// A Cost is the timing of an instruction.
type Cost struct {
	Units []*Unit // any one of these runs it
	Pools []int   // on a microcoded machine: the Machine.Pools of which it holds a unit
	// Latency runs from its start to its result, or to the first element of
	// that. For a load it is the latency of a hit.
	Latency int
	// Occupancy is how long it holds its unit: in all or, if ElementsPerStep is
	// not zero, for each step of that many elements.
	Occupancy       int
	ElementsPerStep int
	Startup         int // for which it holds the unit before the first step
}

// Busy returns how long an instruction on so many elements holds its unit. A
// row that does not use the vector length works on a whole register.
func (c *Cost) Busy(elements int) int {
	if c.ElementsPerStep == 0 {
		return c.Occupancy
	}
	return c.Startup + (elements+c.ElementsPerStep-1)/c.ElementsPerStep*c.Occupancy
}

type costKey struct {
	op     Op
	t      Type
	vector bool
}

// lazyIndex holds the look-up tables that only some users of a machine need.
type lazyIndex struct {
	once       sync.Once
	plainest   [NumOps][NumTypes]struct{ scalar, vector *Row }
	byMnemonic map[string][]*Row
	constants  []constantRows // by class
	speculated map[*Row]*Row
}

func (m *Machine) indexed() *lazyIndex {
	x := &m.index
	x.once.Do(func() {
		x.byMnemonic = map[string][]*Row{}
		x.constants = make([]constantRows, len(m.Classes))
		x.speculated = pairLoads(m.Rows)
		for _, r := range m.Rows {
			if r.Dest != None && r.Immediate != None {
				x.constants[r.Operands[r.Dest].Class.Index].consider(r)
			}
			x.byMnemonic[r.Mnemonic] = append(x.byMnemonic[r.Mnemonic], r)
			if best := x.plainestFor(r.costKey()); *best == nil || r.Meaning.operations() < (*best).Meaning.operations() {
				*best = r
			}
		}
	})
	return x
}

func (x *lazyIndex) plainestFor(key costKey) **Row {
	if key.vector {
		return &x.plainest[key.op][key.t].vector
	}
	return &x.plainest[key.op][key.t].scalar
}

func (r *Row) costKey() costKey {
	e := r.Meaning
	key := costKey{e.Op, e.Type, e.Find(func(e *Expr) bool { return e.Vector }) != nil}
	switch {
	case e.Op.IsComparison():
		key.t = e.From
	case e.isContiguous():
		key.op = Load
		if e.Op == StoreStrided {
			key.op = Store
		}
	}
	return key
}

// isContiguous reports whether e is a vector reference to adjacent elements.
func (e *Expr) isContiguous() bool {
	return (e.Op == LoadStrided || e.Op == StoreStrided) &&
		e.Args[1].Kind == ConstExpr && e.Args[1].Value == int64(e.Type.Size())
}

func (e *Expr) operations() (n int) {
	for _, arg := range e.Args {
		n += arg.operations()
	}
	if e.Kind == ApplyExpr {
		n++
	}
	return n
}

// Cost returns the timing of the plainest row that computes op, in scalar or in
// vector form, and whether there is one. The type is that of the result, of the
// operands of a comparison, or of the data of a reference. A vector Load or
// Store is one of unit stride, and Invalid asks for a copy.
func (m *Machine) Cost(op Op, t Type, vector bool) (Cost, bool) {
	types := []Type{t, Void}
	if t == Bool && !vector {
		types = append(types, I32) // scalar truth values are integers
	}
	for _, t := range types {
		if r := *m.indexed().plainestFor(costKey{op, t, vector}); r != nil {
			return r.Cost, true
		}
	}
	return Cost{}, false
}

// RowsNamed returns the rows that have a mnemonic.
func (m *Machine) RowsNamed(mnemonic string) []*Row { return m.indexed().byMnemonic[mnemonic] }

// Flops returns the floating operations that r does on each element.
func (r *Row) Flops() int { return r.Meaning.flops() }

func (e *Expr) flops() (n int) {
	for _, arg := range e.Args {
		n += arg.flops()
	}
	if e.Type.IsFloat() {
		switch e.Op {
		case Add, Sub, Mul, Div, Sqrt:
			n++
		case FMA:
			n += 2
		}
	}
	return n
}

// PeakFlops returns the most 64-bit adds and multiplies that all processors
// together do in a cycle, on their vector units if they have any.
func (m *Machine) PeakFlops() float64 {
	_, vector := m.Cost(Add, F64, true)
	best := make([]float64, len(m.Units))
	for _, r := range m.Rows {
		e := r.Meaning
		if e.Type != F64 || e.Vector != vector || e.Op == Div || e.Op == Sqrt {
			continue
		}
		for _, u := range r.Units {
			rate := float64(r.Flops()*u.Count*max(r.ElementsPerStep, 1)) / float64(r.Occupancy)
			best[u.Index] = max(best[u.Index], rate)
		}
	}
	total := 0.0
	for _, rate := range best {
		total += rate
	}
	return total * float64(m.Processors)
}
