package frontend

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/weft/weft/frontend/layout"
	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/internal/whole"
	"github.com/weft/weft/pdg"
)

// maxInitialized limits how far into a variable its last nonzero byte may lie.
const maxInitialized = 1 << 30

// maxScratchValues is the size at which an initializer takes a new scratch function.
const maxScratchValues = 1000

// threadAlign keeps the processors' copies of a variable in separate cache lines.
const threadAlign = 64

func (l *linker) lowerData(d *definition, g *ir.Global) {
	in := l.newInitializer(d.unit, d.pos())
	natural := in.layout(g.ContentType)
	data := &pdg.Data{Name: llvmtext.SourceName(g), Size: natural.Size, Align: max(natural.Align, int64(g.Align)), ReadOnly: g.Immutable}
	in.data, d.symbol.Data = data, data
	in.put(0, g.Init)
	if stride := l.threadStride(d); stride != 0 {
		data.Size, data.Align = stride*int64(l.Processors), max(data.Align, threadAlign)
		for i := 1; i < l.Processors; i++ {
			in.put(int64(i)*stride, g.Init)
		}
	}
}

// threadStride returns the distance between the copies of a thread-local
// variable, or 0 if one serves. Without OpenMP all processors are one thread.
func (l *linker) threadStride(d *definition) int64 {
	g, ok := d.global.(*ir.Global)
	if !ok || g.TLSModel == enum.TLSModelNone || !l.threaded || l.Processors < 2 {
		return 0
	}
	return whole.RoundUp(max(d.size(), 1), max(int64(g.Align), threadAlign))
}

// An initializer fills in data. It evaluates an expression by lowering it in a
// scratch function, where all but addresses fold to constants.
type initializer struct {
	*function
	data *pdg.Data
}

func (l *linker) newInitializer(u *unit, pos pdg.Pos) *initializer {
	return &initializer{function: l.newFunction(u, new(pdg.Module).Define(&pdg.Symbol{}, nil, nil), pos)}
}

func (in *initializer) put(offset int64, c constant.Constant) {
	switch c := c.(type) {
	case *constant.ZeroInitializer, *constant.Undef, *constant.Poison, *constant.Null:
	case *constant.CharArray:
		in.putBytes(offset, c.X)
	case *constant.Array:
		in.putElements(offset, c.Typ.ElemType, c.Elems)
	case *constant.Vector:
		if isAddressable(c.Typ.ElemType) {
			in.putElements(offset, c.Typ.ElemType, c.Elems)
		} else {
			in.putPacked(offset, c)
		}
	case *constant.Struct:
		for i, at := range in.layout(c.Typ).Offsets {
			in.put(offset+at, c.Fields[i])
		}
	default:
		if bits, plain := plainBits(c); plain {
			in.putBytes(offset, binary.LittleEndian.AppendUint64(nil, bits)[:storedSize(c.Type())])
		} else {
			in.putParts(offset, c.Type(), in.value(c))
		}
	}
}

// plainBits returns the bits of the numbers that fill most tables, and need no lowering.
func plainBits(c constant.Constant) (bits uint64, plain bool) {
	switch c := c.(type) {
	case *constant.Int:
		return limbOf(c.X, 0), c.Typ.BitSize%8 == 0 && c.Typ.BitSize <= 64
	case *constant.Float:
		if c.Typ.Kind == types.FloatKindDouble {
			return llvmtext.FloatBits(c), true
		}
	}
	return 0, false
}

func (in *initializer) putElements(offset int64, t types.Type, elems []constant.Constant) {
	size := in.layout(t).Size
	for i, elem := range elems {
		if in.out.NumValues() > maxScratchValues {
			in.function = in.newInitializer(in.unit, in.out.Pos).function
		}
		in.put(offset+int64(i)*size, elem)
	}
}

// putPacked puts a vector whose elements lie bit to bit.
func (in *initializer) putPacked(offset int64, c *constant.Vector) {
	whole := asInteger(c.Typ)
	in.shape(whole)
	var pieces []integer
	for _, elem := range c.Elems {
		pieces = append(pieces, in.integer(elem))
	}
	in.putParts(offset, whole, in.bitField(pieces, 0, int(whole.BitSize)).limbs)
}

// putParts puts a scalar.
func (in *initializer) putParts(offset int64, t types.Type, x parts) {
	if types.IsVector(t) || layout.Bits(t) == 0 {
		in.refuse("an expression of type " + t.String() + " in an initializer")
	}
	var bytes []byte
	for _, part := range x {
		p := in.evaluate(part)
		if p.symbol != nil {
			if layout.Bits(t) != 64 {
				in.refuse("part of an address in an initializer")
			}
			if in.isMissing(p.symbol) {
				in.fail("undefined symbol %s", p.symbol.Name)
			}
			in.data.Pointers = append(in.data.Pointers, pdg.Pointer{Offset: offset, Symbol: p.symbol, Addend: p.offset})
			return
		}
		bytes = binary.LittleEndian.AppendUint64(bytes, uint64(p.offset))
	}
	in.putBytes(offset, bytes[:storedSize(t)])
}

func (in *initializer) putBytes(offset int64, bytes []byte) {
	for len(bytes) > 0 && bytes[len(bytes)-1] == 0 {
		bytes = bytes[:len(bytes)-1]
	}
	if len(bytes) == 0 {
		return
	}
	if offset > maxInitialized {
		in.fail("initializer is larger than the limit of %d bytes", maxInitialized)
	}
	in.data.Bytes = append(append(in.data.Bytes, make([]byte, offset-int64(len(in.data.Bytes)))...), bytes...)
}

