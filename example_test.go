package weft_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/weft/weft"
)

// A Go program builds LLVM IR and runs it, with no clang and no text.
func Example() {
	i64 := func(x int64) *constant.Int { return constant.NewInt(types.I64, x) }
	m := ir.NewModule()
	printf := m.NewFunc("printf", types.I32, ir.NewParam("format", types.I8Ptr))
	printf.Sig.Variadic = true
	format := m.NewGlobalDef("format", constant.NewCharArrayFromString("the sum of squares is %ld\n\x00"))

	main := m.NewFunc("main", types.I32)
	entry, loop, exit := main.NewBlock("entry"), main.NewBlock("loop"), main.NewBlock("exit")
	entry.NewBr(loop)

	i, sum := loop.NewPhi(ir.NewIncoming(i64(1), entry)), loop.NewPhi(ir.NewIncoming(i64(0), entry))
	total, next := loop.NewAdd(sum, loop.NewMul(i, i)), loop.NewAdd(i, i64(1))
	i.Incs = append(i.Incs, ir.NewIncoming(next, loop))
	sum.Incs = append(sum.Incs, ir.NewIncoming(total, loop))
	loop.NewCondBr(loop.NewICmp(enum.IPredSLE, next, i64(1000)), loop, exit)

	exit.NewCall(printf, exit.NewGetElementPtr(format.ContentType, format, i64(0), i64(0)), total)
	exit.NewRet(constant.NewInt(types.I32, 0))

	ctx := context.Background()
	compiled, err := weft.Compile(ctx, weft.Options{}, weft.Module("squares", m))
	if err != nil {
		log.Fatal(err)
	}
	run, err := weft.Run(ctx, compiled.Output, weft.RunOptions{Config: weft.Environment{Stdout: os.Stdout}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("exit status", run.Status, "on", run.Stats.Machine)
	// Output:
	// the sum of squares is 333833500
	// exit status 0 on x1
}

// The same C file on a machine with one processor and short vectors.
func ExampleCompile() {
	ctx := context.Background()
	machine, err := weft.OpenMachine("x1-ssp", "vector.length=16")
	if err != nil {
		log.Fatal(err)
	}
	compiled, err := weft.Compile(ctx, weft.Options{Machine: machine}, weft.File("examples/heat.c"))
	if err != nil {
		log.Fatal(err)
	}
	run, err := weft.Run(ctx, compiled.Output, weft.RunOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(run.Stats.Flops, "flops")
	// Output: 18350080 flops
}

func ExampleCheck() {
	_, _, err := weft.Check(context.Background(), weft.CheckOptions{}, "examples/heat.c")
	fmt.Println("difference from the native run:", err)
	// Output: difference from the native run: <nil>
}
