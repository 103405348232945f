package gen

import (
	"fmt"
	"slices"
	"strings"
)

const (
	maxShift   = 3  // the value of the kernel's parameter "shift"
	maxOverlap = 70 // the elements between two pointers into one array
)

// A layout is how the kernel finds an array.
type layout int

const (
	global     layout = iota
	restricted        // a restrict pointer
	plain             // a pointer that may overlap another array
)

// An array grows to hold the subscripts that are made for it.
type array struct {
	name    string
	c       kind
	layout  layout
	axes    []axis // one or two
	flat    bool   // two axes, as a[row*width + column] with the width a parameter
	spread  int    // the greatest constant in its subscripts
	onHeap  bool
	written bool

	owner   *array // whose storage it points into, or nil
	sharers []*array
}

// An axis is a subscript that usually follows the index of one level.
type axis struct{ depth, step, size int }

var elementTypes = []kind{"double", "double", "double", "float", "float", "int", "int", "unsigned", "long", "uint8_t", "int8_t", "short", "uint16_t"}

func (b *builder) chooseArrays() {
	common := pick(b.random, elementTypes...)
	for i := range 2 + b.IntN(4) {
		a := &array{name: fmt.Sprint("abcde"[i:i+1], b.seed), c: common, layout: pick(b.random, global, restricted, plain, plain)}
		if b.oneIn(3) {
			a.c = pick(b.random, elementTypes...)
		}
		a.spread = pick(b.random, []int{0, 0, 0, 0, 1, 2, 3, 4, 66}[:5+2*b.wildness]...)
		axes := pick(b.random, 1, 2, 2)
		if b.dense {
			axes = 1
		}
		for _, depth := range b.Perm(len(b.levels))[:min(len(b.levels), axes)] {
			a.axes = append(a.axes, axis{depth, pick(b.random, 1, 1, 1, 1, 1, 1, 2, 3, -1), 1})
		}
		a.flat = len(a.axes) == 2 && a.layout != global && b.oneIn(2)
		if other := i - 1 - b.IntN(2); other >= 0 && a.mayPointInto(b.arrays[other]) && b.oneIn(2) {
			a.owner = b.arrays[other]
			a.owner.sharers = append(a.owner.sharers, a)
		}
		a.onHeap = a.layout != global && b.oneIn(2)
		b.arrays = append(b.arrays, a)
	}
}

// mayPointInto keeps bytes out of floats, since the bits of a NaN are not defined.
func (a *array) mayPointInto(other *array) bool {
	typesAlias := a.c == other.c || a.c == "uint8_t" && !isFloat(other.c)
	return a.layout == plain && typesAlias && other.owner == nil &&
		(other.layout == plain || other.layout == global && len(other.axes) == 1)
}

func (a *array) width() int { return a.axes[len(a.axes)-1].size }

func (a *array) storageSize() int {
	size := 1
	for _, x := range a.axes {
		size *= x.size
	}
	for _, s := range a.sharers {
		size = max(size, s.storageSize())
	}
	if a.sharers != nil {
		size += maxOverlap
	}
	return size
}

func (a *array) storage() string {
	switch {
	case a.owner != nil:
		return a.owner.storage()
	case a.layout == global:
		return a.name
	}
	return "space_" + a.name
}

func (b *builder) globals() *node {
	var text strings.Builder
	for _, a := range b.arrays {
		switch {
		case a.layout == global && len(a.axes) == 2:
			fmt.Fprintf(&text, "%s %s[%d][%d];\n", a.c, a.name, a.axes[0].size, a.width())
		case a.owner == nil && !a.onHeap:
			fmt.Fprintf(&text, "%s %s[%d];\n", a.c, a.storage(), a.storageSize())
		}
	}
	return tree(fixed, text.String())
}

func (a *array) parameters() []string {
	pointer := "*" + a.name
	if a.layout == restricted {
		pointer = "*restrict " + a.name
	}
	switch {
	case a.layout == global:
		return nil
	case a.flat:
		return []string{fmt.Sprint(a.c, " ", pointer), "int width_" + a.name, "int halo_" + a.name}
	case len(a.axes) == 2:
		return []string{fmt.Sprintf("%s (%s)[%d]", a.c, pointer, a.width())}
	}
	return []string{fmt.Sprint(a.c, " ", pointer)}
}

