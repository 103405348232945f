package gen_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tests/gen"
	"github.com/weft/weft/tests/harness"
)

var (
	nestCount = flag.Int("nests", 50, "number of random loop nests")
	shrink    = flag.Bool("shrink", true, "shrink a nest that fails")
	machines  = flag.String("machines", "", "the machines that each nest runs on at -O2, with commas between (default: x1 and its variants in turn)")
	verify    = flag.Bool("verify", true, "check the compiler's own invariants after every pass")
)

const (
	nestsInProgram = 25  // so that clang runs seldom
	gcPercent      = 800 // a compilation keeps little and discards much
)

// configurations gives most programs to the default machine, and the rest to the others in turn.
func configurations(firstSeed int) (chosen []harness.Configuration) {
	program := firstSeed / nestsInProgram
	others := append([]harness.Configuration{{Machine: "x1-ssp", Level: weft.O2}, {Machine: "x1", Level: weft.O1}}, harness.Variants...)
	switch {
	case *machines != "":
		for machine := range strings.SplitSeq(*machines, ",") {
			chosen = append(chosen, harness.Configuration{Machine: machine, Level: weft.O2})
		}
	case program%2 == 0:
		chosen = append(chosen, harness.Configuration{Machine: "x1", Level: weft.O2})
	default:
		chosen = append(chosen, others[program/2%len(others)])
	}
	return chosen
}

// native writes a program to a folder and runs it on the host.
func native(ctx context.Context, folder, source string, flags ...string) (p harness.Program, err error) {
	p.Path = filepath.Join(folder, "nests.c")
	if err := os.WriteFile(p.Path, []byte(source), 0o666); err != nil {
		return p, err
	}
	executable, err := p.Native(ctx, folder, flags...)
	if err != nil {
		return p, err
	}
	p.Output, err = harness.Command(ctx, executable)
	return p, err
}

// A trial compares programs with their native runs.
type trial struct {
	*testing.T
	harness.Configuration
	folder string
}

// run returns how Weft fails on a program, or why the program is no test.
func (t trial) run(source string) (failure, invalid error) {
	p, err := native(t.Context(), t.folder, source)
	if err != nil {
		return nil, err
	}
	return p.Check(t.Context(), t.Configuration, p.Path), nil
}

// check reports each of the nests that fails, which it finds by halving.
func (t trial) check(nests []gen.Nest) (passed bool) {
	failure, invalid := t.run(gen.Program(nests...))
	require.NoError(t, invalid)
	if failure == nil {
		return true
	}
	if half := len(nests) / 2; half > 0 {
		if first, second := t.check(nests[:half]), t.check(nests[half:]); first && second {
			t.Errorf("%d nests from %d fail only together on %v: %v", len(nests), nests[0].Seed, t.Configuration, failure)
		}
		return false
	}
	if *shrink {
		nests[0].Shrink(func(source string) bool {
			smaller, _ := t.run(source)
			if smaller != nil {
				failure = smaller
			}
			return smaller != nil
		})
	}
	kept := filepath.Join(os.TempDir(), fmt.Sprintf("weft-nest-%d.c", nests[0].Seed))
	require.NoError(t, os.WriteFile(kept, []byte(gen.Program(nests[0])), 0o666))
	t.Errorf("%s fails on %v: %v", kept, t.Configuration, failure)
	return false
}

func randomNests(first, count int) (nests []gen.Nest) {
	for i := range count {
		nests = append(nests, gen.RandomNest(first+i))
	}
	return nests
}

func TestNests(t *testing.T) {
	debug.SetGCPercent(gcPercent)
	end := *firstSeed + *nestCount
	for first := *firstSeed; first < end; first += nestsInProgram {
		t.Run(fmt.Sprint(first), func(t *testing.T) {
			t.Parallel()
			for _, c := range configurations(first) {
				c.Unverified = !*verify
				trial{t, c, t.TempDir()}.check(randomNests(first, min(nestsInProgram, end-first)))
			}
			t.Log("done") // a long campaign shows its progress under -v
		})
	}
}

// A native run is an oracle only if the program is defined.
func TestGeneratedCodeIsDefined(t *testing.T) {
	source := gen.Program(randomNests(*firstSeed, *nestCount/2)...)
	checked, err := native(t.Context(), t.TempDir(), source, "-fsanitize=undefined", "-fsanitize-trap=all")
	require.NoError(t, err)
	optimized, err := native(t.Context(), t.TempDir(), source, "-O1")
	require.NoError(t, err)
	assert.NoError(t, checked.Expect(optimized.Output))
}

func TestShrinking(t *testing.T) {
	nest := gen.RandomNest(3)
	require.Equal(t, gen.Program(nest), gen.Program(gen.RandomNest(3)))
	body := func(source string) string { return source[strings.Index(source, "void kernel"):] }
	nest.Shrink(func(source string) bool { return strings.Contains(body(source), "for (") })
	assert.Equal(t, 1, strings.Count(body(gen.Program(nest)), "for ("))
	assert.NotContains(t, body(gen.Program(nest)), "] = ")
}

// Each of these was once compiled wrongly.
func TestKeptNests(t *testing.T) {
	paths, err := filepath.Glob("testdata/kept/*.c")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	prelude, err := os.ReadFile("testdata/prelude.h")
	require.NoError(t, err)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			for _, machine := range []string{"x1", "cedar", "fx8"} {
				failure, invalid := trial{t, harness.Configuration{Machine: machine, Level: weft.O2}, t.TempDir()}.run(string(prelude) + string(source))
				require.NoError(t, invalid)
				assert.NoError(t, failure, machine)
			}
		})
	}
}
