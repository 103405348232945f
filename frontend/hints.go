package frontend

import (
	"cmp"
	"fmt"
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
	if f.unit.fortran {
		f.adaptFortranLoop(loop, graph)
	}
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
	// Clang also calls the accesses of a dynamically scheduled OpenMP loop parallel,
	// though its iterations may update a thread's private array. A real claim asks
	// for vectors too.
	loop.Hints.IgnoreVector = loop.Hints.IgnoreVector && loop.Hints.PreferVector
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

// applyDirectives gives each directive to the first loop on its line, and notes
// what the hints ask for.
func (f *function) applyDirectives() {
	taken := map[sourceLine]bool{}
	for loop := range f.out.Body.Nest() {
		if loop.Item == nil {
			continue
		}
		pos := loop.Item.Pos
		if line := lineOf(pos.File, int(pos.Line)); !taken[line] {
			taken[line] = true
			for _, text := range f.unit.directives[line] {
				if !applyDirective(&loop.Hints, text) {
					f.out.Remark(pdg.Remark{Pos: pos, Topic: directiveTopic, Message: f.unit.sentinel() + text + " is not understood"})
				}
			}
		}
		for _, r := range requests {
			if r.made(loop.Hints) {
				f.out.Remark(pdg.Remark{Pos: pos, Topic: directiveTopic, Done: true, Message: r.message})
			}
		}
	}
}

type sourceLine struct {
	file string
	line int
}

func lineOf(file string, line int) sourceLine { return sourceLine{filepath.Clean(file), line} }

func (u *unit) sortDirectives(directives []Directive) {
	u.directives = map[sourceLine][]string{}
	for _, d := range directives {
		if line := lineOf(d.File, d.Line); d.IsDeclarative() {
			u.declaratives = append(u.declaratives, d)
		} else {
			u.directives[line] = append(u.directives[line], d.Text)
		}
	}
}

// sentinel returns how the directives of u start.
func (u *unit) sentinel() string {
	if u.fortran {
		return "!DIR$ "
	}
	return "#pragma _CRI "
}

const directiveTopic = "directive"

// requests pairs what hints can ask for with the topic of the planner's answer.
var requests = []struct {
	message, topic string
	made           func(pdg.Hints) bool
}{
	{"a hint asks for vectors", "vector", func(h pdg.Hints) bool { return h.PreferVector && !h.NoVector }},
	{"a hint asks for streams", "stream", func(h pdg.Hints) bool { return h.PreferStream && !h.NoStream }},
}

// Warnings returns, from the remarks of a compilation, a message for each
// directive that was not understood and each hint that the planner refused.
func Warnings(remarks []pdg.Remark) []string {
	type subject struct {
		pos   pdg.Pos
		topic string
	}
	verdicts := map[subject]*pdg.Remark{} // of several copies of a loop, one that succeeded
	for i, r := range remarks {
		if old, ok := verdicts[subject{r.Pos, r.Topic}]; !ok || !old.Done {
			verdicts[subject{r.Pos, r.Topic}] = &remarks[i]
		}
	}
	var warnings []string
	for _, r := range remarks {
		if r.Topic != directiveTopic {
			continue
		}
		if !r.Done {
			warnings = append(warnings, fmt.Sprintf("%v: warning: %s", r.Pos, r.Message))
		}
		for _, request := range requests {
			if verdict, ok := verdicts[subject{r.Pos, request.topic}]; ok && !verdict.Done && r.Message == request.message {
				warnings = append(warnings, fmt.Sprintf("%v: warning: %s, but the loop is %s", r.Pos, r.Message, verdict.Message))
			}
		}
	}
	return warnings
}

var levelWords = []string{pdg.AllProcessors: "xdoall", pdg.OneCluster: "cdoall", pdg.EachCluster: "sdoall"}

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
		case slices.Contains(levelWords, word):
			h.PreferStream, h.LevelGiven, h.Level = true, true, pdg.Level(slices.Index(levelWords, word))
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
