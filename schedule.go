package weft

import (
	"context"
	"errors"

	"github.com/weft/weft/opt/plan"
	"github.com/weft/weft/opt/poly/schedule"
	"github.com/weft/weft/opt/poly/space"
)

type (
	// A Nest is one loop, or neighbouring loops, that can be given a schedule.
	Nest = plan.Nest
	// A Schedule is an order for the statements of a nest, as a tree of loops.
	Schedule = schedule.Schedule
	// A ScheduleNode is a loop or a statement of a schedule.
	ScheduleNode = schedule.Node
	// A Choice says whether a loop of a schedule is to get vectors, or processors.
	Choice = schedule.Choice
	// A ScheduleFile holds schedules for some nests of a program; see docs/schedules.md.
	ScheduleFile = schedule.File
	// A ScheduledNest is one entry of such a file.
	ScheduledNest = schedule.Nest

	// A ScheduleSpace holds the legal schedules of a nest that have small coefficients.
	ScheduleSpace = space.Space
	// A Polytope holds the legal rows of one dimension of such a space.
	Polytope = space.Polytope
	// A Column describes one entry of those rows.
	Column = space.Column
	// A ColumnKind says what a coefficient multiplies.
	ColumnKind = space.Kind
)

// The choices.
const (
	Auto   = schedule.Auto
	Always = schedule.Always
	Never  = schedule.Never
)

// The kinds of [Column].
const (
	Iterator  = space.Iterator
	Parameter = space.Parameter
	Constant  = space.Constant
)

// ErrEmptySpace says that a [Nest] has no [ScheduleSpace], since no schedule with such
// small coefficients was found to be legal.
var ErrEmptySpace = space.ErrEmpty

// ParseSchedules reads a schedule file. The name is for errors.
func ParseSchedules(name string, data []byte) (*ScheduleFile, error) {
	return schedule.Parse(name, data)
}

// OpenSchedules reads the schedule file at a path.
func OpenSchedules(path string) (*ScheduleFile, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	return ParseSchedules(path, data)
}

// Nests returns those of a program that [Options.Schedules] can name, when it is
// compiled with the same options.
func Nests(ctx context.Context, options Options, inputs ...Input) (nests []*Nest, err error) {
	if len(inputs) == 0 {
		return nil, errors.New("no input files")
	}
	options.Schedules, options.Skip, options.StopAfter = &ScheduleFile{}, append([]string{PlanPass}, options.Skip...), PlanPass
	d, err := newDriver(options.Debug, options.Diagnostics)
	if err != nil {
		return nil, err
	}
	c := newCompilation(options, d)
	units, err := c.read(ctx, inputs)
	if err != nil {
		return nil, err
	}
	settings, module, err := c.optimize(ctx, units)
	if err != nil {
		return nil, err
	}
	err = d.step(PlanPass, "", func() error {
		for f := range module.Funcs() {
			nests = append(nests, plan.Nests(f, settings.machine, settings.planOptions())...)
		}
		return nil
	})
	return nests, err
}

// ChosenSchedules returns a file of the schedules that the model takes for a program.
// Each other nest is listed with its own order as a draft.
func ChosenSchedules(ctx context.Context, options Options, inputs ...Input) (*ScheduleFile, error) {
	nests, err := Nests(ctx, options, inputs...)
	if err != nil {
		return nil, err
	}
	file := &ScheduleFile{}
	for _, n := range nests {
		entry := n.Entry(n.Chosen())
		if entry.Schedule == nil {
			entry.Draft = n.Source()
		}
		file.Nests = append(file.Nests, entry)
	}
	return file, nil
}

// startReplay makes the planner apply the schedules of the options, if there are any.
func (t *target) startReplay(file *ScheduleFile) error {
	switch {
	case file == nil:
		return nil
	case t.level < O2 || !t.has(Vectorization) && !t.has(Streaming):
		return errors.New("schedules need -O2 or -O3, and vectors or several processors")
	}
	t.replay = plan.NewReplay(file)
	return nil
}
