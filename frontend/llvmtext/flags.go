package llvmtext

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
)

// Flags are the promises and permissions written after an opcode.
type Flags uint16

const (
	NSW           Flags = 1 << iota // nsw
	NUW                             // nuw
	Exact                           // exact
	InBounds                        // inbounds
	NonNegative                     // nneg
	Disjoint                        // disjoint
	SameSign                        // samesign
	Reassoc                         // reassoc
	NoNaNs                          // nnan
	NoInfs                          // ninf
	NoSignedZeros                   // nsz
	Reciprocal                      // arcp
	Contract                        // contract
	Approximate                     // afn

	Fast = Reassoc | NoNaNs | NoInfs | NoSignedZeros | Reciprocal | Contract | Approximate
)

var flagWords = map[string]Flags{
	"nsw": NSW, "nuw": NUW, "nusw": 0, "exact": Exact, "inbounds": InBounds,
	"nneg": NonNegative, "disjoint": Disjoint, "samesign": SameSign,
	"reassoc": Reassoc, "nnan": NoNaNs, "ninf": NoInfs, "nsz": NoSignedZeros,
	"arcp": Reciprocal, "contract": Contract, "afn": Approximate, "fast": Fast,
}

func (p *parser) flags() (all Flags) {
	for {
		f, ok := acceptKeyword(p, flagWords)
		if !ok {
			return all
		}
		all |= f
	}
}

var overflowLists = [...][]enum.OverflowFlag{
	NSW:       {enum.OverflowFlagNSW},
	NUW:       {enum.OverflowFlagNUW},
	NSW | NUW: {enum.OverflowFlagNUW, enum.OverflowFlagNSW},
}

func (f Flags) overflow() []enum.OverflowFlag { return overflowLists[f&(NSW|NUW)] }

// fastMathOrder is the order in which LLVM writes the flags.
var fastMathOrder = [...]struct {
	ours   Flags
	theirs enum.FastMathFlag
}{
	{Fast, enum.FastMathFlagFast}, {Reassoc, enum.FastMathFlagReassoc}, {NoNaNs, enum.FastMathFlagNNaN},
	{NoInfs, enum.FastMathFlagNInf}, {NoSignedZeros, enum.FastMathFlagNSZ}, {Reciprocal, enum.FastMathFlagARcp},
	{Contract, enum.FastMathFlagContract}, {Approximate, enum.FastMathFlagAFn},
}

func (f Flags) fastMath() (list []enum.FastMathFlag) {
	for _, flag := range fastMathOrder {
		if f&flag.ours == flag.ours {
			list, f = append(list, flag.theirs), f&^flag.ours
		}
	}
	return list
}

// FlagsOf returns the flags of an instruction.
func FlagsOf(inst Entity) Flags {
	if n := noteOf(inst); n != nil {
		return n.flags
	}
	switch inst := inst.(type) {
	case *ir.InstAdd:
		return spelled(inst.OverflowFlags)
	case *ir.InstSub:
		return spelled(inst.OverflowFlags)
	case *ir.InstMul:
		return spelled(inst.OverflowFlags)
	case *ir.InstShl:
		return spelled(inst.OverflowFlags)
	case *ir.InstUDiv:
		return Exact.when(inst.Exact)
	case *ir.InstSDiv:
		return Exact.when(inst.Exact)
	case *ir.InstLShr:
		return Exact.when(inst.Exact)
	case *ir.InstAShr:
		return Exact.when(inst.Exact)
	case *ir.InstGetElementPtr:
		return InBounds.when(inst.InBounds)
	case *ir.InstFNeg:
		return spelled(inst.FastMathFlags)
	case *ir.InstFAdd:
		return spelled(inst.FastMathFlags)
	case *ir.InstFSub:
		return spelled(inst.FastMathFlags)
	case *ir.InstFMul:
		return spelled(inst.FastMathFlags)
	case *ir.InstFDiv:
		return spelled(inst.FastMathFlags)
	case *ir.InstFRem:
		return spelled(inst.FastMathFlags)
	case *ir.InstFCmp:
		return spelled(inst.FastMathFlags)
	case *ir.InstPhi:
		return spelled(inst.FastMathFlags)
	case *ir.InstSelect:
		return spelled(inst.FastMathFlags)
	case *ir.InstCall:
		return spelled(inst.FastMathFlags)
	}
	return 0
}

func spelled[E interface{ String() string }](list []E) (all Flags) {
	for _, flag := range list {
		all |= flagWords[flag.String()]
	}
	return all
}

func (f Flags) when(set bool) Flags {
	if set {
		return f
	}
	return 0
}
