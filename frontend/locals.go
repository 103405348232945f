package frontend

import "github.com/llir/llvm/ir/value"

// locals maps the parameters and instructions of a function to what they became. Most
// have numbers that rise through the text, and those index a list: in a giant function,
// each use of a map is a miss in the cache.
type locals struct {
	numbered []binding
	others   map[value.Value]parts
}

type binding struct {
	source value.Value
	parts  parts
}

func newLocals(numbers int) locals { return locals{make([]binding, numbers), map[value.Value]parts{}} }

// place returns the element of the list that is or could be v's, or nil.
func (l locals) place(v value.Value) *binding {
	name, ok := v.(interface{ ID() int64 })
	if !ok || uint64(name.ID()) >= uint64(len(l.numbered)) {
		return nil
	}
	if at := &l.numbered[name.ID()]; at.source == nil || at.source == v {
		return at
	}
	return nil
}

func (l locals) set(v value.Value, p parts) {
	if at := l.place(v); at != nil {
		*at = binding{v, p}
	} else {
		l.others[v] = p
	}
}

func (l locals) lookup(v value.Value) (parts, bool) {
	if at := l.place(v); at != nil {
		return at.parts, at.source != nil
	}
	p, ok := l.others[v]
	return p, ok
}
