package llvmtext

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
)

// A Declaration is what debug data says of one variable of the source.
type Declaration struct {
	Name string
	Pos  Position
	Shape

	// A member of a Fortran COMMON block has these too.
	Block  string
	Offset int64
	owner  metadata.Field
}

// IsIn reports whether d is a member of a COMMON block as f declares it.
func (d Declaration) IsIn(f *ir.Func) bool {
	program, ok := attachedNode(f, "dbg").(*metadata.DISubprogram)
	return ok && d.owner == program
}

// A Shape is the storage of a variable. A size that is not known is 0.
type Shape struct {
	Rank              int
	Size, ElementSize int64
}

// Declarations returns the variables that a global holds: one as a rule, but for a
// COMMON block each member as each procedure declares it.
func Declarations(g *ir.Global) (all []Declaration) {
	for _, a := range g.Metadata {
		e, ok := a.Node.(*metadata.DIGlobalVariableExpression)
		if !ok || e.Var == nil {
			continue
		}
		d := Declaration{Name: e.Var.Name, Pos: Position{File: fileName(e.Var.File), Line: int(e.Var.Line)}, Shape: shapeOf(e.Var.Type)}
		if block, ok := e.Var.Scope.(*metadata.DICommonBlock); ok {
			d.Block, d.owner = block.Name, block.Scope
		}
		if e.Expr != nil && len(e.Expr.Fields) == 2 {
			offset, _ := e.Expr.Fields[1].(metadata.UintLit)
			d.Offset = int64(offset)
		}
		all = append(all, d)
	}
	return all
}

// ShapeOf returns the shape of the variable of a debug record, which [Variable] accepts.
func ShapeOf(record *ir.InstCall) Shape {
	return shapeOf(wrapped(record.Args[1]).(*metadata.DILocalVariable).Type)
}

func shapeOf(t metadata.Field) Shape {
	array, ok := t.(*metadata.DICompositeType)
	if !ok || array.Elements == nil {
		return Shape{Size: scalarSize(t), ElementSize: scalarSize(t)}
	}
	s := Shape{len(array.Elements.Fields), scalarSize(array.BaseType), scalarSize(array.BaseType)}
	for _, field := range array.Elements.Fields {
		var count metadata.IntLit
		if bounds, ok := field.(*metadata.DISubrange); ok {
			count, _ = bounds.Count.(metadata.IntLit)
		}
		s.Size *= max(int64(count), 0)
	}
	return s
}

func scalarSize(t metadata.Field) int64 {
	switch t := t.(type) {
	case *metadata.DIBasicType:
		return int64(t.Size / 8)
	case *metadata.DIStringType:
		return int64(t.Size / 8)
	case *metadata.DICompositeType:
		return int64(t.Size / 8)
	}
	return 0
}

func (p *parser) sizeField(name string, field *uint64) bool {
	var n int64
	found := p.integerField(name, "size", &n)
	if found {
		*field = uint64(n)
	}
	return found
}

// offsetField reads the one kind of expression that is kept: a constant offset.
func (p *parser) offsetField(name string, field **metadata.DIExpression) bool {
	if name != "expr" || !p.at(metaName) || p.tok.text != "DIExpression" {
		return false
	}
	p.next()
	p.expect('(')
	var offset int64
	if p.acceptWord("DW_OP_plus_uconst") && p.accept(',') && p.integerField(name, name, &offset) {
		*field = &metadata.DIExpression{MetadataID: -1, Fields: []metadata.DIExpressionField{enum.DwarfOpPlusUconst, metadata.UintLit(offset)}}
	}
	for p.skipField(); p.accept(','); p.skipField() {
	}
	p.expect(')')
	return true
}
