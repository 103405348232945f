package frontend

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file reads the alias data of Polly, which gives each array of a nest a scope and
// has tested that they lie apart. That holds for one run of the nest, so it is believed
// only in the functions that Polly makes of parallel loops: a call is a part of one run.

// pollyArray returns the scope of the array that an instruction refers to, or nil.
func (f *function) pollyArray(inst llvmtext.Entity) *metadata.Tuple {
	scopes := llvmtext.Attachment(inst, "alias.scope")
	for i := 0; tupleField(scopes, i) != nil && isPollyRegion(f.source.FuncAttrs); i++ {
		if scope := tupleField(scopes, i); stringField(tupleField(scope, 1), 1) == "polly.alias.scope.domain" {
			return scope
		}
	}
	return nil
}

// isPollyRegion looks for the attribute with which Polly marks its own functions.
func isPollyRegion(attrs []ir.FuncAttribute) bool {
	return slices.ContainsFunc(attrs, func(a ir.FuncAttribute) bool {
		if group, ok := a.(*ir.AttrGroupDef); ok {
			return isPollyRegion(group.FuncAttrs)
		}
		return a == ir.AttrString("polly.skip.fn")
	})
}

// accessOf returns the description of a reference to a cell.
func (f *function) accessOf(r reference, cell isa.Type) *pdg.Access {
	access := f.access(r.tag, cell)
	if r.array == nil {
		return access
	}
	tagged := *access
	tagged.Tags = slices.Concat(access.Tags, f.variableTags([]*metadata.Tuple{tupleField(r.array, 1), r.array}))
	return &tagged
}
