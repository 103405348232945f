package loop

import (
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// addressModes are the addresses that a machine's scalar loads can form. Stores are
// taken to match them.
type addressModes struct {
	offset  [isa.NumTypes]*isa.Operand // a register plus this immediate
	indexed map[indexMode]bool         // a register plus a multiple of another
	// registers is how many a loop may take for addresses.
	registers int
}

type indexMode struct {
	elem  isa.Type
	scale int64
}

func modesOf(m *isa.Machine) *addressModes {
	modes := &addressModes{indexed: map[indexMode]bool{}}
	for _, row := range m.Rows {
		e := row.Meaning
		if e.Kind != isa.ApplyExpr || e.Op != isa.Load || e.Args[0].Op != isa.Add || e.Args[0].Args[0].Kind != isa.OperandExpr {
			continue
		}
		base, index := e.Args[0].Args[0], e.Args[0].Args[1]
		if class := row.Operands[base.Operand].Class; class != nil {
			modes.registers = len(class.Allocatable) / 3
		}
		switch {
		case index.Kind == isa.OperandExpr && row.Operands[index.Operand].Class == nil:
			modes.offset[e.Type] = &row.Operands[index.Operand]
		case index.Kind == isa.OperandExpr:
			modes.indexed[indexMode{e.Type, 1}] = true
		case index.Op == isa.Mul && index.Args[1].Kind == isa.ConstExpr:
			modes.indexed[indexMode{e.Type, index.Args[1].Value}] = true
		}
	}
	return modes
}

// reaches reports whether ref can add offset to a pointer at no cost.
func (m *addressModes) reaches(ref *pdg.Value, offset int64) bool {
	operand := m.offset[ref.Access.Elem]
	return offset == 0 || operand != nil && operand.Fits(offset)
}

// scales reports whether ref can add scale times an index to a base at no cost.
func (m *addressModes) scales(ref *pdg.Value, scale int64) bool {
	return (ref.Op == pdg.Load || ref.Op == pdg.Store) && !ref.Has(pdg.Laned) && m.indexed[indexMode{ref.Access.Elem, scale}]
}
