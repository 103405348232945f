package gen

// An affine kernel is a static control part, or nearly one. Its indices stay between 0
// and maxIndex, so that every subscript is within the arrays, and its integer arithmetic
// is unsigned.

import (
	"fmt"
	"strings"
)

const maxIndex = 11

const affinePrelude = `#include <stdio.h>
#define SIDE 26
#define MIN(x, y) ((x) < (y) ? (x) : (y))
#define MAX(x, y) ((x) > (y) ? (x) : (y))
#define DEFINE(T) \
  static T T##_store[3 * SIDE * SIDE]; \
  __attribute__((noinline)) static void fill_##T(void) { \
    for (int i = 0; i < 3 * SIDE * SIDE; i++) T##_store[i] = i * 37 & 63; \
  } \
  __attribute__((noinline)) static void print_##T(int seed) { \
    unsigned long sum = 0; \
    for (unsigned long i = 0; i < 3 * SIDE * SIDE; i++) { \
      union { T x; unsigned long bits; } word = {T##_store[i]}; \
      sum += (word.bits ^ word.bits >> 29) * (2 * i + 1); \
    } \
    printf("%d %lx\n", seed, sum); \
  }
typedef unsigned long word;
DEFINE(word)
DEFINE(double)
static volatile int sizes[] = {12, 10, 7, 12, 1, 3, 0}, side = SIDE;
`

// AffineProgram returns a C program with a function kernelSEED for each of so many seeds.
// It prints the seed and a hash of the arrays after each call.
func AffineProgram(first, count int) string {
	var kernels, calls strings.Builder
	for seed := first; seed < first+count; seed++ {
		k := affineKernel{random: seeded(seed), code: &kernels}
		k.define(seed)
		for call, third := range []int{2, 2, k.third} {
			fmt.Fprintf(&calls, "fill_%[1]s(); kernel%[2]d(sizes[%[3]d], sizes[%[3]d + 1], side, (void *)%[1]s_store, "+
				"(void *)(%[1]s_store + SIDE * SIDE), (void *)(%[1]s_store + %[4]d * SIDE * SIDE)); print_%[1]s(%[2]d);\n",
				k.element, seed, call*2+call/2*k.IntN(2), third)
		}
	}
	return affinePrelude + indent(kernels.String()+"\nint main(void) {\n"+calls.String()+"}\n")
}

type affineKernel struct {
	random
	code       *strings.Builder
	element    string
	index      string // the type of the indices
	flat       bool
	third      int      // which array the last call passes as c
	indices    []string // of the loops that are open
	scalars    []string // that are in scope
	statements int
}

func (k *affineKernel) line(format string, args ...any) { fmt.Fprintf(k.code, format+"\n", args...) }

func (k *affineKernel) define(seed int) {
	k.element, k.index = pick(k.random, "word", "double"), pick(k.random, "int", "int", "long")
	shape := pick(k.random, "%s %s[restrict][SIDE]", "%s %s[restrict][SIDE]", "%s %s[restrict][SIDE]", "%s %s[][SIDE]", "%s %s[][lda]", "%s *%s")
	if k.flat, k.third = strings.Contains(shape, "*"), 2; !strings.Contains(shape, "restrict") && k.oneIn(2) {
		k.third = 0
	}
	array := func(name string) string { return fmt.Sprintf(shape, k.element, name) }
	k.line("\n__attribute__((noinline)) void kernel%d(%[2]s n, %[2]s m, int lda, %s, %s, %s) {", seed, k.index, array("a"), array("b"), array("c"))
	for range 1 + k.IntN(2) {
		k.loop()
	}
	k.line("}")
}

