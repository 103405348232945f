package sim

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/isa/asm"
	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/sim/cache"
	"github.com/weft/weft/sim/lanes"
	"github.com/weft/weft/sim/memory"
	"github.com/weft/weft/sim/stats"
	"github.com/weft/weft/sim/system"
)

// A simulation is one run of a program: all that its processors share.
//
// Time is counted in ticks, the largest unit that divides both a cycle and the
// issue of one instruction. On the X1 a tick is a cycle.
type simulation struct {
	options   Options
	program   *exe.Executable
	machine   *isa.Machine
	text      *exe.Segment
	wordShift uint8

	cycle, slot int64 // ticks in a cycle, and in the issue of an instruction

	memory     *memory.Memory
	caches     []*cache.System // one, or with global memory one for each cluster
	spaces     *spaces         // nil without global memory
	system     *system.System
	processors []*processor
	all        group
	others     int64 // the earliest clock among the runnable processors whose turn it is not
	status     int

	operations map[signature]*lanes.Operation
	functions
	validator *validator // these four are nil unless asked for
	profiler  *profiler
	tracer    *tracer
	timeline  *timeline
}

// In cycles: how far a processor may get ahead of the others in one turn, and
// how long a turn can be.
const (
	quantum     = 512
	longestTurn = 1 << 20
)

// serviceOperands is the number of a service and its arguments.
const serviceOperands = 6

func newSimulation(program *exe.Executable, options Options) (*simulation, error) {
	if len(options.Args) == 0 { // few programs are ready for an argc of 0
		options.Args = []string{"a.out"}
	}
	m := program.Machine
	if class := m.Convention.Class(isa.I64, false); class == nil || len(class.Arguments) < serviceOperands || len(class.Results) == 0 {
		return nil, fmt.Errorf("machine %s: services need %d integer argument registers and a result register", m.Name, serviceOperands)
	}
	common := whole.GCD(m.Issue.Width, m.Issue.Period)
	s := &simulation{
		options: options, program: program, machine: m, text: program.Text(),
		wordShift: uint8(bits.TrailingZeros(uint(m.WordBytes()))),
		cycle:     int64(m.Issue.Width / common), slot: int64(m.Issue.Period / common),
		operations: map[signature]*lanes.Operation{},
		functions:  functions{byName: map[string]*function{}},
	}
	s.makeCaches()
	if err := s.loadSegments(); err != nil {
		return nil, err
	}
	if m.HasGlobalMemory() {
		s.makeSpaces()
	}
	if err := errors.Join(s.makeObservers(), s.startProcessors()); err != nil {
		return nil, errors.Join(err, s.memory.Close())
	}
	s.system = system.New(options.Config)
	return s, nil
}

func (s *simulation) ticks(cycles int) int64 { return int64(cycles) * s.cycle }

func (s *simulation) cycles(ticks int64) int64 { return (ticks + s.cycle - 1) / s.cycle }

func (s *simulation) makeCaches() {
	if s.machine.IsMicrocoded() {
		s.caches = append(s.caches, cache.New(flatMemory))
		return
	}
	private, shared, main := s.machine.Memory.ScalarCache, s.machine.Memory.SharedCache, s.machine.Memory.Main
	cycle := float64(s.cycle)
	config := cache.Config{
		Processors: s.cacheSharers(),
		Private:    cache.Shape{Bytes: private.Bytes, Ways: private.Ways, Line: private.Line},
		Shared:     cache.Shape{Bytes: shared.Bytes, Ways: shared.Ways, Line: shared.Line},
		Banks:      shared.Banks, BankTicks: cycle,
		LineTicks: cycle * float64(shared.Line) / main.Bytes,
		LoadTicks: s.pathTicks(isa.Load, shared.LoadBytes), StoreTicks: s.pathTicks(isa.Store, shared.StoreBytes),
		SharedLatency: s.ticks(max(0, shared.Latency-private.Latency)), MemoryLatency: s.ticks(max(0, main.Latency-private.Latency)),
	}
	for range s.machine.Processors / config.Processors {
		s.caches = append(s.caches, cache.New(config))
	}
}

// cacheSharers returns how many processors have one shared cache.
func (s *simulation) cacheSharers() int {
	if s.machine.HasGlobalMemory() {
		return s.machine.ClusterSize()
	}
	return s.machine.Processors
}

// bytesMoved returns the traffic between the shared caches and their memories.
func (s *simulation) bytesMoved() (bytes int64) {
	for _, caches := range s.caches {
		bytes += caches.BytesMoved()
	}
	return bytes
}

// pathTicks returns the time of a byte on the path that vector loads or stores
// share, or zero if the processors' ports cannot outrun it.
func (s *simulation) pathTicks(op isa.Op, bytesPerCycle float64) float64 {
	ports := 0.0
	if cost, found := s.machine.Cost(op, isa.I64, true); found {
		for _, unit := range cost.Units {
			ports += float64(s.cacheSharers()*unit.Count*cost.ElementsPerStep*isa.I64.Size()) / float64(cost.Occupancy)
		}
	}
	if 0 < ports && ports <= bytesPerCycle {
		return 0
	}
	return float64(s.cycle) / bytesPerCycle
}

func (s *simulation) loadSegments() (err error) {
	image, writable := memory.Range{Start: s.text.Address}, uint64(math.MaxUint64)
	for _, segment := range s.program.Segments {
		image.End = segment.Address + segment.Size
		if segment.Kind == exe.Writable {
			writable = min(writable, segment.Address)
		}
	}
	if s.memory, err = memory.New(image, writable, s.machine.Processors); err != nil {
		return err
	}
	for _, segment := range s.program.Segments {
		copy(s.memory.Bytes(segment.Address, segment.Size), segment.Bytes)
	}
	return nil
}

