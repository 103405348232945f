package flang

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/weft/weft/internal/lazy"
)

// This file spares array assignments the temporaries that flang gives them needlessly.
//
// An assignment to an allocatable may have to allocate, so flang computes the value
// apart and has the runtime copy it. The allocation is moved ahead instead. The old
// storage lasts until the end, because the value may be computed from it. If the value
// takes its shape from the variable, as in a = a + b, there is no call at all.
//
//	e = elemental shape { b(i) + c(i) }      old = conform(a, shape)
//	assign e to a, reallocating              e = elemental shape { b(i) + c(i) }
//	                                         assign e to a
//	                                         release(old)
//
// Flang also gives up on a value that calls any function, or that uses another component
// of the variable's object. Where nothing can overlap, the loops are written here.

const (
	maxRank = 4 // that the runtime's conform takes

	helpers = `  func.func private @__weft_fortran_conform(!fir.ref<i8>, index, index, index, index, index, index, index, index, i32) -> !fir.ref<i8>
  func.func private @__weft_fortran_release(!fir.ref<i8>)
`
	arrayType = `!fir\.array<((?:(?:\?|\d+)x)+)([fi]\d+|complex<f\d+>|!fir\.logical<\d>)>`
)

var (
	assignOp = lazy.Regexp(`^( +)hlfir\.assign (%\S+) to (%\S+)( realloc)? : (\S+), ` +
		`((?:!fir\.(?:ref|box|heap)<)+` + arrayType + `>+)( loc\(.*\))\n$`)
	fixedArray  = lazy.Regexp(`^!fir\.(?:ref|heap)<!fir\.array<((?:\d+x)+)[^?]`)
	elementalOp = lazy.Regexp(`^hlfir\.elemental (%\w+) unordered :`)
	yieldOp     = lazy.Regexp(`hlfir\.yield_element (%\S+) : (\S+)`)
)

// rewriteAssignment rewrites the operation at a line, if it is an assignment that gains by it.
func (l *listing) rewriteAssignment(at int) {
	if m := assignOp().FindStringSubmatch(l.lines[at]); m != nil {
		a := &assignment{listing: l, writer: writer{at: at, indent: m[1], location: m[9], rank: strings.Count(m[7], "x")},
			value: m[2], variable: m[3], allocates: m[4] != "", valueType: m[5], variableType: m[6], element: m[8]}
		a.rewrite()
	}
}

// An assignment is one to an array of numbers or logicals.
type assignment struct {
	*listing
	writer
	allocates                        bool // its variable is the address of a descriptor
	value, variable                  string
	valueType, variableType, element string
}

// bounds returns the lower bound and the extent of a dimension of a box.
func (a *assignment) bounds(box, boxType string, dim int) []string {
	dims := a.compute(3, "fir.box_dims %s, %s : (%s, index) -> (index, index, index)", box, a.index(dim), boxType)
	return []string{dims + "#0", dims + "#1"}
}

// arrayType returns the type of the array itself.
func (a *assignment) arrayType() string {
	if a.allocates {
		return a.variableType[len("!fir.ref<") : len(a.variableType)-len(">")]
	}
	return a.variableType
}

func (a *assignment) load() string {
	return a.compute(1, "fir.load %s : %s", a.variable, a.variableType)
}

func (a *assignment) assignTo(array string) {
	a.do("hlfir.assign %s to %s : %s, %s", a.value, array, a.valueType, a.arrayType())
}

// conform gives the variable a lower bound and an extent for each dimension.
func (a *assignment) conform(bounds []string) (old string) {
	for zero := a.index(0); len(bounds) < 2*maxRank; {
		bounds = append(bounds, zero)
	}
	descriptor := a.compute(1, "fir.convert %s : (%s) -> !fir.ref<i8>", a.variable, a.variableType)
	return a.compute(1, "fir.call @__weft_fortran_conform(%s, %s, %s) : (!fir.ref<i8>, %si32) -> !fir.ref<i8>",
		descriptor, strings.Join(bounds, ", "), a.compute(1, "arith.constant %d : i32", a.rank), strings.Repeat("index, ", 2*maxRank))
}

