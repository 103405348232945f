package llvmtext

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

// An Entity is an instruction, a terminator, a function or a global variable.
type Entity = ir.LLStringer

// A note holds what the reader knows of an instruction and llir has no field
// for. It is the instruction's first attachment.
type note struct {
	attachment metadata.Attachment
	signature  *types.FuncType
	line       int32
	flags      Flags
}

const noteName = "weft.text"

func (n *note) Ident() string    { return n.LLString() }
func (n *note) LLString() string { return fmt.Sprintf("!{i32 %d, i16 %d}", n.line, n.flags) }

// attached is what has metadata; llir's interfaces leave the method out.
type attached interface {
	MDAttachments() []*metadata.Attachment
}

func attachments(x Entity) []*metadata.Attachment {
	if x, ok := x.(attached); ok {
		return x.MDAttachments()
	}
	return nil
}

func noteOf(x Entity) *note {
	if list := attachments(x); len(list) > 0 {
		n, _ := list[0].Node.(*note)
		return n
	}
	return nil
}

func attachedNode(x Entity, name string) metadata.MDNode {
	for _, a := range attachments(x) {
		if a.Name == name {
			return a.Node
		}
	}
	return nil
}

// Line returns the line of the text that holds an instruction or terminator, or
// 0 if it did not come from text.
func Line(inst Entity) int {
	if n := noteOf(inst); n != nil {
		return int(n.line)
	}
	return 0
}

// Signature returns the type with which call calls. With opaque pointers it
// need not be the type with which the callee was declared.
func Signature(call *ir.InstCall) *types.FuncType {
	if n := noteOf(call); n != nil && n.signature != nil {
		return n.signature
	}
	return call.Sig()
}

// Attachment returns the tuple attached to x as !name, or nil.
func Attachment(x Entity, name string) *metadata.Tuple {
	tuple, _ := attachedNode(x, name).(*metadata.Tuple)
	return tuple
}

// A Position is a place in the source program. The zero Position is unknown.
type Position struct {
	File         string
	Line, Column int
}

// PositionOf returns the source position in the debug data of x.
func PositionOf(x Entity) Position {
	switch n := attachedNode(x, "dbg").(type) {
	case *metadata.DILocation:
		return Locate(n)
	case *metadata.DISubprogram:
		return Position{File: fileName(n.File), Line: int(n.Line)}
	case *metadata.DIGlobalVariableExpression:
		if n.Var != nil {
			return Position{File: fileName(n.Var.File), Line: int(n.Var.Line)}
		}
	}
	return Position{}
}

// Locate returns the position that a location names.
func Locate(l *metadata.DILocation) Position {
	var file *metadata.DIFile
	switch scope := l.Scope.(type) {
	case *metadata.DISubprogram:
		file = scope.File
	case *metadata.DILexicalBlock:
		file = scope.File
	case *metadata.DILexicalBlockFile:
		file = scope.File
	}
	return Position{fileName(file), int(l.Line), int(l.Column)}
}

func fileName(f *metadata.DIFile) string {
	if f == nil {
		return ""
	}
	return f.Filename
}

// Variable reads a debug record: v is the address (llvm.dbg.declare) or the
// value (llvm.dbg.value) of the source variable with the given name. It reports
// false for any other call, and for a record that names no one value.
func Variable(call *ir.InstCall) (v value.Value, name string, ok bool) {
	if len(call.Args) < 2 {
		return nil, "", false
	}
	v, isValue := wrapped(call.Args[0]).(value.Value)
	variable, isVariable := wrapped(call.Args[1]).(*metadata.DILocalVariable)
	if !isValue || !isVariable {
		return nil, "", false
	}
	return v, variable.Name, true
}

func wrapped(arg value.Value) metadata.Metadata {
	if md, ok := arg.(*metadata.Value); ok {
		return md.Value
	}
	return nil
}

// SourceName returns the name that the source program gives g, or "".
func SourceName(g *ir.Global) string {
	if e, ok := attachedNode(g, "dbg").(*metadata.DIGlobalVariableExpression); ok && e.Var != nil {
		return e.Var.Name
	}
	// Flang's mangled name for a variable of a procedure or a module ends in E and its own.
	if strings.HasPrefix(g.GlobalName, "_QF") || strings.HasPrefix(g.GlobalName, "_QM") {
		return g.GlobalName[strings.LastIndexByte(g.GlobalName, 'E')+1:]
	}
	return ""
}

// FunctionName returns the name that the source program gives f, or "".
func FunctionName(f *ir.Func) string {
	if program, ok := attachedNode(f, "dbg").(*metadata.DISubprogram); ok {
		return program.Name
	}
	return ""
}

// HasAttr reports whether attrs, or a group among them, holds want.
func HasAttr(attrs []ir.FuncAttribute, want enum.FuncAttr) bool {
	return slices.ContainsFunc(attrs, func(a ir.FuncAttribute) bool {
		if group, ok := a.(*ir.AttrGroupDef); ok {
			return HasAttr(group.FuncAttrs, want)
		}
		return a == want
	})
}

// StringAttr returns the value of "key"="value" in attrs or a group among them,
// or "" if there is none.
func StringAttr(attrs []ir.FuncAttribute, key string) string {
	for _, a := range attrs {
		switch a := a.(type) {
		case ir.AttrPair:
			if a.Key == key {
				return a.Value
			}
		case *ir.AttrGroupDef:
			if v := StringAttr(a.FuncAttrs, key); v != "" {
				return v
			}
		}
	}
	return ""
}
