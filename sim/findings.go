package sim

// This file puts the offences that validation finds into words.

import (
	"fmt"

	"github.com/weft/weft/sim/shadow"
)

func (v *validator) reference(role string, processor, instruction int) Reference {
	return Reference{Role: role, Processor: processor, Location: v.locate(v.text.Address + uint64(instruction)<<v.wordShift)}
}

func kindName(s shadow.Stamp) string {
	if s.Vector() {
		return "vector"
	}
	return "scalar"
}

func accessName(wrote bool) string {
	if wrote {
		return "store"
	}
	return "load"
}

func (v *validator) stamped(s shadow.Stamp, wrote bool) Reference {
	return v.reference(kindName(s)+" "+accessName(wrote), s.Processor(), s.Instruction())
}

// place names an address, with its symbol if it has one.
func (v *validator) place(address uint64) string {
	if symbol := v.program.SymbolAt(address); symbol != nil {
		return fmt.Sprintf("%#x (%s+%d)", address, symbol.Name, address-symbol.Address)
	}
	return fmt.Sprintf("%#x", address)
}

func (v *validator) finding(o *offence) *Finding {
	f := &Finding{References: []Reference{v.stamped(o.by, o.wrote)}}
	var cause []Reference
	switch earlier := o.earlier.Earlier; o.kind {
	case unordered:
		cause = append(cause, v.stamped(earlier, o.earlier.Wrote))
		if earlier.Processor() != o.by.Processor() {
			f.Problem = fmt.Sprintf("race on address %s: no barrier or atomic orders these references", v.place(o.address))
		} else {
			f.Problem = fmt.Sprintf("missing lsync %.1s,%.1s: nothing orders these references to address %s",
				kindName(earlier), kindName(o.by), v.place(o.address))
		}
	case outsideStack:
		f.Problem = fmt.Sprintf("%s at address %#x, past the stack pointer: in no live frame", accessName(o.wrote), o.address)
	case outsideCluster:
		f.Problem = v.wordTrespass(o)
	case unmapped:
		f.Problem = fmt.Sprintf("load from address %#x, which is not mapped", o.address)
	case outsideBlock:
		var where string
		where, cause = v.nearBlock(o.address)
		f.Problem = fmt.Sprintf("%d-byte %s at address %#x, %s", o.size, accessName(o.wrote), o.address, where)
	case otherWidth:
		f.Problem = fmt.Sprintf("a vector register written with %d-bit elements is read at another width", o.lane.Width)
		f.References[0].Role = "read"
		cause = append(cause, v.reference("written", o.by.Processor(), int(o.lane.Writer)))
	}
	f.References = append(cause, f.References...)
	return f
}

// falseClaim reports two lanes of a strip that meet, in one reference or in two.
func (v *validator) falseClaim(first, second *footprint, distance, address uint64) *Finding {
	f := &Finding{
		Problem: fmt.Sprintf("false ivdep or concurrent claim: iterations %d apart depend on each other through address %s",
			distance, v.place(address)),
		References: []Reference{v.stamped(first.by, first.wrote)},
	}
	if second != first {
		f.References = append(f.References, v.stamped(second.by, second.wrote))
	}
	return f
}

// nearBlock describes a heap address by the nearest block, and says where that
// was allocated or freed.
func (v *validator) nearBlock(address uint64) (string, []Reference) {
	b, found := v.history.Nearest(address)
	if !found {
		return "outside any heap block", nil
	}
	state, role := "heap block", "allocated"
	if b.Freed {
		state, role = "freed heap block", "freed"
	}
	var where string
	switch {
	case address < b.Address:
		where = fmt.Sprintf("%d bytes before", b.Address-address)
	case address >= b.Address+b.Size:
		where = fmt.Sprintf("%d bytes past the end of", address-b.Address-b.Size)
	default:
		where = fmt.Sprintf("%d bytes into", address-b.Address)
	}
	return fmt.Sprintf("%s a %s of %d bytes", where, state, b.Size), []Reference{v.client(role, b.By)}
}

// client returns the innermost of the callers that is outside the allocator's source file.
func (v *validator) client(role string, callers shadow.Callers) Reference {
	allocator := v.reference(role, callers.Processor, int(callers.Instructions[0]))
	for _, instruction := range callers.Instructions[1:callers.Count] {
		if r := v.reference(role, callers.Processor, int(instruction)); r.File != allocator.File {
			return r
		}
	}
	return allocator
}

func (v *validator) badFree(address uint64, by shadow.Callers) *Finding {
	where, cause := v.nearBlock(address)
	return &Finding{
		Problem:    fmt.Sprintf("free of address %#x, which starts no live block: it is %s", address, where),
		References: append(cause, v.client("free", by)),
	}
}

// use reports that an instruction depends on a value that is in doubt.
func (c *checker) use(doubt shadow.Doubt, s *site) *Finding {
	o := &c.doubts[doubt]
	f := c.finding(o)
	if o.kind != otherWidth {
		f.Problem = "use of a speculative load's data: " + f.Problem
	}
	if o.by.Instruction() != s.number {
		f.References = append(f.References, c.reference("used", c.p.id, s.number))
	}
	return f
}
