// Package job runs the simulations of sweeps and searches.
//
// A [Job] compiles one program in one way and simulates it. It is plain data,
// which names the program's IR, the machine's table and the input by their
// digests, so its own digest identifies its [Result]. All of these live in a
// [Folder]:
//
//	data/DIGEST           programs, tables, inputs and outputs
//	results/DIGEST.json   one for each job that has run
//	jobs/N.json           the jobs of the last export, from 1
//
// Each file appears whole or not at all. So a [Runner] resumes after a kill, and
// merges the work of other machines, in one way: it skips the jobs whose results
// it finds.
package job

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/weft/weft"
)

// Version is the version of the formats of jobs and results.
const Version = 1

// maxOutput bounds what a program may print on each stream, in bytes.
const maxOutput = 256 << 20

// A Job is one compilation and one simulation. The program sees no environment
// variables, so that a job means the same everywhere.
type Job struct {
	Version int    `json:"version"`
	Weft    string `json:"weft"` // another release would give other cycles

	Program    Digest        `json:"program"` // an object
	Machine    []Layer       `json:"machine,omitempty"`
	Level      weft.Level    `json:"level"`
	Disable    weft.Features `json:"disable,omitempty"`
	Placement  weft.Place    `json:"placement,omitempty"`
	Candidates int           `json:"candidates,omitempty"`
	Schedules  string        `json:"schedules,omitempty"` // the text of their file
	Skip       []string      `json:"skip,omitempty"`
	Verify     bool          `json:"verify,omitempty"`

	Args      []string          `json:"args"`
	Files     map[string]Digest `json:"files,omitempty"` // those that the arguments named at the start
	Stdin     Digest            `json:"stdin"`
	Function  string            `json:"function,omitempty"`
	MaxCycles int64             `json:"max_cycles,omitempty"`
	Validate  bool              `json:"validate,omitempty"`
	Profile   bool              `json:"profile,omitempty"`
}

// A Layer is one text of a machine's table.
type Layer struct {
	Name string `json:"name"`
	Text Digest `json:"text"`
}

// A Result is what came of a job. A program that does not compile, or that the
// simulator stops, has a result too.
type Result struct {
	Version int    `json:"version"`
	Failure string `json:"failure,omitempty"`
	TooSlow bool   `json:"too_slow,omitempty"` // the failure is the cycle limit

	// The counters are those of the job's function, or else of the whole program.
	weft.Counters
	TotalCycles       int64   `json:"total_cycles"`
	ClockMHz          float64 `json:"clock_mhz"`
	PeakFlopsPerCycle float64 `json:"peak_flops_per_cycle"`

	Output
	Lines []Line `json:"lines,omitempty"` // if the job asks for a profile
}

// A Line is the cycles, over all processors, of one source line in one function.
type Line struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Cycles   int64  `json:"cycles"`
}

// Output is what can be seen of a run.
type Output struct {
	Status int    `json:"status"`
	Stdout Digest `json:"stdout"`
	Stderr Digest `json:"stderr"`
}

// Seconds returns the simulated time.
func (r *Result) Seconds() float64 { return float64(r.Cycles) / (r.ClockMHz * 1e6) }

// ShareOfPeak returns the rate of flops over the machine's highest.
func (r *Result) ShareOfPeak() float64 {
	if r.Flops == 0 {
		return 0
	}
	return float64(r.Flops) / float64(r.Cycles) / r.PeakFlopsPerCycle
}

// A Measurement says how to run a program and what to count.
type Measurement struct {
	Args      []string // with the program's name first
	Stdin     []byte
	Function  string // count only the calls of this function
	MaxCycles int64
	Validate  bool
	Profile   bool // fill [Result.Lines]
}

// Translate runs the front ends, once for any number of jobs, and stores the
// program that they make.
func (f *Folder) Translate(ctx context.Context, options weft.Options, inputs ...weft.Input) (Digest, error) {
	// Each job states these for itself.
	options.Machine, options.Disable, options.Schedules = nil, 0, nil
	options.Emit, options.Placement, options.Candidates = weft.Object, weft.AutomaticPlace, 0
	if options.Level != weft.O0 { // which C sources can tell by their macros
		options.Level = weft.DefaultLevel
	}
	object, err := weft.Compile(ctx, options, inputs...)
	if err != nil {
		return Digest{}, err
	}
	return f.Put(object.Output)
}

