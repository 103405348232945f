package frontend_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/weft/weft/frontend"
	"github.com/weft/weft/pdg/interp"
)

// operands are three integers of one width, as unsigned (a, b, c) and as signed (x, y).
type operands struct {
	bits          int
	a, b, c, x, y *big.Int
}

func z() *big.Int             { return new(big.Int) }
func num(n int) *big.Int      { return big.NewInt(int64(n)) }
func power(bits int) *big.Int { return z().Lsh(num(1), uint(bits)) }

func (o operands) wrap(n *big.Int) *big.Int { return z().Mod(n, power(o.bits)) }

func (o operands) signed(n *big.Int) *big.Int {
	if n = o.wrap(n); n.Bit(o.bits-1) == 1 {
		return n.Sub(n, power(o.bits))
	}
	return n
}

// count returns a shift count below the width.
func (o operands) count(n *big.Int) uint { return uint(z().Mod(n, num(o.bits)).Int64()) }

func (o operands) clamp(n *big.Int, signed bool) *big.Int {
	low, high := num(0), power(o.bits)
	if signed {
		low, high = z().Neg(power(o.bits-1)), power(o.bits-1)
	}
	return slices.MinFunc([]*big.Int{slices.MaxFunc([]*big.Int{n, low}, (*big.Int).Cmp), high.Sub(high, num(1))}, (*big.Int).Cmp)
}

func (o operands) overflowed(n *big.Int, signed bool) *big.Int {
	return truth(o.clamp(n, signed).Cmp(n) != 0)
}

func (o operands) reversed(unit int) *big.Int {
	r := z()
	for i := range o.bits {
		r.SetBit(r, o.bits-unit-i/unit*unit+i%unit, o.a.Bit(i))
	}
	return r
}

func truth(b bool) *big.Int { return num(map[bool]int{true: 1}[b]) }

func pick(c bool, x, y *big.Int) *big.Int { return map[bool]*big.Int{true: x, false: y}[c] }

