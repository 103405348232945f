package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
)

func scheduleCommand() *cobra.Command {
	var (
		compile compileFlags
		output  string
	)
	command := &cobra.Command{
		Use:   "schedule FILE... [-o SCHEDULE]",
		Short: "Write the schedules of a program's nests, to edit",
		Long: `Write a file for --schedule that lists every affine loop nest of a program. A nest
has the schedule that the cost model takes, or else its own order in comments.
` + compilerFlagsHelp,
		Example: `  weft schedule lu.c -o lu.schedule
  weft run --schedule lu.schedule lu.c`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			if err := cmp.Or(checkOutputs([]string{output}, paths), compile.resolve()); err != nil {
				return failure(err)
			}
			file, err := weft.ChosenSchedules(command.Context(), compile.Options, compile.inputs(paths)...)
			if err != nil {
				return failure(err)
			}
			return failure(writeOutput(output, file.Format(), 0o666))
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "-", "write the schedules to `FILE`, or with - to stdout")
	compile.register(command.Flags())
	return command
}
