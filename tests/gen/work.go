package gen

import (
	"fmt"
	"strings"
)

// This file makes work on whole rows for the outermost loop: calls that take rows,
// scratch arrays and tables of row pointers. Each form comes in near misses too, in which
// one iteration does depend on another.

const rowLength = 24

// own spells out the names and sizes that belong to one nest.
func (b *builder) own(text string) string {
	return strings.NewReplacer("$", fmt.Sprint(b.seed), "ROWS", fmt.Sprint(b.levels[0].most()+2), "LENGTH", fmt.Sprint(rowLength)).Replace(text)
}

// rowWork returns a statement for the outermost loop, and defines what it calls.
func (b *builder) rowWork() *node {
	b.usesRows = true
	to := pick(b.random, "grid$[i]", "grid$[i]", "grid$[i]", "rows$[i]", "rows$[i]", "grid$[i + 1]", "grid$[i / 2]")
	from := pick(b.random, "source$[i]", "source$[i + 1]", "source$[0]", "grid$[i]", "grid$[i + 1]", "rows$[i]")
	length := pick(b.random, "LENGTH", "LENGTH", "LENGTH - shift", "(int)(i % 7) + 9")
	body := b.rowLoops()
	if b.oneIn(3) {
		return tree(statement, b.own(fmt.Sprintf("{\ndouble *to = %s, *from = %s;\nint n = %s;\n@}\n", to, from, length)), body)
	}
	name := fmt.Sprint("sweep$_", len(b.callees))
	head := pick(b.random, "__attribute__((noinline)) ", "") + "static void " + name + "(double *to, const double *from, int n) {\n@}\n"
	b.callees = append(b.callees, tree(fixed, b.own(head), body))
	return tree(statement, b.own(fmt.Sprintf("%s(%s, %s, %s);\n", name, to, from, length)))
}

// rowLoops returns loops that compute the n elements at to from those at from.
func (b *builder) rowLoops() *node {
	loop := func(first, end, body string) *node {
		return tree(statement, b.own(fmt.Sprintf("for (int c = %s; c < %s; c++) %s;\n", first, end, body)))
	}
	if b.oneIn(3) {
		return loop("1", "n", pick(b.random, "to[c] += soften(from[c])",
			"to[c] = to[c - 1] / 2 + from[c]", "to[c] -= from[c - 1]"))
	}
	scratch, declaration := "scratch$", block()
	if b.oneIn(3) {
		start := pick(b.random, " = {1};\n", ";\nfor (int c = 0; c < LENGTH; c++) local[c] = c;\n")
		scratch, declaration = "local", tree(fixed, b.own("double local[LENGTH]"+start))
	}
	fill := pick(b.random, "#[c] = soften(from[c])", "#[c] = from[c] * 3", "#[c] = from[c] - c",
		"if (from[c] > 0) #[c] = from[c]", "#[c] += 1")
	use := pick(b.random, "to[c] = #[c] + #[c - 1]", "to[c] += #[n - c]", "to[c] = #[c] * #[0]", "to[c] = #[LENGTH - 1] + c")
	return tree(statement, "{\n@@@}\n", declaration,
		loop(pick(b.random, "0", "0", "0", "1"), pick(b.random, "n", "n", "n", "LENGTH", "n - 1"), named(fill, scalar{name: scratch})),
		loop("1", "n", named(use, scalar{name: scratch})))
}

// timeSteps repeats some nests, with scalar work between them.
func (b *builder) timeSteps() *node {
	b.advances, b.usesRows = 0, true
	between := func() *node {
		return tree(statement, b.own(pick(b.random, "", "grid$[1][2] += 1;\n",
			"source$[0][3] = grid$[step][1] / 2;\n", "scratch$[0] = step;\n", "KEEP(s0);\n")))
	}
	return tree(statement, "for (int step = 0; step < 2; step++) {\n@}\n", block(b.loop(b.header()), between(), b.loop(b.header()), between()))
}

// rowData returns the arrays for work on rows, with the code that fills and hashes them.
func (b *builder) rowData() (declarations, fill, hash string) {
	if !b.usesRows {
		return "", "", ""
	}
	declarations = "static double grid$[ROWS][LENGTH], source$[ROWS][LENGTH], *rows$[ROWS], scratch$[LENGTH];\n"
	fill = "FILL(double, grid$, ROWS * LENGTH, 5);\nFILL(double, source$, ROWS * LENGTH, 6);\n" +
		"for (int r = 0; r < ROWS; r++) rows$[r] = grid$[" + pick(b.random, "r", "r", "ROWS - 1 - r", "r / 2 * 2") + "];\n"
	hash = "HASH(double, grid$, ROWS * LENGTH);\n" + pick(b.random, "", "", "KEEP(scratch$[11]);\n")
	return b.own(declarations), b.own(fill), b.own(hash)
}
