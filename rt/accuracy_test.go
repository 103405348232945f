package rt_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/weft/weft/rt/internal/precise"
)

type number = precise.Real

var samples = flag.Int("samples", 60, "arguments tried for each math function and width")

// A spread draws arguments.
type spread func(*rand.Rand) float64

func between(low, high float64) spread {
	return func(r *rand.Rand) float64 { return low + (high-low)*r.Float64() }
}

// binades draws positive numbers whose exponents are spread evenly.
func binades(low, high int) spread {
	return func(r *rand.Rand) float64 { return math.Ldexp(1+r.Float64(), low+r.IntN(high-low)) }
}

func either(spreads ...spread) spread {
	return func(r *rand.Rand) float64 { return spreads[r.IntN(len(spreads))](r) }
}

type mathFunction struct {
	name  string
	limit float64 // in ulps
	x, y  spread
	exact func(x, y number) number
}

func mathFunctions() []mathFunction {
	one := precise.Of(1)
	unary := func(name string, limit float64, x spread, exact func(number) number) mathFunction {
		return mathFunction{name, limit, x, between(0, 0), func(x, _ number) number { return exact(x) }}
	}
	sinh := func(x number) number { return precise.Exp(x).Sub(precise.Exp(x.Neg())).Scale(-1) }
	cosh := func(x number) number { return precise.Exp(x).Add(precise.Exp(x.Neg())).Scale(-1) }
	asin := func(x number) number { return precise.Atan(x.Div(one.Sub(x.Mul(x)).Sqrt())) }
	var (
		small    = binades(-40, 0)
		unit     = either(small, between(-1, 1))
		growing  = either(small, between(-20, 20), between(-700, 700))
		positive = either(between(0.98, 1.02), between(0, 4), binades(-1074, 1023))
		angles   = either(small, between(-7, 7), binades(0, 24), binades(0, 1023))
		sides    = either(between(-4, 4), binades(-100, 100))
	)
	return []mathFunction{
		unary("exp", 0.55, growing, precise.Exp),
		unary("exp2", 0.55, growing, func(x number) number { return precise.Exp(x.Mul(precise.Ln2())) }),
		unary("exp10", 0.55, between(-50, 50), func(x number) number { return precise.Exp(x.Mul(precise.Log(precise.Of(10)))) }),
		unary("expm1", 0.6, growing, func(x number) number { return precise.Exp(x).Sub(one) }),
		unary("log", 0.55, positive, precise.Log),
		unary("log2", 0.55, positive, func(x number) number { return precise.Log(x).Div(precise.Ln2()) }),
		unary("log10", 0.55, positive, func(x number) number { return precise.Log(x).Div(precise.Log(precise.Of(10))) }),
		unary("log1p", 0.55, either(unit, positive), func(x number) number { return precise.Log(one.Add(x)) }),
		unary("sin", 0.55, angles, precise.Sin),
		unary("cos", 0.55, angles, precise.Cos),
		unary("tan", 0.55, angles, func(x number) number { return precise.Sin(x).Div(precise.Cos(x)) }),
		unary("asin", 0.55, unit, asin),
		unary("acos", 0.55, unit, func(x number) number { return precise.Pi().Scale(-1).Sub(asin(x)) }),
		unary("atan", 0.55, sides, precise.Atan),
		unary("sinh", 0.55, growing, sinh),
		unary("cosh", 0.55, growing, cosh),
		unary("tanh", 0.55, growing, func(x number) number { return sinh(x).Div(cosh(x)) }),
		unary("asinh", 0.55, sides, func(x number) number { return precise.Log(x.Add(x.Mul(x).Add(one).Sqrt())) }),
		unary("acosh", 0.55, either(between(1, 1.1), binades(0, 60)), func(x number) number { return precise.Log(x.Add(x.Mul(x).Sub(one).Sqrt())) }),
		unary("atanh", 0.55, unit, func(x number) number { return precise.Log(one.Add(x).Div(one.Sub(x))).Scale(-1) }),
		unary("cbrt", 0.55, positive, func(x number) number { return precise.Exp(precise.Log(x).Div(precise.Of(3))) }),
		unary("erf", 1, either(unit, between(0, 6)), func(x number) number { return one.Sub(precise.Erfc(x)) }),
		unary("erfc", 1, either(unit, between(-3, 26)), precise.Erfc),
		unary("tgamma", 0.55, either(small, between(-30, 170)), precise.Gamma),
		unary("lgamma", 0.6, either(between(0.99, 1.01), between(0, 20)), func(x number) number { return precise.Log(precise.Gamma(x)) }),
		{"pow", 0.55, between(0, 4), either(unit, between(-100, 100)), func(x, y number) number { return precise.Exp(y.Mul(precise.Log(x))) }},
		{"hypot", 0.55, sides, sides, func(x, y number) number { return x.Mul(x).Add(y.Mul(y)).Sqrt() }},
		{"atan2", 0.55, binades(-9, 9), sides, func(y, x number) number { return precise.Pi().Scale(-1).Sub(precise.Atan(x.Div(y))) }},
	}
}

// A width is a floating type.
type width struct {
	suffix          string
	bits            int
	smallest, limit float64 // of the normal numbers
	round           func(float64) float64
}

var widths = []width{
	{"", 53, 0x1p-1022, math.MaxFloat64, func(x float64) float64 { return x }},
	{"f", 24, 0x1p-126, math.MaxFloat32, func(x float64) float64 { return float64(float32(x)) }},
}

func (w width) holds(x float64) bool { return w.smallest <= math.Abs(x) && math.Abs(x) <= w.limit }

func (w width) ulps(got float64, exact number) float64 {
	if math.IsNaN(got) || math.IsInf(got, 0) {
		return math.Inf(1)
	}
	_, exponent := math.Frexp(exact.Float())
	return math.Abs(precise.Of(got).Sub(exact).Scale(w.bits - exponent).Float())
}

// With -v this logs the largest error found in each function.
func TestMathAccuracy(t *testing.T) {
	type trial struct {
		function mathFunction
		width    width
		exact    []number
	}
	var trials []trial
	var input strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for _, f := range mathFunctions() {
		for _, w := range widths {
			next := trial{function: f, width: w}
			for len(next.exact) < *samples {
				x, y := w.round(f.x(random)), w.round(f.y(random))
				if x == 0 || math.IsInf(x, 0) {
					continue
				}
				if exact := f.exact(precise.Of(x), precise.Of(y)); w.holds(exact.Float()) {
					fmt.Fprintf(&input, "%s%s %x %x\n", f.name, w.suffix, x, y)
					next.exact = append(next.exact, exact)
				}
			}
			trials = append(trials, next)
		}
	}

	results := strings.Fields(run(t, "testdata/evaluate.c", strings.NewReader(input.String())))
	require.Len(t, results, len(trials)**samples)
	for i, trial := range trials {
		worst := 0.0
		for j, exact := range trial.exact {
			got, err := strconv.ParseFloat(results[i**samples+j], 64)
			require.NoError(t, err)
			worst = max(worst, trial.width.ulps(got, exact))
		}
		name := trial.function.name + trial.width.suffix
		t.Logf("%-8s %.3f ulp", name, worst)
		assert.LessOrEqual(t, worst, trial.function.limit, name)
	}
}
