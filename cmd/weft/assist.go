package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/weft/weft"
	"github.com/weft/weft/internal/spelling"
)

// assist gives all commands their suggestions for mistyped flags, and the shell's
// completion of the flags' values.
func assist(root *cobra.Command) {
	root.SetFlagErrorFunc(suggestFlag)
	completions := map[string]cobra.CompletionFunc{
		"machine": completeFrom(weft.Machines), "set": completeKeys, "vary": completeKeys,
		"dump": completeFrom(weft.Passes), "skip": completeFrom(weft.Passes), "stop-after": completeFrom(weft.Passes),
	}
	for commands := root.Commands(); len(commands) > 0; commands = slices.Concat(commands[1:], commands[0].Commands()) {
		for name, complete := range completions {
			_ = commands[0].RegisterFlagCompletionFunc(name, complete) // it fails where there is no such flag
		}
	}
}

func suggestFlag(command *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var names []string
	command.Flags().VisitAll(func(f *pflag.Flag) {
		if !f.Hidden {
			names = append(names, "--"+f.Name)
		}
	})
	return fmt.Errorf("%w%s", err, spelling.Hint("--"+unknown.GetSpecifiedName(), names))
}

func commandNames(parent *cobra.Command) (names []string) {
	for _, command := range parent.Commands() {
		names = append(names, command.Name())
	}
	return names
}

func completeFrom(choices func() []string) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return choices(), cobra.ShellCompDirectiveDefault
	}
}

// completeKeys offers the entries of the machine that the command line names so far.
func completeKeys(command *cobra.Command, _ []string, _ string) (keys []cobra.Completion, _ cobra.ShellCompDirective) {
	machine := machineFlags{name: command.Flag("machine").Value.String()}
	if m, err := machine.open(); err == nil {
		for _, figure := range m.Figures() {
			keys = append(keys, cobra.CompletionWithDesc(figure.Key+"=", figure.Value))
		}
	}
	return keys, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}

// hasColour reports whether f is a terminal whose user wants colour.
func hasColour(f *os.File) bool {
	return isTerminal(f) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func errorPrefix() string {
	if hasColour(os.Stderr) {
		return "\x1b[1;31mweft:\x1b[m"
	}
	return "weft:"
}
