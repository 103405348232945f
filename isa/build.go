package isa

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// maxCycles bounds every time in a table.
const maxCycles = 1 << 20

func build(layers []Layer) (*Machine, error) {
	t, err := merge(layers)
	if err != nil {
		return nil, err
	}
	m := &Machine{Parameters: t.Parameters, Layers: layers, table: t}
	if m.IsMicrocoded() {
		m.Issue = Issue{Width: 1, Period: 1, Window: 1} // a word a cycle
	}
	for _, step := range []func() error{m.buildClasses, m.checkFigures, m.buildHardware, m.buildConvention, m.buildRows, m.buildMicrocode} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// A bound is the range that a figure must lie in.
type bound struct {
	key        string
	value      float64
	low, high  float64
	powerOfTwo bool
}

func between[T int | float64](key string, value, low, high T) bound {
	return bound{key, float64(value), float64(low), float64(high), false}
}

func powerOfTwo(key string, value, low, high int) bound {
	return bound{key, float64(value), float64(low), float64(high), true}
}

func (c Cache) bounds(key string) []bound {
	return []bound{
		powerOfTwo(key+".line", c.Line, 8, 4096),
		powerOfTwo(key+".ways", c.Ways, 1, 64),
		powerOfTwo(key+".bytes", c.Bytes, c.Line*c.Ways, 1<<28),
		between(key+".latency", c.Latency, 1, maxCycles),
	}
}

// interlockedBounds are those of the issue logic, the vector unit and the caches.
func (t *table) interlockedBounds() []bound {
	shared, main := t.Memory.SharedCache, t.Memory.Main
	return slices.Concat([]bound{
		between("issue.width", t.Issue.Width, 1, 64),
		between("issue.period", t.Issue.Period, 1, 64),
		between("issue.window", t.Issue.Window, 1, 1024),
		between("issue.mispredict", t.Issue.Mispredict, 0, maxCycles),
		between("issue.vector_queue", t.Issue.VectorQueue, 0, 1024),
		powerOfTwo("vector.length", t.Vector.Length, 8, 256),
		between("vector.lanes", t.Vector.Lanes, 1, t.Vector.Length),
		between("vector.narrow_rate", t.Vector.NarrowRate, 1, 2),
		between("vector.startup", t.Vector.Startup, 0, maxCycles),
		between("memory.shared_cache.vector_latency", shared.VectorLatency, 1, maxCycles),
		powerOfTwo("memory.shared_cache.banks", shared.Banks, 1, 1024),
		between("memory.shared_cache.load_bytes", shared.LoadBytes, 0.01, 1e6),
		between("memory.shared_cache.store_bytes", shared.StoreBytes, 0.01, 1e6),
		between("memory.main.latency", main.Latency, 1, maxCycles),
		between("memory.main.vector_latency", main.VectorLatency, 1, maxCycles),
		between("memory.main.bytes", main.Bytes, 0.01, 1e6),
		between("memory.main.requests", main.Requests, 1, 1<<16),
	},
		t.Memory.ScalarCache.bounds("memory.scalar_cache"),
		shared.bounds("memory.shared_cache"),
		t.Memory.Global.bounds(),
		[]bound{between("memory.scalar_cache.line", t.Memory.ScalarCache.Line, 8, shared.Line)})
}

func (t *table) bounds() []bound {
	bounds := []bound{
		between("clock_mhz", t.ClockMHz, 0.001, 1e6),
		powerOfTwo("word_bits", t.WordBits, 16, 64),
		between("processors", t.Processors, 1, 64),
		between("services.call", t.Services.Call, 0, maxCycles),
		between("services.byte", t.Services.Byte, 0, maxCycles),
		powerOfTwo("convention.stack_align", t.Convention.StackAlign, 8, 4096),
		between("convention.low_bits", t.Convention.LowBits, 1, 32),
	}
	registers, units, cycles := 256, 64, maxCycles
	if t.IsMicrocoded() {
		bounds = append(bounds, t.microcodeBounds()...)
		registers, units, cycles = maxMicroRegisters, MaxWord, maxMicroCycles
	} else {
		bounds = append(bounds, t.interlockedBounds()...)
	}
	for _, name := range sortedKeys(t.Levels) {
		bounds = append(bounds,
			between("levels."+name+".processors", t.Levels[name].Processors, 0, t.Processors),
			between("levels."+name+".dispatch", t.Levels[name].Dispatch, 0, maxCycles),
			between("levels."+name+".barrier", t.Levels[name].Barrier, 0, maxCycles))
	}
	for _, name := range sortedKeys(t.Registers) {
		low, high := 2, registers
		if t.Registers[name].Kind == LengthReg.String() {
			low, high = 1, 1
		}
		bounds = append(bounds, between("registers."+name+".count", t.Registers[name].Count, low, high))
	}
	for _, name := range sortedKeys(t.Units) {
		bounds = append(bounds, between("units."+name+".count", t.Units[name].Count, 1, units))
	}
	for _, name := range sortedKeys(t.Latency) {
		bounds = append(bounds, between("latency."+name, t.Latency[name], 1, cycles))
	}
	for _, name := range sortedKeys(t.Occupancy) {
		bounds = append(bounds, between("occupancy."+name, t.Occupancy[name], 1, cycles))
	}
	return bounds
}

func (m *Machine) checkFigures() error {
	if m.Name == "" {
		return m.keyError("name", "a machine needs a name")
	}
	for _, b := range m.table.bounds() {
		n := int(b.value)
		if b.low <= b.value && b.value <= b.high && (!b.powerOfTwo || n&(n-1) == 0) {
			continue
		}
		kind := ""
		if b.powerOfTwo {
			kind = "a power of two "
		}
		return m.keyError(b.key, "must be %sfrom %.10g to %.10g, not %.10g", kind, b.low, b.high, b.value)
	}
	return nil
}

func (m *Machine) buildHardware() error {
	for i, name := range sortedKeys(m.table.Units) {
		unit := m.table.Units[name]
		unit.Name, unit.Index = name, i
		m.Units = append(m.Units, &unit)
	}
	for _, name := range sortedKeys(m.table.Levels) {
		level := m.table.Levels[name]
		level.Name, level.Processors = name, cmp.Or(level.Processors, m.Processors)
		if m.Processors%level.Processors != 0 {
			return m.keyError("levels."+name+".processors", "must divide the %d processors", m.Processors)
		}
		m.Levels = append(m.Levels, level)
	}
	slices.SortStableFunc(m.Levels, func(a, b Level) int { return a.Processors - b.Processors })
	if len(m.Levels) == 0 || m.Levels[len(m.Levels)-1].Processors != m.Processors {
		return m.keyError("levels", "one level must span all processors")
	}
	return nil
}

func (m *Machine) buildClasses() error {
	for i, name := range sortedKeys(m.table.Registers) {
		spec, key := m.table.Registers[name], "registers."+name
		if name == "" || letters(name) != len(name) {
			return m.keyError(key, "the name of a class is made of letters")
		}
		kind := slices.Index(regKindNames, spec.Kind)
		if kind < 0 {
			return m.keyError(key+".kind", "must be one of %s", strings.Join(regKindNames, ", "))
		}
		class := &RegClass{Name: name, Index: i, Kind: RegKind(kind), Count: spec.Count, Hardwired: spec.Hardwired}
		for _, typeName := range spec.Holds {
			t, ok := TypeNamed(typeName)
			if !ok {
				return m.keyError(key+".holds", "unknown type %q", typeName)
			}
			class.Types = append(class.Types, t)
		}
		m.Classes = append(m.Classes, class)
	}
	return nil
}

// letters returns the number of letters that s starts with.
func letters(s string) int {
	n := 0
	for n < len(s) && isLetter(s[n]) {
		n++
	}
	return n
}

// parseReg reads a name such as a5, or a[-1] for the last of its class. The
// number may lie outside the class.
func (m *Machine) parseReg(text string) (Reg, error) {
	n := letters(text)
	class := m.ClassNamed(text[:n])
	number, err := strconv.ParseInt(strings.Trim(text[n:], "[]"), 10, 16)
	if class == nil || err != nil {
		return Reg{}, fmt.Errorf("%q is not a register", text)
	}
	if number < 0 {
		number += int64(class.Count)
	}
	return Reg{class, int(number)}, nil
}

// parseRegs reads a list such as "a1..a8 s1". It leaves out the registers that a
// class is too small to have, so that one convention serves every count.
func (m *Machine) parseRegs(text string) ([]Reg, error) {
	var regs []Reg
	for item := range strings.FieldsSeq(text) {
		from, to, _ := strings.Cut(item, "..")
		first, err := m.parseReg(from)
		if err != nil {
			return nil, err
		}
		last, err := m.parseReg(cmp.Or(to, from))
		if err != nil || last.Class != first.Class {
			return nil, fmt.Errorf("%q is not a range of one class", item)
		}
		for n := max(first.Number, 0); n <= min(last.Number, last.Class.Count-1); n++ {
			regs = append(regs, Reg{first.Class, n})
		}
	}
	return regs, nil
}

// buildConvention gives the registers their roles. A register keeps the first
// that it gets, except that an argument may also be a result.
func (m *Machine) buildConvention() error {
	spec, c := &m.table.Convention, &m.Convention
	c.StackAlign, c.LowBits = spec.StackAlign, spec.LowBits
	reserved := map[Reg]bool{}
	for _, class := range m.Classes {
		reserved[Reg{class, 0}] = class.Hardwired
	}
	for _, role := range []struct {
		key, text string
		reg       *Reg
	}{
		{"stack_pointer", spec.StackPointer, &c.StackPointer},
		{"frame_pointer", spec.FramePointer, &c.FramePointer},
		{"return_address", spec.ReturnAddress, &c.ReturnAddress},
	} {
		regs, _ := m.parseRegs(role.text)
		if len(regs) != 1 || reserved[regs[0]] || regs[0].Class.Kind != ScalarReg {
			return m.keyError("convention."+role.key, "%q is not a scalar register free for this role", role.text)
		}
		*role.reg, reserved[regs[0]] = regs[0], true
	}
	return m.assignRoles(reserved)
}

func (m *Machine) assignRoles(reserved map[Reg]bool) error {
	spec, c := &m.table.Convention, &m.Convention
	for _, role := range []struct {
		key, text string
		assign    func(class *RegClass, n int)
	}{
		{"scratch", spec.Scratch, func(class *RegClass, n int) {
			class.Scratch, reserved[Reg{class, n}] = append(class.Scratch, n), true
		}},
		{"arguments", spec.Arguments, func(class *RegClass, n int) {
			if class.Arguments = append(class.Arguments, n); len(class.Arguments) == 1 {
				c.passing = append(c.passing, class)
			}
		}},
		{"results", spec.Results, func(class *RegClass, n int) { class.Results = append(class.Results, n) }},
		{"callee_saved", spec.CalleeSaved, func(class *RegClass, n int) {
			if !slices.Contains(class.Arguments, n) && !slices.Contains(class.Results, n) {
				class.CalleeSaved = append(class.CalleeSaved, n)
			}
		}},
	} {
		regs, err := m.parseRegs(role.text)
		if err != nil {
			return m.keyError("convention."+role.key, "%v", err)
		}
		seen := map[Reg]bool{}
		for _, r := range regs {
			if !reserved[r] && !seen[r] {
				seen[r] = true
				role.assign(r.Class, r.Number)
			}
		}
	}
	for _, class := range m.Classes {
		for n := range class.Count {
			if !reserved[Reg{class, n}] {
				class.Allocatable = append(class.Allocatable, n)
			}
		}
	}
	return nil
}
