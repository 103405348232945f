package sim

import (
	"errors"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/sim/shadow"
	"github.com/weft/weft/sim/stats"
)

var errTrap = errors.New("trap: the program reached code that it declares unreachable, or asked to stop")

// leave finds what runs after u, which has ended its block. Where that will
// always be the same, it links the block, so that the fast loop need not stop.
func (p *processor) leave(u *uop) error {
	b := u.block
	switch b.exit {
	case isa.Trap:
		if b.finding != nil {
			b.finding.References[len(b.finding.References)-1].Callers = p.callStack(u.site)[1:]
			return b.finding
		}
		return errTrap
	case isa.Service:
		if err := p.service(u.site); err != nil {
			return err
		}
		return p.goTo(b, b.end, nil)
	case isa.Barrier, isa.ClusterBarrier, isa.Ticket, isa.Await, isa.Advance:
		if err := p.goTo(b, b.end, nil); err != nil {
			return err
		}
		return p.coordinate(u)
	case isa.Invalid:
		return p.goTo(b, b.end, &b.next)
	case isa.Branch:
		switch {
		case u.d.bits == 0:
			return p.goTo(b, b.end, &b.next)
		case b.fixed:
			return p.goTo(b, b.target.bits, &b.taken)
		}
		return p.goTo(b, b.target.bits, nil)
	}
	return p.transfer(u)
}

func (p *processor) goTo(from *block, address uint64, link **uop) error {
	b, err := p.blockAfter(from, address)
	if err != nil {
		return err
	}
	p.next = &b.uops[0]
	if link != nil {
		*link = p.next
	}
	return nil
}

// transfer completes a jump, a call or a return.
func (p *processor) transfer(u *uop) (err error) {
	from, address := u.block, u.block.target.bits
	if address == 0 && from.exit == isa.Return && p.isAtRoot() {
		return errors.New("return from the entry point: a program ends with the exit service")
	}
	to, predicted := from.lastTarget, true
	if to == nil || to.address != address {
		if to, err = p.blockAfter(from, address); err != nil {
			return err
		}
		from.lastTarget, predicted = to, from.fixed
	}
	p.next = &to.uops[0]
	switch {
	case from.exit == isa.Call:
		p.link.bits, p.link.ready, p.link.shadow = from.end, u.d.ready, shadow.Scalar{}
		err = p.call(from, to, false)
	case from.exit == isa.Return:
		predicted = p.returnTo(address)
	case to.symbol == from.symbol || to.symbol == nil:
		if from.fixed {
			from.next = p.next
		}
	case to.symbol.Address == address:
		err = p.call(from, to, true)
	default:
		p.unwind()
	}
	if !predicted {
		p.dispatch = max(p.dispatch, u.d.ready+p.mispredict)
		p.charge(u.site, stats.Issue, p.dispatch)
	}
	return err
}
