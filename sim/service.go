package sim

import (
	"bytes"
	"time"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/stats"
)

// service asks the system for the service that the argument registers describe.
func (p *processor) service(s *site) error {
	var args [serviceOperands - 1]uint64
	for i := range args {
		args[i] = p.argument(i + 1).bits
	}
	result, err := p.system.Call(guest{p, s}, p.argument(0).bits, args)
	if err != nil {
		return err
	}
	if result.Exited {
		p.status = int(result.Value)
		return errExit
	}
	if !result.Free {
		costs, start := p.machine.Services, max(p.retire, p.fence)
		p.stall(s, stats.Service, start+p.ticks(costs.Call+costs.Byte*result.Bytes))
		if p.tracer != nil {
			p.trace(s, stats.Service.String(), start, p.retire)
		}
	}
	class := p.machine.Convention.Class(isa.I64, false)
	*p.scalar(isa.Reg{Class: class, Number: class.Results[0]}) = scalar{bits: result.Value, ready: p.dispatch}
	return nil
}

// A guest is the program, as the service at a site sees it.
type guest struct {
	p    *processor
	site *site
}

// reach returns guest memory, checked as a scalar reference is.
func (g guest) reach(address, size uint64, write bool) ([]byte, error) {
	if size == 0 {
		return nil, nil
	}
	if err := g.p.memory.Check(address, size, write); err != nil {
		return nil, err
	}
	if g.p.check != nil {
		if err := g.p.check.service(g.site, address, size, write); err != nil {
			return nil, err
		}
	}
	return g.p.memory.Bytes(address, size), nil
}

func (g guest) Read(address uint64, p []byte) error {
	source, err := g.reach(address, uint64(len(p)), false)
	copy(p, source)
	return err
}

func (g guest) Write(address uint64, p []byte) error {
	dest, err := g.reach(address, uint64(len(p)), true)
	copy(dest, p)
	return err
}

func (g guest) CString(address uint64, limit int) (string, error) {
	size := uint64(limit)
	if mapped := g.p.memory.Around(address, false); mapped.Contains(address, 1) {
		if end := bytes.IndexByte(g.p.memory.Bytes(address, min(size, mapped.End-address)), 0); end >= 0 {
			text, err := g.reach(address, uint64(end)+1, false)
			return string(bytes.TrimSuffix(text, []byte{0})), err
		}
	}
	text, err := g.reach(address, size, false)
	return string(text), err
}

func (g guest) GrowHeap(size uint64) uint64 { return g.p.memory.GrowHeap(size) }

func (g guest) Bookkeeping(on bool) {
	if g.p.check != nil {
		g.p.check.inAllocator = on
	}
}

func (g guest) Allocated(address, size uint64) {
	if g.p.check != nil {
		g.p.check.allocated(g.site, address, size)
	}
}

func (g guest) Freed(address uint64) error {
	if g.p.check != nil {
		return g.p.check.freed(g.site, address)
	}
	return nil
}

func (g guest) Elapsed() time.Duration {
	cycles := g.p.cycles(max(g.p.retire, g.p.fence))
	return time.Duration(float64(cycles) * float64(time.Microsecond) / g.p.machine.ClockMHz)
}
