package frontend

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// This file divides Fortran's COMMON blocks into separate variables, which can
// then be told apart, privatized and placed one by one. A block is cut at each
// offset that no declaration of it, in any procedure, has inside a variable.
//
//	COMMON /W/ A(100), B(100), N        w_.a   A
//	COMMON /W/ X(100), Y(50), Z(50)     w_.b   B, Y and Z
//	                                    w_.n   N
//
// The standard lets no subscript lead from one member to the next, but old programs
// do it, in a few ways that show. Such a member stays joined to all that follow it.
// The optimizer looks for the other ways, and has the program lowered again if it finds
// one. A block that anything but Fortran refers to stays whole.

// A block is a COMMON block that may be divided.
type block struct {
	members []llvmtext.Declaration
	pieces  []piece // by rising offset
	joined  int64   // there is no cut after this offset
	whole   bool
	home    *definition
}

type piece struct {
	start, end int64
	name       string      // of its first member
	symbol     *pdg.Symbol // once it is reached
}

// divideBlocks finds the blocks, and where to cut them.
func (l *linker) divideBlocks() {
	if l.Partial || l.Divides == nil || slices.ContainsFunc(l.inputs, hasThreadPrivate) {
		return
	}
	l.commons = map[string]*block{}
	for _, u := range l.inputs {
		for _, g := range u.Globals {
			if members := llvmtext.Declarations(g); u.fortran && len(members) > 0 && members[0].Block != "" {
				home := l.external[g.GlobalName]
				b := cmp.Or(l.commons[g.GlobalName], &block{home: home, whole: home == nil})
				l.commons[g.GlobalName], b.members = b, append(b.members, members...)
			}
		}
	}
	if len(l.commons) == 0 {
		return
	}
	l.keepSharedBlocks()
	dummies := map[*ir.Func][]llvmtext.Shape{}
	for _, u := range l.inputs {
		for _, f := range u.Funcs {
			if u.fortran && u.Defines(f) && u.Load(f) == nil {
				l.joinUndeclared(f)
				l.joinMeasured(f)
				l.joinOverruns(f, dummies)
			}
		}
	}
	for _, b := range l.commons {
		b.cut()
	}
}

// hasThreadPrivate reports whether u may copy a block whole for each thread.
func hasThreadPrivate(u *unit) bool {
	return slices.ContainsFunc(u.Funcs, func(f *ir.Func) bool { return f.GlobalName == threadPrivate })
}

// keepSharedBlocks leaves whole the blocks that have a use whose members are not
// known, and those that assembly has. It starts the others' joins.
func (l *linker) keepSharedBlocks() {
	for _, u := range l.inputs {
		for _, g := range u.Globals {
			if b := l.commons[g.GlobalName]; b != nil && (!u.fortran || len(llvmtext.Declarations(g)) == 0) {
				b.whole = true
			}
		}
	}
	for name, b := range l.commons {
		if b.whole || !l.Divides(name) || l.isForeign(name) || slices.Contains(l.Roots, name) {
			delete(l.commons, name)
			continue
		}
		b.joined = b.home.size()
		for _, m := range b.members {
			if m.Size == 0 || m.Rank > 0 && m.Size == m.ElementSize { // A(1) is how a pool of storage is declared
				b.joined = min(b.joined, m.Offset)
			}
		}
	}
}

// joinUndeclared keeps whole each block that f uses with no declaration of its own,
// as it does one from a module: flang leaves no record of those members.
func (l *linker) joinUndeclared(f *ir.Func) {
	checked := map[*block]bool{}
	for inst := range instructions[ir.Instruction](f) {
		for _, operand := range inst.Operands() {
			if b, _ := l.commonAt(bare(*operand)); b != nil && !checked[b] {
				if checked[b] = true; !slices.ContainsFunc(b.members, func(m llvmtext.Declaration) bool { return m.IsIn(f) }) {
					b.joined = 0
				}
			}
		}
	}
}

// joinMeasured keeps whole each block in which f takes an address as a number, as LOC does.
func (l *linker) joinMeasured(f *ir.Func) {
	for inst := range instructions[ir.Instruction](f) {
		if convert, ok := inst.(*ir.InstPtrToInt); ok {
			l.joinAll(convert.From)
		}
		for _, operand := range inst.Operands() {
			l.joinNumbers(bare(*operand))
		}
	}
}

// joinNumbers does so for the addresses in a constant expression.
func (l *linker) joinNumbers(v value.Value) {
	switch e := v.(type) {
	case *constant.ExprPtrToInt:
		l.joinAll(e.From)
	case *constant.ExprTrunc:
		l.joinNumbers(e.From)
	case *constant.ExprAdd:
		l.joinNumbers(e.X)
		l.joinNumbers(e.Y)
	case *constant.ExprSub:
		l.joinNumbers(e.X)
		l.joinNumbers(e.Y)
	}
}

func (l *linker) joinAll(address value.Value) {
	if b, _ := l.commonAt(bare(address)); b != nil {
		b.joined = 0
	}
}

// joinOverruns looks for calls that pass a member as an array that is longer than it.
func (l *linker) joinOverruns(f *ir.Func, dummies map[*ir.Func][]llvmtext.Shape) {
	stored := map[value.Value]value.Value{} // an argument that is an expression is passed in a temporary
	for store := range instructions[*ir.InstStore](f) {
		if _, seen := stored[store.Dst]; seen {
			stored[store.Dst] = nil
		} else if _, ok := store.Dst.(*ir.InstAlloca); ok {
			stored[store.Dst] = store.Src
		}
	}
	for call := range instructions[*ir.InstCall](f) {
		for i, arg := range call.Args {
			b, at := l.commonAt(bare(arg))
			if b == nil {
				continue
			}
			if shapes := l.dummyShapes(call, dummies); i < len(shapes) && b.isOverrun(at, shapes[i], call, stored) {
				b.joined = min(b.joined, at)
			}
		}
	}
}