// integerOperations compute %r from %a, %b and %c, or from %n, which is %b
// reduced to a shift count. T is their type. A nil result is undefined.
var integerOperations = map[string]func(o operands) *big.Int{
	"add T %a, %b":                   func(o operands) *big.Int { return z().Add(o.a, o.b) },
	"sub T %a, %b":                   func(o operands) *big.Int { return z().Sub(o.a, o.b) },
	"mul T %a, %b":                   func(o operands) *big.Int { return z().Mul(o.a, o.b) },
	"xor T %a, -1":                   func(o operands) *big.Int { return z().Not(o.a) },
	"shl T %a, %n":                   func(o operands) *big.Int { return z().Lsh(o.a, o.count(o.b)) },
	"lshr T %a, %n":                  func(o operands) *big.Int { return z().Rsh(o.a, o.count(o.b)) },
	"ashr T %a, %n":                  func(o operands) *big.Int { return z().Rsh(o.x, o.count(o.b)) },
	"udiv T %a, %b":                  func(o operands) *big.Int { return o.divide((*big.Int).Quo, o.a, o.b) },
	"sdiv T %a, %b":                  func(o operands) *big.Int { return o.divide((*big.Int).Quo, o.x, o.y) },
	"urem T %a, %b":                  func(o operands) *big.Int { return o.divide((*big.Int).Rem, o.a, o.b) },
	"srem T %a, %b":                  func(o operands) *big.Int { return o.divide((*big.Int).Rem, o.x, o.y) },
	"sdiv exact T %a, 12":            func(o operands) *big.Int { return o.divideExactly(o.x, 12) },
	"udiv exact T %a, 3":             func(o operands) *big.Int { return o.divideExactly(o.a, 3) },
	"icmp eq T %a, %b":               func(o operands) *big.Int { return truth(o.a.Cmp(o.b) == 0) },
	"icmp ne T %a, %b":               func(o operands) *big.Int { return truth(o.a.Cmp(o.b) != 0) },
	"icmp ult T %a, %b":              func(o operands) *big.Int { return truth(o.a.Cmp(o.b) < 0) },
	"icmp uge T %a, %b":              func(o operands) *big.Int { return truth(o.a.Cmp(o.b) >= 0) },
	"icmp sgt T %a, %b":              func(o operands) *big.Int { return truth(o.x.Cmp(o.y) > 0) },
	"icmp sle T %a, %b":              func(o operands) *big.Int { return truth(o.x.Cmp(o.y) <= 0) },
	"abs(T %a, i1 0)":                func(o operands) *big.Int { return z().Abs(o.x) },
	"smin(T %a, T %b)":               func(o operands) *big.Int { return pick(o.x.Cmp(o.y) < 0, o.x, o.y) },
	"smax(T %a, T %b)":               func(o operands) *big.Int { return pick(o.x.Cmp(o.y) > 0, o.x, o.y) },
	"umin(T %a, T %b)":               func(o operands) *big.Int { return pick(o.a.Cmp(o.b) < 0, o.a, o.b) },
	"umax(T %a, T %b)":               func(o operands) *big.Int { return pick(o.a.Cmp(o.b) > 0, o.a, o.b) },
	"ctpop(T %a)":                    func(o operands) *big.Int { return num(strings.Count(o.a.Text(2), "1")) },
	"ctlz(T %a, i1 0)":               func(o operands) *big.Int { return num(o.bits - o.a.BitLen()) },
	"cttz(T %a, i1 0)":               func(o operands) *big.Int { return num(int(z().Or(o.a, power(o.bits)).TrailingZeroBits())) },
	"bitreverse(T %a)":               func(o operands) *big.Int { return o.reversed(1) },
	"fshl(T %a, T %c, T %b)":         func(o operands) *big.Int { return z().Rsh(o.pair(), uint(o.bits)-o.count(o.b)) },
	"fshr(T %a, T %c, T %b)":         func(o operands) *big.Int { return z().Rsh(o.pair(), o.count(o.b)) },
	"fshl(T %a, T %c, T 1)":          func(o operands) *big.Int { return z().Rsh(o.pair(), uint(o.bits)-o.count(num(1))) },
	"sadd.sat(T %a, T %b)":           func(o operands) *big.Int { return o.clamp(z().Add(o.x, o.y), true) },
	"uadd.sat(T %a, T %b)":           func(o operands) *big.Int { return o.clamp(z().Add(o.a, o.b), false) },
	"ssub.sat(T %a, T %b)":           func(o operands) *big.Int { return o.clamp(z().Sub(o.x, o.y), true) },
	"usub.sat(T %a, T %b)":           func(o operands) *big.Int { return o.clamp(z().Sub(o.a, o.b), false) },
	"sshl.sat(T %a, T %n)":           func(o operands) *big.Int { return o.clamp(z().Lsh(o.x, o.count(o.b)), true) },
	"ushl.sat(T %a, T %n)":           func(o operands) *big.Int { return o.clamp(z().Lsh(o.a, o.count(o.b)), false) },
	"sadd.with.overflow(T %a, T %b)": func(o operands) *big.Int { return o.overflowed(z().Add(o.x, o.y), true) },
	"uadd.with.overflow(T %a, T %b)": func(o operands) *big.Int { return o.overflowed(z().Add(o.a, o.b), false) },
	"ssub.with.overflow(T %a, T %b)": func(o operands) *big.Int { return o.overflowed(z().Sub(o.x, o.y), true) },
	"usub.with.overflow(T %a, T %b)": func(o operands) *big.Int { return o.overflowed(z().Sub(o.a, o.b), false) },
	"smul.with.overflow(T %a, T %b)": func(o operands) *big.Int { return o.overflowed(z().Mul(o.x, o.y), true) },
	"umul.with.overflow(T %a, T %b)": func(o operands) *big.Int { return o.overflowed(z().Mul(o.a, o.b), false) },
	"bswap(T %a)": func(o operands) *big.Int {
		if o.bits%16 != 0 {
			return nil
		}
		return o.reversed(8)
	},
}

func (o operands) pair() *big.Int { return z().Or(z().Lsh(o.a, uint(o.bits)), o.c) }

func (o operands) divide(op func(z, x, y *big.Int) *big.Int, x, y *big.Int) *big.Int {
	if y.Sign() == 0 {
		return nil
	}
	return op(z(), x, y)
}

