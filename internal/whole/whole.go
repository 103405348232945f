// Package whole is the arithmetic on whole numbers that package math lacks.
package whole

// GCD returns the greatest common divisor of the magnitudes of x and y.
func GCD[T int | int64](x, y T) T {
	for y != 0 {
		x, y = y, x%y
	}
	return max(x, -x)
}

// FloorDiv returns x/y rounded down, for y > 0.
func FloorDiv(x, y int64) int64 {
	if x%y < 0 {
		return x/y - 1
	}
	return x / y
}

// RoundUp returns the first multiple of align that is at least n, for n >= 0.
func RoundUp(n, align int64) int64 { return (n + align - 1) / align * align }
