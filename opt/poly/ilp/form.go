// Package ilp is exact arithmetic on the integer points of polyhedra: emptiness,
// lexicographic minima, projection, and the generators that Farkas' lemma needs.
//
// Numbers are 64 bits wide and every operation is checked. Work runs inside
// [Solver.Do], which turns an overflow or a spent budget into an error, so that no
// answer is ever wrong and callers need not test each step.
package ilp

import (
	"math"
	"math/bits"
	"slices"

	"github.com/weft/weft/internal/whole"
)

// A Form is the affine function f[0] + f[1]*x1 + f[2]*x2 + ... Missing
// coefficients are zero. Operations return new forms, with no trailing zeros.
type Form []int64

// Const returns the constant c.
func Const(c int64) Form { return Form{c}.trimmed() }

// Var returns the variable xi.
func Var(i int) Form {
	f := make(Form, i+1)
	f[i] = 1
	return f
}

// At returns the coefficient of xi, or for 0 the constant.
func (f Form) At(i int) int64 {
	if i < len(f) {
		return f[i]
	}
	return 0
}

func (f Form) trimmed() Form {
	for len(f) > 0 && f[len(f)-1] == 0 {
		f = f[:len(f)-1]
	}
	return f
}

// Last returns the last variable that f mentions, or 0.
func (f Form) Last() int { return max(len(f.trimmed())-1, 0) }

// Equal reports whether f and g are the same function.
func (f Form) Equal(g Form) bool { return slices.Equal(f.trimmed(), g.trimmed()) }

// Combine returns a*f + b*g.
func Combine(a int64, f Form, b int64, g Form) Form {
	sum := make(Form, max(len(f), len(g)))
	for i := range sum {
		sum[i] = add(mul(a, f.At(i)), mul(b, g.At(i)))
	}
	return sum.trimmed()
}

// Add returns f+g.
func (f Form) Add(g Form) Form { return Combine(1, f, 1, g) }

// Sub returns f-g.
func (f Form) Sub(g Form) Form { return Combine(1, f, -1, g) }

// Plus returns f+c.
func (f Form) Plus(c int64) Form { return f.Add(Form{c}) }

// Scale returns c*f.
func (f Form) Scale(c int64) Form { return Combine(c, f, 0, nil) }

// Not returns the form that is at least zero at just the integer points where f is not.
func (f Form) Not() Form { return Combine(-1, f, -1, Form{1}) }

// Dot returns the sum of the products of the coefficients. With a point written
// as (1, x1, x2, ...), that is the value of f there.
func (f Form) Dot(g Form) (sum int64) {
	for i := range min(len(f), len(g)) {
		sum = add(sum, mul(f[i], g[i]))
	}
	return sum
}

// Shift renumbers the variables from first on, by so many places.
func (f Form) Shift(first, places int) Form {
	if len(f) <= first {
		return f
	}
	return slices.Concat(f[:first], make(Form, places), f[first:])
}

// Tight divides the inequality f >= 0 by the divisor common to its variables. It
// keeps the same integer points.
func (f Form) Tight() Form {
	if f = f.trimmed(); len(f) < 2 {
		return f
	}
	divisor := content(f[1:])
	if divisor == 1 {
		return f
	}
	tight := make(Form, len(f))
	for i, c := range f {
		tight[i] = whole.FloorDiv(c, divisor)
	}
	return tight
}

// reduce divides numbers, in place, by their common divisor.
func reduce(numbers []int64) {
	if divisor := content(numbers); divisor > 1 {
		for i := range numbers {
			numbers[i] /= divisor
		}
	}
}

// content returns the greatest common divisor of the numbers.
func content(numbers []int64) (divisor int64) {
	for _, x := range numbers {
		for x = max(x, -x); x != 0; {
			divisor, x = x, divisor%x
		}
		if divisor == 1 {
			break
		}
	}
	return divisor
}

func modulo(x, y int64) int64 { return (x%y + y) % y }

// add and mul never return the least int64, so that every number can be negated.
func add(x, y int64) int64 {
	sum := x + y
	if (sum^x)&(sum^y) < 0 || sum == math.MinInt64 {
		panic(failure{ErrOverflow})
	}
	return sum
}

func mul(x, y int64) int64 {
	if high, low := bits.Mul64(uint64(max(x, -x)), uint64(max(y, -y))); high != 0 || low > math.MaxInt64 {
		panic(failure{ErrOverflow})
	}
	return x * y
}

// A Basis spans a linear space of forms.
type Basis []Form

// With returns a basis that spans f too, and whether b did not.
func (b Basis) With(f Form) (Basis, bool) {
	for _, g := range b {
		if pivot := g.Last(); f.At(pivot) != 0 {
			f = Combine(g[pivot], f, -f[pivot], g)
			reduce(f)
		}
	}
	if f = f.trimmed(); len(f) == 0 {
		return b, false
	}
	return append(slices.Clip(b), f), true
}

// Kernel returns a basis of the vectors of n entries whose product with every
// form of b is zero.
func (b Basis) Kernel(n int) []Form {
	kernel := make([]Form, n)
	for i := range kernel {
		kernel[i] = Var(i)
	}
	for _, f := range b {
		kernel, _ = cutLines(kernel, f)
	}
	return kernel
}

// cutLines returns a basis of the part of a linear space on which f is zero, and
// a vector of the rest on which it is positive, if there is any.
func cutLines(lines []Form, f Form) (rest []Form, across Form) {
	for _, line := range lines {
		switch product := f.Dot(line); {
		case product == 0:
			rest = append(rest, line)
		case across == nil:
			across = line.Scale(product / max(product, -product))
		default:
			rest = append(rest, cancel(f, across, line))
		}
	}
	return rest, across
}

// cancel adds to a positive multiple of v the multiple of across that makes f zero.
func cancel(f, across, v Form) Form {
	sum := Combine(f.Dot(across), v, -f.Dot(v), across)
	reduce(sum)
	return sum
}
