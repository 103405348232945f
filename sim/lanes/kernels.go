package lanes

import (
	"math"
	"math/bits"
	"unsafe"
)

// The kernels. Each is written out because Go does not inline a function that is
// passed to a shared loop. Cutting the sources to len(d) removes the bounds checks.

func width[T number]() uint64 { return 8 * uint64(unsafe.Sizeof(T(0))) }

func signBit[T number]() uint64 { return 1 << (width[T]() - 1) }

func and(d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = a[i] & b[i]
	}
	return len(d)
}

func or(d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = a[i] | b[i]
	}
	return len(d)
}

func xor(d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = a[i] ^ b[i]
	}
	return len(d)
}

func notInt(d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = ^a[i]
	}
	return len(d)
}

func notBool(d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = a[i] ^ 1
	}
	return len(d)
}

func selectLanes(d, a, b, c []uint64) int {
	a, b, c = a[:len(d)], b[:len(d)], c[:len(d)]
	for i := range d {
		d[i] = c[i] ^ (b[i]^c[i])&-truth(a[i] != 0)
	}
	return len(d)
}

func addInt[S signed](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = uint64(S(a[i] + b[i]))
	}
	return len(d)
}

func subInt[S signed](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = uint64(S(a[i] - b[i]))
	}
	return len(d)
}

func mulInt[S signed](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = uint64(S(a[i] * b[i]))
	}
	return len(d)
}

func divInt[S signed, T signed | unsigned](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		if T(b[i]) == 0 {
			return i
		}
		d[i] = uint64(S(T(a[i]) / T(b[i])))
	}
	return len(d)
}

func remInt[S signed, T signed | unsigned](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		if T(b[i]) == 0 {
			return i
		}
		d[i] = uint64(S(T(a[i]) % T(b[i])))
	}
	return len(d)
}

func mulHigh[S signed](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		if x, y := int64(a[i]), int64(b[i]); width[S]() == 32 {
			d[i] = uint64(x * y >> 32)
		} else {
			high, _ := bits.Mul64(a[i], b[i])
			d[i] = high - uint64(x>>63&y) - uint64(y>>63&x)
		}
	}
	return len(d)
}

func mulHighUnsigned[S signed, U unsigned](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		high, _ := bits.Mul64(a[i]<<(64-width[U]()), uint64(U(b[i])))
		d[i] = uint64(S(high))
	}
	return len(d)
}

func negInt[S signed](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = uint64(-S(a[i]))
	}
	return len(d)
}

func absInt[S signed](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = uint64(max(S(a[i]), -S(a[i])))
	}
	return len(d)
}

func shiftLeft[S signed](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = uint64(S(a[i]) << (b[i] & (width[S]() - 1)))
	}
	return len(d)
}

func shiftRight[S signed, T signed | unsigned](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = uint64(S(T(a[i]) >> (b[i] & (width[S]() - 1))))
	}
	return len(d)
}

func popCount[U unsigned](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = uint64(bits.OnesCount64(uint64(U(a[i]))))
	}
	return len(d)
}

func leadingZeros[U unsigned](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = width[U]() - uint64(bits.Len64(uint64(U(a[i]))))
	}
	return len(d)
}

func extend[T int8 | int16](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = uint64(T(a[i]))
	}
	return len(d)
}

func convertInt[S signed, From signed | unsigned](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = uint64(S(From(a[i])))
	}
	return len(d)
}

func minimum[T number](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = b[i] ^ (a[i]^b[i])&-truth(as[T](&a[i]) < as[T](&b[i]))
	}
	return len(d)
}

func maximum[T number](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = b[i] ^ (a[i]^b[i])&-truth(as[T](&a[i]) > as[T](&b[i]))
	}
	return len(d)
}

func equal[T number](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = truth(as[T](&a[i]) == as[T](&b[i]))
	}
	return len(d)
}

func unequal[T number](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = truth(as[T](&a[i]) != as[T](&b[i]))
	}
	return len(d)
}

func less[T number](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = truth(as[T](&a[i]) < as[T](&b[i]))
	}
	return len(d)
}

func lessOrEqual[T number](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = truth(as[T](&a[i]) <= as[T](&b[i]))
	}
	return len(d)
}

// four returns lanes i to i+3, which the caller knows to exist.
func four(lanes []uint64, i int) *[4]uint64 {
	return (*[4]uint64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(lanes)), 8*i))
}

