package frontend

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/metadata"

	"github.com/weft/weft/pdg"
)

// This file reads flang's alias data. It has the form of C's, but its trees divide
// variables, not types, and each holds during one call of one procedure:
//
//	any access ─┬─ descriptor member
//	            └─ any data access ─┬─ dummy arg data ─┬─ a
//	                                │                  └─ b
//	                                └─ global data ─── …
//
// References do not overlap if their paths from the root part. So each inner node
// becomes a scope of the function, and its children become the groups of that scope.

// A division is the scope of one node, and the children that have been met.
type division struct {
	scope  pdg.Scope
	groups map[*metadata.Tuple]int
}

// variablePath returns the nodes from below the root to class, if the tree is flang's
// for this very procedure. One that LLVM has inlined may stand for several calls, in
// which an array is now one dummy and now another.
func (f *function) variablePath(class *metadata.Tuple) []*metadata.Tuple {
	var path []*metadata.Tuple
	for ; class != nil && len(path) < maxClassDepth; class = tupleField(class, 1) {
		procedure, isRoot := strings.CutPrefix(stringField(class, 0), "Flang function root ")
		own, _, _ := strings.Cut(f.source.Name(), ".") // an outlined part has a suffix
		if isRoot && (procedure == own || procedure == "_QP"+strings.TrimSuffix(own, "_")) {
			slices.Reverse(path)
			return path
		}
		path = append(path, class)
	}
	return nil
}

// variableTags returns the tags of a reference whose class has a path.
func (f *function) variableTags(path []*metadata.Tuple) (tags []pdg.Tag) {
	if f.divisions == nil {
		f.divisions = map[*metadata.Tuple]division{}
	}
	for i, child := range path[1:] {
		d, known := f.divisions[path[i]]
		if !known {
			d = division{f.out.NewScope(), map[*metadata.Tuple]int{}}
			f.divisions[path[i]], f.out.Body.Scopes = d, append(f.out.Body.Scopes, d.scope)
		}
		if d.groups[child] == 0 {
			d.groups[child] = len(d.groups) + 1
		}
		tags = append(tags, pdg.Tag{Scope: d.scope, Group: d.groups[child]})
	}
	return tags
}
