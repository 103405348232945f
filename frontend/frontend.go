// Package frontend links LLVM IR modules and lowers what is reachable in them
// to one PDG module. Package llvmtext reads such modules from text, and packages
// clang and flang make that text from C and Fortran.
//
// Lowering leaves only what the machine has. A value becomes a list of parts,
// each a Bool, I32, I64, F32 or F64, or a vector of one. Variadic calls, byval
// arguments and intrinsics become plain calls, loads, stores and arithmetic.
// Control flow becomes predicates, along the graphs of package nest.
package frontend

import (
	"fmt"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/pdg"
)

// An Input is one module of a program.
type Input struct {
	Module *llvmtext.Module
	// Directives are those of the module's source.
	Directives []Directive
	// Fortran says that the module is as package flang made it.
	Fortran bool
}

// A Directive is one "#pragma _CRI" or "!DIR$" line. One for a loop has the loop's position.
type Directive struct {
	File string
	Line int
	Text string // what follows "_CRI", such as "ivdep"
}

// Options say what to lower, and for which machine.
type Options struct {
	// Roots are the symbols that the result defines and exports.
	Roots []string
	// Partial is for a module that is linked later. Every external definition of
	// the inputs is then a root too, and a symbol may stay undefined.
	Partial bool
	// Foreign reports whether something else in the link, such as assembly,
	// defines a symbol. It may be nil.
	Foreign func(symbol string) bool
	// Runtime returns the runtime's module that defines a symbol, or nil if there
	// is none. Modules with the same Name are taken to be the same. It may be nil.
	Runtime func(symbol string) (*llvmtext.Module, error)

	// Divides reports whether a COMMON block may be divided into its members, and Divided
	// is then told of each. With a nil Divides all stay whole.
	Divides func(block string) bool
	Divided func(member *pdg.Symbol, block string, first, last bool)

	VectorLength int // of the machine's longest vector; 0 if it has no vector unit
	Processors   int

	Contract    bool // products and sums may be fused where the IR permits
	PoisonStack bool // new stack slots are filled with a pattern that is NaN at both widths
}

// An Error is a fault of the input, or a feature that Weft does not support.
type Error struct {
	Pos     pdg.Pos
	Message string
}

func (e *Error) Error() string {
	switch {
	case e.Pos.File == "":
		return e.Message
	case e.Pos.Line == 0:
		return fmt.Sprintf("%s: %s", e.Pos.File, e.Message)
	}
	return fmt.Sprintf("%v: %s", e.Pos, e.Message)
}

// fail abandons lowering; Lower returns the error.
func fail(pos pdg.Pos, format string, args ...any) {
	check(&Error{Pos: pos, Message: fmt.Sprintf(format, args...)})
}

// failure carries an error up to Lower.
type failure struct{ err error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

// Lower links the inputs and lowers all that the roots reach.
func Lower(inputs []*Input, options Options) (module *pdg.Module, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			module, err = nil, r.err
		default:
			panic(r)
		}
	}()
	l := newLinker(inputs, options)
	l.exportRoots()
	for i := 0; i < len(l.pending); i++ {
		l.pending[i]()
	}
	for _, u := range l.inputs {
		l.placeData(u)
	}
	l.nameLocals()
	return l.module, nil
}
