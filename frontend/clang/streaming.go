package clang

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/weft/weft/internal/lazy"
)

// Cray's streaming directives are a subset of OpenMP under other names, so a
// source that has them is respelled and compiled again. Its headers are pasted
// in and its macros are left alone; no line moves.
//
//	#pragma csd parallel for private(t)      #pragma omp parallel for private(t)
//	#pragma csd sync                         #pragma omp barrier

const pragma = `(?m)^[ \t]*#[ \t]*pragma[ \t]+`

var (
	streamingPragma = lazy.Regexp(pragma + `csd\b`)
	openMPPragma    = lazy.Regexp(pragma + `omp\b`)
)

// respellings apply in order. An ordered block has no counterpart in OpenMP: it
// becomes a loop in which each processor has one turn.
var respellings = []struct {
	from func() *regexp.Regexp
	to   string
}{
	{lazy.Regexp(`(` + pragma + `csd[ \t]+parallel\b.*)\bordered\b`), "${1}"},
	{lazy.Regexp(pragma + `csd[ \t]+sync\b`), "#pragma omp barrier"},
	{lazy.Regexp(pragma + `csd[ \t]+ordered\b`), `for (int __turn = 0; __turn < omp_get_num_threads(); ` +
		`__turn++, __weft_team_barrier()) if (__turn != omp_get_thread_num()) {} else`},
	{streamingPragma, "#pragma omp"},
}

const streamingPrelude = "int omp_get_thread_num(void), omp_get_num_threads(void); void __weft_team_barrier(void);\n"

// compileStreaming returns the IR of a source that has streaming directives.
// OpenMP's own pragmas take effect only if the user asked for them.
func (c *Compiler) compileStreaming(ctx context.Context, source Source) (string, error) {
	text, err := c.translate(ctx, source, []string{"-E", "-w", "-frewrite-includes"})
	if err != nil {
		return "", err
	}
	action := slices.Concat(textFlags, sourceFlags, []string{"-w", "-fopenmp"})
	if !slices.Contains(c.Flags, "-fopenmp") {
		text, action = openMPPragma().ReplaceAll(text, []byte("#pragma ignored")), append(action, "-U_OPENMP")
	}
	for _, r := range respellings {
		text = r.from().ReplaceAll(text, []byte(r.to))
	}
	pasted := Compiler{Path: c.Path, Flags: withoutFileFlags(c.Flags)}
	ir, err := pasted.translate(ctx, Source{Path: "-", Text: append([]byte(streamingPrelude), text...)}, action)
	return string(ir), err
}

// withoutFileFlags drops the flags that include a file or list the included ones.
func withoutFileFlags(flags []string) (kept []string) {
	for i := 0; i < len(flags); i++ {
		switch flag := flags[i]; {
		case slices.Contains([]string{"-include", "-MF", "-MT", "-MQ"}, flag):
			i++
		case !strings.HasPrefix(flag, "-M"):
			kept = append(kept, flag)
		}
	}
	return kept
}
