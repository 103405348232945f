package weft

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/weft/weft/internal/bisect"
	"github.com/weft/weft/internal/cores"
	"github.com/weft/weft/internal/spelling"
	"github.com/weft/weft/opt/ipo"
	"github.com/weft/weft/opt/plan"
	"github.com/weft/weft/pdg"
)

// A pass is one row of the table in passes.go. It sets function or module.
type pass struct {
	name  string
	level Level    // the lowest at which it runs
	needs Features // it does not run if one of these is disabled

	// Function passes run on several functions at once. One may change only its
	// own function, and may read of another only what no function pass changes.
	function func(t *target, f *pdg.Func)
	module   func(t *target, m *pdg.Module)
}

// A target is what passes know of a compilation.
type target struct {
	machine    *Machine
	level      Level // never DefaultLevel
	disabled   Features
	placement  Place
	candidates int          // 0 for the default
	program    *ipo.Program // once it has been surveyed
	blocks     blocks
	replay     *plan.Replay // nil if there is no schedule file
}

// has reports whether none of the features is disabled.
func (t *target) has(features Features) bool { return t.disabled&features == 0 }

// The steps around the table, as they are named in timings, dumps and errors.
const (
	readStep     = "read"
	lowerStep    = "lower"
	generateStep = "codegen"
	linkStep     = "link"
)

// Passes returns the names after which the PDG can be dumped, in order of first use.
func Passes() []string {
	names := []string{lowerStep}
	for _, p := range passes {
		if !slices.Contains(names, p.name) {
			names = append(names, p.name)
		}
	}
	return names
}

// A Timing is what one step took, summed over functions and repeats.
type Timing struct {
	Pass      string
	Time      time.Duration
	Allocated uint64 // in bytes, with [Debug.Measure]
}

// An InternalError is a fault of Weft, not of its input.
type InternalError struct {
	Pass       string
	Function   string // empty for a step on the whole program
	Problem    string
	Stack      string // of the Go panic, if it was one
	Reproducer string // an object file that fails in the same way, if one could be saved
}

func (e *InternalError) Error() string {
	text := "internal error in pass " + e.Pass
	if e.Function != "" {
		text += ", function " + e.Function
	}
	text += ": " + e.Problem
	if e.Reproducer != "" {
		text += "\nThis is a bug in Weft. To see it again, run: weft cc --verify " + e.Reproducer
	}
	return text
}

// A driver runs the steps of one compilation. It alone verifies, times, dumps and
// bisects them, and spreads them over goroutines.
type driver struct {
	Debug
	watch        func(pass string, f *pdg.Func, m *Machine) // see [Options.Watch]
	microprogram *Microprogram                              // see [CompileMicroprogram]
	pattern      *bisect.Pattern                            // nil unless Debug.Bisect is set

	mu          sync.Mutex // guards what follows
	diagnostics io.Writer
	timings     []Timing
}

func newDriver(options Debug, diagnostics io.Writer) (d *driver, err error) {
	known := Passes()
	err = cmp.Or(
		requirePasses(options.Dump, append(known, generateStep, "all")),
		requirePasses(options.Skip, known[1:]),
		requirePasses(strings.Fields(options.StopAfter), known),
	)
	if err != nil {
		return nil, err
	}
	if d = (&driver{Debug: options, diagnostics: diagnostics}); diagnostics == nil {
		d.diagnostics = io.Discard
	}
	if options.Bisect != "" {
		d.pattern, err = bisect.Parse(options.Bisect)
	}
	return d, err
}

func requirePasses(names, known []string) error {
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("no pass is named %q; the choices are %s%s", name, strings.Join(known, ", "), spelling.Hint(name, known))
		}
	}
	return nil
}

// Write prints diagnostics from any goroutine.
func (d *driver) Write(text []byte) (int, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.diagnostics.Write(text)
}

// step times work and turns its panic into an error. Function is empty for work
// on the whole program.
func (d *driver) step(name, function string, work func() error) (err error) {
	defer func(start time.Time, allocated uint64) {
		d.charge(name, time.Since(start), d.allocated()-allocated)
		if problem := recover(); problem != nil {
			err = &InternalError{Pass: name, Function: function, Problem: fmt.Sprint(problem), Stack: string(debug.Stack())}
		}
	}(time.Now(), d.allocated())
	if d.rewrites != nil && name != readStep {
		d.rewrites.pass = name
	}
	return work()
}

