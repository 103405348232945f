// The error function: a polynomial below 1/2, and exp(-x^2) times one of a table's above.
#include "exp.h"

// Beyond this erfc rounds to zero.
#define HIGHEST 27.5

INLINE pair small_erf(double x) {
  double x2 = x * x;
  return (pair){x, x * ERF_TAIL(x2)};
}

typedef struct {
  pair significand;
  int64_t exponent;
} scaled;

// large_erfc treats x below 1/2, and a NaN, as some number in its range.
INLINE scaled large_erfc(double x) {
  enum { ROW_SHIFT = FRACTION_BITS - 3 };
  x = x > 0.5 ? MIN(x, HIGHEST) : 0.5;
  const erfc_row *row = &__weft_erfc_table[(bits_of(x) - bits_of(0.5)) >> ROW_SHIFT];
  const double *c = row->coefficients;
  double t = x - from_bits((bits_of(x) >> ROW_SHIFT << 1 | 1) << (ROW_SHIFT - 1));
  double higher = c[5] + t * (c[6] + t * (c[7] + t * (c[8] + t * (c[9] + t * c[10]))));
  double slope = c[0] + t * (c[1] + t * (c[2] + t * (c[3] + t * (c[4] + t * higher))));
  pair factor = ordered_sum(row->constant.high, t * slope + row->constant.low);

  pair x2 = square(x);
  exp_parts p = reduce_exp(-x2.high);
  p.r.low -= x2.low;
  return (scaled){multiply(exp_significand(p), factor), p.exponent};
}

// subtracted returns whole - part, for a part that is the smaller.
INLINE double subtracted(double whole, pair part) {
  pair result = ordered_sum(whole, -part.high);
  return result.high + (result.low - part.low);
}

INLINE pair unscaled(scaled s) { return exactly_times(s.significand, power_of_two(MAX(s.exponent, -100))); }

double erf(double x) {
  return fabs(x) >= 0.5 ? copysign(subtracted(1, unscaled(large_erfc(fabs(x)))), x) : rounded(small_erf(x));
}

double erfc(double x) {
  if (!(fabs(x) >= 0.5))
    return isnan(x) ? x : subtracted(1, small_erf(x));
  scaled tail = large_erfc(fabs(x));
  return x > 0 ? scale(tail.significand.high, tail.exponent) : subtracted(2, unscaled(tail));
}
