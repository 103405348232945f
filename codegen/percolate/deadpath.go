package percolate

// Dead-path elimination removes the tests whose outcome is known on every path to
// them, from an earlier test of the same registers or from a constant.

import (
	"slices"

	"github.com/weft/weft/isa"
)

// maxFacts bounds what is remembered along a path; the oldest facts go first.
const maxFacts = 12

// A relation is a set of the ways in which two numbers can compare.
type relation uint8

const (
	less relation = 1 << iota
	equal
	greater
	anyRelation = less | equal | greater
)

func (r relation) reversed() relation { return r&equal | r&less<<2 | r&greater>>2 }

// A fact relates two registers. noReg stands for zero.
type fact struct {
	a, b     reg // a > b
	unsigned bool
	relation relation
}

var relations = map[isa.Op]relation{
	isa.Eq: equal, isa.Ne: less | greater, isa.Lt: less, isa.Le: less | equal, isa.LtU: less, isa.LeU: less | equal,
}

// factOf returns what holds if a test does.
func factOf(test *Op) (f fact, ok bool) {
	e := test.Row.Meaning.Args[0]
	if !e.Op.IsComparison() || e.From != isa.I64 {
		return f, false
	}
	var regs [2]reg
	for i, arg := range e.Args {
		switch {
		case arg.Kind == isa.OperandExpr && test.Row.Operands[arg.Operand].Class != nil:
			regs[i] = test.uses[arg.Operand]
		case arg.Kind != isa.ConstExpr || arg.Value != 0:
			return f, false
		}
	}
	f = fact{regs[0], regs[1], e.Op == isa.LtU || e.Op == isa.LeU, relations[e.Op]}
	if f.a < f.b {
		f.a, f.b, f.relation = f.b, f.a, f.relation.reversed()
	}
	return f, true
}

func (f fact) negated() fact {
	f.relation ^= anyRelation
	return f
}

// possible returns the relations between the registers of f that the facts allow.
func (f fact) possible(facts []fact) relation {
	r := anyRelation
	for _, known := range facts {
		switch {
		case known.a != f.a || known.b != f.b:
		case known.unsigned == f.unsigned || known.relation == equal:
			r &= known.relation
		case known.relation&equal == 0:
			r &^= equal
		}
	}
	return r
}

func learn(facts []fact, f fact) []fact {
	return append(slices.Clip(facts[max(len(facts)-maxFacts+1, 0):]), f)
}

// after returns what is left of the facts once the operations of n have run.
func (n *Node) after(facts []fact) []fact {
	if n.Transfer != nil {
		return nil
	}
	for _, op := range n.Ops {
		if isStale := func(f fact) bool { return op.def != noReg && (f.a == op.def || f.b == op.def) }; slices.ContainsFunc(facts, isStale) {
			facts = slices.DeleteFunc(slices.Clone(facts), isStale)
		}
		if e := op.Row.Meaning; e.Kind == isa.OperandExpr && op.uses[e.Operand] == noReg && op.Ref.IsZero() && op.def != noReg {
			sign := equal
			if k := op.immediate(); k < 0 {
				sign = less
			} else if k > 0 {
				sign = greater
			}
			facts = learn(facts, fact{a: op.def, relation: sign})
		}
	}
	return facts
}

// EliminateDeadPaths removes the tests that can go only one way, with the nodes
// that only the other way led to. It returns the number of tests.
func (g *Graph) EliminateDeadPaths() (count int) {
	known := map[*Edge][]fact{}
	for _, n := range g.Nodes() {
		if n.isRemoved() {
			continue
		}
		facts := known[n.In[0]]
		for _, e := range n.In[1:] {
			facts = slices.DeleteFunc(slices.Clone(facts), func(f fact) bool { return f.possible(known[e])&^f.relation != 0 })
		}
		var reaching [][]fact
		if w := decide(n.ways(), facts, n.Fixed, &reaching); len(w.edges) < len(n.Out) {
			count += len(n.Out) - len(w.edges)
			g.rewire(n, w)
		}
		for i, e := range n.Out {
			if n.Transfer == nil {
				known[e] = n.after(reaching[i])
			}
		}
	}
	return count
}

// decide returns w without the tests that the facts settle, unless all are to be
// kept, and lists the facts that reach each leaf.
func decide(w ways, facts []fact, keep bool, reaching *[][]fact) ways {
	if w.tests == nil {
		*reaching = append(*reaching, facts)
		return w
	}
	no, yes := w.sides()
	ifNo, ifYes := facts, facts
	if f, ok := factOf(w.tests.Test); ok && !keep {
		switch possible := f.possible(facts); {
		case possible&f.relation == 0:
			return decide(no.scaled(w.odds()), facts, keep, reaching)
		case possible&^f.relation == 0:
			return decide(yes.scaled(w.odds()), facts, keep, reaching)
		}
		ifNo, ifYes = learn(facts, f.negated()), learn(facts, f)
	}
	no = decide(no, ifNo, keep, reaching)
	return fork(w.tests.Test, no, decide(yes, ifYes, keep, reaching))
}
