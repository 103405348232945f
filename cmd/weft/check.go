package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
)

func checkCommand() *cobra.Command {
	var (
		compile compileFlags
		options weft.CheckOptions
	)
	command := &cobra.Command{
		Use:   "check FILE... [-- ARG...]",
		Short: "Compare a program's simulated run with its native one",
		Long: `Build one program from C and LLVM IR files, both for the machine and for this
host. Run both, the first with validation, and compare their stdout, stderr and
exit status. The status is 0 only if they agree.
` + compilerFlagsHelp,
		RunE: func(command *cobra.Command, args []string) error {
			paths, env, err := program(command, args)
			if err != nil {
				return err
			}
			if !(options.Tolerance >= 0) {
				return errors.New("--tolerance must be 0 or more")
			}
			if err := compile.resolve(); err != nil {
				return failure(err)
			}
			options.Options, options.Environment = compile.Options, env
			compiled, stats, err := weft.Check(command.Context(), options, paths...)
			if compiled != nil {
				compile.report(compiled)
			}
			if err == nil {
				fmt.Fprintln(os.Stderr, "weft: the runs agree;", summary(stats))
			}
			return failure(err)
		},
	}
	flags := command.Flags()
	flags.Float64Var(&options.Tolerance, "tolerance", 0, "let floating fields differ by the share `REL`")
	registerCycleLimit(flags, &options.MaxCycles)
	compile.register(flags)
	return command
}
