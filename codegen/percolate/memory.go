package percolate

// Two references are distinct if their addresses differ by a known constant, if
// the PDG says so, or if the user does. What the PDG knows may hold only within
// one iteration or one run of a loop, so each operation says which it belongs to.

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
)

// An instance places an operation among the iterations of its loop. If two
// operations have the same scope and no header lies between them, their trips
// differ as their iterations do. Nothing is known in scope 0.
type instance struct{ scope, trip int }

// A numbering gives new instances to the operations of a loop whose iterations are
// regrouped. They are then comparable only among themselves.
type numbering struct {
	*Graph
	loop   int32
	scopes map[int]int
}

// of returns the instance of op so many iterations later.
func (n *numbering) of(op *Op, ahead int) instance {
	switch {
	case op.when.scope == 0 || op.Loop != n.loop || n.loop == 0:
		return instance{}
	case n.scopes == nil:
		n.scopes = map[int]int{}
	}
	if n.scopes[op.when.scope] == 0 {
		n.lastScope++
		n.scopes[op.when.scope] = n.lastScope
	}
	return instance{n.scopes[op.when.scope], op.when.trip + ahead}
}

// loosened returns op for a move past a header.
func (g *Graph) loosened(op *Op) *Op {
	if op.when.scope == 0 {
		return op
	}
	return g.revise(op, func(op *Op) { op.when = instance{} })
}

// A linear is a sum of multiples of unknowns, modulo 2³². That hides the width of
// each step, and addresses that differ there differ in full.
type linear struct {
	terms    [3]term // by descending unknown; unused ones are zero
	constant uint32
}

type term struct {
	unknown int32
	factor  uint32
}

func unknown(id int32) linear { return linear{terms: [3]term{{id + 1, 1}}} }

// plus returns l + factor × m, if that has few enough terms.
func (l linear) plus(m linear, factor uint32) (linear, bool) {
	terms := slices.Grow(l.terms[:], len(m.terms))
	for _, t := range m.terms {
		if i := slices.IndexFunc(terms, func(u term) bool { return u.unknown == t.unknown }); i >= 0 {
			terms[i].factor += t.factor * factor
		} else {
			terms = append(terms, term{t.unknown, t.factor * factor})
		}
	}
	terms = slices.DeleteFunc(terms, func(t term) bool { return t.factor == 0 })
	slices.SortFunc(terms, func(t, u term) int { return cmp.Compare(u.unknown, t.unknown) })
	sum := linear{constant: l.constant + m.constant*factor}
	return sum, copy(sum.terms[:], terms) == len(terms)
}

func (l linear) isConstant() bool { return l.terms[0].factor == 0 }

// linearize evaluates a part of the meaning of op, given its register operands.
func linearize(op *Op, e *isa.Expr, immediate int64, operand func(i int) linear) (linear, bool) {
	switch {
	case e.Kind == isa.ConstExpr:
		return linear{constant: uint32(e.Value)}, true
	case e.Kind == isa.OperandExpr && e.Operand == op.Row.Immediate:
		return linear{constant: uint32(immediate)}, op.Ref.IsZero()
	case e.Kind == isa.OperandExpr && op.uses[e.Operand] == noReg:
		return linear{}, true
	case e.Kind == isa.OperandExpr:
		return operand(e.Operand), true
	case e.Type != isa.I32 && e.Type != isa.I64 || len(e.Args) == 0:
		return linear{}, false
	case e.Op == isa.Convert || e.Op == isa.ConvertU:
		a, ok := linearize(op, e.Args[0], immediate, operand)
		return a, ok && e.From.IsInt()
	case e.Op != isa.Add && e.Op != isa.Sub && e.Op != isa.Mul && e.Op != isa.Shl:
		return linear{}, false
	}
	a, okA := linearize(op, e.Args[0], immediate, operand)
	b, okB := linearize(op, e.Args[1], immediate, operand)
	switch {
	case !okA || !okB:
	case e.Op == isa.Add:
		return a.plus(b, 1)
	case e.Op == isa.Sub:
		return a.plus(b, ^uint32(0))
	case e.Op == isa.Mul && b.isConstant():
		return linear{}.plus(a, b.constant)
	case e.Op == isa.Shl && b.isConstant() && b.constant < 32 && e.Args[1].Operand == op.Row.Immediate:
		return linear{}.plus(a, 1<<b.constant)
	}
	return linear{}, false
}

