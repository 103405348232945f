package flang

import (
	"slices"
	"strings"
)

// In these lists, a final * stands for anything.
var (
	// takeOperands are the flags whose operand may be the next word.
	takeOperands = []string{"-I", "-D", "-U", "-J", "-module-dir", "-MF", "-MT", "-MQ", "-include", "-imacros",
		"-isystem", "-iquote", "-idirafter", "-Xclang", "-Xflang", "-Xpreprocessor", "-mllvm"}

	forBoth = []string{"-I*", "-D*", "-U*", "-w", "-Werror", "-P", "-fopenmp", "-fopenmp-simd", "-fopenmp-version=*",
		"-ffast-math", "-fno-fast-math", "-ffp-contract=*", "-fassociative-math", "-freciprocal-math", "-fno-signed-zeros",
		"-fhonor-nans", "-fno-honor-nans", "-fhonor-infinities", "-fno-honor-infinities", "-fwrapv"}

	forFortran = []string{"-J*", "-module-dir", "-cpp", "-nocpp", "-std=f2018", "-Xflang", "-ffixed-form", "-ffree-form",
		"-ffixed-line-length*", "-fdefault-*", "-fimplicit-none*", "-fbackslash", "-fno-backslash", "-fno-automatic",
		"-fd-lines-as-*", "-flogical-abbreviations", "-fxor-operator", "-falternative-parameter-statement",
		"-funderscoring", "-fno-underscoring", "-frealloc-lhs", "-fno-realloc-lhs", "-fstack-arrays", "-fsave-main-program",
		"-fdo-concurrent-to-openmp=*", "-funsigned", "-flarge-sizes"}

	// forNeither are gfortran's, which flang lacks and makefiles pass.
	forNeither = []string{"-std=f*", "-std=legacy", "-ffree-line-length*", "-fallow-*", "-frecursive", "-fcray-pointer",
		"-fdollar-ok", "-fno-range-check", "-fbacktrace", "-fcheck=*", "-fbounds-check", "-ffpe-*"}
)

func matches(patterns []string, flag string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		prefix, open := strings.CutSuffix(pattern, "*")
		return flag == prefix || open && strings.HasPrefix(flag, prefix)
	})
}

// SplitFlags divides a compiler's flags between clang and flang, so that one
// command line serves both languages. Flang gets only those that it knows.
func SplitFlags(flags []string) (c, fortran []string) {
	for len(flags) > 0 {
		words := flags[:1]
		if slices.Contains(takeOperands, flags[0]) {
			words = flags[:min(2, len(flags))]
		}
		switch {
		case matches(forBoth, flags[0]):
			c, fortran = append(c, words...), append(fortran, words...)
		case matches(forFortran, flags[0]):
			fortran = append(fortran, words...)
		case !matches(forNeither, flags[0]):
			c = append(c, words...)
		}
		flags = flags[len(words):]
	}
	return c, fortran
}

func namesModuleFolder(flag string) bool { return matches([]string{"-J*", "-module-dir"}, flag) }
