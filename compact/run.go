package compact

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/weft/weft"
	"github.com/weft/weft/codegen/percolate"
	"github.com/weft/weft/internal/numeral"
)

// maxOutput bounds what is kept of each stream of a run.
const maxOutput = 64 << 20

// An outcome is what a run did.
type outcome struct {
	output  []byte // stdout and stderr as they came
	status  int
	stopped error // why the simulator ended it, if it did
	stats   *weft.Stats
	opened  []string // the functions that ran with one operation a word
}

type cappedBuffer struct{ bytes.Buffer }

func (b *cappedBuffer) Write(data []byte) (int, error) {
	b.Buffer.Write(data[:min(len(data), maxOutput-b.Len())])
	return len(data), nil
}

func (s *Session) simulate(ctx context.Context, executable []byte, options weft.RunOptions) (*outcome, error) {
	var output cappedBuffer
	options.Args, options.Stdin, options.Stdout, options.Stderr = s.options.Args, bytes.NewReader(s.options.Stdin), &output, &output
	if len(options.Args) > 0 {
		options.Paths = options.Args[1:]
	}
	options.MaxCycles = cmp.Or(s.options.MaxCycles, DefaultMaxCycles)
	result, err := weft.Run(ctx, executable, options)
	if result == nil || ctx.Err() != nil {
		return nil, err
	}
	return &outcome{output: output.Bytes(), status: result.Status, stopped: err, stats: result.Stats}, nil
}

func (s *Session) validate(ctx context.Context, graphs map[string]*percolate.Graph) (*outcome, error) {
	executable, err := s.link(graphs)
	if err != nil {
		return nil, err
	}
	return s.simulate(ctx, executable, weft.RunOptions{Validate: true, Detail: true})
}

// runOriginal runs the program with some functions as they were at the start.
func (s *Session) runOriginal(ctx context.Context, names []string) (o *outcome, err error) {
	if s.reference == nil || !slices.Equal(s.reference.opened, names) {
		graphs := map[string]*percolate.Graph{}
		for _, name := range names {
			graphs[name] = s.original(name)
		}
		if o, err = s.validate(ctx, graphs); err != nil {
			return nil, err
		}
		o.opened, s.reference = names, o
	}
	return s.reference, nil
}

// ErrDiffers is the error of a run whose result is not that of the original.
var ErrDiffers = errors.New("the result differs from the original's")

func runAndCompare(c *call) error {
	graphs := map[string]*percolate.Graph{c.state.function: c.graph}
	maps.Copy(graphs, c.state.graphs)
	names := slices.Sorted(maps.Keys(graphs))
	old, err := c.runOriginal(c.ctx, names)
	if err != nil {
		return err
	}
	if old.stopped != nil {
		return fmt.Errorf("the original program does not run to its end: %w", old.stopped)
	}
	now, err := c.validate(c.ctx, graphs)
	if err != nil {
		return err
	}
	if err := now.differenceFrom(old); err != nil {
		return fmt.Errorf("%w: %w", ErrDiffers, err)
	}
	c.say("the output and the exit status are those of the original")
	for _, name := range names {
		c.say("%s", compared(name, now.stats.Functions[name].Cycles, old.stats.Functions[name].Cycles))
	}
	c.say("%s", compared("whole program", now.stats.Cycles, old.stats.Cycles))
	c.warnUnchecked()
	return nil
}

func compared(what string, now, old int64) string {
	if now == 0 {
		return what + ": not called"
	}
	return fmt.Sprintf("%s: %s cycles, from %s; %.2f times as fast", what, numeral.Grouped(now), numeral.Grouped(old), float64(old)/float64(now))
}

func (o *outcome) differenceFrom(old *outcome) error {
	if o.stopped != nil {
		return o.stopped
	}
	lines, oldLines := strings.Split(string(o.output), "\n"), strings.Split(string(old.output), "\n")
	for i := range min(len(lines), len(oldLines)) {
		if lines[i] != oldLines[i] {
			return fmt.Errorf("line %d of the output is %.80q, and was %.80q", i+1, lines[i], oldLines[i])
		}
	}
	switch {
	case len(lines) != len(oldLines):
		return fmt.Errorf("the output has %d lines, and had %d", len(lines)-1, len(oldLines)-1)
	case o.status != old.status:
		return fmt.Errorf("the exit status is %d, and was %d", o.status, old.status)
	}
	return nil
}
