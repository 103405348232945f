// Weft compiles C, Fortran and LLVM IR for vector multiprocessors and microcoded
// machines, and simulates the result. docs/commands.md describes its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
	"github.com/weft/weft/cmd/weft/internal/ccflags"
)

// Exit statuses, besides those of weft run.
const (
	statusError = 1
	statusUsage = 2
)

func main() { os.Exit(profiled(func() int { return execute(os.Args[1:]) })) }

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
		Use:     "weft",
		Short:   "Compile C, Fortran and LLVM IR for parallel machines, and simulate the result",
		Version: weft.Version,
		Example: `  weft run examples/heat.c       compile, simulate, and count cycles
  weft explain examples/heat.c   see what became of each loop, and why
  source <(weft completion bash)`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(ccCommand(), runCommand(), checkCommand(), explainCommand(), compactCommand(),
		scheduleCommand(), tuneCommand(), sweepCommand(), jobCommand(), disCommand(), machineCommand())
	assist(root)

	command, args, err := respell(root, args)
	if err == nil {
		root.SetArgs(args)
		command, err = root.ExecuteContextC(ctx)
	}
	if err == nil {
		return 0
	}
	e, ok := errors.AsType[*exit](err)
	if !ok {
		fmt.Fprintf(os.Stderr, "%s %v\nRun '%s --help' for usage.\n", errorPrefix(), err, command.CommandPath())
		return statusUsage
	}
	if e.err != nil {
		printError(e.err)
	}
	return e.status
}

// respell finds the command, and rewrites the flags of a C compiler if it takes them.
func respell(root *cobra.Command, args []string) (*cobra.Command, []string, error) {
	if n := len(args); n > 2 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		// The shell asks how to complete the last word of a command.
		command, typed, _ := respell(root, args[1:n-1])
		return command, slices.Concat(args[:1], typed, args[n-1:]), nil
	}
	command, _, err := root.Find(args)
	if err != nil || command.Flags().Lookup(ccflags.Clang) == nil {
		return root, args, nil // cobra knows more commands, and reports the others
	}
	args, err = ccflags.Rewrite(args, command.Flags())
	return command, args, err
}

func printError(err error) {
	if errors.Is(err, context.Canceled) {
		err = errors.New("interrupted")
	}
	if weft.IsDiagnostic(err) {
		fmt.Fprintln(os.Stderr, err)
		return
	}
	fmt.Fprintln(os.Stderr, errorPrefix(), err)
	if internal, ok := errors.AsType[*weft.InternalError](err); ok && os.Getenv("WEFT_STACK") != "" {
		fmt.Fprint(os.Stderr, internal.Stack)
	}
}
