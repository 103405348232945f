package cfg

// dominance places a block in a tree that holds the blocks of its own loop, not
// those of inner ones, each under the nearest of them that dominates it.
type dominance struct {
	parent *Block // nil at the root, which is the header or the entry
	skip   *Block // a far ancestor, spaced so that any ancestor is O(log depth) steps away
	depth  int
}

// FarthestDominatorAfter returns the first block after limit that dominates b and
// is in the same loop. That may be b itself.
func (b *Block) FarthestDominatorAfter(limit *Block) *Block {
	for b.parent != nil && b.parent.ID > limit.ID {
		if b.skip.ID > limit.ID {
			b = b.skip
		} else {
			b = b.parent
		}
	}
	return b
}

// Precedes reports whether b is c, or runs before c whenever that does, in the same
// iteration of the loop that both are directly in.
func (b *Block) Precedes(c *Block) bool {
	return b == c || b.ID < c.ID && c.FarthestDominatorAfter(b).parent == b
}

func (g *Graph) findDominators() {
	for _, b := range g.Blocks {
		if b.skip = b; b.ID == 0 || b.IsHeader() {
			continue
		}
		var parent *Block
		for _, pred := range b.Preds {
			for pred.Loop != b.Loop {
				pred = pred.Loop.Preheader
			}
			parent = commonDominator(pred, parent)
		}
		b.dominance = dominance{parent: parent, skip: parent, depth: parent.depth + 1}
		if far := parent.skip; parent.depth-far.depth == far.depth-far.skip.depth {
			b.skip = far.skip
		}
	}
}

// commonDominator returns x if y is nil.
func commonDominator(x, y *Block) *Block {
	for y != nil && x != y {
		if x.ID < y.ID {
			x, y = y, x
		}
		x = x.FarthestDominatorAfter(y).parent
	}
	return x
}
