// Package llvmtext reads the text form of LLVM IR, as LLVM 14 and later write
// it, into the object model of github.com/llir/llvm.
//
// That model stops at LLVM 14, so the reader maps newer syntax onto it:
//
//   - Every pointer type, opaque or typed, becomes [Ptr].
//   - Debug records become calls of the llvm.dbg intrinsics that they replaced.
//   - memory(...) and captures(none) become the older attributes.
//   - splat constants become vectors.
//   - What has no field at all (newer flags, the signature of a call, the line
//     of an instruction) rides in a metadata attachment.
//
// Clients read the last kind through accessors such as [FlagsOf] and
// [Signature], which work as well on a module that a Go program has built.
// Unknown attributes and metadata are skipped. An unknown instruction or type,
// an undefined name and an operand of the wrong type are errors.
//
// Reading takes two passes. The first reads types and the headers of globals,
// and only notes where bodies, initializers and metadata lie. The second reads
// a function's body, and the metadata it mentions, when someone asks for it: a
// program pays for only the part of a library that it reaches.
package llvmtext

import (
	"fmt"
	"strings"
	"sync"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
)

// Limits on the input. Past one, the reader refuses at once.
const (
	MaxSize         = 1 << 30 // bytes of text
	MaxNesting      = 1000    // depth of a type, a constant or inline metadata
	MaxVectorLength = 1 << 16 // elements of a vector type
	MaxIntegerWidth = 1 << 16 // bits of an integer type
)

// An Error is a fault in the text.
type Error struct {
	File string
	Line int
	Msg  string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Msg) }

// A Module is an LLVM module whose function bodies may be still unread.
type Module struct {
	*ir.Module
	Name string // of the file, for messages

	mu     sync.Mutex // guards parser and err
	parser *parser    // nil in a wrapped module
	err    error      // the first failure of Load
}

// Wrap presents a module that a Go program has built.
func Wrap(name string, m *ir.Module) *Module { return &Module{Module: m, Name: name} }

// Parse reads and checks all of text. Name labels errors.
func Parse(name, text string) (*Module, error) {
	m, err := Open(name, text)
	if err != nil {
		return nil, err
	}
	for _, f := range m.Funcs {
		if err := m.Load(f); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// Open reads text but for its function bodies, which wait for [Module.Load].
func Open(name, text string) (*Module, error) {
	if len(text) > MaxSize {
		return nil, &Error{name, 1, fmt.Sprintf("file is larger than the limit of %d bytes", MaxSize)}
	}
	p := newParser(name, strings.TrimPrefix(text, "\ufeff"))
	if err := catch(p.topLevel); err != nil {
		return nil, err
	}
	return &Module{Module: p.module, Name: name, parser: p}, nil
}

// Defines reports whether f has a body in m, loaded or not.
func (m *Module) Defines(f *ir.Func) bool {
	if m.parser == nil {
		return len(f.Blocks) > 0
	}
	return m.parser.bodies[f] != nil
}

// Load reads the blocks and metadata of f, if it has any still unread. Several
// goroutines may call it at once.
func (m *Module) Load(f *ir.Func) error {
	if m.parser == nil {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if b := m.parser.bodies[f]; m.err == nil && b != nil && !b.loaded {
		m.err = catch(func() { m.parser.functionBody(f, b) })
	}
	return m.err
}

// Line returns the line of the text that declares a function, global variable
// or alias, or 0 if there is no text.
func (m *Module) Line(global constant.Constant) int {
	if m.parser == nil {
		return 0
	}
	return m.parser.globalLines[global]
}

// catch runs a part of the parser, which unwinds with an *Error to fail.
func catch(parse func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Error:
			err = r
		default:
			panic(r)
		}
	}()
	parse()
	return nil
}
