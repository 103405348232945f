package isel

import (
	"fmt"
	"math"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/codegen/target"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// What a tile costs beyond its own instruction, in quarters of one.
const (
	costConstant     = 2  // in a register, which is often loaded outside the loop
	costSplat        = 8  // of a scalar, to fill a vector register
	costHoistedSplat = 3  // likewise, outside the loop
	costMissedHint   = 16 // of a reference that the row does not honour
	gainRemoved      = 4  // a value with no other use needs no instruction
	gainShared       = 1  // nor does one with other uses, if they all take it in
	gainUnitChoice   = 3  // for each further kind of unit that can run it
	unmatched        = math.MaxInt32
)

// A tile is a form with values for its operands.
type tile struct {
	form *target.Form
	// leaves has the value for each register operand that is read. A scalar may
	// stand for a vector, and a leaf for the destination gives the lanes it keeps.
	leaves [isa.MaxOperands]*pdg.Value
	length *pdg.Value
	// If imm names a slot or a symbol, the one register that is read and has no
	// leaf is the stack pointer, or the rest of the symbol's address, which may be zero.
	imm    mir.Immediate
	cost   int
	source *pdg.Value // the item whose operation it is
}

func (t *tile) inputs(visit func(*pdg.Value)) {
	for _, leaf := range &t.leaves {
		if leaf != nil {
			visit(leaf)
		}
	}
	if t.length != nil {
		visit(t.length)
	}
}

// A shape is an operation as the table would state it.
type shape struct {
	op         isa.Op
	elem, from isa.Type // as for [target.Target.Computes]
	vector     bool
	args       []*pdg.Value
}

func (s *selector) shapeOf(v *pdg.Value) shape {
	sh := shape{op: v.Op.Primitive(), elem: v.Type.Elem(), vector: v.Type.IsVector(), args: v.Operands()}
	if len(sh.args) > 0 {
		sh.from = sh.args[0].Type.Elem()
	}
	switch {
	case v.Op.IsMemory():
		sh.elem, sh.vector = v.Access.Elem, v.Has(pdg.Laned)
		if sh.vector && (v.Op == pdg.Load || v.Op == pdg.Store) {
			sh.op = isa.LoadStrided
			if v.Op == pdg.Store {
				sh.op = isa.StoreStrided
			}
			sh.args = append([]*pdg.Value{sh.args[0], s.f.Int(pdg.I64, int64(sh.elem.Size()))}, sh.args[1:]...)
		}
	case sh.from == isa.Bool && !sh.vector && v.Op.IsArithmetic() && v.Op != pdg.Select:
		if sh.from = isa.I32; sh.elem == isa.Bool {
			sh.elem = isa.I32
		}
	}
	if sh.op.IsComparison() {
		sh.elem = sh.from
	}
	return sh
}

func (sh shape) String() string {
	if sh.vector {
		return fmt.Sprintf("%v on vectors of %v", sh.op, sh.elem)
	}
	return fmt.Sprintf("%v on %v", sh.op, sh.elem)
}

// matchValue returns the cheapest tile for an item.
func (s *selector) matchValue(v *pdg.Value) *tile {
	if v.Op == pdg.Blend {
		return s.matchBlend(v)
	}
	best := s.matchItem(v)
	if best.form == nil {
		s.missing(v, s.shapeOf(v).String())
		return best
	}
	if v.Has(pdg.Laned) {
		best.setLanes(v.Lanes())
	}
	return best
}

func (s *selector) matchItem(v *pdg.Value) *tile {
	best := &tile{cost: unmatched}
	sh := s.shapeOf(v)
	s.tryShape(best, v, sh, 0)
	if v.Op != pdg.Add || !v.Has(pdg.Contract) {
		return best
	}
	for i, product := range sh.args {
		if product.Op == pdg.Mul && product.Has(pdg.Contract) && product.In == v.In && s.node(product).uses == 1 {
			fused := shape{isa.FMA, sh.elem, sh.from, sh.vector, []*pdg.Value{product.Args[0], product.Args[1], sh.args[1-i]}}
			s.tryShape(best, v, fused, -gainRemoved-costHoistedSplat)
		}
	}
	return best
}

func (t *tile) setLanes(on pdg.Lanes) {
	if t.form.Mask != isa.None {
		t.leaves[t.form.Mask] = on.Mask
	}
	if t.form.UsesLength {
		t.length = on.Length
	}
}

// matchBlend has the operation that makes the new lanes write them into the old
// vector's register, if it can, and otherwise makes a masked copy.
func (s *selector) matchBlend(v *pdg.Value) *tile {
	old, x, on := v.Args[0], v.Args[1], v.Lanes()
	best := &tile{cost: unmatched}
	if s.canRunAt(x, v) {
		best = s.matchItem(x)
	}
	if !best.canWriteInto(old, on) || best.source != x && !s.canLoadAt(best.source, v) {
		sh := shape{elem: v.Type.Elem(), from: v.Type.Elem(), vector: true, args: []*pdg.Value{x}}
		if !x.Type.IsVector() {
			sh.op = isa.Splat
		}
		*best = tile{cost: unmatched}
		if s.tryShape(best, v, sh, 0); best.form == nil {
			s.missing(v, "a masked copy of "+v.Type.String())
			return best
		}
	}
	best.setLanes(on)
	if old.Op != pdg.Undef {
		best.leaves[best.form.Dest] = old
	}
	return best
}

// canWriteInto reports whether t can write just some lanes of the register of old.
func (t *tile) canWriteInto(old *pdg.Value, on pdg.Lanes) bool {
	f := t.form
	return f != nil && f.UsesLength && (f.Mask != isa.None || on.Mask.IsInt(1)) &&
		(!f.Operands[f.Dest].Read || t.leaves[f.Dest] == old)
}

// canRunAt reports whether x may be computed at its one use, on that one's lanes.
func (s *selector) canRunAt(x, blend *pdg.Value) bool {
	switch {
	case x.Op == pdg.Splat:
		return true
	case !x.Has(pdg.Laned) || x.In != blend.In || s.node(x).uses != 1 || x.Op == pdg.Blend || x.Op == pdg.Compress:
		return false
	case x.CanSpeculate():
		return true
	}
	return !hasEffect(x) && x.Lanes() == blend.Lanes() && s.node(x).epoch == s.node(blend).epoch
}

// matchBranch returns the tile that ends a block.
func (s *selector) matchBranch(b *cfg.Block) *tile {
	best := &tile{cost: unmatched, source: b.Cond}
	if b.Table != nil {
		s.tryShape(best, b.Cond, shape{op: isa.Jump, from: isa.I64, args: []*pdg.Value{b.Cond}}, 0)
		return best
	}
	try := func(op isa.Op, x, y *pdg.Value, cost int) {
		for _, form := range s.t.Forms(isa.Branch, isa.Void, false) {
			if test := form.Meaning.Args[0]; test.Op == op {
				m := matcher{s, b.Cond}
				best.improve(m.operands(test, []*pdg.Value{x, y}, tile{form: form, cost: cost, source: b.Cond}))
			}
		}
	}
	try(isa.Ne, b.Cond, s.f.Bool(false), 0)
	// Sign extension keeps every order, so rows for I64 also compare I32.
	if c := b.Cond; c.Op.IsComparison() && !c.Args[0].Type.IsFloat() {
		x, y := c.Args[0], c.Args[1]
		try(c.Op.Primitive(), x, y, -gainRemoved)
		if c.Op == pdg.Lt && y.IsInt(1) {
			try(isa.Le, x, s.f.Int(y.Type, 0), -gainRemoved)
		} else if c.Op == pdg.Lt && x.IsInt(-1) {
			try(isa.Le, s.f.Int(x.Type, 0), y, -gainRemoved)
		}
	}
	if best.form == nil {
		s.missing(b.Cond, "a branch on a register that is not zero")
	}
	return best
}

func (t *tile) improve(other tile) {
	if other.cost < t.cost {
		*t = other
	}
}

// tryShape improves best with each form that matches sh, the operation of root.
func (s *selector) tryShape(best *tile, root *pdg.Value, sh shape, cost int) {
	m := matcher{s, root}
	for _, form := range s.t.Forms(sh.op, sh.elem, sh.vector) {
		speculative, streaming := root.Has(pdg.Speculative), root.Has(pdg.NoAllocate)
		if form.Speculative && !speculative || form.NonAllocating && !streaming {
			continue
		}
		t := tile{form: form, cost: cost - gainUnitChoice*(len(form.Units)-1), source: root}
		if speculative && !form.Speculative {
			t.cost += 2 * costMissedHint
		}
		if streaming && !form.NonAllocating {
			t.cost += costMissedHint
		}
		switch e := form.Meaning; {
		case e.Kind == isa.OperandExpr:
			best.improve(m.match(e, sh.args[0], t))
		case len(e.Args) == 0 || e.From == sh.from:
			best.improve(m.operands(e, sh.args, t))
		}
	}
}

// A matcher fits meanings to the values under one root. Its methods return the
// tile that they are given with more filled in, or one that costs unmatched.
type matcher struct {
	*selector
	root *pdg.Value
}

var failure = tile{cost: unmatched}

// operands matches the arguments of e, in either order if that is allowed.
func (m matcher) operands(e *isa.Expr, args []*pdg.Value, t tile) tile {
	best := t
	for i := 0; i < len(args) && best.form != nil; i++ {
		if i == 0 && e.Op.IsMemory() {
			best = m.address(e.Args[0], args[0], best)
		} else {
			best = m.match(e.Args[i], args[i], best)
		}
	}
	if e.Op.Commutes(e.From) || e.Op == isa.FMA {
		for i := 0; i < len(args) && t.form != nil; i++ {
			t = m.match(e.Args[i], args[[...]int{1, 0, 2}[i]], t)
		}
		best.improve(t)
	}
	return best
}

// address matches the address of a reference. The displacement of a scalar one
// can be an offset in the frame, or the low part of a symbol's address.
func (m matcher) address(e *isa.Expr, v *pdg.Value, t tile) tile {
	k, constant := m.constant(v)
	if o := displacement(e, t.form); constant && o != nil && !t.form.UsesLength {
		switch {
		case k.Slot != nil && k.Slot.Align <= int64(m.t.Convention.StackAlign):
			t.imm, t.cost = k, t.cost-gainRemoved
			return t
		case k.Symbol != nil && m.t.IsDirect(o):
			t.imm, t.cost = k, t.cost-gainRemoved
			return t
		case k.Symbol != nil && (k.Value == 0 || !o.Fits(k.Value)) && m.takesLowPart(o):
			k.Part = isa.Low
			t.imm = k
			return t
		}
	}
	return m.match(e, v, t)
}

func (s *selector) takesLowPart(o *isa.Operand) bool {
	return o.Signed && o.Shift == 0 && o.Bits() >= s.t.Convention.LowBits
}

// displacement returns the immediate of e, if e adds one to a register.
func displacement(e *isa.Expr, form *target.Form) *isa.Operand {
	isOperand := func(e *isa.Expr) bool { return e.Kind == isa.OperandExpr }
	if e.Op != isa.Add || !isOperand(e.Args[0]) || !isOperand(e.Args[1]) || e.Args[1].Operand != form.Immediate {
		return nil
	}
	return &form.Operands[form.Immediate]
}

func (m matcher) match(e *isa.Expr, v *pdg.Value, t tile) tile {
	for !e.Vector && cfg.IsWidening(v) {
		v = v.Args[0]
	}
	switch {
	case e.Kind == isa.ConstExpr && v.IsInt(e.Value):
		return t
	case e.Kind == isa.ConstExpr:
		return failure
	case e.Kind == isa.OperandExpr:
		return m.leaf(e.Operand, v, t)
	case e.Op == isa.LoadStrided:
		return m.memoryOperand(e, v, t)
	case e.Op == isa.Splat && v.Op == pdg.Splat:
		t.cost -= gainRemoved
		return m.match(e.Args[0], v.Args[0], t)
	case e.Op == isa.Splat && !v.Type.IsVector():
		return m.match(e.Args[0], v, t)
	}
	best := m.inner(e, v, t)
	if displacement(e, t.form) != nil {
		best.improve(m.match(e.Args[0], v, t))
	}
	return best
}

func (m matcher) leaf(operand int, v *pdg.Value, t tile) tile {
	o := &t.form.Operands[operand]
	k, constant := v.Int()
	switch {
	case o.Class == nil && constant && o.Fits(k):
		t.imm.Value = k
		return t
	case o.Class == nil, t.leaves[operand] != nil && t.leaves[operand] != v:
		return failure
	case o.Class.HasLanes() && !v.Type.IsVector() && v.In != m.root.In:
		t.cost += costHoistedSplat
	case o.Class.HasLanes() && !v.Type.IsVector():
		t.cost += costSplat
	case v.Op == pdg.Const && (v.Bits != 0 || !o.Class.Hardwired):
		t.cost += costConstant
	}
	t.leaves[operand] = v
	return t
}

// inner matches an operation within a meaning, which takes v into the tile.
func (m matcher) inner(e *isa.Expr, v *pdg.Value, t tile) tile {
	op, args := v.Op.Primitive(), v.Operands()
	if op == isa.Shl && e.Op == isa.Mul && args[1].Op == pdg.Const {
		count := args[1].Bits % uint64(v.Type.Elem().Bits())
		op, args = isa.Mul, []*pdg.Value{args[0], m.f.Const(args[1].Type, 1<<count)}
	}
	if op != e.Op || !v.Op.IsPure() || op.IsDivision() || op == isa.Compress ||
		v.Type.Elem() != e.Type || v.Type.IsVector() != e.Vector || args[0].Type.Elem() != e.From {
		return failure
	}
	// Work stays outside the loop, but for a displacement, which is free. A value
	// that is carried on is needed anyway, and its operand should die with it.
	n := m.node(v)
	switch isDisplacement := op == isa.Add && args[1].Op == pdg.Const; {
	case n.moved || v.In != m.root.In && !isDisplacement:
		return failure
	case n.uses == 1:
		t.cost -= gainRemoved
	case v.Type.IsFloat():
		return failure
	default:
		t.cost -= gainShared
	}
	return m.operands(e, args, t)
}
