package gen

// A nest is a kernel, and a driver that calls it a few times and prints a hash of
// all that it wrote. Nothing in it is undefined: subscripts stay within bounds
// that are known as they are made, and arithmetic that may wrap is unsigned.

import (
	_ "embed"
	"fmt"
	"strings"
)

//go:embed testdata/prelude.h
var prelude string

// A Nest is a random loop nest, with the code that runs it.
type Nest struct {
	Seed int
	code *node
}

// Program returns a C program that runs nests, and prints a line for each call.
func Program(nests ...Nest) string {
	var code, calls strings.Builder
	for _, n := range nests {
		code.WriteString(n.code.String())
		fmt.Fprintf(&calls, "run%d();\n", n.Seed)
	}
	return prelude + indent(code.String()+"\nint main(void) {\n"+calls.String()+"}\n")
}

// Shrink makes n smaller, for as long as its program still fails.
func (n Nest) Shrink(fails func(program string) bool) {
	for before := ""; before != Program(n); {
		before = Program(n)
		n.code.shrink(func() bool { return fails(Program(n)) })
	}
}

// A level is the loops at one depth of a nest.
type level struct {
	index  string
	c      kind   // the type of the index
	bound  string // a parameter, or a constant
	values []int  // of the parameter, the greatest first
}

func (l level) most() int { return l.values[0] }

type scalar struct {
	name string
	c    kind
}

type builder struct {
	random
	seed     int
	levels   []level
	arrays   []*array
	scalars  []scalar
	callees  []*node
	usesRows bool

	depth    int                      // of the loops around what is being made
	wildness int                      // 0 makes loops that are likely to vectorize; 2, anything
	dense    bool                     // subscripts run through one row after another
	copy     struct{ number, of int } // of the statements being made, in a body unrolled by hand
	advances int                      // statements that may still step the counter
}

const maxAdvances = 2

// RandomNest returns the nest of a seed.
func RandomNest(seed int) Nest {
	b := &builder{random: seeded(seed), seed: seed, advances: maxAdvances}
	b.wildness = pick(b.random, 0, 0, 1, 1, 2)
	b.chooseLevels()
	b.dense = len(b.levels) == 2 && b.oneIn(6)
	b.chooseArrays()
	for i := range 1 + b.IntN(4) {
		b.scalars = append(b.scalars, scalar{fmt.Sprint("s", i), pick(b.random, computeTypes...)})
	}
	body := b.loops
	if b.oneIn(12) {
		body = b.timeSteps
	}
	kernel := b.kernel(body())
	rows, fill, hash := b.rowData()
	callees := tree(fixed, strings.Repeat("@", len(b.callees)), b.callees...)
	return Nest{seed, tree(fixed, "\n@"+rows+"@@@", b.globals(), callees, kernel, b.driver(fill, hash))}
}

// chooseLevels gives one or two levels trip counts around the vector length.
func (b *builder) chooseLevels() {
	long := []int{pick(b.random, 65, 130, 200+b.IntN(200)), 0, 1, 63, 64, 65}
	medium, short := []int{pick(b.random, 65, 66, 70), 1, 17, 63, 64}, []int{pick(b.random, 3, 5, 9), 0, 1, 2}
	shape := pick(b.random, [][]int{long}, [][]int{long}, [][]int{long}, [][]int{short, long}, [][]int{short, long},
		[][]int{long, short}, [][]int{medium, medium}, [][]int{short, short, medium}, [][]int{short, medium, short})
	for depth, values := range shape {
		l := level{"ijk"[depth : depth+1], pick[kind](b.random, "int", "int", "long", "unsigned", "size_t"), fmt.Sprint("n", depth), values}
		if b.oneIn(4) {
			l.bound = fmt.Sprint(l.most())
		}
		b.levels = append(b.levels, l)
	}
}

// mostCount bounds the counter.
func (b *builder) mostCount() int {
	count := maxAdvances
	for _, l := range b.levels {
		count *= l.most()
	}
	return count
}

func (b *builder) kernel(body *node) *node {
	var parameters []string
	var locals strings.Builder
	for depth, l := range b.levels {
		parameters = append(parameters, fmt.Sprintf("%s n%d", l.c, depth))
		fmt.Fprintf(&locals, "%s %s = 0;\n", l.c, l.index)
	}
	parameters = append(parameters, "int shift")
	for _, a := range b.arrays {
		parameters = append(parameters, a.parameters()...)
	}
	var kept []*node
	for i, s := range b.scalars {
		fmt.Fprintf(&locals, "%s %s = %d;\n", s.c, s.name, i+1)
		if !b.oneIn(3) {
			kept = append(kept, leaf(statement, "KEEP(%s);\n", s.name))
		}
	}
	kept = append(kept, leaf(statement, "KEEP(count);\n"))
	if b.oneIn(4) {
		kept = append(kept, leaf(statement, "KEEP(i);\n"))
	}
	head := fmt.Sprintf("__attribute__((noinline)) void kernel%d(%s) {\n%sint count = 0;\n", b.seed, strings.Join(parameters, ", "), &locals)
	return tree(fixed, head+"@done:;\n@}\n\n", body, block(kept...))
}

// driver calls the kernel, between more code that fills and hashes its arrays.
func (b *builder) driver(fills, hashes string) *node {
	var setup, fill, hash strings.Builder
	fill.WriteString(fills)
	hash.WriteString(hashes)
	for i, a := range b.arrays {
		if a.owner != nil {
			continue
		}
		if a.onHeap {
			fmt.Fprintf(&setup, "%s *%s = malloc(%d * sizeof(%[1]s));\n", a.c, a.storage(), a.storageSize())
		}
		fmt.Fprintf(&fill, "FILL(%s, %s, %d, %d);\n", a.c, a.storage(), a.storageSize(), b.seed%1000+i)
		if a.written {
			fmt.Fprintf(&hash, "HASH(%s, %s, %d);\n", a.c, a.storage(), a.storageSize())
		}
	}
	var calls []*node
	for call := range 3 {
		var args []string
		for _, l := range b.levels {
			trips := l.most()
			if call > 0 && !b.oneIn(3) {
				trips = pick(b.random, l.values...)
			}
			args = append(args, fmt.Sprintf("opaque(%d)", trips))
		}
		args = append(args, fmt.Sprintf("opaque(%d)", b.IntN(maxShift+1)))
		for _, a := range b.arrays {
			args = append(args, a.arguments(b.random)...)
		}
		calls = append(calls, leaf(statement, "%skernel%d(%s);\n%sreport(%[2]d);\n", &fill, b.seed, strings.Join(args, ", "), &hash))
	}
	return tree(fixed, fmt.Sprintf("__attribute__((noinline)) static void run%d(void) {\n%s@}\n", b.seed, &setup), block(calls...))
}
