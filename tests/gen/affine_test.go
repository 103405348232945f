package gen_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/opt/poly/ilp"
	"github.com/weft/weft/tests/gen"
	"github.com/weft/weft/tests/harness"
)

var pointCount = flag.Int("points", 20, "number of schedules of random affine nests")

const (
	kernelsInProgram = 10
	maxRounds        = 16 // schedules of one nest
)

// A chooser picks a schedule of one nest, or nil.
type chooser func(*rand.Rand) weft.Schedule

// Every point of a nest's space must be accepted, and give the result of the source.
func TestRandomPoints(t *testing.T) {
	trySchedules(t, func(n *weft.Nest) chooser {
		space, err := n.Space()
		if errors.Is(err, ilp.ErrBudget) || errors.Is(err, ilp.ErrOverflow) || errors.Is(err, weft.ErrEmptySpace) {
			t.Logf("%s has no space: %v", n.Function, err)
			return func(*rand.Rand) weft.Schedule { return nil }
		}
		require.NoError(t, err)
		return func(random *rand.Rand) weft.Schedule {
			var point [][]int64
			for _, dimension := range space.Dimensions {
				point = append(point, dimension.Random(random))
			}
			return marked(t, n, space.Schedule(point))
		}
	})
}

func TestEmptySpace(t *testing.T) {
	source := filepath.Join(t.TempDir(), "empty.c")
	require.NoError(t, os.WriteFile(source, []byte(gen.AffineProgram(797, 1)), 0o666))
	nests, err := weft.Nests(t.Context(), weft.Options{}, weft.File(source))
	require.NoError(t, err)
	require.True(t, slices.ContainsFunc(nests, func(n *weft.Nest) bool {
		_, err := n.Space()
		return errors.Is(err, weft.ErrEmptySpace)
	}))
}

// marked asks for vectors and processors wherever a schedule allows them. Left to itself,
// the planner would put such short loops behind a test of size that they fail.
func marked(t *testing.T, n *weft.Nest, s weft.Schedule) weft.Schedule {
	s, parallel, err := n.Parallel(s)
	require.NoError(t, err)
	mark := func(loops []*weft.ScheduleNode, vector, stream weft.Choice) {
		for _, loop := range loops {
			loop.Vector, loop.Stream = vector, stream
		}
	}
	mark(slices.Collect(s.Loops()), weft.Never, weft.Never)
	for _, way := range [][2]weft.Choice{{weft.Always, weft.Always}, {weft.Always, weft.Never}, {weft.Never, weft.Always}} {
		if mark(parallel, way[0], way[1]); len(parallel) == 0 || n.Check(s) == nil {
			return s
		}
	}
	mark(parallel, weft.Never, weft.Never)
	return s
}

// So must the model's own schedules, with whatever tiles and marks are not refused.
func TestProposedSchedules(t *testing.T) {
	trySchedules(t, func(n *weft.Nest) chooser {
		return func(random *rand.Rand) weft.Schedule {
			all := slices.Concat(n.Candidates(), n.Fusions(4))
			s := all[random.IntN(len(all))]
			require.NoError(t, n.Check(s), "%s", (&weft.ScheduleFile{Nests: []weft.ScheduledNest{n.Entry(s)}}).Format())
			if tiled, ok := n.Tile(s, 2+random.IntN(3)); ok && random.IntN(2) == 0 {
				s = tiled
			}
			for range 3 {
				marked := s.Clone()
				loops := slices.Collect(marked.Loops())
				switch loop := loops[random.IntN(len(loops))]; {
				case loop.Tile > 0:
					loop.Tile, loop.Stream = 2+random.IntN(3), weft.Choice(random.IntN(2))
				case random.IntN(4) == 0:
					loop.Unroll = 2
				default:
					loop.Vector, loop.Stream = weft.Choice(random.IntN(2)), weft.Choice(random.IntN(2))
				}
				if n.Check(marked) == nil {
					s = marked
				}
			}
			return s
		}
	})
}

func trySchedules(t *testing.T, chooserFor func(*weft.Nest) chooser) {
	debug.SetGCPercent(gcPercent)
	points, vectorized, streamed := 0, 0, 0
	for first := *firstSeed; points < *pointCount; first += kernelsInProgram {
		folder := t.TempDir()
		p, err := native(t.Context(), folder, gen.AffineProgram(first, kernelsInProgram))
		require.NoError(t, err)
		object, err := p.Object(t.Context(), folder)
		require.NoError(t, err)
		options, err := harness.Configuration{Machine: "x1", Level: weft.O2, Unverified: !*verify}.Options()
		require.NoError(t, err)
		nests, err := weft.Nests(t.Context(), options, weft.File(object))
		require.NoError(t, err, "seed %d", first)
		nests = slices.DeleteFunc(nests, func(n *weft.Nest) bool { return !strings.HasPrefix(n.Function, "kernel") })
		require.NotEmpty(t, nests)
		choosers := make([]chooser, len(nests))
		for i, n := range nests {
			choosers[i] = chooserFor(n)
		}
		random := rand.New(rand.NewPCG(uint64(first), 0))
		for range min(maxRounds, 2+*pointCount/100) {
			var file weft.ScheduleFile
			for i, n := range nests {
				if s := choosers[i](random); s != nil {
					file.Nests = append(file.Nests, n.Entry(s))
				}
			}
			options.Schedules, err = weft.ParseSchedules("random", file.Format())
			require.NoError(t, err)
			run, err := harness.Simulate(t.Context(), options, weft.RunOptions{Validate: true, Detail: true}, object)
			if err == nil {
				err = p.Expect(run.Output)
			}
			if err != nil {
				t.Errorf("%s: %v", keep(t, first, file), err)
				break
			}
			points += len(file.Nests)
			for _, entry := range file.Nests {
				loops := slices.Collect(entry.Schedule.Loops())
				if slices.ContainsFunc(loops, func(l *weft.ScheduleNode) bool { return l.Vector == weft.Always }) && run.Functions[entry.Function].VectorElements > 0 {
					vectorized++
				}
				if slices.ContainsFunc(loops, func(l *weft.ScheduleNode) bool { return l.Stream == weft.Always }) && run.Functions[entry.Function].Barriers > 0 {
					streamed++
				}
			}
		}
		t.Logf("%d schedules have given the result of the source; %d asked for vectors and ran some, and %d for processors", points, vectorized, streamed)
	}
}

// keep saves a program and its schedules, and returns the command that runs them.
func keep(t *testing.T, first int, file weft.ScheduleFile) string {
	path := filepath.Join(os.TempDir(), fmt.Sprint("weft-affine-", first))
	require.NoError(t, os.WriteFile(path+".c", []byte(gen.AffineProgram(first, kernelsInProgram)), 0o666))
	require.NoError(t, os.WriteFile(path+".schedule", file.Format(), 0o666))
	return fmt.Sprintf("weft check --verify --schedule %[1]s.schedule %[1]s.c", path)
}
