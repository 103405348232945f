package frontend

import (
	"fmt"
	"strings"

	"github.com/llir/llvm/ir/metadata"

	"github.com/weft/weft/isa"
	"github.com/weft/weft/pdg"
)

// This file reads type-based alias data. A tag is {record, scalar, offset}; a
// scalar type is {name, parent, 0}, and a record {name, type, offset, ...}.

type accessKey struct {
	tag  *metadata.Tuple
	cell isa.Type
}

// access returns the description of a reference to a cell; tag may be nil.
func (f *function) access(tag *metadata.Tuple, cell isa.Type) *pdg.Access {
	key := accessKey{tag, cell}
	if f.accesses[key] == nil {
		a := &pdg.Access{Elem: cell, Class: aliasClass(tupleField(tag, 1))}
		if path := f.variablePath(tupleField(tag, 1)); len(path) > 0 {
			a.Tags = f.variableTags(path)
		}
		if record := tupleField(tag, 0); a.Class != "" && record != tupleField(tag, 1) {
			a.Record, a.Field = recordName(record), intField(tag, 2)
		}
		f.accesses[key] = a
	}
	return f.accesses[key]
}

// maxClassDepth bounds the walk to the root, which malformed data may not have.
const maxClassDepth = 32

// aliasClass returns the path to a scalar type from char, which aliases all.
// Trees other than that of C say nothing about it, and give the empty class.
func aliasClass(scalar *metadata.Tuple) string {
	class := ""
	for range maxClassDepth {
		name := stringField(scalar, 0)
		switch name {
		case "omnipotent char":
			return strings.TrimSuffix(class, "/")
		case "":
			return ""
		}
		class, scalar = name+"/"+class, tupleField(scalar, 1)
	}
	return ""
}

// recordName names a struct; one without a tag goes by its fields.
func recordName(record *metadata.Tuple) string {
	if name := stringField(record, 0); name != "" || record == nil {
		return name
	}
	var fields []string
	for i := 1; i+1 < len(record.Fields); i += 2 {
		fields = append(fields, fmt.Sprintf("%s@%d", stringField(tupleField(record, i), 0), intField(record, i+1)))
	}
	return "{" + strings.Join(fields, ",") + "}"
}
