package nest

import (
	"math"
	"slices"
)

// This file keeps error exits from shaping the graph.
//
// A dead end is a small acyclic piece of code that never finishes, such as a
// failed assertion. Left alone, it would make all that follows its branch
// conditional and give each loop around it another exit. An edge from its end
// to the branch's other side is never taken, changes no dominator, and cures both.
//
//	if (a || b)              if (a) abort();
//	    abort();             if (b) abort();
//	rest, if !a & !b         rest, always

// maxDeadEnd limits the blocks of a dead end.
const maxDeadEnd = 8

func bypassDeadEnds(nodes []*Node, blocks []Block) {
	for _, n := range nodes {
		for _, succ := range n.Succs {
			succ.preds = append(succ.preds, n)
		}
	}
	rankFates(nodes, blocks)
	for _, n := range nodes {
		if len(n.Succs) < 2 {
			continue
		}
		var ends []*Node
		for arm, succ := range n.Succs {
			if succ.fate >= n.fate {
				continue
			}
			if len(succ.preds) > 1 && len(blocks[succ.Block].Succs) == 0 && blocks[succ.Block].Small {
				succ = &Node{Block: succ.Block, fate: succ.fate, preds: []*Node{n}}
				n.Succs[arm] = succ
			}
			ends = append(ends, deadEnds(succ)...)
		}
		if len(ends) == 0 {
			continue
		}
		arm := slices.IndexFunc(n.Succs, func(succ *Node) bool { return succ.fate == n.fate })
		relay := &Node{Kind: Relay, Block: n.Block, Succs: []*Node{n.Succs[arm]}}
		n.Succs[arm] = relay
		for _, end := range ends {
			end.Succs = []*Node{relay}
		}
	}
}

// rankFates gives each node the best end that it can reach: a return, or else
// the last block that never finishes. Only a way to a worse end is an error
// exit, so the loops of a main that ends in exit(0) keep their exits.
func rankFates(nodes []*Node, blocks []Block) {
	var ends []*Node
	for _, n := range nodes {
		if len(n.Succs) == 0 {
			if n.fate = n.Block + 1; blocks[n.Block].Returns {
				n.fate = math.MaxInt
			}
			ends = append(ends, n)
		}
	}
	slices.SortStableFunc(ends, func(a, b *Node) int { return a.fate - b.fate })
	for work := ends; len(work) > 0; {
		n := work[len(work)-1]
		work = work[:len(work)-1]
		for _, pred := range n.preds {
			if pred.fate == 0 {
				pred.fate = n.fate
				work = append(work, pred)
			}
		}
	}
}

// deadEnds returns the last nodes of the dead end that only first leads into,
// or nil if there is no such thing. No return can be reached from first.
func deadEnds(first *Node) []*Node {
	if len(first.preds) > 1 {
		return nil
	}
	var ends []*Node
	arrived := map[*Node]int{}
	region := []*Node{first}
	for i := 0; i < len(region); i++ {
		n := region[i]
		if i == maxDeadEnd {
			return nil
		}
		if len(n.Succs) == 0 {
			ends = append(ends, n)
		}
		for _, succ := range n.Succs {
			if arrived[succ]++; arrived[succ] == len(succ.preds) {
				region = append(region, succ)
			}
		}
	}
	if len(arrived) != len(region)-1 {
		return nil
	}
	return ends
}
