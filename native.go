package weft

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/weft/weft/frontend/clang"
	"github.com/weft/weft/frontend/flang"
)

// buildNative builds a program for the host, and may leave other files beside it.
// If some of it is Fortran, clang makes one object of the rest and flang links.
func buildNative(ctx context.Context, executable string, options *Options, paths []string) error {
	cFlags := options.cFlags()
	_, fortranFlags := flang.SplitFlags(options.ClangFlags)
	sources, _ := fortranSources(Files(paths...))
	if len(sources) == 0 {
		return buildNativeC(ctx, executable, cFlags, paths)
	}
	var objects []string
	if others := slices.DeleteFunc(slices.Clone(paths), flang.IsSource); len(others) > 0 {
		objects = []string{executable + ".o"}
		if err := buildNativeC(ctx, objects[0], append(cFlags, "-r", "-fPIC"), others); err != nil {
			return err
		}
	}
	path, err := flang.Find()
	if err != nil {
		return err
	}
	compiler := flang.Compiler{Path: path, Flags: fortranFlags}
	if !flang.Shadowed(sources) {
		compiler.Modules = filepath.Dir(executable)
	}
	return compiler.BuildNative(ctx, executable, sources, objects)
}

// withInstallHint says what to install, if a native build has failed for want of it.
func withInstallHint(err error) error {
	if text := err.Error(); strings.Contains(text, "'omp.h' file not found") || strings.Contains(text, "-lomp") {
		return errors.New("-fopenmp needs LLVM's OpenMP library: install it (on Debian, apt-get install libomp-22-dev)")
	}
	return err
}

func buildNativeC(ctx context.Context, output string, flags, paths []string) error {
	path, err := clang.Find()
	if err != nil {
		return err
	}
	return (&clang.Compiler{Path: path, Flags: flags}).BuildNative(ctx, output, paths)
}
