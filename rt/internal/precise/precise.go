// Package precise computes elementary functions to about 300 bits, by their
// series. It supplies the math library's coefficients and judges its accuracy.
package precise

import (
	"math"
	"math/big"
	"sync"
)

const (
	precision = 1536 // enough to reduce the largest double by π
	accuracy  = 320  // at which a series stops
)

// A Real is an immutable number.
type Real struct{ value *big.Float }

func fresh() *big.Float { return new(big.Float).SetPrec(precision) }

// Of returns x, which must be finite.
func Of[T int | float64](x T) Real { return Real{fresh().SetFloat64(float64(x))} }

var one, two = Of(1), Of(2)

func (x Real) Add(y Real) Real { return Real{fresh().Add(x.value, y.value)} }
func (x Real) Sub(y Real) Real { return Real{fresh().Sub(x.value, y.value)} }
func (x Real) Mul(y Real) Real { return Real{fresh().Mul(x.value, y.value)} }
func (x Real) Div(y Real) Real { return Real{fresh().Quo(x.value, y.value)} }
func (x Real) Neg() Real       { return Real{fresh().Neg(x.value)} }
func (x Real) Sqrt() Real      { return Real{fresh().Sqrt(x.value)} }

// Scale returns x times 2ⁿ.
func (x Real) Scale(n int) Real { return Real{fresh().SetMantExp(x.value, n)} }

// Float returns the nearest double.
func (x Real) Float() float64 {
	f, _ := x.value.Float64()
	return f
}

// Integer returns x, rounded towards zero.
func (x Real) Integer() *big.Int {
	n, _ := x.value.Int(nil)
	return n
}

// Leading returns x rounded to a number of significant bits.
func (x Real) Leading(bits uint) float64 {
	return Real{new(big.Float).SetPrec(bits).Set(x.value)}.Float()
}

// series sums first and its successors, until they are below 2^-bits of the sum.
// next gives the term n from the one before.
func series(bits int, first Real, next func(term Real, n int) Real) Real {
	sum := first
	for term, n := first, 1; term.value.Sign() != 0 && term.value.MantExp(nil) > sum.value.MantExp(nil)-bits; n++ {
		term = next(term, n)
		sum = sum.Add(term)
	}
	return sum
}

// oddSeries sums x·stepⁿ/(2n+1), which is atan x for the step -x² and atanh x for x².
func oddSeries(bits int, x, step Real) Real {
	return series(bits, x, func(term Real, n int) Real { return term.Mul(step).Mul(Of(2*n - 1)).Div(Of(2*n + 1)) })
}

// Pi returns π, by Machin's formula.
var Pi = sync.OnceValue(func() Real {
	arccot := func(n int) Real { return oddSeries(precision, one.Div(Of(n)), one.Div(Of(-n*n))) }
	return arccot(5).Scale(4).Sub(arccot(239).Scale(2))
})

// Ln2 returns log 2.
var Ln2 = sync.OnceValue(func() Real { return logNearOne(two) })

func logNearOne(x Real) Real {
	s := x.Sub(one).Div(x.Add(one))
	return oddSeries(accuracy, s, s.Mul(s)).Scale(1)
}

// Log returns the natural logarithm.
func Log(x Real) Real {
	n := x.Mul(Of(math.Sqrt2)).value.MantExp(nil) - 1
	return logNearOne(x.Scale(-n)).Add(Ln2().Mul(Of(n)))
}

// Exp returns eˣ.
func Exp(x Real) Real {
	n := int(math.Round(x.Float() / math.Ln2))
	r := x.Sub(Ln2().Mul(Of(n)))
	return series(accuracy, one, func(term Real, n int) Real { return term.Mul(r).Div(Of(n)) }).Scale(n)
}

// Sin returns the sine.
func Sin(x Real) Real {
	turn := Pi().Scale(1)
	r := x.Sub(turn.Mul(Real{fresh().SetInt(x.Div(turn).Integer())}))
	step := r.Mul(r).Neg()
	return series(accuracy, r, func(term Real, n int) Real { return term.Mul(step).Div(Of(2 * n * (2*n + 1))) })
}

// Cos returns the cosine.
func Cos(x Real) Real { return Sin(x.Add(Pi().Scale(-1))) }

// Atan returns the arc tangent, halving the angle until the series is quick.
func Atan(x Real) Real {
	if math.Abs(x.Float()) > 0.25 {
		return Atan(x.Div(one.Add(one.Add(x.Mul(x)).Sqrt()))).Scale(1)
	}
	return oddSeries(accuracy, x, x.Mul(x).Neg())
}

// Erfc returns the complementary error function.
func Erfc(x Real) Real {
	weight := Exp(x.Mul(x).Neg()).Div(Pi().Sqrt())
	if x.Float() > 5 {
		fraction := x // Laplace's continued fraction, from its tail
		for n := 200; n > 0; n-- {
			fraction = x.Add(Of(n).Scale(-1).Div(fraction))
		}
		return weight.Div(fraction)
	}
	step := x.Mul(x).Scale(1)
	sum := series(accuracy, x, func(term Real, n int) Real { return term.Mul(step).Div(Of(2*n + 1)) })
	return one.Sub(weight.Mul(sum).Scale(1))
}

// Gamma returns Γ(x), as Euler's integral up to a limit past which little is left.
func Gamma(x Real) Real {
	limit := Of(3*int(math.Abs(x.Float())) + accuracy)
	sum := series(accuracy, one.Div(x), func(term Real, n int) Real { return term.Mul(limit).Div(x.Add(Of(n))) })
	return sum.Mul(Exp(x.Mul(Log(limit)).Sub(limit)))
}

// Fit returns the coefficients, lowest first, of the polynomial that equals f at the
// Chebyshev points of an interval. Its error is close to the least possible.
func Fit(f func(Real) Real, from, to float64, degree int) []Real {
	n := degree + 1
	nodes, differences := make([]Real, n), make([]Real, n)
	for i := range nodes {
		// The nudge keeps a node off the centre, where f is often 0/0.
		angle := Pi().Mul(Of(2*i + 1)).Div(Of(2 * n)).Add(Of(0x1p-20))
		nodes[i] = Of(from + to).Add(Of(to - from).Mul(Cos(angle))).Scale(-1)
		differences[i] = f(nodes[i])
	}
	for order := 1; order < n; order++ {
		for i := degree; i >= order; i-- {
			differences[i] = differences[i].Sub(differences[i-1]).Div(nodes[i].Sub(nodes[i-order]))
		}
	}
	// Newton's form multiplies out in place, from the innermost factor.
	for i := degree - 1; i >= 0; i-- {
		for j := i; j < degree; j++ {
			differences[j] = differences[j].Sub(nodes[i].Mul(differences[j+1]))
		}
	}
	return differences
}
