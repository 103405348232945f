package sim

// This file follows calls and returns, for call stacks and for the counters of
// each function.
//
// The other processors wait for work in the entry function. What they do from
// one barrier there to the next belongs to the functions that processor 0 was
// in at the first of the two: those are the hosts.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/isa/exe"
	"github.com/weft/weft/sim/shadow"
	"github.com/weft/weft/sim/stats"
)

// maxDepth stops a recursion that uses no stack.
const maxDepth = 1 << 22

// A function is a source function: a symbol with its clones and outlined parts.
type function struct {
	name string
	stats.Function
	isHost bool
}

// functions are the functions that have run.
type functions struct {
	byName     map[string]*function
	hosts      []*function
	workersHad stats.Counters // when the hosts were chosen
}

// An activity is what one processor does in one function. Only the outermost of
// recursive calls is measured.
type activity struct {
	function *function
	depth    int
	before   stats.Counters
	called   int64 // when the current call retired
	began    int64 // when it could begin to refer to memory
	ended    int64 // when the last call was complete
	ticks    int64
}

// A frame is a call that has not returned.
type frame struct {
	from, to *block
	stack    uint64 // the stack pointer at the call
	isTail   bool   // it returns with its caller
	entered  shadow.Stamp
	context  *callContext
}

// calls is the call stack of a processor. The first frame is the entry function's.
type calls struct {
	frames     []frame
	activities map[*function]*activity
	active     []*function // those with a frame, each once

	hasCalled bool        // since the last barrier
	forkDepth int         // of the stack when the hosts were chosen
	left      *exe.Symbol // what last returned to that depth
	sampled   int64       // the time up to which the profile has been given its share
}

func (c *calls) isAtRoot() bool { return len(c.frames) == 1 }
func (c *calls) top() *frame    { return &c.frames[len(c.frames)-1] }

func (s *simulation) functionOf(symbol *exe.Symbol) *function {
	name := symbolName(symbol)
	if dot := strings.IndexByte(name, '.'); dot > 0 {
		name = name[:dot]
	}
	if s.byName[name] == nil {
		s.byName[name] = &function{name: name}
	}
	return s.byName[name]
}

func (p *processor) activityOf(symbol *exe.Symbol) *activity {
	f := p.functionOf(symbol)
	if p.activities[f] == nil {
		p.activities[f] = &activity{function: f}
	}
	return p.activities[f]
}

func (p *processor) start(entry *block) {
	p.next = &entry.uops[0]
	p.push(nil, entry, false)
}

// call notes a call, or a jump to the start of another function.
func (p *processor) call(from, to *block, isTail bool) error {
	if len(p.frames) >= maxDepth {
		return fmt.Errorf("more than %d nested calls (stack overflow)", maxDepth)
	}
	if isTail && p.top().isTail {
		p.pop()
	}
	p.hasCalled = true
	p.push(from, to, isTail)
	return nil
}

func (p *processor) push(from, to *block, isTail bool) {
	to.calls++
	var context *callContext
	if p.profiler != nil {
		context = p.enterContext(from, to)
	}
	p.frames = slices.Grow(p.frames, 1)[:len(p.frames)+1]
	f := p.top()
	f.from, f.to, f.stack, f.isTail, f.context = from, to, p.stack.bits, isTail, context
	if p.check != nil {
		f.entered = p.check.enter()
	}
	if a := to.activity; p.options.Detail {
		if a.depth++; a.depth == 1 {
			a.before, a.called, a.began = *p.totals(), p.retire, max(p.retire, p.fence)
			p.active = append(p.active, a.function)
		}
	}
}

// returnTo notes a return, and reports whether it goes back to the latest call.
func (p *processor) returnTo(address uint64) bool {
	if p.top().isTail {
		p.pop()
	}
	if from := p.top().from; from == nil || from.end != address {
		p.unwind()
		return false
	}
	p.pop()
	return true
}

// unwind drops the frames that a longjmp has left.
func (p *processor) unwind() {
	for !p.isAtRoot() && p.top().stack <= p.stack.bits {
		p.pop()
	}
}

func (p *processor) pop() {
	to := p.top().to
	if p.profiler != nil {
		p.sample()
	}
	p.frames = p.frames[:len(p.frames)-1]
	if len(p.frames) == p.forkDepth {
		p.left = to.symbol
	}
	if a := to.activity; p.options.Detail {
		if a.depth--; a.depth == 0 {
			p.active = p.active[:len(p.active)-1]
			p.measure(a)
		}
	}
}

// measure adds a call that has returned to its function. The call lasts until
// its last operation completes, but is not charged for an lsync's wait on its
// caller's references, nor twice where it overlaps the call before.
func (p *processor) measure(a *activity) {
	if p.id != 0 && a.function.isHost {
		return
	}
	now := p.totals()
	a.function.Calls++
	a.function.AddWork(&a.before, now)
	end := p.retire
	if now.VectorElements != a.before.VectorElements {
		end = max(end, p.pipeline.Done)
	}
	if end <= a.began {
		a.began = a.called
	}
	a.ticks += max(0, end-max(a.began, a.ended))
	a.ended = max(a.ended, end)
}

// fork chooses new hosts, if the other processors are all back in the entry function.
func (s *simulation) fork() {
	if slices.ContainsFunc(s.processors[1:], func(p *processor) bool { return !p.isAtRoot() }) {
		return
	}
	s.chargeHosts()
	first := s.processors[0]
	s.hosts = append(s.hosts, first.active...)
	for _, f := range s.hosts {
		f.isHost = true
	}
	for _, p := range s.processors {
		p.forkDepth, p.left = len(p.frames), nil
	}
	if s.profiler != nil {
		s.profiler.host, s.profiler.hostAddress = first.top().context, first.next.site.address
	}
}

func (s *simulation) chargeHosts() {
	var now stats.Counters
	for _, p := range s.processors[1:] {
		now.AddWork(&stats.Counters{}, p.totals())
	}
	for _, f := range s.hosts {
		f.AddWork(&s.workersHad, &now)
		f.isHost = false
	}
	s.hosts, s.workersHad = s.hosts[:0], now
}

// callStack returns the stack of a processor that is at s.
func (p *processor) callStack(s *site) Stack {
	known := map[uint64]Location{} // a deep stack repeats itself
	stack := append(make(Stack, 0, len(p.frames)), p.locate(s.address))
	for _, f := range slices.Backward(p.frames[1:]) {
		address := f.from.lastSite().address
		if _, ok := known[address]; !ok {
			known[address] = p.locate(address)
		}
		stack = append(stack, known[address])
	}
	return stack
}
