package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/weft/weft"
)

type cc struct {
	compileFlags
	output                                   string
	object, assembly, preprocess, syntaxOnly bool
	shared                                   bool
	version, verbose                         bool
}

func ccCommand() *cobra.Command {
	var c cc
	command := &cobra.Command{
		Use:   "cc FILE... [-o OUT]",
		Short: "Compile and link .c, .f, .f90, .ll, .bc, .s, .o and .a files",
		Long:  "Compile and link .c, .f, .f90, .ll, .bc, .s, .o and .a files. It can be the CC or FC of make and CMake.\n" + compilerFlagsHelp,
		Example: `  weft cc -O3 -ffast-math main.c solver.c -o prog
  weft cc -S --remarks --machine x1-ssp kernel.c
  make CC="weft cc"`,
		RunE: func(command *cobra.Command, paths []string) error { return c.run(command.Context(), paths) },
	}
	flags := command.Flags()
	flags.StringVarP(&c.output, "output", "o", "", "write to `FILE`, or with - to stdout (default a.out)")
	flags.BoolVarP(&c.object, "compile", "c", false, "make an object of each file")
	flags.BoolVarP(&c.assembly, "assemble", "S", false, "make assembly of each file")
	flags.BoolVarP(&c.preprocess, "preprocess", "E", false, "only run the C preprocessor")
	flags.BoolVar(&c.shared, "shared", false, "make one object of all the files, to stand for a shared library")
	flags.BoolVar(&c.syntaxOnly, "syntax-only", false, "only check the files")
	c.register(flags)
	flags.StringVar(&c.StopAfter, "stop-after", "", "print the program after `PASS`, and stop")
	flags.BoolVar(&c.version, "version", false, "print the version")
	flags.BoolVarP(&c.verbose, "verbose", "v", false, "print the version to stderr, and go on")
	return command
}

func (c *cc) run(ctx context.Context, paths []string) error {
	switch {
	case c.version:
		fmt.Println("weft version", weft.Version)
		return nil
	case c.verbose:
		fmt.Fprintln(os.Stderr, "weft version", weft.Version)
		if len(paths) == 0 {
			return nil
		}
	case len(paths) == 0:
		return errors.New("no input files")
	}
	if err := c.resolve(); err != nil {
		return failure(err)
	}
	switch {
	case c.syntaxOnly:
		c.Emit = weft.Object
		_, err := c.compile(ctx, paths...)
		return failure(err)
	case c.preprocess:
		return c.build(ctx, weft.Preprocessed, cmp.Or(c.output, "-"), paths...)
	case c.assembly:
		return c.buildEach(ctx, weft.Assembly, ".s", paths)
	case c.object:
		return c.buildEach(ctx, weft.Object, ".o", paths)
	case c.shared:
		return c.build(ctx, weft.Object, cmp.Or(c.output, "a.out"), paths...)
	case c.StopAfter != "":
		return c.build(ctx, weft.Executable, cmp.Or(c.output, "-"), paths...)
	}
	return c.build(ctx, weft.Executable, cmp.Or(c.output, "a.out"), paths...)
}

// buildEach makes an output of each file or, if one is named, that one of all.
func (c *cc) buildEach(ctx context.Context, form weft.Form, extension string, paths []string) error {
	if c.output != "" {
		return c.build(ctx, form, c.output, paths...)
	}
	for _, path := range paths {
		output := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + extension
		if err := c.build(ctx, form, output, path); err != nil {
			return err
		}
	}
	return nil
}

func (c *cc) build(ctx context.Context, form weft.Form, output string, paths ...string) error {
	if err := refuseToOverwrite(output, paths); err != nil {
		return failure(err)
	}
	c.Emit, c.Target = form, output
	data, err := c.compile(ctx, paths...)
	if err != nil {
		return failure(err)
	}
	perm := fs.FileMode(0o666)
	if form == weft.Executable && c.StopAfter == "" {
		perm = 0o777
	}
	return failure(writeOutput(output, data, perm))
}
