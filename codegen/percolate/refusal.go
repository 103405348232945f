package percolate

import (
	"fmt"

	"github.com/weft/weft/internal/numeral"
	"github.com/weft/weft/isa"
)

// A Refusal says why a transformation was not made. The graph is as it was.
type Refusal struct {
	Cause Cause
	Op    *Op // the operation that is hindered, if one is
	Other *Op // the one that hinders it, if one does
	Node  *Node

	register isa.Reg
	pool     *isa.Pool
	cycles   int
	reason   string
}

// A Cause classifies refusals.
type Cause uint8

// The causes.
const (
	Structure        Cause = iota // the graph has not the shape that the transformation needs
	TrueDependence                // Op reads what Other writes
	AntiDependence                // Op would overwrite what Other, or another path, reads
	MemoryDependence              // Op and Other may refer to the same memory
	Unsafe                        // Op could fault or be seen on a path that does not ask for it
	Resource                      // Node has no unit left for Op
	Latency                       // Other would still be under way in Node
	Microstore                    // the code would grow too large
)

func (r *Refusal) Error() string {
	switch r.Cause {
	case TrueDependence:
		return fmt.Sprintf("true dependence: %s reads %v, which %s writes", r.Op.Describe(), r.register, r.Other.Describe())
	case AntiDependence:
		if r.Other == nil {
			return fmt.Sprintf("anti-dependence: %s writes %v, which is live on another path from %v", r.Op.Describe(), r.register, r.Node)
		}
		return fmt.Sprintf("anti-dependence: %s writes %v, which %s needs", r.Op.Describe(), r.register, r.Other.Describe())
	case MemoryDependence:
		return fmt.Sprintf("memory dependence: %s and %s %s", r.Op.Describe(), r.Other.Describe(), r.reason)
	case Unsafe:
		return fmt.Sprintf("unsafe speculation: %s %s on the other paths from %v", r.Op.Describe(), r.reason, r.Node)
	case Resource:
		text := fmt.Sprintf("resource: %v has no %s unit left for %s; the machine has %d", r.Node, r.pool.Name, r.Op.Describe(), r.pool.Count)
		if r.Other != nil {
			text += ", and one is held by " + r.Other.Describe()
		}
		return text
	case Latency:
		return fmt.Sprintf("latency: %s in %v would come %s too soon after %s, which takes %s",
			r.Op.Describe(), r.Node, numeral.Counted(r.cycles, "cycle"), r.Other.Describe(), numeral.Counted(r.Other.Span(), "cycle"))
	case Microstore:
		return "microstore: " + r.reason
	}
	return r.reason
}

func refuse(format string, args ...any) error {
	return &Refusal{Cause: Structure, reason: fmt.Sprintf(format, args...)}
}

func (g *Graph) dependence(cause Cause, op, other *Op, r reg, n *Node) error {
	return &Refusal{Cause: cause, Op: op, Other: other, Node: n, register: g.t.Physical(r)}
}

// requireRoom refuses growth past the microstore.
func (g *Graph) requireRoom(growth Size) error {
	if growth.within(g.room()) {
		return nil
	}
	size, limit, unit := g.size.Operations+growth.Operations, g.limit.Operations, "operations"
	if growth.Words > max(g.room().Words, 0) {
		size, limit, unit = g.size.Words+growth.Words, g.limit.Words, "words"
	}
	return &Refusal{Cause: Microstore, reason: fmt.Sprintf("the function would grow to %d %s, and the machine holds %d", size, unit, limit)}
}

// requireOpen refuses to change the words of a software pipeline.
func requireOpen(nodes ...*Node) error {
	for _, n := range nodes {
		if n.Fixed {
			return refuse("%v belongs to a software pipeline", n)
		}
	}
	return nil
}
