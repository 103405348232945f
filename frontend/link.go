package frontend

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"

	"github.com/weft/weft/frontend/layout"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// This file resolves symbols. An external name stands for the first of:
//
//   - the inputs' strongest definition: plain, then the largest common, then weak;
//   - a foreign definition;
//   - the runtime's;
//   - an inline (available_externally) definition in the inputs.
//
// A definition gets its symbol, and joins the queue to be lowered, when
// something first refers to it. A name that stays undefined is left to the final
// link, since optimization may yet remove the code that uses it.

// A unit is a module in the link.
type unit struct {
	*llvmtext.Module
	directives   map[sourceLine][]string
	declaratives []Directive
	runtime      bool
	fortran      bool
	layouts      *layout.Rules
	defined      map[constant.Constant]*definition
	exports      map[string]*definition
	ordered      []*definition
	labels       map[*ir.Func]map[string]int64
	absolute     map[*ir.Global]*definition // see loadRelative
}

// A definition is a function, variable or alias with its body.
type definition struct {
	unit     *unit
	global   constant.Constant
	name     string
	strength strength
	symbol   *pdg.Symbol // once it is reached
}

type strength uint8

const (
	local strength = iota
	inline
	weak
	common
	strong
)

var strengths = map[enum.Linkage]strength{
	enum.LinkageNone: strong, enum.LinkageExternal: strong, enum.LinkageCommon: common,
	enum.LinkageWeak: weak, enum.LinkageWeakODR: weak, enum.LinkageLinkOnce: weak, enum.LinkageLinkOnceODR: weak,
	enum.LinkageAvailableExternally: inline,
}

// A place is a constant address. With no symbol it is just the number.
type place struct {
	symbol *pdg.Symbol
	offset int64
	// stride, if not 0, separates the processors' copies of a thread-local variable.
	stride int64
}

type linker struct {
	Options
	module      *pdg.Module
	inputs      []*unit
	units       map[string]*unit // of the runtime, by name
	external    map[string]*definition
	resolved    map[string]place
	sources     map[*pdg.Symbol]*definition
	tables      map[string]*pdg.Symbol      // constant vectors, by contents
	commons     map[string]*block           // the COMMON blocks that are divided
	trampolines map[*pdg.Symbol]*pdg.Symbol // the table of each procedure
	query       *pdg.Symbol                 // see constantQuery
	pending     []func()
	surveyed    []SourceLoop // nil unless this is a [Survey]
	aliasing    int          // the depth of aliases being followed
	threaded    bool         // the program starts OpenMP threads
}

func newLinker(inputs []*Input, options Options) *linker {
	l := &linker{
		Options: options, module: &pdg.Module{}, units: map[string]*unit{}, tables: map[string]*pdg.Symbol{},
		external: map[string]*definition{}, resolved: map[string]place{}, sources: map[*pdg.Symbol]*definition{},
	}
	l.trampolines = map[*pdg.Symbol]*pdg.Symbol{}
	for _, input := range inputs {
		u := newUnit(input.Module)
		u.fortran = input.Fortran
		u.sortDirectives(input.Directives)
		l.inputs = append(l.inputs, u)
		for _, d := range u.ordered {
			l.offer(d)
		}
		l.threaded = l.threaded || slices.ContainsFunc(u.Funcs, func(f *ir.Func) bool { return f.GlobalName == pdg.ForkName })
	}
	l.divideBlocks()
	return l
}

func newUnit(m *llvmtext.Module) *unit {
	u := &unit{
		Module: m, layouts: layout.New(m.DataLayout),
		defined: map[constant.Constant]*definition{}, exports: map[string]*definition{},
		labels: map[*ir.Func]map[string]int64{}, absolute: map[*ir.Global]*definition{},
	}
	if m.TargetTriple != "" && (!strings.HasPrefix(m.TargetTriple, "x86_64") || strings.Contains(m.TargetTriple, "windows")) {
		fail(pdg.Pos{File: m.Name, Line: 1}, "target %s is not supported: compile for x86_64-linux-gnu", m.TargetTriple)
	}
	add := func(global constant.Constant, ident ir.GlobalIdent, linkage enum.Linkage) {
		d := &definition{unit: u, global: global, name: nameOf(ident), strength: strengths[linkage]}
		u.defined[global], u.ordered = d, append(u.ordered, d)
		if d.strength != local {
			u.exports[d.name] = d
		}
	}
	for _, f := range m.Funcs {
		if m.Defines(f) {
			add(f, f.GlobalIdent, f.Linkage)
		}
	}
	for _, g := range m.Globals {
		if g.Init != nil {
			add(g, g.GlobalIdent, g.Linkage)
		}
	}
	for _, a := range m.Aliases {
		add(a, a.GlobalIdent, a.Linkage)
	}
	return u
}

