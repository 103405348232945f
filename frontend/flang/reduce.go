package flang

import (
	"fmt"
	"slices"
	"strings"

	"github.com/weft/weft/internal/lazy"
)

// This file writes the loops of some reductions of array expressions. Flang's loops for
// MAXVAL and MAXLOC start from the first element, and for that second use of the
// expression it makes a temporary. These start from a NaN, which any number replaces.
// ANY and ALL are kept in integers, which vectorize as reductions.

var reductionOp = lazy.Regexp(`^( +)(%\w+) = hlfir\.(any|all|(?:max|min)(?:val|loc)) (%\w+)(?: dim %\w+)?(?: \{[^}]*\})? : ` +
	`\((!hlfir\.expr<((?:(?:\?|\d+)x)+)(f32|f64|!fir\.logical<\d>)>)(?:, \w+)?\) -> (f32|f64|i32|i64|!fir\.logical<\d>)( loc\(.*\))\n$`)

var (
	notANumber = map[string]string{"f32": "0x7FC00000", "f64": "0x7FF8000000000000"}
	largest    = map[string]string{"f32": "3.40282347E+38", "f64": "1.7976931348623157E+308"}
)

// A reduction takes an elemental to one scalar.
type reduction struct {
	writer
	name, intrinsic            string
	array, arrayType           string
	element, resultType, shape string
}

// rewriteReduction rewrites the operation at a line, if it is such a reduction.
func (l *listing) rewriteReduction(at int) {
	m := reductionOp().FindStringSubmatch(l.lines[at])
	if m == nil {
		return
	}
	op, _ := l.operation(m[4])
	elemental := elementalOp().FindStringSubmatch(op)
	if elemental == nil {
		return
	}
	r := &reduction{writer{at: at, indent: m[1], location: m[9], rank: strings.Count(m[6], "x")}, m[2], m[3], m[4], m[5], m[7], m[8], elemental[1]}
	switch {
	case r.intrinsic == "any" || r.intrinsic == "all":
		r.combineTruths()
	case strings.Contains(l.lines[at], "nnan") || strings.Contains(l.lines[at], "<fast>"): // flang then needs no first element
		return
	default:
		r.findExtremum()
	}
	l.edits[at] = r.flush()
}

// fold writes loops that carry values of some types, and returns their last values.
// Its step is given the element, the counters and the values so far.
func (r *reduction) fold(types, values []string, step func(x string, counters, values []string) []string) []string {
	one, counters := r.index(1), make([]string, r.rank)
	var loop func(dim int, initial []string) []string
	loop = func(dim int, initial []string) []string {
		if dim < 0 {
			x := r.compute(1, "hlfir.apply %s, %s : (%s%s) -> %s", r.array, strings.Join(counters, ", "), r.arrayType, strings.Repeat(", index", r.rank), r.element)
			return step(x, counters, initial)
		}
		extent, name := r.extent(r.shape, dim), r.newName()
		var carried, bindings, results []string
		for i, value := range initial {
			carried = append(carried, r.newName())
			bindings, results = append(bindings, carried[i]+" = "+value), append(results, fmt.Sprint(name, "#", i))
		}
		counters[dim] = r.newName()
		fmt.Fprintf(&r.code, "%s%s:%d = fir.do_loop %s = %s to %s step %[5]s iter_args(%[7]s) -> (%s) {\n",
			r.indent, name, len(types), counters[dim], one, extent, strings.Join(bindings, ", "), strings.Join(types, ", "))
		r.do("fir.result %s : %s", strings.Join(loop(dim-1, carried), ", "), strings.Join(types, ", "))
		r.do("}")
		return results
	}
	return loop(r.rank-1, values)
}

func (r *reduction) combineTruths() {
	combine, initial := "ori", 0
	if r.intrinsic == "all" {
		combine, initial = "andi", 1
	}
	last := r.fold([]string{"i32"}, []string{r.compute(1, "arith.constant %d : i32", initial)}, func(x string, _, so []string) []string {
		bit := r.compute(1, "arith.extui %s : i1 to i32", r.compute(1, "fir.convert %s : (%s) -> i1", x, r.element))
		return []string{r.compute(1, "arith.%s %s, %s : i32", combine, so[0], bit)}
	})
	r.do("%s = fir.convert %s : (i32) -> %s", r.name, last[0], r.resultType)
}

func (r *reduction) findExtremum() {
	better, none := "ogt", "-"+largest[r.element]
	if strings.HasPrefix(r.intrinsic, "min") {
		better, none = "olt", largest[r.element]
	}
	initial := []string{r.compute(1, "arith.constant %s : %s", notANumber[r.element], r.element), r.index(1)}
	types := []string{r.element, "index"}
	last := r.fold(types, initial, func(x string, counters, best []string) []string {
		compare := func(how, x, y string) string { return r.compute(1, "arith.cmpf %s, %s, %s : %s", how, x, y, r.element) }
		first := r.compute(1, "arith.andi %s, %s : i1", compare("une", best[0], best[0]), compare("oeq", x, x))
		takes := r.compute(1, "arith.ori %s, %s : i1", compare(better, x, best[0]), first)
		next := slices.Clone(best)
		for i, offered := range []string{x, counters[0]} {
			next[i] = r.compute(1, "arith.select %s, %s, %s : %s", takes, offered, best[i], types[i])
		}
		return next
	})
	result, ifEmpty := last[0], r.compute(1, "arith.constant %s : %s", none, r.element)
	if strings.HasSuffix(r.intrinsic, "loc") { // the result is a scalar, so the rank is 1
		result, ifEmpty = r.compute(1, "fir.convert %s : (index) -> %s", last[1], r.resultType), r.compute(1, "arith.constant 0 : %s", r.resultType)
	}
	size := r.index(1)
	for dim := range r.rank {
		size = r.compute(1, "arith.muli %s, %s : index", size, r.extent(r.shape, dim))
	}
	r.do("%s = arith.select %s, %s, %s : %s", r.name, r.compute(1, "arith.cmpi eq, %s, %s : index", size, r.index(0)), ifEmpty, result, r.resultType)
}
