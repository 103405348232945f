package ccflags

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
)

func TestRewrite(t *testing.T) {
	own := pflag.NewFlagSet("cc", pflag.ContinueOnError)
	own.StringP("output", "o", "", "")
	own.BoolP("compile", "c", false, "")
	for args, want := range map[string]string{
		"-c -O1 a.c":                       "-c --level=1 a.c",
		"-I dir -DX=1 -Wall":               "@-I @dir @-DX=1 @-Wall",
		"-MM -MT -O2":                      "--preprocess @-MM @-MT @-O2",
		"-ffast-math -ffp-contract=off":    "--contract @-ffast-math --contract=false @-ffp-contract=off",
		"-g3 -fPIC -Wl,-E -Xlinker -s a":   "a",
		"-o -O2 --output -g -oprog -x c -": "-o -O2 --output -g -oprog -",
		"a.c -- -O2":                       "a.c -- -O2",
		"-include":                         "flag needs an argument: -include",
		"-coverage":                        "unknown flag: -coverage",
		"-m32":                             "-m32 is not supported: Weft's machines have 64-bit pointers",
	} {
		out, err := Rewrite(strings.Fields(args), own)
		got := strings.ReplaceAll(strings.Join(out, " "), "--"+Clang+"=", "@")
		if err != nil {
			got = err.Error()
		}
		assert.Equal(t, want, got)
	}
}
