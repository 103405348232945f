package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"slices"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
	"github.com/weft/weft/compact"
)

const defaultMicroMachine = "ideal"

type compaction struct {
	compileFlags
	options               compact.Options
	script, input, output string
	serve                 bool
	port                  int
}

func compactCommand() *cobra.Command {
	var c compaction
	command := &cobra.Command{
		Use:   "compact FILE... [-- ARG...]",
		Short: "Compact microcode interactively, by percolation scheduling",
		Long: `Compact microcode interactively, by percolation scheduling.

Commands come from the terminal, a pipe, a script or a page; the command help lists
them. The machine is ` + defaultMicroMachine + ` unless another microcoded one is named. The arguments
are for the commands that run the program.
` + compilerFlagsHelp,
		Example: `  weft compact --machine fps264 kernel.c
  weft compact --serve kernel.c
  weft compact --script kernel.compact kernel.c -o prog`,
		RunE: func(command *cobra.Command, args []string) error {
			paths, env, err := program(command, args)
			if err != nil {
				return err
			}
			if c.port < 0 || c.port > 65535 || c.port != 0 && !c.serve {
				return errors.New("--port takes a number up to 65535, and needs --serve")
			}
			c.options.Args = env.Args
			return failure(c.run(command.Context(), paths))
		},
	}
	flags := command.Flags()
	flags.StringVar(&c.options.Function, "function", "", "start in the function `NAME` (default the one estimated to take longest)")
	flags.StringVar(&c.script, "script", "", "replay the script `FILE`, and stop unless --serve is given")
	flags.StringVarP(&c.output, "output", "o", "", "write the executable to `FILE` at the end")
	flags.BoolVar(&c.serve, "serve", false, "offer the session as a page on this computer, and print its address")
	flags.IntVar(&c.port, "port", 0, "serve on port `N` (default any that is free)")
	flags.BoolVar(&c.options.Prepared, "prepared", false, "start with loops unrolled, quantized and pipelined as the level would have them")
	flags.StringVar(&c.input, "input", "", "give runs of the program `FILE` as their standard input")
	registerCycleLimit(flags, &c.options.MaxCycles)
	c.register(flags)
	return command
}

func (c *compaction) run(ctx context.Context, paths []string) error {
	if c.machine.name == "" {
		c.machine.name = defaultMicroMachine
	}
	session, err := c.open(ctx, paths)
	if err != nil {
		return err
	}
	if c.script != "" {
		script, err := weft.ReadFile(c.script)
		if err != nil {
			return err
		}
		if err := session.Replay(ctx, c.script, script, os.Stdout); err != nil {
			return err
		}
	}
	if err := c.converse(ctx, session); err != nil || c.output == "" {
		return err
	}
	executable, err := session.Executable()
	if err != nil {
		return err
	}
	for _, command := range session.Unchecked() {
		fmt.Fprintln(os.Stderr, "weft: the executable is unchecked, because of:", command)
	}
	return c.options.Write(c.output, executable, true)
}

func (c *compaction) open(ctx context.Context, paths []string) (_ *compact.Session, err error) {
	kept := append(slices.Clip(paths), c.input)
	if err := errors.Join(c.resolve(), checkOutputs([]string{c.output}, append(slices.Clip(kept), c.script))); err != nil {
		return nil, err
	}
	if c.input != "" {
		if c.options.Stdin, err = weft.ReadFile(c.input); err != nil {
			return nil, err
		}
	}
	c.options.Compile = c.Options
	c.options.Write = func(path string, data []byte, executable bool) error {
		if err := checkOutputs([]string{path}, kept); err != nil {
			return err
		}
		perm := fs.FileMode(0o666)
		if executable {
			perm = 0o777
		}
		return writeOutput(path, data, perm)
	}
	return compact.Open(ctx, c.options, c.inputs(paths)...)
}

func (c *compaction) converse(ctx context.Context, session *compact.Session) error {
	switch {
	case c.serve:
		server, err := session.Listen(c.port)
		if err != nil {
			return err
		}
		fmt.Printf("Open %s\nCtrl-C ends the session.\n", server.URL())
		return server.Serve(ctx)
	case c.script != "":
		return nil
	case !isTerminal(os.Stdin):
		return session.Converse(ctx, os.Stdin, os.Stdout)
	}
	return session.Prompt(os.Stdin, os.Stdout, func() (context.Context, context.CancelFunc) {
		return signal.NotifyContext(context.WithoutCancel(ctx), os.Interrupt)
	})
}
