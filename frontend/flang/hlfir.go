package flang

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/frontend/tool"
	"github.com/weft/weft/internal/lazy"
)

// Array statements are still whole in HLFIR, the form that flang has before it
// writes loops. This file gets that form as text, and reads as much of it as the
// rewriting of assignments and reductions needs.

// signsOfWaste are in all IR that rewriting can improve. Other sources are spared the time.
var signsOfWaste = []string{"@_FortranAAssign(", "@free(", "phi i1 ", "fcmp une "}

// withoutTemporaries returns better IR for an input whose IR is text, or else text.
func (c *Compiler) withoutTemporaries(ctx context.Context, in input, text []byte) []byte {
	if !slices.ContainsFunc(signsOfWaste, func(sign string) bool { return bytes.Contains(text, []byte(sign)) }) {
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
	edited, changed := rewrite(string(hlfir))
	if err != nil || !changed {
		return text
	}
	better, _, err := tool.Run(ctx, c.Path, append(args[:language], "-x", "mlir", "-"), []byte(edited))
	if err != nil { // HLFIR is no stable format, and the first IR is right too
		return text
	}
	return better
}

var quotedWord = lazy.Regexp(`"(?:[^"\\]|\\.)*"`)

// compilerArguments returns those of the job that flang -### lists for its compiler proper.
func compilerArguments(jobs string) (args []string) {
	_, job, _ := strings.Cut(jobs, ` "-fc1"`)
	for _, word := range quotedWord().FindAllString(`"-fc1"`+job, -1) {
		args = append(args, strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\$`, `$`).Replace(word[1:len(word)-1]))
	}
	return args
}

var (
	definition = lazy.Regexp(`^ +(%\w+)(?::\d+)? = (.*?)(?: loc\(.*\))?\n$`)
	valueName  = lazy.Regexp(`%\w+`)
)

// A listing is HLFIR text: an operation is a line, and those of its regions are indented further.
type listing struct {
	lines   []string
	defined map[string]int // the line of the latest definition of each value
	edits   map[int]string // what stands in place of lines
}

// rewrite reports whether it has changed anything.
func rewrite(hlfir string) (string, bool) {
	l := &listing{lines: slices.Collect(strings.Lines(hlfir)), defined: map[string]int{}, edits: map[int]string{}}
	module := slices.IndexFunc(l.lines, func(line string) bool { return strings.HasPrefix(line, "module ") })
	if module < 0 || strings.Contains(hlfir, "omp.workshare") { // flang shares out the statements there
		return hlfir, false
	}
	for i, line := range l.lines {
		if name, op, ok := strings.Cut(strings.TrimLeft(line, " "), " = "); ok && strings.HasPrefix(name, "%") {
			if l.defined[valueName().FindString(name)] = i; strings.HasPrefix(op, "hlfir.a") || strings.HasPrefix(op, "hlfir.m") {
				l.rewriteReduction(i)
			}
		} else if strings.Contains(line, "hlfir.assign ") {
			l.rewriteAssignment(i)
		}
	}
	changed := len(l.edits) > 0
	l.edits[module] = l.lines[module] + helpers
	return l.String(), changed
}

// String returns the text with its edits.
func (l *listing) String() string {
	var text strings.Builder
	for i, line := range l.lines {
		if edit, ok := l.edits[i]; ok {
			line = edit
		}
		text.WriteString(line)
	}
	return text.String()
}

// take removes lines, and returns their text. Edits of them are undone.
func (l *listing) take(start, end int) string {
	for i := start; i < end; i++ {
		l.edits[i] = ""
	}
	return strings.Join(l.lines[start:end], "")
}

// operation returns the text that defines a value, and its line. A parameter has none.
func (l *listing) operation(value string) (string, int) {
	at, ok := l.defined[valueName().FindString(value)]
	if m := definition().FindStringSubmatch(l.lines[at]); ok && m != nil {
		return m[2], at
	}
	return "", 0
}

func depth(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// end returns the line after the operation that starts at a line.
func (l *listing) end(start int) int {
	end := start + 1
	if strings.HasSuffix(l.lines[start], "{\n") {
		for end < len(l.lines)-1 && (depth(l.lines[end]) > depth(l.lines[start]) || strings.HasPrefix(strings.TrimSpace(l.lines[end]), "^")) {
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
			return valueName().ReplaceAllStringFunc(op, func(operand string) string { return "(" + l.spelling(operand, chain+1) + ")" })
		}
	}
	return value
}

// A writer makes the operations that replace one on arrays of some rank.
type writer struct {
	at, rank         int
	indent, location string
	code             strings.Builder // not yet placed
	names            int
}

func (w *writer) newName() string {
	w.names++
	return fmt.Sprintf("%%weft%d_%d", w.at, w.names)
}

// do adds an operation that has no result.
func (w *writer) do(format string, args ...any) {
	fmt.Fprintf(&w.code, "%s%s%s\n", w.indent, fmt.Sprintf(format, args...), w.location)
}

// compute adds an operation with some results, and returns their name.
func (w *writer) compute(results int, format string, args ...any) string {
	name := w.newName()
	w.do("%s:%d = %s", name, results, fmt.Sprintf(format, args...))
	return name
}

func (w *writer) flush() string {
	defer w.code.Reset()
	return w.code.String()
}

func (w *writer) index(n int) string { return w.compute(1, "arith.constant %d : index", n) }

func (w *writer) extent(shape string, dim int) string {
	return w.compute(1, "hlfir.get_extent %s {dim = %d : index} : (!fir.shape<%d>) -> index", shape, dim, w.rank)
}