func (k *affineKernel) loop() {
	low, high := pick(k.random, "0", "0", "1"), pick(k.random, "n", "m", "n - 1", fmt.Sprint(maxIndex+1))
	if len(k.indices) > 0 {
		switch outer := pick(k.random, k.indices...); k.IntN(8) {
		case 0:
			low = outer + pick(k.random, "", " + 1")
		case 1:
			high = outer + pick(k.random, "", " + 1")
		case 2:
			low, high = "MAX(0, "+outer+" - 2)", "MIN("+high+", "+outer+" + 3)"
		}
	}
	i := string(rune('i' + len(k.indices)))
	if k.oneIn(6) {
		k.line("for (%s %s = %s - 1; %[2]s >= %[4]s; %[2]s--) {", k.index, i, high, low)
	} else {
		k.line("for (%s %s = %s; %[2]s < %[4]s; %[2]s += %[5]d) {", k.index, i, low, high, pick(k.random, 1, 1, 1, 1, 1, 2))
	}
	indices, scalars := k.indices, k.scalars
	k.indices = append(k.indices, i)
	const maxStatements = 4
	for first := true; first || k.statements < maxStatements && k.oneIn(2); first = false {
		k.item()
	}
	k.indices, k.scalars = indices, scalars
	k.line("}")
}

func (k *affineKernel) item() {
	const maxDepth = 3
	switch depth := len(k.indices); {
	case depth < maxDepth && k.IntN(depth+1) == 0 || depth == 1 && k.oneIn(2):
		k.loop()
	case depth < maxDepth && k.oneIn(3): // a sum in a scalar, often with a home
		name, home := fmt.Sprint("s", k.statements, "_", k.IntN(1000)), k.reference()
		k.line("%s %s = %s;", k.element, name, pick(k.random, home, home, "0"))
		k.scalars = append(k.scalars, name)
		k.loop()
		k.assign(home, pick(k.random, name, k.combine(name, k.reference())))
	case k.oneIn(8):
		first, second := k.reference(), k.reference()
		k.line("{\n%s t = %s;", k.element, first)
		k.assign(first, k.combine(second, "t"))
		k.assign(second, "t")
		k.line("}")
	case k.oneIn(5):
		k.line("if (%s) {", k.condition())
		scalars := k.scalars
		k.item()
		k.scalars = scalars
		if k.oneIn(3) {
			k.line("} else {")
			k.update()
		}
		k.line("}")
	default:
		k.update()
	}
}

func (k *affineKernel) update() {
	target := k.reference()
	if len(k.scalars) > 0 && !k.oneIn(4) {
		target = k.scalars[len(k.scalars)-1]
	}
	term := k.combine(k.reference(), pick(k.random, k.reference(), k.reference(), pick(k.random, k.indices...)))
	k.assign(target, pick(k.random, term, target+" + "+term, k.combine(target, term)))
}

func (k *affineKernel) assign(target, value string) {
	k.statements++
	k.line("%s = %s;", target, value)
}

// combine keeps floats from overflowing, and makes the order of its operands matter.
func (k *affineKernel) combine(x, y string) string {
	if k.element == "double" {
		return fmt.Sprintf("(%s * 0.25 - %s * 0.125)", x, y)
	}
	return fmt.Sprintf("(%s * 3 %s %s)", x, pick(k.random, "+", "^"), y)
}

func (k *affineKernel) condition() string {
	if k.oneIn(3) {
		return k.reference() + " > " + k.reference()
	}
	test := func() string { return k.subscript() + pick(k.random, " < ", " >= ", " == ", " != ") + k.subscript() }
	return pick(k.random, test(), test(), test()+" && "+test(), test()+" || "+test())
}

func (k *affineKernel) subscript() string {
	i, j := pick(k.random, k.indices...), pick(k.random, k.indices...)
	return pick(k.random, i, i, i, i, i, i+" + 1", i+" + 1", i+" + 2", "1", i+" + "+j, "2 * "+i,
		fmt.Sprint(maxIndex, " - ", i), fmt.Sprint(i, " - ", j, " + ", maxIndex))
}

func (k *affineKernel) reference() string {
	array, row, column := pick(k.random, "a", "b", "c"), k.subscript(), k.subscript()
	if k.oneIn(30) {
		column = fmt.Sprintf("(%s) * (%s) %% SIDE", row, column)
	}
	if k.flat {
		return fmt.Sprintf("%s[(%s) * lda + %s]", array, row, column)
	}
	return fmt.Sprintf("%s[%s][%s]", array, row, column)
}