// nameOf returns the linker's name for a global. LLVM marks a name that came
// from an asm label with a leading byte 1.
func nameOf(ident ir.GlobalIdent) string {
	if ident.IsUnnamed() {
		return fmt.Sprintf(".unnamed.%d", ident.GlobalID)
	}
	return strings.TrimPrefix(ident.GlobalName, "\x01")
}

func (d *definition) pos() pdg.Pos {
	if f, ok := d.global.(*ir.Func); ok {
		check(d.unit.Load(f))
	}
	return d.unit.position(d.global.(llvmtext.Entity), d.unit.Line(d.global))
}

// isFlangHelper reports whether d is a function that flang has written for an
// intrinsic. It has no lines in the source, so it counts as part of the runtime.
func (d *definition) isFlangHelper() bool {
	f, ok := d.global.(*ir.Func)
	return ok && pdg.Pos{File: d.unit.Name}.InFortran() && d.unit.Load(f) == nil && llvmtext.PositionOf(f).File == ""
}

// position returns the source position of x, or failing that a line of the IR.
func (u *unit) position(x llvmtext.Entity, line int) pdg.Pos {
	if p := llvmtext.PositionOf(x); p.File != "" {
		return posOf(p)
	}
	return pdg.Pos{File: u.Name, Line: int32(line)}
}

func posOf(p llvmtext.Position) pdg.Pos {
	return pdg.Pos{File: p.File, Line: int32(p.Line), Col: int32(p.Column)}
}

// offer lets a definition of the inputs compete for its name.
func (l *linker) offer(d *definition) {
	old := l.external[d.name]
	switch {
	case d.strength == local:
	case d.strength == strong && l.isForeign(d.name):
		fail(d.pos(), "duplicate definition of %s, which assembly also defines", d.name)
	case old == nil || d.strength > old.strength:
		l.external[d.name] = d
	case d.strength == strong:
		fail(d.pos(), "duplicate definition of %s, first defined at %v", d.name, old.pos())
	case d.strength == common && old.strength == common && d.size() > old.size():
		l.external[d.name] = d
	}
}

// size returns the bytes of a variable, and 0 for anything else.
func (d *definition) size() int64 {
	g, ok := d.global.(*ir.Global)
	if !ok {
		return 0
	}
	return d.unit.layout(g.ContentType, d.pos()).Size
}

// isForeign reports whether assembly, or the code generator, defines a name.
func (l *linker) isForeign(name string) bool { return l.Foreign != nil && l.Foreign(name) }

// userDefines reports whether the program has its own definition of a name.
func (l *linker) userDefines(name string) bool {
	d := l.external[name]
	return d != nil && d.strength > inline || l.isForeign(name)
}

// isMissing reports whether s must be defined, and is not.
func (l *linker) isMissing(s *pdg.Symbol) bool {
	return l.sources[s] == nil && s.Data == nil && !l.Partial && !l.isForeign(s.Name) && jumpFunctions[s.Name] == ""
}

// locate returns the address of a global that u mentions.
func (l *linker) locate(u *unit, global constant.Constant) place {
	if d := u.defined[global]; d != nil && d.strength == local {
		return l.reach(d)
	}
	switch g := global.(type) {
	case *ir.Func:
		return l.resolve(nameOf(g.GlobalIdent), g.Linkage == enum.LinkageExternWeak)
	case *ir.Global:
		return l.resolve(nameOf(g.GlobalIdent), g.Linkage == enum.LinkageExternWeak)
	}
	return l.resolve(nameOf(global.(*ir.Alias).GlobalIdent), false)
}

// resolve returns the address of an external name.
func (l *linker) resolve(name string, optional bool) place {
	if p, ok := l.resolved[name]; ok {
		return p
	}
	var p place
	switch d := l.lookup(name); {
	case d != nil:
		p = l.reach(d)
	case initializerTables[name] != "":
		p.symbol = l.initializerTable(name)
	case jumpFunctions[name] != "" && jumpFunctions[name] != name && !l.isForeign(name):
		p = l.resolve(jumpFunctions[name], optional)
	case optional && !l.Partial && !l.isForeign(name):
		return place{}
	case name == "main" && !l.Partial && !l.isForeign(name):
		fail(pdg.Pos{}, "undefined symbol main: the program has no main function")
	default:
		p.symbol = l.module.Add(&pdg.Symbol{Name: name, Weak: optional && l.Partial})
	}
	l.resolved[name] = p
	return p
}

// jumpFunctions maps the forms of setjmp and longjmp to those that the code
// generator makes. There are no signal masks for them to save.
var jumpFunctions = map[string]string{
	"setjmp": "setjmp", "_setjmp": "_setjmp", "sigsetjmp": "_setjmp", "__sigsetjmp": "_setjmp",
	"longjmp": "longjmp", "_longjmp": "_longjmp", "siglongjmp": "_longjmp", "__longjmp_chk": "_longjmp",
}

