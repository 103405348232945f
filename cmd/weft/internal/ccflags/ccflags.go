// Package ccflags respells the flags of a Unix C compiler, such as -O2, -Wall and
// -isystem DIR, as the long flags that cobra can parse.
package ccflags

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// The long flags that compiler flags become.
const (
	Clang    = "clang-flag"
	Level    = "level"
	Contract = "contract"
)

// A rule gives the meaning of the flags that one spelling matches.
type rule struct {
	spelling string // with a final * if anything may follow
	operand  bool   // if nothing does follow, the next argument belongs to the flag
	meaning  []string
}

// forward, in a meaning, stands for handing the flag to the front ends.
const forward = "(forward)"

func ignored(spellings ...string) []rule   { return each(spellings, false) }
func forwarded(spellings ...string) []rule { return each(spellings, false, forward) }

func each(spellings []string, operand bool, meaning ...string) (rules []rule) {
	for _, s := range spellings {
		rules = append(rules, rule{s, operand, meaning})
	}
	return rules
}

// rules are tried in order.
var rules = slices.Concat(
	each([]string{"-O0"}, false, "--level=0"),
	each([]string{"-O", "-O1", "-Og"}, false, "--level=1"),
	each([]string{"-O2", "-Os", "-Oz"}, false, "--level=2"),
	each([]string{"-O3", "-O4", "-O5", "-O6", "-O9"}, false, "--level=3"),
	each([]string{"-Ofast"}, false, "--level=3", "--contract", "--clang-flag=-ffast-math"),
	each([]string{"-ffast-math", "-ffp-contract=fast"}, false, "--contract", forward),
	each([]string{"-fno-fast-math", "-ffp-contract=*"}, false, "--contract=false", forward),
	each([]string{"-fno-vectorize", "-fno-tree-vectorize"}, false, "--no-vector"),
	each([]string{"-M", "-MM"}, false, "--preprocess", forward),
	each([]string{"-fsyntax-only"}, false, "--syntax-only"),
	each([]string{"-shared", "-r"}, false, "--shared"),

	// What matters only to a host's code generator, linker or debugger.
	ignored("-g*", "-pg", "-pipe", "-pthread", "-s", "-static*", "-rdynamic", "-pie", "-no-pie", "-nopie", "-Wl,*", "-Wa,*",
		"-fPIC", "-fpic", "-fPIE", "-fpie", "-fno-PIC", "-fno-pic", "-fno-PIE", "-fno-pie", "-flto*", "-fuse-ld=*",
		"-fstack-protector*", "-fstack-clash-protection", "-fcf-protection*", "-fsanitize*", "-ffat-lto-objects",
		"-march=*", "-mtune=*", "-mcpu=*", "-m64", "-msse*", "-mssse3", "-mavx*", "-mfma", "-mbmi*", "-mpopcnt",
		"-mfpmath=*", "-mno-*", "-mcmodel=*", "-mprefer-vector-width=*", "-xc"),
	// GCC's tuning of its own optimizer, which clang refuses.
	ignored("-fopt-info*", "-fipa-*", "-fgraphite*", "-floop-*", "-ftree-*", "-ffloat-store"),
	each([]string{"-Xlinker", "-Xassembler", "-z"}, true),

	each([]string{"-I*", "-D*", "-U*", "-MF*", "-MT*", "-MQ*", "-include", "-imacros", "-isystem*", "-iquote*", "-idirafter*",
		"-Xclang", "-Xpreprocessor", "-mllvm", "-J*", "-module-dir", "-Xflang"}, true, forward),
	forwarded("-W*", "-w", "-f*", "-std=*", "--std=*", "-ansi", "-pedantic*", "-M*", "-P", "-C", "-CC", "-H", "-dM", "-dD",
		"-undef", "-trigraphs", "-nostdinc", "-Qunused-arguments", "-mlong-double-64", "-cpp", "-nocpp"),
)

// Rewrite respells the compiler flags among args, up to a "--". It leaves alone
// the flags of own, and their operands.
func Rewrite(args []string, own *pflag.FlagSet) (out []string, err error) {
	for len(args) > 0 && args[0] != "--" {
		arg, used := args[0], 1
		i := slices.IndexFunc(rules, func(r rule) bool { return r.matches(arg) })
		switch {
		case arg == "-m32":
			return nil, errors.New("-m32 is not supported: Weft's machines have 64-bit pointers")
		case arg == "-x" && len(args) > 1 && args[1] == "c":
			used = 2
		case i >= 0:
			if rules[i].operand && arg == strings.TrimSuffix(rules[i].spelling, "*") {
				used = 2
			}
			if used > len(args) {
				return nil, fmt.Errorf("flag needs an argument: %s", arg)
			}
			out = append(out, rules[i].apply(args[:used])...)
		case takesOperand(arg, own):
			used = min(2, len(args))
			out = append(out, args[:used]...)
		case isUnknownWord(arg, own):
			return nil, fmt.Errorf("unknown flag: %s", arg)
		default:
			out = append(out, arg)
		}
		args = args[used:]
	}
	return append(out, args...), nil
}

func (r rule) matches(arg string) bool {
	prefix, open := strings.CutSuffix(r.spelling, "*")
	return arg == prefix || open && strings.HasPrefix(arg, prefix)
}

func (r rule) apply(flag []string) (out []string) {
	for _, m := range r.meaning {
		if m != forward {
			out = append(out, m)
			continue
		}
		for _, word := range flag {
			out = append(out, "--"+Clang+"="+word)
		}
	}
	return out
}

func takesOperand(arg string, own *pflag.FlagSet) bool {
	var flag *pflag.Flag
	if name, long := strings.CutPrefix(arg, "--"); long {
		flag = own.Lookup(name)
	} else if len(arg) == 2 && arg[0] == '-' {
		flag = own.ShorthandLookup(arg[1:])
	}
	return flag != nil && flag.NoOptDefVal == ""
}

// isUnknownWord reports whether arg is a word after one dash, which cobra would
// take for a run of one-letter flags. -lm and -oprog are flags with an operand.
func isUnknownWord(arg string, own *pflag.FlagSet) bool {
	return len(arg) > 2 && arg[0] == '-' && arg[1] != '-' && !takesOperand(arg[:2], own)
}
