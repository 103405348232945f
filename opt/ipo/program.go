package ipo

import (
	"slices"
	"sync"

	"github.com/weft/weft/pdg"
	"github.com/weft/weft/pdg/alias"
)

// A Program answers questions across calls while the functions themselves are
// being changed in parallel. The summary of a function is a frozen copy of it: the
// analyses of the caller read that in place of a call, with the caller's own facts,
// so constants and relations need not be passed down ahead of time.
type Program struct {
	frozen  map[*pdg.Func]*frozen
	naming  map[*pdg.Symbol][]*frozen // the functions that use a symbol's address
	exposed map[*pdg.Symbol]bool      // data, or the linker, holds its address

	mu    sync.Mutex // guards solos
	solos map[string]*solo
}

type frozen struct {
	*pdg.Func
	original *pdg.Func
	shape
	open    bool
	calls   []frozenCall              // of it
	objects map[*pdg.Value]*pdg.Value // the copy of each parameter, slot and allocation
}

type frozenCall struct {
	caller *frozen
	call   *pdg.Value
}

// maxFrozenSize bounds the functions that are summarized, and so the time for that.
const maxFrozenSize = 20000

// Survey freezes the functions of m.
func Survey(m *pdg.Module) *Program {
	p := &Program{frozen: map[*pdg.Func]*frozen{}, naming: map[*pdg.Symbol][]*frozen{}, exposed: map[*pdg.Symbol]bool{}, solos: map[string]*solo{}}
	g, funcs := newGraph(m), slices.Collect(m.Funcs())
	for _, f := range funcs {
		p.frozen[f] = &frozen{original: f, shape: shapeOf(f), open: g.open[f]}
	}
	needed := helpers(funcs)
	inParallel(funcs, func(f *pdg.Func) {
		if z := p.frozen[f]; (z.size <= maxFrozenSize || needed[f]) && (!f.Symbol.Runtime || f.Globals != nil) {
			z.freeze()
		}
	})
	for _, f := range funcs {
		z := p.frozen[f]
		for s := range named(f) {
			if users := p.naming[s]; len(users) == 0 || users[len(users)-1] != z {
				p.naming[s] = append(users, z)
			}
			if s.Func != nil && z.Func == nil {
				p.frozen[s.Func].open = true
			}
		}
		for v := range z.values {
			if v.Op == pdg.Call && fits(v) {
				p.frozen[v.Callee()].calls = append(p.frozen[v.Callee()].calls, frozenCall{z, v})
			}
		}
	}
	for _, s := range m.Symbols {
		if p.exposed[s] = p.exposed[s] || s.Exported; s.Data != nil {
			for _, pointer := range s.Data.Pointers {
				p.exposed[pointer.Symbol] = true
			}
		}
	}
	return p
}

func (z *frozen) freeze() {
	var copies *pdg.Cloner
	z.Func, copies = z.original.CopyAs(&pdg.Module{}, &pdg.Symbol{Name: z.original.Symbol.Name, Runtime: z.original.Symbol.Runtime})
	z.objects = map[*pdg.Value]*pdg.Value{}
	for v := range z.original.Body.Values() {
		for _, arg := range v.Args {
			if arg.Op == pdg.Param || arg.Op != pdg.Address && alias.IsIdentified(arg) {
				z.objects[arg] = copies.Value(arg)
			}
		}
	}
}

// values yields none if the function is not frozen.
func (z *frozen) values(yield func(*pdg.Value) bool) {
	if z.Func != nil {
		z.Body.Values()(yield)
	}
}

// An origin is an object that a pointer may lead into.
type origin struct {
	in     *frozen
	object *pdg.Value
	offset int64
	exact  bool // the pointer is at that offset
}

// Limits on following a parameter to the callers.
const (
	maxOrigins     = 16
	maxOriginDepth = 6
)

