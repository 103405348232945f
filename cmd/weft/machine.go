package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/spelling"
)

func machineCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "machine",
		Short: "List, show and check machine tables",
		Example: `  weft machine list
  weft machine show x1 --set vector.length=128 > long.toml
  weft machine check long.toml`,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("unknown command %q for \"weft machine\"%s", args[0], spelling.Hint(args[0], commandNames(command)))
			}
			return errors.New("machine needs one of list, show, check and manual")
		},
	}
	command.AddCommand(
		&cobra.Command{
			Use:   "list",
			Short: "List the built-in machines",
			Args:  cobra.NoArgs,
			RunE:  func(*cobra.Command, []string) error { return failure(listMachines()) },
		},
		tableCommand("show", "Print a machine's entries, after all overrides, as a table file", weft.ShowMachine),
		tableCommand("check", "Check a machine table", weft.CheckMachine),
		tableCommand("manual", "Print a machine's instruction set manual, in Markdown", weft.WriteManual),
	)
	return command
}

func listMachines() error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, name := range weft.Machines() {
		m, err := weft.OpenMachine(name)
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\n", name, m.Description)
	}
	return table.Flush()
}

// tableCommand makes a command that writes something about one machine.
func tableCommand(name, short string, write func(io.Writer, *weft.Machine) error) *cobra.Command {
	var machine machineFlags
	command := &cobra.Command{
		Use:               name + " [NAME|FILE]",
		Short:             short,
		Example:           "  weft machine " + name + " x1 --set vector.length=128",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeFrom(weft.Machines),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				machine.name = args[0]
			}
			m, err := machine.open()
			if err != nil {
				return failure(err)
			}
			return failure(write(os.Stdout, m))
		},
	}
	machine.register(command.Flags())
	return command
}
