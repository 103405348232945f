package codegen

import (
	"cmp"
	"slices"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// Object combines the compiled functions of a module with its data, and adds
// setjmp and longjmp if the module needs them.
func (g *Generator) Object(m *pdg.Module, codes []*Code) (*isa.Object, error) {
	o := &isa.Object{Machine: g.t.Machine}
	for _, s := range m.Symbols {
		switch {
		case s.Func != nil:
		case s.Data != nil:
			o.Data = append(o.Data, data(s))
		case jumpRoutines[s.Name] != nil:
			code, err := g.jumpRoutine(s.Name)
			if err != nil {
				return nil, err
			}
			codes = append(slices.Clip(codes), code)
		case s.Weak:
			o.WeakRefs = append(o.WeakRefs, s.Name)
		}
	}
	for _, code := range codes {
		o.Functions, o.Data = append(o.Functions, code.Function), append(o.Data, code.Data...)
	}
	return o, nil
}

// Provides reports whether [Generator.Object] itself defines a symbol.
func Provides(name string) bool { return jumpRoutines[name] != nil }

func binding(s *pdg.Symbol) isa.Binding {
	switch {
	case !s.Exported:
		return isa.Local
	case s.Weak:
		return isa.Weak
	}
	return isa.Global
}

func data(s *pdg.Symbol) *isa.Data {
	d := &isa.Data{
		Name: s.Name, Binding: binding(s), ReadOnly: s.Data.ReadOnly,
		Align: s.Data.Align, Size: s.Data.Size, Bytes: s.Data.Bytes,
		Global: s.Data.Place == pdg.InGlobal, Share: s.Data.Share,
	}
	d.Relocs = slices.Grow(d.Relocs, len(s.Data.Pointers))
	for _, p := range s.Data.Pointers {
		d.Relocs = append(d.Relocs, isa.Reloc{Offset: p.Offset, Size: 8, Ref: isa.Ref{Symbol: p.Symbol.Name}, Addend: p.Addend})
	}
	slices.SortFunc(d.Relocs, func(r, s isa.Reloc) int { return cmp.Compare(r.Offset, s.Offset) })
	return d
}
