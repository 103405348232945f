package flang

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/frontend/tool"
)

// This file spares assignments to allocatable arrays their temporaries. Since such
// an assignment may have to allocate, flang computes the value into a temporary and
// has the runtime copy it. The allocation is moved ahead instead, in flang's
// intermediate form HLFIR, and flang then assigns in place as to any other array.
//
//	e = elemental shape { b(i) + c(i) }      old = conform(a, shape)
//	assign e to a, reallocating              e = elemental shape { b(i) + c(i) }
//	                                         assign e to a
//	                                         release(old)
//
// The old storage lasts until the end, because the value may be computed from it.
// If the value takes its shape from the variable, as in a = a + b, there is no call.

// withoutTemporaries returns better IR for an input whose IR is text, or else text.
func (c *Compiler) withoutTemporaries(ctx context.Context, in input, text []byte) []byte {
	if !strings.Contains(string(text), "@_FortranAAssign(") {
		return text
	}
	args, stdin := c.command(in, textFlags)
	_, jobs, _ := tool.Run(ctx, c.Path, append(args, "-###"), nil)
	args = compilerArguments(jobs)
	action, language := slices.Index(args, "-emit-llvm"), slices.Index(args, "-x")
	if action < 0 || language < 0 {
		return text
	}
	first := slices.Replace(slices.Clone(args), action, action+1, "-emit-hlfir", "-mmlir", "--mlir-print-debuginfo")
	hlfir, _, err := tool.Run(ctx, c.Path, first, stdin)
	edited, changed := allocateAhead(string(hlfir))
	if err != nil || !changed {
		return text
	}
	better, _, err := tool.Run(ctx, c.Path, append(args[:language], "-x", "mlir", "-"), []byte(edited))
	if err != nil { // HLFIR is no stable format, and the first IR is right too
		return text
	}
	return better
}