// lookup returns the definition to use for an external name, or nil.
func (l *linker) lookup(name string) *definition {
	own := l.external[name]
	switch {
	case l.isForeign(name):
		return nil
	case own != nil && own.strength > inline:
		return own
	}
	return cmp.Or(l.runtimeDefinition(name), own)
}

func (l *linker) runtimeDefinition(name string) *definition {
	if l.Runtime == nil {
		return nil
	}
	m, err := l.Runtime(name)
	if check(err); m == nil {
		return nil
	}
	if l.units[m.Name] == nil {
		l.units[m.Name] = newUnit(m)
		l.units[m.Name].runtime = true
	}
	return l.units[m.Name].exports[name]
}

// helper returns the function that does the work of an instruction or intrinsic.
// The program may replace it, unless other machines do that work in hardware.
func (l *linker) helper(name string) place {
	if l.userDefines(name) && slices.Contains(hardwareFunctions, strings.TrimSuffix(name, "f")) {
		if d := l.runtimeDefinition(name); d != nil {
			d.strength = local
			return l.reach(d)
		}
	}
	return l.resolve(name, false)
}

var hardwareFunctions = []string{"floor", "ceil", "trunc", "rint", "nearbyint", "roundeven", "fma"}

const maxAliasDepth = 100

// reach returns the address of a definition, and sees that it gets lowered.
func (l *linker) reach(d *definition) place {
	if alias, ok := d.global.(*ir.Alias); ok {
		if l.aliasing++; l.aliasing > maxAliasDepth {
			fail(d.pos(), "alias %s refers to itself", d.name)
		}
		defer func() { l.aliasing-- }()
		return l.newInitializer(d.unit, d.pos()).place(alias.Aliasee)
	}
	if d.symbol == nil {
		d.symbol = l.module.Add(&pdg.Symbol{Name: d.name, Runtime: d.unit.runtime || d.isFlangHelper()})
		l.sources[d.symbol] = d
		l.pending = append(l.pending, func() {
			if g, ok := d.global.(*ir.Global); ok {
				l.lowerData(d, g)
			} else {
				l.lowerFunction(d, d.global.(*ir.Func))
			}
		})
	}
	return place{symbol: d.symbol, stride: l.threadStride(d)}
}

// exportRoots reaches the roots, and sees that each is exported by its own name.
func (l *linker) exportRoots() {
	roots := slices.Clone(l.Roots)
	if l.Partial {
		roots = append(roots, l.externalNames()...)
	}
	var aliases []string
	for _, name := range roots {
		switch s := l.resolve(name, false).symbol; {
		case l.isForeign(name):
		case s == nil || s.Name != name:
			aliases = append(aliases, name)
		case l.sources[s] != nil:
			s.Exported, s.Weak = true, l.Partial && l.sources[s].strength < strong
		default:
			s.Exported = s.Data != nil
		}
	}
	slices.Sort(aliases)
	for _, name := range slices.Compact(aliases) {
		l.exportAlias(name, l.resolved[name])
	}
}

func (l *linker) externalNames() []string {
	var names []string
	for _, u := range l.inputs {
		for _, d := range u.ordered {
			if d.strength > inline {
				names = append(names, d.name)
			}
		}
	}
	for _, name := range []string{constructorTable, destructorTable} {
		if len(l.initializers(name)) > 0 {
			names = append(names, name)
		}
	}
	return names
}

// exportAlias exports a second name. The PDG has one name for each symbol, so a
// function is lowered again, and a variable must have no other name in use.
func (l *linker) exportAlias(name string, target place) {
	d := l.sources[target.symbol]
	if d != nil && target.offset == 0 {
		if _, isFunc := d.global.(*ir.Func); isFunc {
			copied := &definition{unit: d.unit, global: d.global, name: name, strength: strong}
			l.reach(copied).symbol.Exported = true
			return
		}
		if !d.symbol.Exported {
			d.symbol.Name, d.symbol.Exported = name, true
			return
		}
	}
	fail(pdg.Pos{}, "%s is a second name for another symbol, which assembly cannot express", name)
}

// nameLocals numbers the local symbols whose names are taken. The program's
// choose before the runtime's.
func (l *linker) nameLocals() {
	taken := map[string]bool{}
	var locals, runtimeLocals []*pdg.Symbol
	for _, s := range l.module.Symbols {
		switch d := l.sources[s]; {
		case d == nil || d.strength != local || s.Exported:
			taken[s.Name] = true
		case s.Runtime:
			runtimeLocals = append(runtimeLocals, s)
		default:
			locals = append(locals, s)
		}
	}
	last := map[string]int{}
	for _, s := range append(locals, runtimeLocals...) {
		for name := s.Name; taken[s.Name] || l.isForeign(s.Name); s.Name = fmt.Sprintf("%s.%d", name, last[name]) {
			last[name]++
		}
		taken[s.Name] = true
	}
}
