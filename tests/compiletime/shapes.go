package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A shape is a kind of giant program. Each prints a checksum of its work.
type shape struct {
	name  string
	size  int // the giant one
	write func(p *program, n int)
}

var shapes = []shape{
	{"loops", 10_000, (*program).loops},
	{"pointer-loops", 10_000, (*program).pointerLoops},
	{"nests", 3_000, (*program).nests},
	{"expressions", 1_000_000, (*program).expressions},
	{"stores", 100_000, (*program).stores},
	{"branches", 30_000, (*program).branches},
	{"depth", 200, (*program).depth},
	{"switch", 50_000, (*program).hugeSwitch},
	{"functions", 20_000, (*program).functions},
	{"chain", 20_000, (*program).chain},
	{"data", 2_000_000, (*program).data},
}

// source returns the C program of size n.
func (s shape) source(n int) string {
	p := &program{Rand: rand.New(rand.NewPCG(1, 1))}
	p.line("int printf(const char *, ...);\n#define APART __attribute__((noinline))")
	s.write(p, n)
	return p.String()
}

type program struct {
	strings.Builder
	*rand.Rand
}

func (p *program) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (p *program) pick(choices ...string) string { return choices[p.IntN(len(choices))] }

// arrays is how many arrays the loops share.
const arrays = 8

// assignment returns a statement on three different arrays that keeps their values
// bounded. The arrays are PREFIX0 and so on.
func (p *program) assignment(prefix, at, beside string) string {
	order := p.Perm(arrays)
	return strings.NewReplacer(
		"A", fmt.Sprint(prefix, order[0], at), "B", fmt.Sprint(prefix, order[1], at), "C", fmt.Sprint(prefix, order[2], at),
		"D", fmt.Sprint(prefix, order[2], beside), "K", fmt.Sprintf("0.%03d", 1+p.IntN(499)),
	).Replace(p.pick("A = B * K + C * 0.5;", "A = (A + B - D) * 0.25 + K;", "A = B > C ? B * K : C + K;", "A = (C + D) * K + 1;"))
}

// arrayMain ends a program whose function big works on the arrays a0 and so on.
func (p *program) arrayMain(elements int, call string) {
	p.line("int main(int argc, char **argv) {\n  double sum = 0;")
	for a := range arrays {
		p.line("  for (int i = 0; i < %d; i++) ((double *)a%d)[i] = (i + %[2]d) %% 7;", elements, a)
	}
	p.line("  %s;", call)
	for a := range arrays {
		p.line("  for (int i = 0; i < %d; i++) sum += ((double *)a%d)[i];", elements, a)
	}
	p.line(`  printf("%%.17g\n", sum);` + "\n}")
}

// list joins a format's text for each array.
func list(format string) string {
	var items []string
	for a := range arrays {
		items = append(items, fmt.Sprintf(format, a))
	}
	return strings.Join(items, ", ")
}

// loops is one function with n vector loops on global arrays.
func (p *program) loops(n int) {
	p.line("double %s;\nAPART void big(int n) {", list("a%d[1001]"))
	for range n {
		p.line("  for (int i = 0; i < n; i++) %s", p.assignment("a", "[i]", "[i + 1]"))
	}
	p.line("}")
	p.arrayMain(1001, "big(200 * argc)")
}

// pointerLoops is like loops, on arrays that may overlap for all the function knows.
func (p *program) pointerLoops(n int) {
	p.line("double %s;\nAPART void big(int n, %s) {", list("a%d[1001]"), list("double *p%d"))
	for range n {
		p.line("  for (int i = 0; i < n; i++) %s", p.assignment("p", "[i]", "[i + 1]"))
	}
	p.line("}\nvoid (*volatile call)(int, %s) = big;", list("double *p%d"))
	p.arrayMain(1001, "call(200, "+list("a%d")+")")
}

// nests is one function with n nests of two loops.
func (p *program) nests(n int) {
	p.line("double %s;\nAPART void big(int n) {", list("a%d[41][40]"))
	for range n {
		p.line("  for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) %s", p.assignment("a", p.pick("[i][j]", "[j][i]"), "[i + 1][j]"))
	}
	p.line("}")
	p.arrayMain(41*40, "big(20 * argc)")
}

// variables is how many scalars the giant blocks share.
const variables = 32

