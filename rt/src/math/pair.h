// Bits of doubles, and arithmetic on unevaluated sums of two, without FMA.
//
// The math functions are written to vectorize when inlined into a loop: they have no
// loops and set no errno, and they leave rare arguments to RARE functions, which the
// vectorizer calls only for the lanes that need them.
#pragma once

#include <math.h>

#include "runtime.h"

#define RARE __attribute__((noinline, cold, const)) static

// Within the library these are always the instructions.
#define fabs __builtin_fabs
#define sqrt __builtin_sqrt
#define copysign __builtin_copysign

enum { FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };
#define FRACTION_MASK ((1ul << FRACTION_BITS) - 1)
#define SMALLEST_NORMAL 0x1p-1022

typedef union {
  double value;
  uint64_t bits;
} punned;

#define bits_of(x) ((punned){.value = (x)}.bits)
#define from_bits(b) ((punned){.bits = (b)}.value)

// Adding ROUNDER rounds a small double to an integer, left in the sum's low bits.
#define ROUNDER 0x1.8p52

// power_of_two needs a normal result.
INLINE double power_of_two(int64_t n) { return from_bits((uint64_t)(n + EXPONENT_BIAS) << FRACTION_BITS); }

// scale returns x 2^n for n up to twice the range of exponents, with x near 1.
INLINE double scale(double x, int64_t n) { return x * power_of_two(n >> 1) * power_of_two(n - (n >> 1)); }

// clamp keeps a NaN.
INLINE double clamp(double x, double low, double high) {
  x = low > x ? low : x;
  return high < x ? high : x;
}

INLINE bool is_positive_normal(double x) {
  return bits_of(x) - bits_of(SMALLEST_NORMAL) < bits_of(INFINITY) - bits_of(SMALLEST_NORMAL);
}

// nearest_integer rounds a magnitude, with ties to even.
INLINE double nearest_integer(double magnitude) { return magnitude < 0x1p52 ? magnitude + 0x1p52 - 0x1p52 : magnitude; }

// leading keeps 26 bits of x, so that the product of two results is exact.
INLINE double leading(double x) { return from_bits(bits_of(x) & -1ul << 27); }

// A pair stands for high + low, where low is much the smaller.
typedef struct {
  double high, low;
} pair;

INLINE double rounded(pair a) { return a.high + a.low; }
INLINE pair single(double x) { return (pair){x, 0}; }
INLINE pair negated(pair a) { return (pair){-a.high, -a.low}; }

// exactly_times needs a factor, such as a power of two, that rounds neither part.
INLINE pair exactly_times(pair a, double factor) { return (pair){a.high * factor, a.low * factor}; }

// ordered_sum is exact if a is zero or has no smaller exponent than b (Dekker).
INLINE pair ordered_sum(double a, double b) {
  double high = a + b;
  return (pair){high, a - high + b};
}

// sum is always exact (Knuth).
INLINE pair sum(double a, double b) {
  double high = a + b, from_b = high - a;
  return (pair){high, (a - (high - from_b)) + (b - from_b)};
}

// normalized makes low less than an ulp of high.
INLINE pair normalized(pair a) { return ordered_sum(a.high, a.low); }

// resplit moves all but 26 bits of high into low.
INLINE pair resplit(pair a) {
  double high = leading(a.high);
  return (pair){high, a.high - high + a.low};
}

// The operations below are good to about 75 bits, or to 53 below their operands' low parts.

INLINE pair add(pair a, pair b) {
  pair s = sum(a.high, b.high);
  return ordered_sum(s.high, s.low + (a.low + b.low));
}

// times_short needs a factor whose high part has 26 bits.
INLINE pair times_short(pair a, pair factor) {
  a = resplit(a);
  return (pair){a.high * factor.high, a.high * factor.low + a.low * rounded(factor)};
}

INLINE pair multiply(pair a, pair b) { return normalized(times_short(a, resplit(b))); }

INLINE pair divide(pair a, pair b) {
  double reciprocal = 1 / rounded(b), high = leading(rounded(a) * reciprocal);
  b = resplit(b);
  return ordered_sum(high, (a.high - high * b.high + (a.low - high * b.low)) * reciprocal);
}

// square is good to 100 bits.
INLINE pair square(double x) {
  double high = leading(x), low = x - high, product = x * x;
  return (pair){product, high * high - product + 2 * high * low + low * low};
}

// root needs a normalized pair.
INLINE pair root(pair a) {
  double high = sqrt(a.high);
  pair back = square(high);
  return (pair){high, (a.high - back.high - back.low + a.low) / (2 * high + SMALLEST_NORMAL)};
}