// A reference is an operation with what is known of where and when it refers.
type reference struct {
	op      *Op
	when    instance
	address linear
	located bool
}

func (r *reference) isComparable(other *reference) bool {
	return r.when.scope != 0 && r.when.scope == other.when.scope
}

// referenceOf describes op in terms of the registers as it reads them.
func referenceOf(op *Op) *reference {
	r := &reference{op: op, when: op.when}
	if op.IsReference() {
		r.address, r.located = linearize(op, op.Row.Meaning.Args[0], op.immediate(), func(i int) linear { return unknown(int32(op.uses[i])) })
	}
	return r
}

// Bytes returns the size of what a load or a store refers to.
func (op *Op) Bytes() int { return op.Row.Meaning.Type.Size() }

// unordered is the delay between operations that memory does not order.
const unordered = -1

// isOrderedByMemory reports whether op can take part in a memory dependence.
func (g *Graph) isOrderedByMemory(op *Op) bool { return op.IsReference() || op.def == g.t.SP }

// memoryDelay returns how many words second must come after first, or unordered.
// References stay on their side of a change to the stack pointer, since the same
// bytes of the stack then become another object.
func (g *Graph) memoryDelay(first, second *reference) int {
	x, y := first.op, second.op
	switch {
	case !g.isOrderedByMemory(x) || !g.isOrderedByMemory(y):
		return unordered
	case x.ordered && y.IsReference() || y.ordered && x.IsReference():
		return 1
	case x.IsReference() && y.IsReference() && (x.kind == stores || y.kind == stores) && g.mayOverlap(first, second):
		if x.kind == stores {
			return 1
		}
		return 0
	case !g.sharesStack: // all that refers to the frame reads the stack pointer itself
	case y.def == g.t.SP && x.IsReference() && !x.reads(g.t.SP):
		return 1
	case x.def == g.t.SP || y.def == g.t.SP:
		return 0
	}
	return unordered
}

func (g *Graph) memoryRefusal(op, other *Op) error {
	r := &Refusal{Cause: MemoryDependence, Op: op, Other: other, reason: "may refer to the same bytes"}
	if op.ordered || other.ordered {
		r.reason = "stay in order, since one is volatile"
	} else if op.def == g.t.SP || other.def == g.t.SP {
		r.reason = "stay in order, since one moves the stack pointer"
	}
	return r
}

type aliasQuery struct{ first, second, across int32 }

func (g *Graph) mayOverlap(first, second *reference) bool {
	x, y := first.op, second.op
	if g.isDeclaredDistinct(first, second) {
		return false
	}
	if first.located && second.located && first.address.terms == second.address.terms {
		distance := int(int32(second.address.constant - first.address.constant))
		return -y.Bytes() < distance && distance < x.Bytes()
	}
	if x.root == 0 || y.root == 0 {
		return true
	}
	query := aliasQuery{first: x.Origin, second: y.Origin}
	switch comparable := first.isComparable(second); {
	case comparable && first.when.trip == second.when.trip:
	case comparable && x.Loop == y.Loop && x.Loop != 0:
		query.across = x.Loop
	default:
		query.across = g.outermost(cmp.Or(x.Loop, y.Loop))
	}
	overlap, known := g.aliases[query]
	if !known {
		if overlap = g.f.MayAlias(&x.Instruction, &y.Instruction, query.across); x.Origin != 0 && y.Origin != 0 {
			g.aliases[query] = overlap
		}
	}
	return overlap
}

func (g *Graph) outermost(loop int32) int32 {
	for loop != 0 && g.loops[loop-1].Parent != 0 {
		loop = g.loops[loop-1].Parent
	}
	return loop
}