// allocated returns the bytes that the process has ever allocated, if they are measured.
func (d *driver) allocated() uint64 {
	if !d.Measure {
		return 0
	}
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

func (d *driver) charge(name string, elapsed time.Duration, allocated uint64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	i := slices.IndexFunc(d.timings, func(t Timing) bool { return t.Pass == name })
	if i < 0 {
		i, d.timings = len(d.timings), append(d.timings, Timing{Pass: name})
	}
	d.timings[i].Time += elapsed
	d.timings[i].Allocated += allocated
}

// schedule returns the passes that run for t. The first only looks at what
// lowering made.
func (d *driver) schedule(t *target) []pass {
	chosen := []pass{{name: lowerStep, module: func(*target, *pdg.Module) {}}}
	for i, p := range passes {
		if d.StopAfter == lowerStep || i > 0 && d.StopAfter == passes[i-1].name {
			break
		}
		if t.level >= p.level && t.has(p.needs) && !slices.Contains(d.Skip, p.name) {
			chosen = append(chosen, p)
		} else if p.name == PlanPass && d.watch != nil {
			chosen = append(chosen, pass{name: PlanPass, function: func(*target, *pdg.Func) {}})
		}
	}
	return chosen
}

// optimize runs the table. Adjacent function passes run back to back on each
// function, while it is in the cache.
func (d *driver) optimize(ctx context.Context, t *target, m *pdg.Module) (err error) {
	switch {
	case d.rewrites != nil:
		m.Bisect = d.rewrites.allow
	case d.pattern != nil:
		m.Bisect = d.allow
	}
	err = d.requireDumpFunction(m)
	for rest := d.schedule(t); len(rest) > 0 && err == nil; {
		n := slices.IndexFunc(rest, func(p pass) bool { return p.module != nil })
		switch n {
		case 0:
			n, err = 1, d.runOnModule(ctx, t, m, rest[0])
		case -1:
			n = len(rest)
			fallthrough
		default:
			err = d.runOnFunctions(ctx, t, m, rest[:n])
		}
		rest = rest[n:]
	}
	return err
}

func (d *driver) runOnModule(ctx context.Context, t *target, m *pdg.Module, p pass) error {
	err := d.step(p.name, "", func() error { p.module(t, m); return nil })
	if err != nil || d.watch == nil && len(d.Dump) == 0 && !d.Verify {
		return cmp.Or(err, ctx.Err())
	}
	return d.eachFunction(ctx, m, func(_ int, f *pdg.Func, log io.Writer) error { return d.inspect(t, p.name, f, log) })
}

func (d *driver) runOnFunctions(ctx context.Context, t *target, m *pdg.Module, run []pass) error {
	return d.eachFunction(ctx, m, func(_ int, f *pdg.Func, log io.Writer) error {
		for _, p := range run {
			if err := d.step(p.name, f.Symbol.Name, func() error { p.function(t, f); return nil }); err != nil {
				return err
			}
			if err := d.inspect(t, p.name, f, log); err != nil {
				return err
			}
		}
		return nil
	})
}

// inspect dumps and verifies what a pass has made of f.
func (d *driver) inspect(t *target, pass string, f *pdg.Func, log io.Writer) error {
	name := f.Symbol.Name
	if d.watch != nil {
		if err := d.step("explain", name, func() error { d.watch(pass, f, t.machine); return nil }); err != nil {
			return err
		}
	}
	if d.dumps(pass, f) {
		dump(log, pass, f)
	}
	if !d.Verify {
		return nil
	}
	return d.step("verify", name, func() error {
		if err := f.Verify(); err != nil {
			return &InternalError{Pass: pass, Function: name, Problem: err.Error()}
		}
		return nil
	})
}

// dumps reports whether f is to be printed after a pass.
func (d *driver) dumps(pass string, f *pdg.Func) bool {
	return (slices.Contains(d.Dump, pass) || slices.Contains(d.Dump, "all")) &&
		(d.DumpFunction == "" || IsMadeFrom(f.Symbol.Name, d.DumpFunction))
}

// IsMadeFrom reports whether a name is that of a function, or of its clone or region.
func IsMadeFrom(name, function string) bool { return strings.HasPrefix(name+".", function+".") }

// requireDumpFunction checks that the function to dump is in m, or may be made
// from one that is.
func (d *driver) requireDumpFunction(m *pdg.Module) error {
	if d.DumpFunction == "" {
		return nil
	}
	var names []string
	for f := range m.Funcs() {
		name := f.Symbol.Name
		if IsMadeFrom(name, d.DumpFunction) || IsMadeFrom(d.DumpFunction, name) {
			return nil
		}
		names = append(names, name)
	}
	return fmt.Errorf("the program has no function %q to dump%s", d.DumpFunction, spelling.Hint(d.DumpFunction, names))
}

func dump(log io.Writer, pass string, f fmt.Stringer) { fmt.Fprintf(log, "// after %s\n%v\n", pass, f) }

func (d *driver) allow(f *pdg.Func, _ *pdg.Value, rewrite string, site int) bool {
	allowed, report := d.pattern.Decide(fmt.Sprintf("%s, site %d of %s", rewrite, site, f.Symbol.Name))
	io.WriteString(d, report)
	return allowed
}

// eachFunction does work on the functions of m in parallel, and prints what it
// logs in their order.
func (d *driver) eachFunction(ctx context.Context, m *pdg.Module, work func(i int, f *pdg.Func, log io.Writer) error) error {
	functions := slices.Collect(m.Funcs())
	logs := make([]bytes.Buffer, len(functions))
	each := cores.Each
	if d.rewrites != nil || d.Measure { // these count across functions
		each = cores.InOrder
	}
	err := each(ctx, len(functions), func(i int) error { return work(i, functions[i], &logs[i]) })
	for i := range logs {
		logs[i].WriteTo(d)
	}
	return err
}
