package frontend

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/pdg"
)

// Flang saves and restores the stack around each call that passes a complex number,
// although it allocates nothing between. Such pairs would keep loops from vectorizing.

// findIdleSaves returns the saves that are restored in their own block before any allocation.
func (f *function) findIdleSaves() map[value.Value]bool {
	idle := map[value.Value]bool{}
	for _, block := range f.source.Blocks {
		open := map[value.Value]bool{}
		for _, inst := range block.Insts {
			switch inst := inst.(type) {
			case *ir.InstAlloca:
				clear(open)
			case *ir.InstCall:
				if callee := calleeOf(inst); callee != nil && callee.GlobalName == "llvm.stacksave.p0" {
					open[inst] = true
				} else if callee != nil && callee.GlobalName == "llvm.stackrestore.p0" && len(inst.Args) == 1 {
					idle[bare(inst.Args[0])] = open[bare(inst.Args[0])]
				}
			}
		}
	}
	return idle
}

// saveStack leaves the restoring of an idle save to do nothing. Flang restores each save once.
func (f *function) saveStack(c *ir.InstCall) parts {
	if f.idleSaves == nil && f.unit.fortran {
		f.idleSaves = f.findIdleSaves()
	}
	if f.idleSaves[c] {
		return parts{f.b.Int(0)}
	}
	return emitting(pdg.StackSave, pdg.I64, 0)(f, c)
}

func (f *function) restoreStack(c *ir.InstCall) parts {
	if f.idleSaves[bare(c.Args[0])] {
		return nil
	}
	return emitting(pdg.StackRestore, pdg.Void, 1)(f, c)
}
