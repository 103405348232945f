package frontend

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/pdg"
)

// This file lowers the constrained floating-point intrinsics, which clang writes
// under -frounding-math, -ftrapping-math and FENV_ACCESS. The machines round to
// nearest and raise no flags, so each is its ordinary operation.

const constrainedPrefix = "llvm.experimental.constrained."

func addConstrainedOperations(t ruleTable) {
	for name, op := range map[string]pdg.Op{"fadd": pdg.Add, "fsub": pdg.Sub, "fmul": pdg.Mul, "fdiv": pdg.Div} {
		t.add(name, "f=", floatPrimitive(op))
	}
	t.add("frem", "f=", func(f *function, c *ir.InstCall) parts { return f.callMath("fmod", c.Type(), c.Args...) })
	t.add("fptrunc fpext fptosi", "f", casting(true))
	t.add("fptoui", "f", casting(false))
	t.add("sitofp", "i", casting(true))
	t.add("uitofp", "i", casting(false))
	t.add("fcmp fcmps", "f=*", (*function).constrainedComparison)
}

// unconstrained returns the ordinary name of a constrained call, and the call
// without the operands that describe the environment.
func (f *function) unconstrained(name string, call *ir.InstCall) (string, *ir.InstCall) {
	plain := *call
	plain.Args = slices.DeleteFunc(slices.Clone(call.Args), func(arg value.Value) bool {
		text := metadataText(arg)
		if strings.HasPrefix(text, "round.") && text != "round.dynamic" && text != "round.tonearest" {
			f.refuse("the rounding mode " + text)
		}
		return strings.HasPrefix(text, "round.") || strings.HasPrefix(text, "fpexcept.")
	})
	return "llvm." + strings.TrimPrefix(name, constrainedPrefix), &plain
}

// metadataText returns the string that an operand holds as metadata, or "".
func metadataText(arg value.Value) string {
	if operand, ok := arg.(*metadata.Value); ok {
		if text, ok := operand.Value.(*metadata.String); ok {
			return text.Value
		}
	}
	return ""
}

func casting(signed bool) lowering {
	return func(f *function, c *ir.InstCall) parts {
		if to := elementOf(c.Type()); laneCount(c.Type()) != laneCount(c.Args[0].Type()) || !types.IsInt(to) && !types.IsFloat(to) {
			f.fail("operand and result of a conversion do not go together")
		}
		return f.cast(c.Args[0], c.Type(), signed)
	}
}

func (f *function) constrainedComparison(c *ir.InstCall) parts {
	for pred := enum.FPredFalse; pred <= enum.FPredUNO; pred++ {
		if pred.String() == metadataText(c.Args[2]) {
			return onFloats(2, func(f *function, flags pdg.Flags, x parts) *pdg.Value {
				return f.compareFloats(flags, pred, x[0], x[1])
			})(f, c)
		}
	}
	panic(f.failure("a comparison has no known predicate"))
}