func (a *array) arguments(r random) []string {
	offset := 0
	if a.owner != nil || a.sharers != nil {
		offset = pick(r, 0, 0, 1, 2, 7, 63, 64, maxOverlap)
	}
	_, margin := a.rowLength()
	args := []string{fmt.Sprintf("hidden((%s *)%s + %d)", a.c, a.storage(), offset), fmt.Sprintf("opaque(%d)", a.width()-margin), "opaque(1)"}
	return args[:len(a.parameters())]
}

// rowLength returns how a flat array's is written, and what that adds to its width parameter.
// The last digit of the name chooses.
func (a *array) rowLength() (text string, margin int) {
	switch a.name[len(a.name)-1] % 4 {
	case 0:
		return "(width_" + a.name + " + 2)", 2
	case 1:
		return "(width_" + a.name + " + 2 * halo_" + a.name + ")", 2
	}
	return "width_" + a.name, 0
}

// element returns a reference to an array.
func (b *builder) element(a *array, size int) *node {
	var subscripts []*node
	for i := range a.axes {
		text, most := b.subscript(a, a.axes[i], size)
		subscripts, a.axes[i].size = append(subscripts, text), max(a.axes[i].size, most+1)
	}
	if a.flat {
		length, _ := a.rowLength()
		return tree(fixed, a.name+"[(@) * "+length+" + @]", subscripts...)
	}
	return tree(fixed, a.name+strings.Repeat("[@]", len(subscripts)), subscripts...)
}

// subscript returns an expression, and the greatest value that it may have. No
// part of it is negative, so that indices of all types mix.
func (b *builder) subscript(a *array, x axis, size int) (*node, int) {
	offset := b.IntN(a.spread + 1)
	if b.oneIn([]int{25, 8, 4}[b.wildness]) {
		switch b.IntN(7) {
		case 0:
			modulus := pick(b.random, 4, 16, 61, 256, 700)
			return tree(fixed, fmt.Sprintf("@ %% %du", modulus), b.expr("unsigned", max(size-1, 0))), modulus - 1
		case 1:
			if len(a.axes) == 1 {
				return leaf(fixed, "count"), b.mostCount()
			}
		case 2:
			x.depth = b.IntN(len(b.levels))
		case 3:
			x.step = pick(b.random, 0, 1, 2, -1)
		case 4:
			l, other := b.levels[x.depth], pick(b.random, b.levels...)
			return leaf(fixed, "%s", l.index+pick(b.random, " + shift", " + "+other.index, " / 2", " * shift")), max(l.most()+other.most(), l.most()*maxShift) + maxShift
		case 5, 6:
			return b.edge(b.levels[b.depth-1])
		}
	}
	l := b.levels[x.depth]
	switch {
	case b.copy.of > 0:
		l = b.levels[b.depth-1]
		return leaf(fixed, "%d * %s + %d", b.copy.of, l.index, offset+b.copy.number), b.copy.of*(l.most()+1) + offset
	case b.dense && b.depth == 2:
		rows, columns := b.levels[0], b.levels[1]
		return leaf(fixed, "%s * %s + %s + %d", rows.index, columns.bound, columns.index, offset), (rows.most()+1)*columns.most() + offset
	}
	if x.depth >= b.depth || x.step == 0 {
		return leaf(fixed, "%d", offset), offset
	}
	if x.step < 0 {
		return leaf(fixed, "%d - %s", l.most()+offset, l.index), l.most() + offset
	}
	terms := []string{fmt.Sprint(x.step, " * ", l.index), fmt.Sprint(offset)}
	terms[0] = strings.TrimPrefix(terms[0], "1 * ")
	terms = slices.DeleteFunc(terms, func(term string) bool { return term == "0" })
	return leaf(fixed, "%s", strings.Join(terms, " + ")), x.step*l.most() + offset
}

// edge returns a subscript that is clamped, or wraps round, at the ends of a loop.
func (b *builder) edge(l level) (*node, int) {
	form := pick(b.random, "(I > 0 ? I - 1 : 0)", "(I + 1 < N ? I + 1 : N)", "MIN(I + 2, N)", "(MAX(I, 2) - 2)", "(I == 0 ? N : I - 1)",
		"(I + 1 == N ? 0 : I + 1)", "(I + 2) % (N + 1)", "(I + N) % (N + 1)", "((I + 63) & 63)")
	return tree(fixed, strings.NewReplacer("MIN", "MIN", "I", l.index, "N", l.bound).Replace(form)), max(l.most()+1, 63)
}