// origins returns all the objects that a root of f may be, or nil if that is not known.
func (p *Program) origins(f *pdg.Func, root *pdg.Value) []origin {
	z := p.frozen[f]
	if z == nil || root.Op != pdg.Address && z.objects[root] == nil {
		return nil
	}
	if root.Op != pdg.Address {
		root = z.objects[root]
	}
	return resolve(origin{in: z, object: root, exact: true}, maxOriginDepth)
}

func resolve(o origin, depth int) (all []origin) {
	switch {
	case o.object.Op != pdg.Param && alias.IsIdentified(o.object):
		return []origin{o}
	case o.object.Op != pdg.Param || o.in.open || depth == 0:
		return nil
	}
	for _, site := range o.in.calls {
		aliases, arg := alias.New(site.caller.Func), site.call.Args[1+o.object.Bits]
		place := aliases.Place(arg)
		for _, object := range aliases.Objects(arg) {
			found := resolve(origin{site.caller, object, o.offset + place.Offset, o.exact && place.Root() == object}, depth-1)
			if all = append(all, found...); found == nil || len(all) > maxOrigins {
				return nil
			}
		}
	}
	return all
}

// Extent returns offsets from a root of f between which its object is sure to lie.
func (p *Program) Extent(f *pdg.Func, root *pdg.Value) (from, to int64, known bool) {
	origins := p.origins(f, root)
	for _, o := range origins {
		size := alias.Size(o.object)
		if size == 0 || !o.exact {
			return 0, 0, false
		}
		from, to = min(from, -o.offset), max(to, size-o.offset)
	}
	return from, to, origins != nil
}

// IsWritable reports whether a root of f is sure not to lead into a constant.
func (p *Program) IsWritable(f *pdg.Func, root *pdg.Value) bool {
	origins := p.origins(f, root)
	return origins != nil && !slices.ContainsFunc(origins, func(o origin) bool {
		return o.object.Op == pdg.Address && (o.object.Symbol.Data == nil || o.object.Symbol.Data.ReadOnly)
	})
}

// Room returns how many bytes from a root of f are sure to be in its object.
func (p *Program) Room(f *pdg.Func, root *pdg.Value) (room int64) {
	for i, o := range p.origins(f, root) {
		if !o.exact || o.offset < 0 {
			return 0
		}
		if left := max(0, alias.Size(o.object)-o.offset); i == 0 || left < room {
			room = left
		}
	}
	return room
}

// OnlyReads reports whether a call is of a recursive function that writes nothing,
// and of which [Program.Solo] can make a version.
func (p *Program) OnlyReads(call *pdg.Value) bool {
	z := p.frozen[call.Callee()]
	return z != nil && z.recursive && fits(call) && z.original.Is(pdg.NoWrites) &&
		!p.reaches(z.original, map[*pdg.Func]bool{}, func(z *frozen) bool { return z.Func == nil })
}

// HasEffects reports whether f, or anything that it calls, may ask the system for a service.
func (p *Program) HasEffects(f *pdg.Func) bool {
	return p.reaches(f, map[*pdg.Func]bool{}, func(z *frozen) bool {
		for v := range z.values {
			if v.Op == pdg.Service {
				return true
			}
		}
		return z.Func == nil
	})
}

// Names reports whether f, or anything that it calls, may use the address of s.
func (p *Program) Names(f *pdg.Func, s *pdg.Symbol) bool {
	return p.reaches(f, map[*pdg.Func]bool{}, func(z *frozen) bool { return slices.Contains(p.naming[s], z) })
}

func (p *Program) reaches(f *pdg.Func, seen map[*pdg.Func]bool, wanted func(*frozen) bool) bool {
	z := p.frozen[f]
	if z == nil || seen[f] {
		return false
	}
	if seen[f] = true; wanted(z) {
		return true
	}
	for v := range z.values {
		if v.Op == pdg.Call && p.reaches(v.Callee(), seen, wanted) {
			return true
		}
	}
	return false
}
