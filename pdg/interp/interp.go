// Package interp runs PDG modules. It is the oracle for passes, so it is strict
// rather than fast: it knows which bits of each value and of memory are
// undefined, and stops when one decides a branch, an address or a divisor. It
// also stops at any reference outside a live object.
//
// Processors take turns, each running until a barrier, an atomic or a volatile
// load. The items of a region run once for each processor.
package interp

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"github.com/weft/weft/pdg"
)

// Config describes the machine that a module runs on.
type Config struct {
	VectorLength int   // the longest vector; 64 if zero
	Processors   int   // 1 if zero
	MaxSteps     int64 // the items that may run; no limit if zero
	// Flow runs each loop as the blocks of [pdg.Loop.Flow], which may add phis to
	// the module, and counts their branches. It does not handle regions.
	Flow bool
	// Service performs the service instruction. Its error ends the run.
	Service func(p *Process, number uint64, args [5]uint64) (uint64, error)
}

// Counts are totals over all processors.
type Counts struct {
	Steps    int64
	Ops      map[pdg.Op]int64
	Branches int64 // conditional ones, with Config.Flow
}

// ErrSteps is the error of a run that reaches Config.MaxSteps.
var ErrSteps = errors.New("too many steps")

const maxCallDepth = 100_000

// A Process is a module loaded in memory.
type Process struct {
	Counts Counts

	config Config
	memory
	addresses map[*pdg.Symbol]uint64
	flows     map[*pdg.Loop]*pdg.Flow
}

// Load lays out the data of m, whose functions must pass [pdg.Func.Verify].
func Load(m *pdg.Module, config Config) *Process {
	config.VectorLength, config.Processors = cmp.Or(config.VectorLength, 64), cmp.Or(config.Processors, 1)
	p := &Process{config: config, addresses: map[*pdg.Symbol]uint64{}, flows: map[*pdg.Loop]*pdg.Flow{}}
	p.Counts.Ops = map[pdg.Op]int64{}
	p.heap = p.allocate(&object{})
	for _, s := range m.Symbols {
		switch {
		case s.Data != nil:
			p.addresses[s] = p.allocate(newObject(s, s.Data.Size))
		case s.Func != nil || !s.Weak:
			p.addresses[s] = p.allocate(newObject(s, 0))
		}
	}
	for _, s := range m.Symbols {
		if s.Data != nil {
			p.initialize(s)
		}
	}
	if config.Flow {
		for f := range m.Funcs() {
			for l := range f.Body.Nest() {
				p.flows[l] = l.Flow(f)
			}
		}
	}
	return p
}

// Address returns the address of a symbol.
func (p *Process) Address(s *pdg.Symbol) uint64 { return p.addresses[s] }

// Call runs f on processor 0 alone. Arguments and results are scalars.
func (p *Process) Call(f *pdg.Func, args ...uint64) (results []Word, err error) {
	defer catch(&err)
	alone := &processor{Process: p, wait: func(bool) {}}
	for _, result := range alone.call(f, arguments(f, args)) {
		results = append(results, result.Word)
	}
	return results, nil
}

// Start runs f on every processor, until all return or one meets an error.
func (p *Process) Start(f *pdg.Func, args ...uint64) (err error) {
	defer catch(&err)
	p.together(func(cpu *processor) { cpu.call(f, arguments(f, args)) })
	return nil
}

func arguments(f *pdg.Func, args []uint64) []value {
	values := make([]value, min(len(args), len(f.Params)))
	for i := range values {
		values[i] = defined(f.Params[i].Type.Elem().Wrap(args[i]))
	}
	return values
}

// A stop unwinds a processor. With no error, another processor has ended the run.
type stop struct{ err error }

func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case stop:
		*err = cause.err
	default:
		panic(cause)
	}
}

type processor struct {
	*Process
	number int
	depth  int
	wait   func(atBarrier bool) // lets the others run
}

// together runs body on all processors. The last goes first, which exposes code
// that relies on the order of iterations.
func (p *Process) together(body func(*processor)) {
	type turn struct {
		resume    func() (atBarrier, alive bool)
		atBarrier bool
	}
	var turns []turn
	var failure error
	for number := p.config.Processors - 1; number >= 0; number-- {
		resume, cancel := iter.Pull(func(yield func(bool) bool) {
			defer catch(&failure)
			body(&processor{Process: p, number: number, wait: func(atBarrier bool) {
				if !yield(atBarrier) {
					panic(stop{})
				}
			}})
		})
		defer cancel()
		turns = append(turns, turn{resume: resume})
	}
	for {
		waiting, ended := 0, 0
		for i := range turns {
			alive := true
			if !turns[i].atBarrier {
				turns[i].atBarrier, alive = turns[i].resume()
			}
			switch {
			case failure != nil:
				panic(stop{failure})
			case !alive:
				ended++
			case turns[i].atBarrier:
				waiting++
			}
		}
		switch len(turns) {
		case ended:
			return
		case waiting:
			for i := range turns {
				turns[i].atBarrier = false
			}
		case ended + waiting:
			panic(stop{fmt.Errorf("%d processors wait at a barrier that %d never reach", waiting, ended)})
		}
	}
}
