package flang

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
)

func TestEachFrontEndGetsItsOwnFlags(t *testing.T) {
	c, fortran := SplitFlags(strings.Fields("-I -J -std=c99 -J mods -Wall -ffast-math -std=legacy -ffixed-line-length-132 -include -cpp"))
	assert.Equal(t, strings.Fields("-I -J -std=c99 -Wall -ffast-math -include -cpp"), c)
	assert.Equal(t, strings.Fields("-I -J -J mods -ffast-math -ffixed-line-length-132"), fortran)
}

func TestModulesComeBeforeTheirUsers(t *testing.T) {
	var sources []Source
	for _, text := range []string{
		"program p\nuse b\nend",
		"submodule (b) part\nend",
		"\ufeffMODULE B ! second\r\n  use, non_intrinsic :: A, only: x\r\ninterface\nmodule procedure f\nend",
		"module a; use iso_c_binding; end",
		"subroutine s\nuser = 1\nend",
	} {
		sources = append(sources, Source{Text: []byte(text)})
	}
	assert.Equal(t, []int{3, 2, 1}, Providers(sources))
	assert.Equal(t, []int{3, 2, 1, 0, 4}, buildOrder(sources))
}

func compile(t *testing.T, path, text string) (ir string, directives []frontend.Directive, warnings string) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	flang, err := Find()
	require.NoError(t, err)
	var diagnostics strings.Builder
	ir, directives, err = (&Compiler{Path: flang, Diagnostics: &diagnostics}).Compile(t.Context(), Source{path, []byte(text)})
	require.NoError(t, err)
	return ir, directives, diagnostics.String()
}

func TestDirectivesGetTheLinesOfTheirLoops(t *testing.T) {
	ir, directives, warnings := compile(t, "a b.F", `      SUBROUTINE S(A, N)
      DIMENSION A(N), W(9)
CDIR$ CLUSTER W
CDIR$ IVDEP  SAFEVL=4 ! why
#ifdef NEVER
!DIR$ NOVECTOR
#endif
C     A COMMENT
   10 DO I = 1, N
         A(I) = W(1)
      END DO
*DIR$ NO STREAM
      A = 0
!DIR$ CONCURRENT
      END
`)
	assert.Equal(t, []frontend.Directive{
		{File: "a b.F", Line: 3, Text: "cluster w"}, {File: "a b.F", Line: 9, Text: "ivdep safevl=4"}, {File: "a b.F", Line: 13, Text: "nostream"},
	}, directives)
	assert.Equal(t, "a b.F:14: warning: !DIR$ concurrent is not followed by a loop\n", warnings)
	assert.Contains(t, ir, `filename: "a b.F"`)
}

// The rewriting falls back in silence, so this is what notices a change in flang's HLFIR.
func TestAssignmentsNeedNoTemporaries(t *testing.T) {
	ir, _, _ := compile(t, "a.f90", `subroutine s(a, b, m, n)
  type pair
    real, allocatable :: x(:), y(:)
  end type
  type(pair), save :: p
  real, allocatable :: a(:), m(:, :)
  real :: b(n)
  a = 2 * b
  a = a + b
  a = b
  a = 0
  m = m * m
  p%x = p%y + a
  b = nint(a) + mod(b, 2.)
  b(1) = maxval(abs(m)) + minloc(a * b, 1)
end`)
	assert.Contains(t, ir, "@__weft_fortran_conform(")
	assert.NotContains(t, ir, "@malloc(")
	assert.NotContains(t, ir, "@_FortranAAssign(")
}

func FuzzSourceScanning(f *testing.F) {
	f.Add("module m\nuse m\n!dir$ ivdep\ndo i=1,2\nCCSD$ PARALLEL ORDERED\n!$ x\n", true)
	f.Fuzz(func(t *testing.T, text string, fixed bool) {
		d := &deck{Compiler: &Compiler{}, fixed: fixed, lines: strings.Split(text, "\n")}
		for _, directive := range d.takeDirectives() {
			assert.LessOrEqual(t, directive.Line, len(d.lines))
		}
		d.respellStreaming()
		assert.Equal(t, strings.Count(text, "\n"), strings.Count(strings.Join(d.lines, "\n"), "\n"), "a line has moved")
		assert.Len(t, buildOrder([]Source{{Text: []byte(text)}}), 1)
	})
}