func (a *assignment) release(old string) {
	a.do("fir.call @__weft_fortran_release(%s) : (!fir.ref<i8>) -> ()", old)
}

func (a *assignment) rewrite() {
	op, start := a.operation(a.value)
	switch elemental := elementalOp().FindStringSubmatch(op); {
	case a.allocates && a.valueType == a.element:
		a.assignTo(a.load())
	case a.rank > maxRank || !strings.Contains(a.valueType, "x"+a.element+">"):
	case elemental != nil:
		a.rewriteElemental(elemental[1], start)
	case a.allocates:
		a.rewriteCopy()
	}
	if a.code.Len() > 0 {
		a.edits[a.at] = a.flush()
	}
}

// rewriteCopy allocates ahead for a value that is a variable, whose bounds carry over.
func (a *assignment) rewriteCopy() {
	var bounds []string
	if fixed := fixedArray().FindStringSubmatch(a.valueType); fixed != nil {
		for extent := range strings.SplitSeq(strings.TrimSuffix(fixed[1], "x"), "x") {
			n, _ := strconv.Atoi(extent)
			bounds = append(bounds, a.index(1), a.index(n))
		}
	} else if strings.HasPrefix(a.valueType, "!fir.box<") {
		for dim := range a.rank {
			bounds = append(bounds, a.bounds(a.value, a.valueType, dim)...)
		}
	} else {
		return
	}
	old := a.conform(bounds)
	a.assignTo(a.load())
	a.release(old)
}

func (a *assignment) rewriteElemental(shape string, start int) {
	end := a.end(start)
	// The lines that designate the variable come between the value and the assignment.
	if acts().MatchString(strings.Join(a.lines[end:a.at], "")) {
		return
	}
	uses := a.examine(start)
	array, old := a.variable, ""
	switch {
	case !a.allocates && !uses.wantsLoops():
		return
	case !a.allocates:
	case uses.whole != "":
		array = uses.whole
	case uses.seesDescriptor:
		return
	default:
		var bounds []string
		for dim := range a.rank {
			bounds = append(bounds, a.index(1), a.extent(shape, dim))
		}
		old, array = a.conform(bounds), a.load()
	}
	allocation := a.flush()
	a.code.WriteString(a.take(end, a.at) + allocation)
	if elemental := a.take(start, end); uses.wantsLoops() {
		a.writeLoops(shape, a.lines[start+1:end-1], array)
	} else {
		a.code.WriteString(elemental)
		a.assignTo(array)
	}
	if old != "" {
		a.release(old)
	}
}

// writeLoops stores each element that the body of an elemental yields.
func (a *assignment) writeLoops(shape string, body []string, array string) {
	counters, one := valueName().FindAllString(body[0], -1), a.index(1)
	for dim, counter := range slices.Backward(counters) {
		fmt.Fprintf(&a.code, "%sfir.do_loop %s = %s to %s step %[3]s unordered {\n", a.indent, counter, one, a.extent(shape, dim))
	}
	a.code.WriteString(strings.Join(body[1:len(body)-1], ""))
	subscripts := slices.Clone(counters)
	for dim := 0; dim < a.rank && strings.HasPrefix(a.arrayType(), "!fir.box<"); dim++ {
		shift := a.compute(1, "arith.subi %s, %s : index", a.bounds(array, a.arrayType(), dim)[0], one)
		subscripts[dim] = a.compute(1, "arith.addi %s, %s : index", counters[dim], shift)
	}
	element := a.compute(1, "hlfir.designate %s (%s) : (%s%s) -> !fir.ref<%s>",
		array, strings.Join(subscripts, ", "), a.arrayType(), strings.Repeat(", index", a.rank), a.element)
	yield := yieldOp().FindStringSubmatch(body[len(body)-1])
	a.do("hlfir.assign %s to %s : %s, !fir.ref<%s>", yield[1], element, yield[2], a.element)
	for range counters {
		a.do("}")
	}
	for i := a.at + 1; i < len(a.lines) && depth(a.lines[i]) >= len(a.indent); i++ {
		if strings.Contains(a.lines[i], "hlfir.destroy "+a.value+" ") {
			a.take(i, i+1)
			break
		}
	}
}
