package llvmtext

import (
	"fmt"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

// Operations of atomicrmw that are newer than llir.
const (
	AtomicOpFMax = enum.AtomicOpXor + 1 + iota
	AtomicOpFMin
	AtomicOpFMaximum
	AtomicOpFMinimum
	AtomicOpUIncWrap
	AtomicOpUDecWrap
	AtomicOpUSubCond
	AtomicOpUSubSat
)

var (
	linkages       = spellings(enum.LinkageAppending, enum.LinkageExternWeak)
	selectionKinds = spellings(enum.SelectionKindAny, enum.SelectionKindSameSize)
	funcAttrs      = spellings(enum.FuncAttrAlwaysInline, enum.FuncAttrWriteOnly)
	paramAttrs     = spellings(enum.ParamAttrImmArg, enum.ParamAttrZeroExt)
	returnAttrs    = spellings(enum.ReturnAttrInReg, enum.ReturnAttrZeroExt)
	tails          = spellings(enum.TailMustTail, enum.TailTail)
	intPredicates  = spellings(enum.IPredEQ, enum.IPredULT)
	realPredicates = spellings(enum.FPredFalse, enum.FPredUNO)
	clauseTypes    = spellings(enum.ClauseTypeCatch, enum.ClauseTypeFilter)

	orderings = map[string]enum.AtomicOrdering{
		"unordered": enum.AtomicOrderingUnordered, "monotonic": enum.AtomicOrderingMonotonic,
		"acquire": enum.AtomicOrderingAcquire, "release": enum.AtomicOrderingRelease,
		"acq_rel": enum.AtomicOrderingAcquireRelease, "seq_cst": enum.AtomicOrderingSequentiallyConsistent,
	}

	atomicOps = map[string]enum.AtomicOp{
		"xchg": enum.AtomicOpXChg, "add": enum.AtomicOpAdd, "sub": enum.AtomicOpSub,
		"and": enum.AtomicOpAnd, "nand": enum.AtomicOpNAnd, "or": enum.AtomicOpOr, "xor": enum.AtomicOpXor,
		"max": enum.AtomicOpMax, "min": enum.AtomicOpMin, "umax": enum.AtomicOpUMax, "umin": enum.AtomicOpUMin,
		"fadd": enum.AtomicOpFAdd, "fsub": enum.AtomicOpFSub, "fmax": AtomicOpFMax, "fmin": AtomicOpFMin,
		"fmaximum": AtomicOpFMaximum, "fminimum": AtomicOpFMinimum,
		"uinc_wrap": AtomicOpUIncWrap, "udec_wrap": AtomicOpUDecWrap,
		"usub_cond": AtomicOpUSubCond, "usub_sat": AtomicOpUSubSat,
	}

	dwarfTags = map[string]enum.DwarfTag{
		"DW_TAG_array_type": enum.DwarfTagArrayType, "DW_TAG_pointer_type": enum.DwarfTagPointerType,
		"DW_TAG_structure_type": enum.DwarfTagStructureType, "DW_TAG_union_type": enum.DwarfTagUnionType,
		"DW_TAG_enumeration_type": enum.DwarfTagEnumerationType, "DW_TAG_typedef": enum.DwarfTagTypedef,
		"DW_TAG_const_type": enum.DwarfTagConstType, "DW_TAG_volatile_type": enum.DwarfTagVolatileType,
		"DW_TAG_restrict_type": enum.DwarfTagRestrictType,
	}
)

// spellings inverts the String method of an enumeration.
func spellings[E interface {
	~uint8
	fmt.Stringer
}](first, last E) map[string]E {
	m := map[string]E{}
	for e := first; e <= last; e++ {
		m[e.String()] = e
	}
	return m
}

// acceptKeyword reads a word of the table, if one is next.
func acceptKeyword[E any](p *parser, table map[string]E) (e E, ok bool) {
	if e, ok = table[p.tok.text]; ok && p.accept(word) {
		return e, true
	}
	var zero E
	return zero, false
}

func keyword[E any](p *parser, table map[string]E, what string) E {
	e, ok := acceptKeyword(p, table)
	if !ok {
		p.expected(what)
	}
	return e
}

// simpleType returns the type that a word names, or nil. It leaves out the odd
// integer widths, which each parser interns.
func simpleType(name string) types.Type {
	switch name {
	case "ptr":
		return Ptr
	case "i32":
		return types.I32
	case "i64":
		return types.I64
	case "i8":
		return types.I8
	case "i1":
		return types.I1
	case "i16":
		return types.I16
	case "i128":
		return types.I128
	case "double":
		return types.Double
	case "float":
		return types.Float
	case "void":
		return types.Void
	case "label":
		return types.Label
	case "metadata":
		return types.Metadata
	case "half":
		return types.Half
	case "bfloat":
		return BFloat
	case "x86_fp80":
		return types.X86_FP80
	case "fp128":
		return types.FP128
	case "ppc_fp128":
		return types.PPC_FP128
	case "x86_mmx":
		return types.MMX
	case "token":
		return types.Token
	}
	return nil
}

// isOpcode reports whether a word starts an instruction or a constant
// expression. Such a word ends a list of attributes, as all unknown words are
// otherwise taken for attributes.
func isOpcode(w string) bool {
	switch w {
	case "ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "unreachable",
		"alloca", "load", "store", "fence", "cmpxchg", "atomicrmw", "getelementptr",
		"fneg", "icmp", "fcmp", "phi", "select", "freeze", "va_arg", "landingpad",
		"call", "tail", "musttail", "notail",
		"extractvalue", "insertvalue", "extractelement", "insertelement", "shufflevector":
		return true
	}
	return binaries[w].instruction != nil || conversions[w].instruction != nil
}

// isValueWord reports whether a word starts an operand.
func isValueWord(w string) bool {
	switch w {
	case "true", "false", "null", "none", "undef", "poison", "zeroinitializer", "c", "splat",
		"asm", "blockaddress", "dso_local_equivalent", "no_cfi":
		return true
	}
	return isOpcode(w)
}
