package regalloc

// This file checks an allocation, sharing no analysis with the allocator.
//
// Each read makes a claim: this place holds the value that this register had in
// the original code. Claims flow backward. A move rewrites those about its
// destination into claims about its source; the write that made the value
// settles its claims, if it went to their place; and any other write to a
// claimed place, or a claim that reaches the entry, is an error.

import (
	"fmt"
	"slices"

	"github.com/weft/weft/codegen/cfg"
	"github.com/weft/weft/codegen/mir"
)

// originals are the instructions of a function as they were; nil skips the check.
type originals map[*mir.Instr]mir.Instr

func snapshot(f *mir.Func, wanted bool) originals {
	if !wanted {
		return nil
	}
	o := originals{}
	for _, code := range f.Code {
		for _, in := range code {
			o[in] = *in
		}
	}
	return o
}

// A place is a register or, if negative, a slot.
type place int32

func slotPlace(s *mir.Slot) place { return place(-1 - s.ID) }

type claim struct {
	value mir.Reg
	place place
}

type checker struct {
	f         *mir.Func
	originals originals
	constants map[mir.Reg]*mir.Immediate // of each register that is written; nil if it varies

	// The claims at the point in hand.
	at    map[place][]mir.Reg
	where map[mir.Reg][]place
}

// check proves that f reads at each instruction what its original did.
func (o originals) check(f *mir.Func) error {
	if o == nil {
		return nil
	}
	c := &checker{f: f, originals: o, constants: map[mir.Reg]*mir.Immediate{}}
	for _, in := range o {
		if _, again := c.constants[in.Def]; in.Op == mir.Constant && !again {
			c.constants[in.Def] = &in.Immediate
		} else {
			c.constants[in.Def] = nil
		}
	}
	type blockClaim struct {
		block int
		claim
	}
	seen, pending := map[blockClaim]bool{}, make([][]claim, len(f.Blocks))
	for first, again := true, true; again; first = false {
		again = false
		for _, b := range slices.Backward(f.Blocks) {
			if !first && len(pending[b.ID]) == 0 {
				continue
			}
			entering, err := c.block(b, pending[b.ID], first)
			if err != nil {
				return err
			}
			pending[b.ID] = nil
			for _, pred := range b.Preds {
				for _, cl := range entering {
					if key := (blockClaim{pred.ID, cl}); !seen[key] {
						seen[key], pending[pred.ID] = true, append(pending[pred.ID], cl)
						again = again || pred.ID >= b.ID
					}
				}
			}
		}
	}
	return nil
}

// block turns claims at the end of b, and those of its own reads if asked, into
// claims at its start.
func (c *checker) block(b *cfg.Block, leaving []claim, reads bool) (entering []claim, err error) {
	c.at, c.where = map[place][]mir.Reg{}, map[mir.Reg][]place{}
	for _, cl := range leaving {
		c.add(cl)
	}
	for _, in := range slices.Backward(c.f.Code[b.ID]) {
		if lost := c.step(in, reads); lost != mir.NoReg {
			return nil, fmt.Errorf("register allocation: %s is lost at %q in b%d", c.f.RegName(lost), c.f.Format(in), b.ID)
		}
	}
	for value, places := range c.where {
		for _, p := range places {
			if b.ID == 0 && (c.f.IsVirtual(value) || p != place(value)) {
				return nil, fmt.Errorf("register allocation: %s is read but never written", c.f.RegName(value))
			}
			entering = append(entering, claim{value, p})
		}
	}
	return entering, nil
}

// step moves the claims back over one instruction. It returns a value that the
// instruction loses, if there is one.
func (c *checker) step(in *mir.Instr, reads bool) mir.Reg {
	original, existed := c.originals[in]
	switch {
	case !existed && in.Op == mir.Constant:
		for _, value := range c.takePlace(place(in.Def)) {
			if k := c.constants[value]; k == nil || *k != in.Immediate {
				return value
			}
		}
	case !existed && in.Op == mir.Spill:
		c.move(slotPlace(in.Slot), place(in.Uses[0]))
	case !existed:
		c.move(place(in.Def), slotPlace(in.Slot))
	case original.Op == mir.Undefined:
		c.takeValue(original.Def)
	case original.Op == mir.Copy:
		for _, p := range c.takeValue(original.Def) {
			c.add(claim{original.Uses[0], p})
		}
		c.move(place(in.Def), place(in.Uses[0]))
	default:
		if lost := c.writes(in, &original); lost != mir.NoReg || !reads {
			return lost
		}
		places := slices.Collect(in.Reads)
		for i, value := range slices.Collect(original.Reads) {
			if !c.f.IsHardwired(value) || places[i] != value {
				c.add(claim{value, place(places[i])})
			}
		}
	}
	return mir.NoReg
}

func (c *checker) writes(in, original *mir.Instr) (lost mir.Reg) {
	written := slices.Collect(in.Writes)
	for i, value := range slices.Collect(original.Writes) {
		for _, p := range c.takeValue(value) {
			if i >= len(written) || p != place(written[i]) {
				return value
			}
		}
	}
	if t := c.f.Target; in.Clobbers() {
		for r := range t.NumPhysical {
			if !t.IsCalleeSaved(r) && r != t.SP {
				written = append(written, r)
			}
		}
	}
	for _, r := range written {
		if values := c.at[place(r)]; len(values) > 0 {
			return values[0]
		}
	}
	return mir.NoReg
}

func (c *checker) move(to, from place) {
	for _, value := range c.takePlace(to) {
		c.add(claim{value, from})
	}
}

func (c *checker) add(cl claim) {
	if !slices.Contains(c.where[cl.value], cl.place) {
		c.where[cl.value], c.at[cl.place] = append(c.where[cl.value], cl.place), append(c.at[cl.place], cl.value)
	}
}

// takePlace removes the claims on a place, and returns their values.
func (c *checker) takePlace(p place) []mir.Reg {
	values := c.at[p]
	delete(c.at, p)
	for _, value := range values {
		c.where[value] = slices.DeleteFunc(c.where[value], func(q place) bool { return q == p })
	}
	return values
}

// takeValue removes the claims on a value, and returns their places.
func (c *checker) takeValue(value mir.Reg) []place {
	places := c.where[value]
	delete(c.where, value)
	for _, p := range places {
		c.at[p] = slices.DeleteFunc(c.at[p], func(v mir.Reg) bool { return v == value })
	}
	return places
}
