package isel

import (
	"cmp"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// An emitter appends the code for one item to a block.
type emitter struct {
	*selector
	block *cfg.Block
	item  *pdg.Value
}

func (s *selector) emitBlock(b *cfg.Block) {
	if b.ID == 0 {
		emitter{s, b, nil}.parameters()
	}
	for _, step := range s.rebase(s.order(b)) {
		v, e := step.Item, emitter{s, b, step.Item}
		switch t := s.node(v).tile; {
		case step.From != nil:
			e.move(s.regOf(v), step.From)
		case t == nil:
			e.conventionalItem(v)
		case t.form.Dest == isa.None:
			e.tile(t, mir.NoReg)
		default:
			e.tile(t, s.regOf(v))
		}
	}
	if t := s.branches[b.ID]; t != nil {
		emitter{s, b, b.Cond}.tile(t, mir.NoReg)
	}
}

func (e emitter) add(in *mir.Instr) {
	in.Source = e.item
	e.Code[e.block.ID] = append(e.Code[e.block.ID], in)
}

// regOf returns the virtual register of a holder.
func (s *selector) regOf(v *pdg.Value) mir.Reg {
	n := s.node(v)
	if n.reg == mir.NoReg {
		n.reg = s.NewReg(cmp.Or(s.onlyClass(v.Type), n.class))
		if v.Type == pdg.Bool && n.reads > n.tests {
			s.HoldsTruth(n.reg)
		}
	}
	return n.reg
}

func (e emitter) tile(t *tile, result mir.Reg) {
	row := e.chooseRow(t, result)
	in := &mir.Instr{Row: row, Def: result, Immediate: t.imm}
	for i := range row.Operands {
		switch o := &row.Operands[i]; {
		case o.Class == nil || i == row.Dest:
		case t.leaves[i] != nil:
			in.Uses[i] = e.operand(t.leaves[i], o.Class)
		case t.imm.Slot != nil:
			in.Uses[i] = e.t.SP
		case t.imm.Part == isa.Whole:
			in.Uses[i] = e.t.Reg(o.Class, 0)
		default:
			high := t.imm
			high.Part = isa.High
			in.Uses[i] = e.constantIn(high, o.Class)
		}
	}
	if t.length != nil {
		if n, constant := t.length.Int(); constant {
			in.Lanes = int32(n)
		} else {
			in.Uses[mir.Length] = e.operand(t.length, e.t.Address)
		}
	}
	if result != mir.NoReg && e.Class(result) != row.Operands[row.Dest].Class {
		in.Def = e.NewReg(row.Operands[row.Dest].Class)
	}
	if result != mir.NoReg && t.leaves[row.Dest] != nil {
		e.tie(in, t.leaves[row.Dest])
	}
	e.item = t.source
	if e.add(in); in.Def != result {
		e.add(mir.NewMove(mir.Copy, result, in.Def, nil))
	}
}

// tie starts the destination of an instruction as a copy of old. The instruction
// reads the copy in place of old, so that the two can share a register.
func (e emitter) tie(in *mir.Instr, old *pdg.Value) {
	from := e.move(in.Def, old)
	for i, r := range in.Uses {
		if r == from && r != mir.NoReg && e.Class(r) == e.Class(in.Def) {
			in.Uses[i] = in.Def
		}
	}
	in.Uses[in.Row.Dest] = in.Def
}

// chooseRow returns the row of a tile that needs the fewest moves across classes.
func (s *selector) chooseRow(t *tile, result mir.Reg) *isa.Row {
	best, fewest := t.form.Row, unmatched
	for _, row := range t.form.Rows {
		moves := 0
		for i, leaf := range t.leaves[:len(row.Operands)] {
			r := mir.NoReg
			if i == row.Dest {
				r = result
			} else if leaf != nil && s.inRegister(leaf) {
				r = s.regOf(cfg.Holder(leaf))
			}
			if r != mir.NoReg && s.Class(r) != row.Operands[i].Class {
				moves++
			}
		}
		if moves < fewest {
			best, fewest = row, moves
		}
	}
	return best
}

// inRegister reports whether v has a register of its own, as constants do not.
func (s *selector) inRegister(v *pdg.Value) bool {
	v = cfg.Holder(v)
	return v.ID < len(s.nodes) && s.node(v).needed
}

// move gives a register the value of v, and returns the register that it copies.
func (e emitter) move(to mir.Reg, v *pdg.Value) (from mir.Reg) {
	k, constant := e.constant(v)
	switch c := e.Class(to); {
	case cfg.Holder(v).Op == pdg.Undef:
		e.add(e.Undefine(to))
	case c.HasLanes() && !v.Type.IsVector():
		e.splat(to, v)
	case constant:
		e.add(&mir.Instr{Op: mir.Constant, Def: to, Immediate: k})
	default:
		from = e.regOf(cfg.Holder(v))
		e.add(mir.NewMove(mir.Copy, to, from, nil))
	}
	return from
}

// splat fills every lane of a register with the scalar v.
func (e emitter) splat(to mir.Reg, v *pdg.Value) {
	t := &tile{cost: unmatched}
	sh := shape{op: isa.Splat, elem: v.Type.Elem(), from: v.Type.Elem(), vector: true, args: []*pdg.Value{v}}
	root := &pdg.Value{Op: pdg.Splat, In: v.In, Pos: e.item.Pos}
	if e.tryShape(t, root, sh, 0); t.form == nil {
		e.missing(e.item, sh.String())
		return
	}
	t.setLanes(e.f.First(e.f.Int(pdg.I64, int64(e.t.Vector.Length))))
	e.tile(t, to)
}

// A derivation names a register that was made, in a block, to hold a constant or
// a value that lives in another class.
type derivation struct {
	block    *cfg.Block
	class    *isa.RegClass
	value    *pdg.Value
	constant mir.Immediate
}

// operand returns a register of class c that holds v.
func (e emitter) operand(v *pdg.Value, c *isa.RegClass) mir.Reg {
	holder := cfg.Holder(v)
	k, constant := e.constant(holder)
	switch {
	case c.Hardwired && (holder.Op == pdg.Undef || c.Kind == isa.MaskReg && holder.IsInt(1)):
		return e.t.Reg(c, 0)
	case constant && !c.HasLanes():
		return e.constantIn(k, c)
	case holder.Op == pdg.Undef:
		r := e.NewReg(c)
		e.move(r, holder)
		return r
	case !constant && e.Class(e.regOf(holder)) == c:
		return e.regOf(holder)
	}
	key := derivation{block: hoist(v, e.block), class: c, value: v}
	return e.derive(key, func(e emitter, r mir.Reg) { e.move(r, v) })
}

func (e emitter) constantIn(k mir.Immediate, c *isa.RegClass) mir.Reg {
	if k == (mir.Immediate{}) && c.Hardwired {
		return e.t.Reg(c, 0)
	}
	key := derivation{block: hoist(nil, e.block), class: c, constant: k}
	return e.derive(key, func(e emitter, r mir.Reg) { e.add(&mir.Instr{Op: mir.Constant, Def: r, Immediate: k}) })
}

// maxLookBack bounds the blocks that are searched for a derivation.
const maxLookBack = 6

// derive returns the register for key from its block, or from one that is the
// only way there, or else defines one.
func (e emitter) derive(key derivation, define func(e emitter, r mir.Reg)) mir.Reg {
	for earlier, n := key, 0; n < maxLookBack; earlier.block, n = earlier.block.Preds[0], n+1 {
		if r := e.derived[earlier]; r != mir.NoReg {
			return r
		}
		if len(earlier.block.Preds) != 1 {
			break
		}
	}
	r := e.NewReg(key.class)
	e.block, e.derived[key] = key.block, r
	define(e, r)
	return r
}

// hoistBias favours a preheader over a block in its loop that seems rarer: loops
// often run longer than guessed, and other blocks may share what is hoisted.
const hoistBias = 16

// hoist returns the preheader of the outermost loop around b that does not define
// v, which is nil for a constant; or b, if there is none or b is much rarer.
func hoist(v *pdg.Value, b *cfg.Block) *cfg.Block {
	for v != nil && cfg.IsWidening(v) {
		v = v.Args[0]
	}
	best := b
	for l := b.Loop; l != nil && (v == nil || !l.Source.Defines(v)); l = l.Parent {
		if l.Preheader.Freq <= hoistBias*best.Freq {
			best = l.Preheader
		}
	}
	return best
}