// statement returns an assignment with four operators, all of which matter.
func (p *program) statement() string {
	v := p.Perm(variables)
	return fmt.Sprintf("v%d %s= (v%d %s v%d) %s (v%d >> %d);", v[0], p.pick("+", "^", "-"),
		v[1], p.pick("+", "*", "-"), v[2], p.pick("+", "^"), v[3], 1+p.IntN(30))
}

// scalarProgram makes a program of a function big(x), whose body works on the variables.
func (p *program) scalarProgram(body func()) {
	p.line("APART unsigned long big(unsigned long x) {")
	sum := "0"
	for v := range variables {
		p.line("  unsigned long v%d = x * %d + 1;", v, 2*v+3)
		sum += fmt.Sprint(" + v", v)
	}
	body()
	p.line("  return %s;\n}", sum)
	p.line(`int main(int argc, char **argv) { printf("%%lu\n", big(argc)); }`)
}

// expressions is one block with n operators.
func (p *program) expressions(n int) {
	p.scalarProgram(func() {
		for range n / 4 {
			p.line("  %s", p.statement())
		}
	})
}

// stores is one block with n assignments to elements of arrays.
func (p *program) stores(n int) {
	p.line("double %s;\nAPART void big(void) {", list("a%d[1001]"))
	for range n {
		i := p.IntN(1000)
		p.line("  a%d[%d] = a%d[%d] * 0.5 + a%d[%d] * 0.25;", p.IntN(arrays), i, p.IntN(arrays), p.IntN(1000), p.IntN(arrays), i+1)
	}
	p.line("}")
	p.arrayMain(1001, "big()")
}

// branches is one function with n conditional statements.
func (p *program) branches(n int) {
	p.scalarProgram(func() {
		for range n {
			p.line("  if (v%d & %d) { %s %s } else %s", p.IntN(variables), 1<<p.IntN(20), p.statement(), p.statement(), p.statement())
		}
	})
}

// depth is one nest of n loops.
func (p *program) depth(n int) {
	p.line("double %s;\nAPART void big(int n) {", list("a%d[1001]"))
	for level := range n {
		p.line("for (int i%d = 0; i%[1]d < n; i%[1]d++) { %s", level, p.assignment("a", fmt.Sprintf("[i%d]", level), "[7]"))
	}
	p.line("%s}", strings.Repeat("}", n))
	p.arrayMain(1001, "big(argc)")
}

// hugeSwitch is a loop around a switch with n cases.
func (p *program) hugeSwitch(n int) {
	p.scalarProgram(func() {
		p.line("  for (int i = 0; i < 1000; i++) switch ((v0 + v1 + i) %% %d) {", n)
		for c := range n {
			p.line("  case %d: %s break;", c, p.statement())
		}
		p.line("  }")
	})
}

// functions is n small functions, each with a loop.
func (p *program) functions(n int) {
	p.line("double %s;", list("a%d[1001]"))
	for f := range n {
		p.line("void f%d(int n) { for (int i = 0; i < n; i++) %s }", f, p.assignment("a", "[i]", "[i + 1]"))
	}
	p.line("void (*table[])(int) = {")
	for f := range n {
		p.line("  f%d,", f)
	}
	p.line("};")
	p.arrayMain(1001, fmt.Sprintf("for (int f = 0; f < %d; f++) table[f](100)", n))
}

// chain is n functions, each of which calls the one before.
func (p *program) chain(n int) {
	p.line("unsigned long seen[64];\nstatic unsigned long f0(unsigned long x) { return x; }")
	for f := 1; f <= n; f++ {
		p.line("static unsigned long f%d(unsigned long x) { seen[x & 63]++; return f%d(x * %d + 1) ^ x >> %d; }", f, f-1, 3+2*p.IntN(50), 1+p.IntN(30))
	}
	p.line(`int main(int argc, char **argv) { unsigned long x = f%d(argc); printf("%%lu %%lu\n", x, seen[5]); }`, n)
}

// data is n initialized numbers, half of them in records with pointers.
func (p *program) data(n int) {
	p.line("double numbers[] = {")
	for range n / 2 {
		p.line("%d.5,", p.IntN(1000))
	}
	p.line("};\nstruct { int key; short weight; double *at; } records[] = {")
	for range n / 4 {
		p.line("{%d, %d, numbers + %d},", p.IntN(1<<30), p.IntN(100), p.IntN(n/2))
	}
	p.line("};\nint main(void) {\n  double sum = 0;")
	p.line("  for (int i = 0; i < %d; i++) sum += records[i].key + records[i].weight * *records[i].at;", n/4)
	p.line(`  printf("%%.17g\n", sum);` + "\n}")
}