// New returns the job that compiles a translated program and measures it.
func (f *Folder) New(program Digest, options weft.Options, m Measurement) (j Job, err error) {
	j = Job{
		Version: Version, Weft: weft.Version,
		Program: program, Level: options.Level, Disable: options.Disable, Skip: options.Skip, Verify: options.Verify,
		Placement: options.Placement, Candidates: options.Candidates,
		Args: m.Args, Files: map[string]Digest{}, Function: m.Function, MaxCycles: m.MaxCycles, Validate: m.Validate, Profile: m.Profile,
	}
	if options.Schedules != nil {
		j.Schedules = string(options.Schedules.Format())
	}
	if options.Machine != nil {
		for _, layer := range options.Machine.Layers {
			text, err := f.Put([]byte(layer.Text))
			if err != nil {
				return j, err
			}
			j.Machine = append(j.Machine, Layer{layer.Name, text})
		}
	}
	for _, path := range j.paths() {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if j.Files[path], err = digestOfFile(path); err != nil {
			return j, err
		}
	}
	j.Stdin, err = f.Put(m.Stdin)
	return j, err
}

// paths returns the arguments, any of which may name a file for the program.
func (j *Job) paths() []string { return j.Args[min(1, len(j.Args)):] }

// Input returns a translated program, for the compiler.
func (f *Folder) Input(program Digest) weft.Input { return weft.File(f.dataPath(program)) }

// options returns those that the job compiles with.
func (f *Folder) options(j Job) (options weft.Options, err error) {
	options = weft.Options{
		Level: j.Level, Disable: j.Disable, Placement: j.Placement, Candidates: j.Candidates,
		Debug: weft.Debug{Skip: j.Skip, Verify: j.Verify},
	}
	if j.Schedules != "" {
		if options.Schedules, err = weft.ParseSchedules("schedule", []byte(j.Schedules)); err != nil {
			return options, err
		}
	}
	var layers []weft.Layer
	for _, layer := range j.Machine {
		text, err := f.Get(layer.Text)
		if err != nil {
			return options, err
		}
		layers = append(layers, weft.Layer{Name: layer.Name, Text: string(text)})
	}
	if layers != nil {
		options.Machine, err = weft.BuildMachine(layers)
	}
	return options, err
}

// execute runs a job. An error is a fault of the folder, or that of ctx.
func (f *Folder) execute(ctx context.Context, j Job) (*Result, error) {
	options, err := f.options(j)
	if err != nil {
		return nil, err
	}
	if _, err := f.Get(j.Program); err != nil { // that is no fault of the program, to be stored as a result
		return nil, err
	}
	stdin, err := f.Get(j.Stdin)
	if err != nil {
		return nil, err
	}
	compiled, err := weft.Compile(ctx, options, f.Input(j.Program))
	if err != nil {
		return failed(err), ctx.Err()
	}
	var stdout, stderr boundedBuffer
	run, err := weft.Run(ctx, compiled.Output, weft.RunOptions{
		Config:   weft.Environment{Args: j.Args, Paths: j.paths(), Stdin: bytes.NewReader(stdin), Stdout: &stdout, Stderr: &stderr},
		Validate: j.Validate, MaxCycles: j.MaxCycles, Detail: j.Function != "" || j.Profile,
	})
	if err != nil {
		return failed(err), ctx.Err()
	}
	counters, err := countersOf(run.Stats, j.Function)
	if err = errors.Join(err, stdout.err, stderr.err); err != nil {
		return failed(err), nil
	}
	r := &Result{
		Version: Version, Counters: counters, Output: Output{Status: run.Status},
		TotalCycles: run.Stats.Cycles, ClockMHz: run.Stats.ClockMHz, PeakFlopsPerCycle: run.Stats.PeakFlopsPerCycle,
	}
	for _, line := range run.Stats.Lines {
		if j.Profile {
			r.Lines = append(r.Lines, Line{line.Function, line.File, line.Line, line.Cycles})
		}
	}
	if r.Stdout, err = f.Put(stdout.text); err != nil {
		return nil, err
	}
	r.Stderr, err = f.Put(stderr.text)
	return r, err
}

func failed(err error) *Result {
	line, _, _ := strings.Cut(err.Error(), "\n") // the rest may name temporary files
	return &Result{Version: Version, Failure: line, TooSlow: weft.Status(err) == weft.StatusCycleLimit}
}

func countersOf(stats *weft.Stats, function string) (weft.Counters, error) {
	if function == "" {
		return stats.Counters, nil
	}
	if own, ok := stats.Functions[function]; ok && own.Calls > 0 {
		return own.Counters, nil
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(stats.Functions)), func(name string) bool { return strings.HasPrefix(name, "_") })
	return weft.Counters{}, fmt.Errorf("no function %s was called (if it was inlined, mark it noinline); there are %.200s",
		function, strings.Join(names, ", "))
}

// A boundedBuffer keeps a program that prints without end from filling memory.
type boundedBuffer struct {
	text []byte
	err  error
}

func (b *boundedBuffer) Write(text []byte) (int, error) {
	if len(b.text)+len(text) > maxOutput {
		b.err = fmt.Errorf("the program prints over %d MiB", maxOutput>>20)
		return 0, b.err
	}
	b.text = append(b.text, text...)
	return len(text), nil
}