func (s *simulation) makeObservers() (err error) {
	if s.options.Breakdown {
		s.timeline = &timeline{make([][]stats.Moment, s.machine.Processors), s.ticks(firstInterval)}
	}
	if s.options.Profile != nil || s.options.Breakdown {
		s.options.Detail, s.profiler = true, newProfiler()
	}
	if s.options.Trace != nil {
		s.tracer = &tracer{from: s.options.TraceFrom * s.cycle}
	}
	if s.options.Validate {
		s.validator, err = newValidator(s)
	}
	return err
}

// listRoom is kept at the top of the first stack for the arguments, and again
// for the environment.
const listRoom = 2 << 20

// startProcessors has each processor call the entry point with argc, argv and envp.
func (s *simulation) startProcessors() error {
	// Each list has room of its own, so that its size moves nothing else, which
	// would change the cycles.
	top := memory.Stack(0).End
	arguments, argv, _ := system.Config{Args: s.options.Args}.StartBlock(top)
	environment, start, envp := system.Config{Env: s.options.Env}.StartBlock(top - listRoom)
	if max(len(arguments), len(environment)) > listRoom-memory.PageSize {
		return fmt.Errorf("the arguments or the environment exceed %d MiB", listRoom>>20)
	}
	copy(s.memory.Bytes(argv, uint64(len(arguments))), arguments)
	copy(s.memory.Bytes(start, uint64(len(environment))), environment)
	for id := range s.machine.Processors {
		p := newProcessor(s, id)
		s.processors = append(s.processors, p)
		p.stack.bits = memory.Stack(id).End
		if id == 0 {
			p.stack.bits -= 2 * listRoom
		}
		p.argument(0).bits, p.argument(1).bits, p.argument(2).bits = uint64(len(s.options.Args)), argv, envp
		entry, err := p.blockAfter(nil, s.program.Entry)
		if err != nil {
			return fmt.Errorf("the entry point: %w", err)
		}
		p.start(entry)
	}
	s.makeGroups()
	s.fork()
	return nil
}

// errExit ends the run of a program that has exited.
var errExit = errors.New("the program has exited")

// run gives turns to the processors, always to the one that is furthest behind,
// until the program stops. Nothing in it depends on the host.
func (s *simulation) run(ctx context.Context) error {
	limit := int64(math.MaxInt64)
	if cycles := s.options.MaxCycles; cycles > 0 && cycles < limit/s.cycle {
		limit = cycles * s.cycle
	}
	var pollAt int64
	for {
		p := s.furthestBehind()
		if p == nil {
			return s.processors[0].explain(errDeadlock, s.processors[0].waiting)
		}
		if p.retire >= limit {
			return &CycleLimit{s.options.MaxCycles, p.callStack(p.next.site)}
		}
		if p.retire >= pollAt {
			if err := s.poll(ctx); err != nil {
				return err
			}
			pollAt = p.retire + s.ticks(longestTurn)
		}
		p.deadline = min(limit, pollAt, min(s.others, pollAt)+s.lead(p.retire))
		if s.timeline != nil {
			s.timeline.sample(p)
		}
		switch err := p.takeTurn(); {
		case err == errExit && p.finished() > limit:
			return &CycleLimit{s.options.MaxCycles, p.callStack(p.next.site)}
		case err == errExit:
			return nil
		case err != nil:
			return err
		}
	}
}

// furthestBehind returns the next processor to run, and sets s.others.
func (s *simulation) furthestBehind() (first *processor) {
	s.others = math.MaxInt64
	for _, p := range s.processors {
		switch {
		case p.waiting != nil:
		case first == nil:
			first = p
		case p.retire < first.retire:
			first, s.others = p, first.retire
		default:
			s.others = min(s.others, p.retire)
		}
	}
	return first
}

func (s *simulation) poll(ctx context.Context) error {
	if s.options.Progress != nil {
		s.options.Progress(s.totals())
	}
	return ctx.Err()
}

// totals returns the counters of the whole run so far.
func (s *simulation) totals() (total stats.Counters) {
	for _, p := range s.processors {
		total.Cycles = max(total.Cycles, s.cycles(p.finished()))
		total.AddWork(&stats.Counters{}, p.totals())
	}
	return total
}

// explain adds the state of the processor to the error of one of its instructions.
func (p *processor) explain(err error, s *site) error {
	if err == nil || err == errExit {
		return err
	}
	if finding, ok := errors.AsType[*Finding](err); ok {
		if last := &finding.References[len(finding.References)-1]; last.Processor == p.id && last.Callers == nil {
			stack := p.callStack(s)
			last.Callers = stack[1+slices.IndexFunc(stack, func(l Location) bool { return l.Address == last.Address }):]
		}
		return finding
	}
	return &Fault{err, p.id, p.callStack(s)}
}

// locate describes the instruction at an address.
func (s *simulation) locate(address uint64) Location {
	pos := s.program.PosAt(address)

	return Location{address, asm.InstructionAt(s.program, address), symbolName(s.program.SymbolAt(address)), pos.File, int(pos.Line)}
}

func symbolName(symbol *exe.Symbol) string {
	if symbol == nil {
		return "?"
	}
	return symbol.Name
}