func (o operands) divideExactly(x *big.Int, divisor int) *big.Int {
	if o.bits < 5 || z().Rem(x, num(divisor)).Sign() != 0 {
		return nil
	}
	return o.divide((*big.Int).Quo, x, num(divisor))
}

// integerProgram returns a function f that stores the result of an operation,
// sign-extended, in @r.
func integerProgram(operation string, bits int) string {
	declaration, code := "", "%r = "+operation
	if name, args, isCall := strings.Cut(operation, "("); isCall {
		result, suffix := "T", ""
		if code = "%r"; strings.HasSuffix(name, "overflow") {
			result, code, suffix = "{T, i1}", "%p", "\n%f = extractvalue {T, i1} %p, 1\n%r = select i1 %f, T 1, T 0"
		}
		code += fmt.Sprintf(" = call %s @llvm.%s.T(%s%s", result, name, args, suffix)
		declaration = fmt.Sprintf("declare %s @llvm.%s.T(%s", result, name, strings.NewReplacer(" 0", "", " 1", "").Replace(args))
	} else if strings.HasPrefix(operation, "icmp") {
		code = "%f = " + operation + "\n%r = select i1 %f, T 1, T 0"
	}
	return strings.ReplaceAll(`
		@a = global i256 0
		@b = global i256 0
		@c = global i256 0
		@n = global i256 0
		@r = global i256 0
		define void @f() {
			%a = load T, ptr @a
			%b = load T, ptr @b
			%c = load T, ptr @c
			%n = load T, ptr @n
			`+code+`
			%w = sext T %r to i256
			store i256 %w, ptr @r
			ret void
		}
		`+declaration, "T", fmt.Sprint("i", bits))
}

// edgyInteger favours the values at which carries and signs change.
func edgyInteger(r *rand.Rand, bits int) *big.Int {
	n := z()
	if r.IntN(2) == 0 {
		n.Add(power([]int{0, bits - 1, bits, bits / 2, r.IntN(bits)}[r.IntN(5)]), num(r.IntN(4)-2))
	} else {
		for i := range r.IntN(bits) + 1 {
			n.SetBit(n, i, r.UintN(2))
		}
	}
	if r.IntN(4) == 0 {
		n.Neg(n)
	}
	return n.Mod(n, power(bits))
}

func TestIntegersOfAnyWidth(t *testing.T) {
	options := frontend.Options{Roots: []string{"f", "a", "b", "c", "n", "r"}, Runtime: runtimeUnit}
	for operation, want := range integerOperations {
		for _, bits := range []int{1, 5, 8, 16, 24, 32, 33, 48, 64, 65, 96, 128, 208} {
			if want(operands{bits, num(0), num(1), num(0), num(0), num(1)}) == nil {
				continue
			}
			m, err := lower(options, integerProgram(operation, bits))
			require.NoError(t, err, "%s, i%d", operation, bits)
			p, r := interp.Load(m, interp.Config{}), rand.New(rand.NewPCG(uint64(bits), 0))
			for range 60 {
				o := operands{bits: bits, a: edgyInteger(r, bits), b: edgyInteger(r, bits), c: edgyInteger(r, bits)}
				o.x, o.y = o.signed(o.a), o.signed(o.b)
				expected := want(o)
				if expected == nil {
					continue
				}
				for name, n := range map[string]*big.Int{"a": o.a, "b": o.b, "c": o.c, "n": num(int(o.count(o.b)))} {
					require.NoError(t, p.Write(p.Address(m.Lookup(name)), littleEndian(n)))
				}
				_, err := p.Call(m.Lookup("f").Func)
				require.NoError(t, err, "%s with %v", operation, o)
				got, _ := p.Contents(m.Lookup("r"))
				require.Equal(t, littleEndian(o.signed(expected)), got, "%s with %v", operation, o)
			}
		}
	}
}

func littleEndian(n *big.Int) []byte {
	bytes := z().Mod(n, power(256)).FillBytes(make([]byte, 32))
	slices.Reverse(bytes)
	return bytes
}