// dummyShapes returns the declared shape of each parameter of the procedure that a call names.
func (l *linker) dummyShapes(call *ir.InstCall, known map[*ir.Func][]llvmtext.Shape) []llvmtext.Shape {
	callee := calleeOf(call)
	if callee == nil || l.external[callee.GlobalName] == nil {
		return nil
	}
	d := l.external[callee.GlobalName]
	f, ok := d.global.(*ir.Func)
	if ok && known[f] == nil && d.unit.Load(f) == nil {
		known[f] = make([]llvmtext.Shape, len(f.Params))
		for record := range instructions[*ir.InstCall](f) {
			v, _, _ := llvmtext.Variable(record)
			if param, ok := v.(*ir.Param); ok {
				known[f][slices.Index(f.Params, param)] = llvmtext.ShapeOf(record)
			}
		}
	}
	return known[f]
}

// isOverrun reports whether a call seems to use the storage from an offset on as more
// than one member: it is a scalar, the dummy is declared longer, or a count beside
// it is too large, or is a multiple such as 3*N.
func (b *block) isOverrun(at int64, dummy llvmtext.Shape, call *ir.InstCall, stored map[value.Value]value.Value) bool {
	var member llvmtext.Declaration
	for _, m := range b.members {
		if m.Offset <= at && m.Offset+m.Size > max(at, member.Offset+member.Size) {
			member = m
		}
	}
	room := member.Offset + member.Size - at
	if dummy.Rank == 0 || member.Rank == 0 || dummy.Size > room {
		return dummy.Rank > 0
	}
	return dummy.Size == 0 && dummy.Rank == 1 && slices.ContainsFunc(call.Args, func(arg value.Value) bool {
		if product, ok := stored[bare(arg)].(*ir.InstMul); ok {
			x, _ := intOf(product.X)
			y, _ := intOf(product.Y)
			return max(x, y) > 1 && member.Rank == 1
		}
		count, ok := stored[bare(arg)].(*constant.Int)
		return ok && room < count.X.Int64()*dummy.ElementSize && count.X.Int64()*dummy.ElementSize <= b.home.size()-at
	})
}

func (b *block) cut() {
	slices.SortStableFunc(b.members, func(x, y llvmtext.Declaration) int { return cmp.Compare(x.Offset, y.Offset) })
	b.pieces = []piece{{name: b.members[0].Name}}
	var reach int64
	for _, m := range b.members {
		if last := &b.pieces[len(b.pieces)-1]; m.Offset >= reach && m.Offset > last.start && m.Offset <= b.joined {
			last.end = m.Offset
			b.pieces = append(b.pieces, piece{start: m.Offset, name: m.Name})
		}
		reach = max(reach, m.Offset+m.Size)
	}
	b.pieces[len(b.pieces)-1].end = max(b.home.size(), reach)
}

// commonAt returns the block and the offset in it that v is, if it is such a constant.
func (l *linker) commonAt(v value.Value) (*block, int64) {
	var at int64
	if e, ok := v.(*constant.ExprGetElementPtr); ok && len(e.Indices) == 1 && types.Equal(e.ElemType, types.I8) {
		index := e.Indices[0]
		if wrapped, ok := index.(*constant.Index); ok {
			index = wrapped.Constant
		}
		at, _ = intOf(index)
		v = e.Src
	}
	if g, ok := v.(*ir.Global); ok {
		return l.commons[g.GlobalName], at
	}
	return nil, 0
}

func (b *block) pieceAt(at int64) *piece {
	i, found := slices.BinarySearchFunc(b.pieces, at, func(p piece, at int64) int { return cmp.Compare(p.start, at) })
	if !found {
		i = max(i-1, 0)
	}
	return &b.pieces[i]
}

// memberPlace returns the address of an offset in a block, and the name of what is there.
func (l *linker) memberPlace(b *block, at int64) (place, string) {
	p := b.pieceAt(at)
	if p.symbol == nil {
		name := b.home.name + "." + p.name
		if slices.ContainsFunc(b.pieces, func(q piece) bool { return q.name == p.name && q.start < p.start }) {
			name = fmt.Sprint(name, ".", p.start)
		}
		p.symbol = l.module.Add(&pdg.Symbol{Name: name, Data: &pdg.Data{}})
		l.Divided(p.symbol, b.home.name, p == &b.pieces[0], p == &b.pieces[len(b.pieces)-1])
		l.pending = append(l.pending, func() { *p.symbol.Data = p.contents(l.blockData(b)) })
	}
	return place{symbol: p.symbol, offset: at - p.start}, p.name
}

// blockData returns the initial contents of a whole block.
func (l *linker) blockData(b *block) *pdg.Data {
	if b.home.symbol == nil {
		b.home.symbol = &pdg.Symbol{} // it stays out of the module
		l.lowerData(b.home, b.home.global.(*ir.Global))
	}
	return b.home.symbol.Data
}

func (p *piece) contents(whole *pdg.Data) pdg.Data {
	const wordSize = 8
	size := int64(len(whole.Bytes))
	data := pdg.Data{Size: p.end - p.start, Align: max(whole.Align, wordSize), Bytes: slices.Clone(whole.Bytes[min(p.start, size):min(p.end, size)])}
	for _, pointer := range whole.Pointers {
		if pointer.Offset -= p.start; 0 <= pointer.Offset && pointer.Offset < data.Size {
			data.Pointers = append(data.Pointers, pointer)
		}
	}
	return data
}