// The commonest floating kernels go by fours, which share one test for a NaN.

func addFloat[F floating](d, a, b, _ []uint64) (i int) {
	for ; i+4 <= len(d); i += 4 {
		x, y := four(a, i), four(b, i)
		r0, r1, r2, r3 := as[F](&x[0])+as[F](&y[0]), as[F](&x[1])+as[F](&y[1]), as[F](&x[2])+as[F](&y[2]), as[F](&x[3])+as[F](&y[3])
		if sum := (r0 + r1) + (r2 + r3); sum != sum {
			break
		}
		z := four(d, i)
		z[0], z[1], z[2], z[3] = bitsOf(r0), bitsOf(r1), bitsOf(r2), bitsOf(r3)
	}
	return i
}

func subFloat[F floating](d, a, b, _ []uint64) (i int) {
	for ; i+4 <= len(d); i += 4 {
		x, y := four(a, i), four(b, i)
		r0, r1, r2, r3 := as[F](&x[0])-as[F](&y[0]), as[F](&x[1])-as[F](&y[1]), as[F](&x[2])-as[F](&y[2]), as[F](&x[3])-as[F](&y[3])
		if sum := (r0 + r1) + (r2 + r3); sum != sum {
			break
		}
		z := four(d, i)
		z[0], z[1], z[2], z[3] = bitsOf(r0), bitsOf(r1), bitsOf(r2), bitsOf(r3)
	}
	return i
}

func mulFloat[F floating](d, a, b, _ []uint64) (i int) {
	for ; i+4 <= len(d); i += 4 {
		x, y := four(a, i), four(b, i)
		r0, r1, r2, r3 := F(as[F](&x[0])*as[F](&y[0])), F(as[F](&x[1])*as[F](&y[1])), F(as[F](&x[2])*as[F](&y[2])), F(as[F](&x[3])*as[F](&y[3]))
		if sum := (r0 + r1) + (r2 + r3); sum != sum {
			break
		}
		z := four(d, i)
		z[0], z[1], z[2], z[3] = bitsOf(r0), bitsOf(r1), bitsOf(r2), bitsOf(r3)
	}
	return i
}

func divFloat[F floating](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		r := as[F](&a[i]) / as[F](&b[i])
		if r != r {
			return i
		}
		d[i] = bitsOf(r)
	}
	return len(d)
}

func sqrt[F floating](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		r := F(math.Sqrt(float64(as[F](&a[i]))))
		if r != r {
			return i
		}
		d[i] = bitsOf(r)
	}
	return len(d)
}

func negFloat[F floating](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = a[i] ^ signBit[F]()
	}
	return len(d)
}

func absFloat[F floating](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		d[i] = a[i] &^ signBit[F]()
	}
	return len(d)
}

func copySign[F floating](d, a, b, _ []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i := range d {
		d[i] = a[i]&^signBit[F]() | b[i]&signBit[F]()
	}
	return len(d)
}

func toFloat[F floating, From number](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		r := F(as[From](&a[i]))
		if r != r {
			return i
		}
		d[i] = bitsOf(r)
	}
	return len(d)
}

// truncate converts the values that fit an integer of either width.
func truncate[F floating](d, a, _, _ []uint64) int {
	a = a[:len(d)]
	for i := range d {
		x := as[F](&a[i])
		if !(x > math.MinInt32 && x < math.MaxInt32) {
			return i
		}
		d[i] = uint64(int64(x))
	}
	return len(d)
}

// Under a mask, the commonest operations visit only the active lanes.

func addActive[T number](d, a, b, active []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i, lane := range active {
		r := as[T](&a[lane]) + as[T](&b[lane])
		if r != r {
			return i
		}
		d[lane] = bitsOf(r)
	}
	return len(active)
}

func subActive[T number](d, a, b, active []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i, lane := range active {
		r := as[T](&a[lane]) - as[T](&b[lane])
		if r != r {
			return i
		}
		d[lane] = bitsOf(r)
	}
	return len(active)
}

func mulActive[T number](d, a, b, active []uint64) int {
	a, b = a[:len(d)], b[:len(d)]
	for i, lane := range active {
		r := as[T](&a[lane]) * as[T](&b[lane])
		if r != r {
			return i
		}
		d[lane] = bitsOf(r)
	}
	return len(active)
}
