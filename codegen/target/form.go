package target

import (
	"slices"

	"github.com/weft/weft/isa"
)

// A Form is a set of rows that differ only in the classes of their scalar
// registers. Selection first covers the code with forms, then gives each value a
// class, and last picks the row of each form that needs the fewest moves.
type Form struct {
	*isa.Row // the first of Rows
	Rows     []*isa.Row
	// For each scalar operand, Fixed is its class if all rows agree on that, and
	// Like is an earlier operand whose class it has in every row, or isa.None.
	Fixed [isa.MaxOperands]*isa.RegClass
	Like  [isa.MaxOperands]int
}

type formKey struct {
	op     isa.Op
	t      isa.Type
	vector bool
}

// Forms returns the forms whose outermost primitive is op. The type is that of
// the result, of the operands of a comparison, or of the data of a reference.
// Invalid asks for the masked copies.
func (t *Target) Forms(op isa.Op, elem isa.Type, vector bool) []*Form {
	if forms := t.forms[formKey{op, elem, vector}]; forms != nil || op == isa.Invalid {
		return forms
	}
	return t.forms[formKey{op, isa.Void, vector}]
}

// Computes reports whether a row applies op to registers alone. The arguments
// are those of [Target.Forms], and the type of the first operand.
func (t *Target) Computes(op isa.Op, elem, from isa.Type, vector bool) bool {
	return slices.ContainsFunc(t.Forms(op, elem, vector), func(f *Form) bool {
		return f.Meaning.From == from && !slices.ContainsFunc(f.Meaning.Args, func(arg *isa.Expr) bool {
			return arg.Kind != isa.OperandExpr || f.Operands[arg.Operand].Class == nil
		})
	})
}

func (t *Target) groupForms() {
	t.forms = map[formKey][]*Form{}
	t.pairBranches()
	for _, r := range t.Rows {
		e := r.Meaning
		key := formKey{e.Op, e.Type, e.Vector}
		if e.Op.IsComparison() {
			key.t = e.From
		}
		if !t.selectable(r) {
			continue
		}
		if i := slices.IndexFunc(t.forms[key], func(f *Form) bool { return sameForm(f.Row, r) }); i >= 0 {
			t.forms[key][i].add(r)
		} else {
			t.forms[key] = append(t.forms[key], newForm(r))
		}
	}
}

func (t *Target) selectable(r *isa.Row) bool {
	immediates := 0
	for _, o := range r.Operands {
		if o.Class == nil {
			immediates++
		} else if o.Class.Kind == isa.LengthReg {
			return false
		}
	}
	if r.Meaning.Op == isa.Branch {
		return immediates == 1 && t.opposite[r] != nil
	}
	return immediates <= 1 && (r.Meaning.Kind == isa.ApplyExpr || r.Mask != isa.None)
}

func isScalar(o *isa.Operand) bool { return o.Class != nil && o.Class.Kind == isa.ScalarReg }

func newForm(r *isa.Row) *Form {
	f := &Form{Row: r}
	f.add(r)
	return f
}

func (f *Form) add(r *isa.Row) {
	f.Rows = append(f.Rows, r)
	for i := range f.Operands {
		f.Fixed[i], f.Like[i] = nil, isa.None
		if !isScalar(&f.Operands[i]) {
			continue
		}
		if !slices.ContainsFunc(f.Rows, func(r *isa.Row) bool { return r.Operands[i].Class != f.Operands[i].Class }) {
			f.Fixed[i] = f.Operands[i].Class
			continue
		}
		for j := i - 1; j >= 0; j-- {
			if !slices.ContainsFunc(f.Rows, func(r *isa.Row) bool { return r.Operands[i].Class != r.Operands[j].Class }) {
				f.Like[i] = j
			}
		}
	}
}

func sameForm(r, s *isa.Row) bool {
	return r.Speculative == s.Speculative && r.NonAllocating == s.NonAllocating && r.Dest == s.Dest && r.Mask == s.Mask &&
		r.Meaning.Equal(s.Meaning) && slices.EqualFunc(r.Operands, s.Operands, func(o, p isa.Operand) bool {
		return isScalar(&o) && isScalar(&p) || sameOperand(o, p)
	})
}

func sameOperand(o, p isa.Operand) bool {
	return o.Class == p.Class && o.Bits() == p.Bits() && o.Signed == p.Signed && o.Shift == p.Shift
}

// negations gives, for a comparison of integers, the one that holds when it does
// not. All but the equalities also swap their operands.
var negations = map[isa.Op]isa.Op{
	isa.Eq: isa.Ne, isa.Ne: isa.Eq, isa.Lt: isa.Le, isa.Le: isa.Lt, isa.LtU: isa.LeU, isa.LeU: isa.LtU,
}

func (t *Target) pairBranches() {
	t.opposite = map[*isa.Row]*isa.Row{}
	branches := slices.DeleteFunc(slices.Clone(t.Rows), func(r *isa.Row) bool { return r.Meaning.Op != isa.Branch })
	for _, r := range branches {
		test := r.Meaning.Args[0]
		if !test.Op.IsComparison() || test.From != isa.I64 {
			continue
		}
		negated := *test
		if negated.Op = negations[test.Op]; test.Op != isa.Eq && test.Op != isa.Ne {
			negated.Args = []*isa.Expr{test.Args[1], test.Args[0]}
		}
		for _, s := range branches {
			if s.Meaning.Args[0].Equal(&negated) && slices.EqualFunc(r.Operands, s.Operands, sameOperand) {
				t.opposite[r] = s
			}
		}
	}
}
