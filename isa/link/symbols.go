package link

import (
	"fmt"
	"slices"

	"github.com/weft/weft/isa"
)

// An UndefinedError reports a symbol that no object defines.
type UndefinedError struct {
	Symbol   string
	Referrer string  // the function or data that first uses it; "" for the entry point
	Object   string  // of the referrer
	Pos      isa.Pos // of the use, if known
}

func (e *UndefinedError) Error() string {
	if e.Referrer == "" {
		return fmt.Sprintf("undefined symbol %s, the entry point", e.Symbol)
	}
	return fmt.Sprintf("%sundefined symbol %s, used by %s", where(e.Object, e.Pos), e.Symbol, e.Referrer)
}

// A DuplicateError reports a symbol with two definitions, neither of them weak.
type DuplicateError struct {
	Symbol        string
	First, Second string // the objects
}

func (e *DuplicateError) Error() string {
	return fmt.Sprintf("%sduplicate symbol %s, first defined in %s", where(e.Second, isa.Pos{}), e.Symbol, e.First)
}

// where starts a message with the best place known.
func where(object string, pos isa.Pos) string {
	switch {
	case pos.File != "":
		return pos.String() + ": "
	case object != "":
		return object + ": "
	}
	return ""
}

// A unit is an object with the symbols that it defines.
type unit struct {
	*isa.Object
	symbols  map[string]*symbol
	weakRefs map[string]bool
}

// A symbol is a function, data or an alias.
type symbol struct {
	name       string
	binding    isa.Binding
	unit       *unit
	address    int64
	size       int64
	overridden bool // weak, and another definition won

	function *isa.Function
	offsets  []int64 // of each instruction, and of the end

	data *isa.Data

	target *symbol // of an alias
	offset int64
}

func (l *linker) addObject(o *isa.Object) {
	u := &unit{o, map[string]*symbol{}, map[string]bool{}}
	for _, name := range o.WeakRefs {
		u.weakRefs[name] = true
	}
	for _, f := range o.Functions {
		l.functions = append(l.functions, l.define(&symbol{name: f.Name, binding: f.Binding, unit: u, function: f}))
	}
	for _, d := range o.Data {
		l.data = append(l.data, l.define(&symbol{name: d.Name, binding: d.Binding, unit: u, data: d}))
	}
	for _, a := range o.Aliases {
		target := u.symbols[a.Target]
		if target == nil {
			l.fail(&UndefinedError{Symbol: a.Target, Referrer: a.Name, Object: o.Name})
			continue
		}
		l.aliases = append(l.aliases, l.define(&symbol{name: a.Name, binding: a.Binding, unit: u, target: target, offset: a.Offset}))
	}
}

func (l *linker) define(s *symbol) *symbol {
	old := s.unit.symbols[s.name]
	s.unit.symbols[s.name] = s
	switch global := l.globals[s.name]; {
	case old != nil:
		l.fail(&DuplicateError{s.name, s.unit.Name, s.unit.Name})
	case s.binding == isa.Local:
	case global == nil || global.binding == isa.Weak && s.binding == isa.Global:
		if l.globals[s.name] = s; global != nil {
			global.overridden = true
		}
	case s.binding == isa.Global:
		l.fail(&DuplicateError{s.name, global.unit.Name, s.unit.Name})
	default:
		s.overridden = true
	}
	return s
}

// resolve returns the address that a reference in a symbol stands for. An
// undefined one is zero.
func (l *linker) resolve(from *symbol, ref isa.Ref, pos isa.Pos) int64 {
	target := from
	if ref.Symbol != "" {
		target = from.unit.symbols[ref.Symbol]
	}
	if ref.Label != 0 {
		return l.labelAddress(from, target, ref.Label)
	}
	if target == nil || target.overridden {
		target = l.globals[ref.Symbol]
	}
	if target != nil {
		return target.address
	}
	if !from.unit.weakRefs[ref.Symbol] && !slices.Contains(l.undefined, ref.Symbol) && len(l.errors) < maxErrors {
		l.undefined = append(l.undefined, ref.Symbol)
		l.fail(&UndefinedError{ref.Symbol, from.name, from.unit.Name, pos})
	}
	return 0
}

func (l *linker) labelAddress(from, owner *symbol, label isa.Label) int64 {
	if owner != nil && owner.function != nil && 0 < label && int(label) <= len(owner.function.Labels) {
		if at := owner.function.Labels[label-1]; at != isa.None {
			return owner.address + owner.offsets[at]
		}
	}
	l.failIn(from, isa.Pos{}, fmt.Errorf("label %d is not placed", label))
	return from.address
}
