package weft

import (
	"github.com/weft/weft/frontend"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// The passes after which a [Func] is as the source has it, and as it is planned to run.
const (
	LowerPass = lowerStep
	PlanPass  = "plan"
)

type (
	// A Func is a function in the optimizer's form.
	Func = pdg.Func
	// A SourceLoop is a loop as the program has it.
	SourceLoop = frontend.SourceLoop
)

// Evidence is what package report needs of a compilation, besides what it sees
// through [Options.Watch].
type Evidence struct {
	Level    Level // never DefaultLevel
	Disabled Features
	Loops    []SourceLoop // of every function of the inputs, even one that is never called
	Code     *isa.Object  // before linking
}
