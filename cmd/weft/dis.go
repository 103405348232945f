package main

import (
	"bufio"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
)

func disCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "dis PROG",
		Short:   "Disassemble an executable",
		Example: "  weft cc examples/heat.c -o heat && weft dis heat | less",
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return failure(disassemble(args[0])) },
	}
}

func disassemble(path string) error {
	executable, err := weft.ReadFile(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	if err := weft.Disassemble(out, executable); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return out.Flush()
}