var quotedWord = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// compilerArguments returns those of the job that flang -### lists for its compiler proper.
func compilerArguments(jobs string) (args []string) {
	_, job, _ := strings.Cut(jobs, ` "-fc1"`)
	for _, word := range quotedWord.FindAllString(`"-fc1"`+job, -1) {
		args = append(args, strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\$`, `$`).Replace(word[1:len(word)-1]))
	}
	return args
}

const (
	maxRank = 4 // that the runtime's conform takes

	helpers = `  func.func private @__weft_fortran_conform(!fir.ref<i8>, index, index, index, index, index, index, index, index, i32) -> !fir.ref<i8>
  func.func private @__weft_fortran_release(!fir.ref<i8>)
`
	elementType = `(?:[fi]\d+|complex<f\d+>|!fir\.logical<\d>)`
)

var (
	reallocation = regexp.MustCompile(`^( +)hlfir\.assign (%\S+) to (%\S+) realloc : (\S+), ` +
		`!fir\.ref<(!fir\.box<!fir\.heap<!fir\.array<((?:\?x)+)(` + elementType + `)>>>)>( loc\(.*\))\n$`)
	definition  = regexp.MustCompile(`^ +(%\w+)(?::\d+)? = (.*?)(?: loc\(.*\))?\n$`)
	valueName   = regexp.MustCompile(`%\w+`)
	fixedArray  = regexp.MustCompile(`^!fir\.(?:ref|heap)<!fir\.array<((?:\d+x)+)`)
	elementalOp = regexp.MustCompile(`^hlfir\.elemental (%\w+) unordered :`)
	designation = regexp.MustCompile(`^hlfir\.(?:designate (%\w+) \(([^):]*)\)  :|apply (%\w+), ([^:]*) :)`)
	// lateRead matches what may look at a descriptor, or change anything, while the value is computed.
	lateRead = regexp.MustCompile(`fir\.call (%|@[^_]|@_Q)|fir\.dispatch|fir\.store|hlfir\.assign|fir\.load \S+ : !fir\.ref<!fir\.(box|class)`)
)

// A listing is HLFIR text: an operation is a line, and those of its regions are indented further.
type listing struct {
	lines   []string
	defined map[string]int // the line of the latest definition of each value
	edits   map[int]string // what stands in place of lines
}

// allocateAhead rewrites the reallocating assignments that it can.
func allocateAhead(hlfir string) (string, bool) {
	l := &listing{lines: slices.Collect(strings.Lines(hlfir)), defined: map[string]int{}, edits: map[int]string{}}
	for i, line := range l.lines {
		if name, _, ok := strings.Cut(strings.TrimLeft(line, " "), " = "); ok && strings.HasPrefix(name, "%") {
			l.defined[valueName.FindString(name)] = i
		} else if m := reallocation.FindStringSubmatch(line); m != nil {
			a := &assignment{listing: l, at: i, indent: m[1], value: m[2], variable: m[3], valueType: m[4], boxType: m[5],
				rank: len(m[6]) / len("?x"), element: m[7], location: m[8]}
			a.rewrite()
		}
	}
	var text strings.Builder
	for i, line := range l.lines {
		if edit, ok := l.edits[i]; ok {
			line = edit
		}
		if text.WriteString(line); strings.HasPrefix(line, "module ") {
			text.WriteString(helpers)
		}
	}
	return text.String(), len(l.edits) > 0
}

// operation returns the text that defines a value, and its line. A parameter has none.
func (l *listing) operation(value string) (string, int) {
	at, ok := l.defined[valueName.FindString(value)]
	if m := definition.FindStringSubmatch(l.lines[at]); ok && m != nil {
		return m[2], at
	}
	return "", 0
}

func depth(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// end returns the line after the operation that starts at a line.
func (l *listing) end(start int) int {
	end := start + 1
	if strings.HasSuffix(l.lines[start], "{\n") {
		for depth(l.lines[end]) > depth(l.lines[start]) || strings.HasPrefix(strings.TrimSpace(l.lines[end]), "^") {
			end++
		}
		end++
	}
	return end
}

// maxChain limits the definitions that are followed from one value.
const maxChain = 12

// spelling returns a text that is the same for two values that designate one variable.
func (l *listing) spelling(value string, chain int) string {
	op, _ := l.operation(value)
	for _, pure := range []string{"hlfir.designate ", "fir.load ", "fir.convert ", "arith.constant "} {
		if strings.HasPrefix(op, pure) && chain < maxChain {
			return valueName.ReplaceAllStringFunc(op, func(operand string) string { return "(" + l.spelling(operand, chain+1) + ")" })
		}
	}
	return value
}

// An assignment is one that may reallocate.
type assignment struct {
	*listing
	at, rank                    int
	indent, location            string
	value, variable             string
	valueType, boxType, element string

	code  strings.Builder
	names int
}

// emit adds an operation, and returns the name of its result.
func (a *assignment) emit(format string, args ...any) string {
	a.names++
	name := fmt.Sprintf("%%weft%d_%d", a.at, a.names)
	fmt.Fprintf(&a.code, "%s%s = %s%s\n", a.indent, name, fmt.Sprintf(format, args...), a.location)
	return name
}

func (a *assignment) index(n int) string { return a.emit("arith.constant %d : index", n) }

func (a *assignment) load() string {
	return a.emit("fir.load %s : !fir.ref<%s>", a.variable, a.boxType)
}

// assignTo returns the plain assignment to a box, and then a release if there is old storage.
func (a *assignment) assignTo(box, old string) string {
	text := fmt.Sprintf("%shlfir.assign %s to %s : %s, %s%s\n", a.indent, a.value, box, a.valueType, a.boxType, a.location)
	if old != "" {
		text += fmt.Sprintf("%sfir.call @__weft_fortran_release(%s) : (!fir.ref<i8>) -> ()%s\n", a.indent, old, a.location)
	}
	return text
}

// conform gives the variable a lower bound and an extent for each dimension.
func (a *assignment) conform(bounds []string) (old string) {
	for zero := a.index(0); len(bounds) < 2*maxRank; {
		bounds = append(bounds, zero)
	}
	descriptor := a.emit("fir.convert %s : (!fir.ref<%s>) -> !fir.ref<i8>", a.variable, a.boxType)
	return a.emit("fir.call @__weft_fortran_conform(%s, %s, %s) : (!fir.ref<i8>, %si32) -> !fir.ref<i8>",
		descriptor, strings.Join(bounds, ", "), a.emit("arith.constant %d : i32", a.rank), strings.Repeat("index, ", 2*maxRank))
}

func (a *assignment) rewrite() {
	op, start := a.operation(a.value)
	var bounds []string
	switch fixed := fixedArray.FindStringSubmatch(a.valueType); {
	case a.valueType == a.element:
		box := a.load()
		a.edits[a.at] = a.code.String() + a.assignTo(box, "")
		return
	case a.rank > maxRank || !strings.Contains(a.valueType, "x"+a.element+">"):
		return
	case elementalOp.MatchString(op):
		a.rewriteElemental(elementalOp.FindStringSubmatch(op)[1], start)
		return
	case strings.HasPrefix(a.valueType, "!fir.box<"):
		for dim := range a.rank {
			dims := a.emit("fir.box_dims %s, %s : (%s, index) -> (index, index, index)", a.value, a.index(dim), a.valueType)
			bounds = append(bounds, dims+"#0", dims+"#1")
		}
	case fixed != nil:
		for extent := range strings.SplitSeq(strings.TrimSuffix(fixed[1], "x"), "x") {
			n, _ := strconv.Atoi(extent)
			bounds = append(bounds, a.index(1), a.index(n))
		}
	default:
		return
	}
	old, box := a.conform(bounds), a.load()
	a.edits[a.at] = strings.ReplaceAll(a.code.String(), " = fir.box_dims", ":3 = fir.box_dims") + a.assignTo(box, old)
}

func (a *assignment) rewriteElemental(shape string, start int) {
	if box := a.ownBox(start, 0); box != "" {
		a.edits[a.at] = a.assignTo(box, "")
		return
	}
	// The lines that designate the variable come after the value, and must go before it.
	end := a.end(start)
	designator := strings.Join(a.lines[end:a.at], "")
	if lateRead.MatchString(strings.ReplaceAll(designator, "fir.load", "")) || strings.Contains(designator, "!hlfir.expr") || a.readsLate(start, 0) {
		return
	}
	var bounds []string
	for dim := range a.rank {
		extent := a.emit("hlfir.get_extent %s {dim = %d : index} : (!fir.shape<%d>) -> index", shape, dim, a.rank)
		bounds = append(bounds, a.index(1), extent)
	}
	old, box := a.conform(bounds), a.load()
	for i := end; i < a.at; i++ {
		a.edits[i] = ""
	}
	a.edits[start], a.edits[a.at] = designator+a.code.String()+a.lines[start], a.assignTo(box, old)
}

// readsLate reports whether computing the expression at a line, or one that it
// uses, could notice that the variable has been reallocated.
func (a *assignment) readsLate(start, chain int) bool {
	text := strings.Join(a.lines[start:a.end(start)], "")
	return chain == maxChain || lateRead.MatchString(text) || slices.ContainsFunc(valueName.FindAllString(text, -1), func(value string) bool {
		op, at := a.operation(value)
		return at < start && strings.Contains(op, "-> !hlfir.expr") && a.readsLate(at, chain+1)
	})
}

// ownBox returns the box through which the elemental at a line uses the whole variable,
// element for element. That proves the variable to have the right shape.
func (a *assignment) ownBox(start, chain int) string {
	body := a.lines[start+1 : a.end(start)]
	parameters := valueName.FindAllString(body[0], -1)
	index := map[string]string{} // the parameter for which each subscript stands
	for _, parameter := range parameters {
		index[parameter] = parameter
	}
	for _, line := range body {
		m := definition.FindStringSubmatch(line)
		if m == nil || depth(line) > depth(body[1]) {
			continue
		}
		if sum, ok := strings.CutPrefix(m[2], "arith.addi "); ok && strings.HasSuffix(sum, ": index") { // it adds the lower bound
			index[m[1]] = index[valueName.FindString(sum)]
		}
		use := designation.FindStringSubmatch(m[2])
		if use == nil || !slices.EqualFunc(valueName.FindAllString(use[2]+use[4], -1), parameters, func(s, p string) bool { return index[s] == p }) {
			continue
		}
		operand := cmp.Or(use[1], use[3])
		op, at := a.operation(operand)
		if address, ok := strings.CutPrefix(op, "fir.load "); ok && at < start &&
			a.spelling(strings.Fields(address)[0], 0) == a.spelling(a.variable, 0) {
			return operand
		}
		if elementalOp.MatchString(op) && at < start && chain < maxChain {
			if box := a.ownBox(at, chain+1); box != "" {
				return box
			}
		}
	}
	return ""
}
