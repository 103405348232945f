package frontend

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/layout"
)

// emptyAssembly lowers the asm statements with no text that programs use to
// hide values from a compiler. Each output is the input that is tied to it.
func (f *function) emptyAssembly(inst *ir.InstCall, asm *ir.InlineAsm) parts {
	if strings.TrimSpace(asm.Asm) != "" {
		f.refuse("inline assembly")
	}
	var outputs []types.Type
	if record, ok := inst.Type().(*types.StructType); ok {
		outputs = record.Fields
	} else if !types.IsVoid(inst.Type()) {
		outputs = []types.Type{inst.Type()}
	}
	results := make([]parts, len(outputs))
	for i, t := range outputs {
		results[i] = f.zero(t)
	}
	// An output through memory takes an argument, and the others a result.
	var ties []func(input value.Value)
	args, direct := inst.Args, 0
	for constraint := range strings.SplitSeq(asm.Constraint, ",") {
		isOutput := strings.HasPrefix(constraint, "=")
		if isOutput && !strings.Contains(constraint, "*") && direct < len(outputs) {
			i := direct
			ties = append(ties, func(input value.Value) { results[i] = f.tied(input, outputs[i]) })
			direct++
			continue
		}
		if strings.HasPrefix(constraint, "~") || len(args) == 0 {
			continue
		}
		arg := args[0]
		args = args[1:]
		number, _, _ := strings.Cut(constraint, "|")
		if n, err := strconv.Atoi(number); isOutput {
			ties = append(ties, func(input value.Value) {
				if bare(input) != bare(arg) {
					f.store(reference{address: f.scalar(arg)}, input.Type(), f.value(input))
				}
			})
		} else if err == nil && n >= 0 && n < len(ties) {
			ties[n](arg)
		}
	}
	return slices.Concat(results...)
}

func (f *function) tied(input value.Value, t types.Type) parts {
	if layout.Bits(input.Type()) == layout.Bits(t) && layout.Bits(t) > 0 {
		return f.bitcast(f.value(input), input.Type(), t)
	}
	if !types.IsInt(t) || !types.IsInt(input.Type()) {
		f.refuse("inline assembly that ties operands of different types")
	}
	return f.cast(input, t, false)
}