// place returns the address that c stands for.
func (in *initializer) place(c constant.Constant) place {
	if types.IsPointer(c.Type()) {
		if _, isVariable := c.(*ir.Global); isVariable {
			return in.locate(in.unit, c)
		}
		return in.evaluate(in.scalar(c))
	}
	panic(in.failure("%v is not an address", c.Type()))
}

func (in *initializer) evaluate(v *pdg.Value) place {
	switch v.Op {
	case pdg.Const, pdg.Undef:
		return place{offset: int64(v.Bits)}
	case pdg.Address:
		return place{symbol: v.Symbol}
	case pdg.Add, pdg.Offset:
		if x, y := in.evaluate(v.Args[0]), in.evaluate(v.Args[1]); x.symbol == nil || y.symbol == nil {
			return place{symbol: cmp.Or(x.symbol, y.symbol), offset: x.offset + y.offset}
		}
	case pdg.Sub:
		switch x, y := in.evaluate(v.Args[0]), in.evaluate(v.Args[1]); y.symbol {
		case nil:
			return place{symbol: x.symbol, offset: x.offset - y.offset}
		case x.symbol:
			return place{offset: x.offset - y.offset}
		}
	}
	panic(in.failure("initializer is neither a constant nor an address plus a constant"))
}

// The runtime calls the functions of these null-terminated arrays.
const (
	constructorTable = "__weft_constructors"
	destructorTable  = "__weft_destructors"
)

var initializerTables = map[string]string{constructorTable: "llvm.global_ctors", destructorTable: "llvm.global_dtors"}

// An initializerEntry is a constructor or destructor.
type initializerEntry struct {
	list     *definition
	priority int64
	function constant.Constant
}

// initializers returns the entries of a table, in the order in which they run.
func (l *linker) initializers(table string) []initializerEntry {
	var entries []initializerEntry
	for _, u := range l.inputs {
		for _, d := range u.ordered {
			if g, ok := d.global.(*ir.Global); ok && d.name == initializerTables[table] {
				entries = append(entries, listedInitializers(d, g.Init)...)
			}
		}
	}
	slices.SortStableFunc(entries, func(a, b initializerEntry) int { return cmp.Compare(a.priority, b.priority) })
	if table == destructorTable {
		slices.Reverse(entries)
	}
	return entries
}

func listedInitializers(list *definition, init constant.Constant) []initializerEntry {
	array, ok := init.(*constant.Array)
	if !ok {
		return nil
	}
	var entries []initializerEntry
	for _, elem := range array.Elems {
		record, ok := elem.(*constant.Struct)
		if !ok || len(record.Fields) < 2 {
			fail(list.pos(), "%s must list priorities and functions", list.name)
		}
		priority, _ := intOf(record.Fields[0])
		entries = append(entries, initializerEntry{list, priority, record.Fields[1]})
	}
	return entries
}

func (l *linker) initializerTable(name string) *pdg.Symbol {
	s := l.module.Add(&pdg.Symbol{Name: name})
	entries := l.initializers(name)
	if len(entries) == 0 && (l.Partial || l.isForeign(name)) {
		return s
	}
	if l.isForeign(name) {
		fail(entries[0].list.pos(), "constructors and destructors cannot come from both assembly and other inputs")
	}
	s.Data = &pdg.Data{Size: 8 * int64(len(entries)+1), Align: 8, ReadOnly: true}
	for i, entry := range entries {
		in := l.newInitializer(entry.list.unit, entry.list.pos())
		in.data = s.Data
		in.put(8*int64(i), entry.function)
	}
	return s
}

// loadRelative lowers llvm.load.relative, which reads a constant table of 32-bit
// distances from the table to objects. It reads a table of their addresses instead.
func (f *function) loadRelative(call *ir.InstCall) parts {
	table, _ := uncast(call.Args[0]).(*ir.Global)
	if table == nil || !table.Immutable {
		f.refuse("llvm.load.relative from anything but a constant table")
	}
	if f.unit.absolute[table] == nil {
		addresses := f.absoluteTable(table.Init)
		twin := &ir.Global{ContentType: addresses.Typ, Init: addresses, Immutable: true}
		f.unit.absolute[table] = &definition{unit: f.unit, global: twin, name: nameOf(table.GlobalIdent)}
	}
	offset := f.op(pdg.Shl, f.resize(f.integer(call.Args[1]), 64, true).top(), f.b.Int(1))
	return f.load(reference{address: f.op(pdg.Offset, f.address(f.reach(f.unit.absolute[table])), offset)}, llvmtext.Ptr)
}

func (f *function) absoluteTable(init constant.Constant) *constant.Array {
	array, ok := init.(*constant.Array)
	if !ok {
		f.fail("table of llvm.load.relative is not an array")
	}
	addresses := &constant.Array{Typ: types.NewArray(array.Typ.Len, types.I64)}
	for _, entry := range array.Elems {
		if narrowed, ok := entry.(*constant.ExprTrunc); ok {
			entry = narrowed.From
		}
		distance, ok := entry.(*constant.ExprSub)
		if !ok || widthOf(distance.X.Type()) != 64 {
			f.fail("table of llvm.load.relative does not hold distances")
		}
		addresses.Elems = append(addresses.Elems, distance.X)
	}
	return addresses
}
