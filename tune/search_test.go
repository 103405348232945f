package tune

import (
	"bytes"
	"context"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft"
	"github.com/weft/weft/tune/job"
)

func newSearch(strategy Strategy, budget int) *Search {
	return &Search{
		Inputs: weft.Files("testdata/sweeps.c"), Measurement: job.Measurement{Args: []string{"sweeps"}, Function: "kernel", Validate: true},
		Strategy: strategy, Budget: budget,
	}
}

func newRunner(t *testing.T) *job.Runner { return &job.Runner{Folder: job.Folder{Path: t.TempDir()}} }

func TestStrategies(t *testing.T) {
	for _, strategy := range []Strategy{Automatic, Decoupling, Genetic} {
		t.Run(string(strategy), func(t *testing.T) {
			s := newSearch(strategy, 12)
			tuning, err := s.Run(t.Context(), newRunner(t))
			require.NoError(t, err)
			assert.LessOrEqual(t, len(tuning.Candidates), s.Budget)
			assert.Greater(t, len(tuning.With(Right)), 2)
			assert.Empty(t, tuning.With(Differs))
			assert.Empty(t, tuning.With(Failed))
			assert.GreaterOrEqual(t, tuning.Gain(), 1.0)

			replay, err := weft.ParseSchedules("best", tuning.Best.Schedules.Format())
			require.NoError(t, err)
			compiled, err := weft.Compile(t.Context(), weft.Options{Level: weft.O3, Schedules: replay}, s.Inputs...)
			require.NoError(t, err)
			run, err := weft.Run(t.Context(), compiled.Output, weft.RunOptions{Config: weft.Environment{Args: s.Args}, Detail: true})
			require.NoError(t, err)
			assert.Equal(t, tuning.Best.Cycles, run.Stats.Functions["kernel"].Cycles)
		})
	}
}

func TestInterruptedSearchResumes(t *testing.T) {
	s := newSearch(Genetic, 10)
	unbroken, err := s.Run(t.Context(), newRunner(t))
	require.NoError(t, err)

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	runner, ran := newRunner(t), 0
	runner.Workers, runner.Progress = 1, func(p job.Progress) {
		if p.Done > p.Found {
			if ran++; ran == s.Budget/2 {
				interrupt()
			}
		}
	}
	_, err = s.Run(ctx, runner)
	require.ErrorIs(t, err, context.Canceled)
	resumed, err := s.Run(t.Context(), runner)
	require.NoError(t, err)
	assert.Equal(t, s.Budget, ran, "no job runs twice")
	assert.True(t, bytes.Equal(unbroken.Table().CSV(), resumed.Table().CSV()))
}

func TestCandidatesMustPrintTheSame(t *testing.T) {
	s, runner := newSearch(Automatic, 6), newRunner(t)
	s.Options.ClangFlags = []string{"-DTIMED"}
	tuning, err := s.Run(t.Context(), runner)
	require.NoError(t, err)
	require.NotEmpty(t, tuning.With(Differs))
	assert.Contains(t, tuning.With(Differs)[0].Detail, `stdout line 2 is "took`)
	assert.Equal(t, Right, tuning.Best.Outcome)

	s.Ignore = regexp.MustCompile("^took")
	tuning, err = s.Run(t.Context(), runner)
	require.NoError(t, err)
	assert.Empty(t, tuning.With(Differs))
}
