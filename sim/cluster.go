package sim

// This file is the hardware with which processors wait for each other and share a
// loop: barriers, the counters that hand out iterations, and await and advance.
// A processor that waits takes no turns until another frees it.

import (
	"errors"
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/stats"
)

// A group is processors that can meet. Its counters restart when they do.
type group struct {
	members []*processor
	level   *isa.Level
	tickets uint64
}

// A cluster is a group of the innermost level.
type cluster struct {
	group
	number int
	points [isa.SyncPoints]syncPoint
}

// A syncPoint counts the iterations that have advanced it.
type syncPoint struct {
	count uint64
	times [64]int64 // at which it reached its latest counts
}

// reached returns when the count got to n, or 0 if that is long ago.
func (s *syncPoint) reached(n uint64) int64 {
	if n == 0 || s.count-n >= uint64(len(s.times)) {
		return 0
	}
	return s.times[n%uint64(len(s.times))]
}

func (s *simulation) makeGroups() {
	levels := s.machine.Levels
	s.all = group{members: s.processors, level: &levels[len(levels)-1]}
	for members := range slices.Chunk(s.processors, s.machine.ClusterSize()) {
		c := &cluster{group: group{members: members, level: &levels[0]}, number: members[0].id / len(members)}
		for _, p := range members {
			p.cluster = c
		}
	}
}

var errDeadlock = errors.New("deadlock: every processor waits for another")

// coordinate carries out an instruction that has ended its block.
func (p *processor) coordinate(u *uop) error {
	switch u.block.exit {
	case isa.Ticket:
		if p.drawing = u; p.retire > p.others {
			p.deadline = 0 // tickets go out in the order of simulated time
			return nil
		}
		return p.draw()
	case isa.Await, isa.Advance:
		return p.signal(u.site)
	}
	p.deadline = 0 // the others may be released
	return p.meet(u.site)
}

// waitsFor reports whether p waits at an instruction of this kind.
func (p *processor) waitsFor(op isa.Op) bool {
	return p.waiting != nil && p.waiting.inst.Row.Meaning.Op == op
}

// meet makes p wait at a barrier, and releases its cluster or all processors if it
// is the last of them.
func (p *processor) meet(barrier *site) error {
	p.waiting = barrier
	p.counters.Barriers++
	g := &p.all
	for _, q := range p.cluster.members {
		if q.waitsFor(isa.ClusterBarrier) {
			g = &p.cluster.group
		}
	}
	var arrival int64
	for _, q := range g.members {
		if !q.waitsFor(isa.Barrier) && !q.waitsFor(isa.ClusterBarrier) || g == &p.all && !q.waitsFor(isa.Barrier) {
			return nil
		}
		arrival = max(arrival, q.retire, q.pipeline.ReferencesDone)
	}
	if p.validator != nil {
		if err := p.validator.barrier(g.members); err != nil {
			return err
		}
	}
	g.tickets = 0
	for _, q := range g.members {
		q.wait(arrival + p.ticks(g.level.Barrier))
		if c := q.cluster; q == c.members[0] {
			c.restart()
		}
	}
	p.fork()
	return nil
}

func (c *cluster) restart() {
	c.tickets = 0
	for i := range c.points {
		c.points[i].count = 0
	}
}

// wait holds a processor at the instruction that it waits at until a time.
func (p *processor) wait(until int64) {
	cause := stats.Barrier
	if p.id != 0 && p.isAtRoot() && !p.hasCalled {
		cause = stats.Idle
	}
	if p.tracer != nil {
		p.trace(p.waiting, cause.String(), p.retire, until)
	}
	p.stall(p.waiting, cause, until)
	p.waiting, p.hasCalled = nil, false
}

// operand returns argument i of a primitive that coordinates.
func (p *processor) operand(s *site, i int) (uint64, error) {
	r := p.leaf(s, s.inst.Row.Meaning.Args[i])
	if r == nil {
		return 0, fmt.Errorf("the operands of %v must be registers or constants", s.inst.Row.Meaning.Op)
	}
	return r.bits, nil
}

// draw gives p the ticket that it has asked for.
func (p *processor) draw() error {
	u, g := p.drawing, &p.all
	level, err := p.operand(u.site, 0)
	if level == 0 {
		g = &p.cluster.group
	}
	p.stall(u.site, stats.Barrier, p.retire-int64(u.latency)+p.ticks(g.level.Dispatch))
	u.d.bits, u.d.ready, p.drawing = g.tickets, p.retire, nil
	g.tickets++
	return err
}

// signal does an await or an advance, and then those of the cluster that it frees.
func (p *processor) signal(s *site) error {
	point, err := p.operand(s, 0)
	count, err2 := p.operand(s, 1)
	if err != nil || err2 != nil || point >= isa.SyncPoints {
		return errors.Join(err, err2, fmt.Errorf("await and advance take a point from 0 to %d", isa.SyncPoints-1))
	}
	p.waiting, p.awaited = s, awaited{int(point), uint64(max(0, int64(count)))}
	for freed := p.pass(); freed; {
		freed = slices.ContainsFunc(p.cluster.members, (*processor).pass)
		if freed {
			p.deadline = 0
		}
	}
	return nil
}

// awaited is the count that a processor needs a point to reach.
type awaited struct {
	point int
	count uint64
}

// pass lets p through the await or advance that it waits at, if its time has come.
func (p *processor) pass() bool {
	point, advances := &p.cluster.points[p.awaited.point], p.waitsFor(isa.Advance)
	if !advances && !p.waitsFor(isa.Await) || point.count < p.awaited.count {
		return false
	}
	p.wait(max(p.retire, point.reached(p.awaited.count)))
	// No data is at so low an address, so it can stand for the point.
	name := uint64(p.cluster.number*isa.SyncPoints + p.awaited.point)
	if p.check != nil {
		p.check.history.Acquire(p.id, name)
	}
	if advances {
		point.count++
		point.times[point.count%uint64(len(point.times))] = max(p.retire, p.pipeline.ReferencesDone)
		if p.check != nil {
			p.check.history.Release(p.id, name)
			p.check.changes++
		}
	}
	return true
}
