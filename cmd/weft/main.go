// Weft compiles C and LLVM IR for vector multiprocessors and simulates the
// result. docs/commands.md describes its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
	"github.com/weft/weft/cmd/weft/internal/ccflags"
)

// Exit statuses, besides those of weft run.
const (
	statusError = 1
	statusUsage = 2
)

func main() { os.Exit(execute(os.Args[1:])) }

// An exit ends the command with a status, after printing err if there is one.
// Any other error is wrong usage.
type exit struct {
	status int
	err    error
}

func (e *exit) Error() string { return fmt.Sprint(e.err) }

// failure marks the error, if any, of a command that was used rightly.
func failure(err error) error {
	if err == nil {
		return nil
	}
	return &exit{statusError, err}
}

func execute(args []string) int {
	tuneCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	root := &cobra.Command{
		Use:           "weft",
		Short:         "Compile C and LLVM IR for vector multiprocessors, and simulate the result",
		Version:       weft.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(ccCommand(), runCommand(), checkCommand(), disCommand(), machineCommand())

	command, _, err := root.Find(args)
	if err == nil && command.Flags().Lookup(ccflags.Clang) != nil {
		args, err = ccflags.Rewrite(args, command.Flags())
	}
	if err == nil {
		root.SetArgs(args)
		command, err = root.ExecuteContextC(ctx)
	}
	if err == nil {
		return 0
	}
	e, ok := errors.AsType[*exit](err)
	if !ok {
		fmt.Fprintf(os.Stderr, "weft: %v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return statusUsage
	}
	if e.err != nil {
		printError(e.err)
	}
	return e.status
}

func printError(err error) {
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if weft.IsDiagnostic(err) {
		fmt.Fprintln(os.Stderr, err)
		return
	}
	fmt.Fprintln(os.Stderr, "weft:", err)
	if internal, ok := errors.AsType[*weft.InternalError](err); ok && os.Getenv("WEFT_STACK") != "" {
		fmt.Fprint(os.Stderr, internal.Stack)
	}
}

// tuneCollector puts off the first collection until the heap reaches a size that
// most compilations never do. From then on the usual pace holds.
func tuneCollector() {
	const firstHeap, usualFirstHeap = 128 << 20, 4 << 20
	usual := debug.SetGCPercent(100 * firstHeap / usualFirstHeap)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
