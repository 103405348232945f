package frontend

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"

	"github.com/weft/weft/frontend/llvmtext"
	"github.com/weft/weft/frontend/nest"
	"github.com/weft/weft/pdg"
)

// annotate gives a loop the position and hints of the llvm.loop on its back edges.
func (f *function) annotate(loop *pdg.Loop, graph *nest.Loop) {
	loop.Hints.MustProgress = llvmtext.HasAttr(f.source.FuncAttrs, enum.FuncAttrMustProgress)
	var id *metadata.Tuple
	for _, n := range graph.Latches[0].Sources() {
		id = cmp.Or(llvmtext.Attachment(f.source.Blocks[n.Block].Term, "llvm.loop"), id)
	}
	if id == nil {
		return
	}
	located := false
	for _, field := range id.Fields {
		switch field := field.(type) {
		case *metadata.DILocation:
			if p := llvmtext.Locate(field); !located && p.Line != 0 {
				loop.Item.Pos, located = posOf(p), true
			}
		case *metadata.Tuple:
			applyProperty(&loop.Hints, stringField(field, 0), intField(field, 1))
		}
	}
}

func applyProperty(h *pdg.Hints, name string, argument int64) {
	switch strings.TrimPrefix(name, "llvm.loop.") {
	case "mustprogress":
		h.MustProgress = true
	case "unroll.disable":
		h.NoUnroll = true
	case "vectorize.enable":
		h.PreferVector, h.NoVector = argument != 0 && !h.NoVector, argument == 0 || h.NoVector
	case "vectorize.width":
		if argument == 1 {
			h.PreferVector, h.NoVector = false, true
		}
	case "parallel_accesses":
		h.IgnoreVector = true
	}
}

func stringField(t *metadata.Tuple, i int) string {
	if s, ok := fieldOf(t, i).(*metadata.String); ok {
		return s.Value
	}
	return ""
}

func intField(t *metadata.Tuple, i int) int64 {
	if n, ok := fieldOf(t, i).(*constant.Int); ok {
		return n.X.Int64()
	}
	return 0
}

func tupleField(t *metadata.Tuple, i int) *metadata.Tuple {
	tuple, _ := fieldOf(t, i).(*metadata.Tuple)
	return tuple
}

func fieldOf(t *metadata.Tuple, i int) metadata.Field {
	if t == nil || i >= len(t.Fields) {
		return nil
	}
	return t.Fields[i]
}

// applyDirectives gives each directive in the function to the next loop.
func (f *function) applyDirectives() {
	if len(f.unit.directives) == 0 {
		return
	}
	var loops []*pdg.Loop
	for loop := range f.out.Body.Nest() {
		if loop.Item != nil && loop.Item.Pos.File == f.out.Pos.File {
			loops = append(loops, loop)
		}
	}
	line := func(l *pdg.Loop) int { return int(l.Item.Pos.Line) }
	slices.SortStableFunc(loops, func(a, b *pdg.Loop) int { return line(a) - line(b) })
	for _, d := range f.unit.directives {
		if filepath.Clean(d.File) != filepath.Clean(f.out.Pos.File) || d.Line < int(f.out.Pos.Line) {
			continue
		}
		next, _ := slices.BinarySearchFunc(loops, d.Line, func(l *pdg.Loop, at int) int { return line(l) - at })
		if next < len(loops) && !applyDirective(&loops[next].Hints, d.Text) {
			f.out.Remark(pdg.Remark{
				Pos: pdg.Pos{File: d.File, Line: int32(d.Line)}, Topic: "directive",
				Message: "ignored #pragma _CRI " + d.Text + ": unknown directive or clause",
			})
		}
	}
}

// applyDirective reports whether it understood all of text. If not, it changes nothing.
func applyDirective(hints *pdg.Hints, text string) bool {
	h := *hints
	flags := map[string]*bool{
		"ivdep": &h.IgnoreVector, "concurrent": &h.Concurrent, "safe_address": &h.SafeAddress,
		"prefervector": &h.PreferVector, "preferstream": &h.PreferStream, "shortloop": &h.Short,
		"novector": &h.NoVector, "nostream": &h.NoStream, "nounroll": &h.NoUnroll,
	}
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return strings.ContainsRune(" \t\r=,", r) })
	for ; len(words) > 0; words = words[1:] {
		switch word := words[0]; {
		case flags[word] != nil:
			*flags[word] = true
		case word == "infinitevl":
		case (word == "safevl" || word == "safe_distance") && len(words) > 1:
			words = words[1:]
			n, err := strconv.Atoi(words[0])
			if err != nil || n < 1 {
				return false
			}
			h.SafeLength = n
		default:
			return false
		}
	}
	*hints = h
	return true
}
