// The exponential. With k the integer nearest to x 128/log 2,
//
//   exp(x) = 2^(k div 128) * 2^((k mod 128)/128) * exp(r),   |r| <= log 2/256,
//
// where the second factor comes from a table and the third from a polynomial.
#pragma once

#include "tables.h"

// Beyond these exp overflows, or rounds to zero.
#define EXP_LOWEST (-746.0)
#define EXP_HIGHEST 711.0

// Rounding with this leaves k in the low bits, with the bias of two exponents added.
#define EXP_ROUNDER (ROUNDER + 2 * EXPONENT_BIAS * 128)

typedef struct {
  int64_t exponent;
  double first_scale, second_scale; // whose product, 2^exponent, may be out of range
  pair factor, r;
} exp_parts;

// exp_parts_at takes k + EXP_ROUNDER.
INLINE exp_parts exp_parts_at(double shifted, pair r) {
  uint64_t bits = bits_of(shifted), whole = bits >> 7, half = bits >> 8;
  const pair *row = &__weft_exp_table[bits & 127];
  return (exp_parts){whole - (bits_of(EXP_ROUNDER) >> 7), from_bits(half << FRACTION_BITS),
                     from_bits((whole - half) << FRACTION_BITS), {row->high, row->low}, r};
}

// reduce_exp needs |x| below 1400.
INLINE exp_parts reduce_exp(double x) {
  double shifted = x * (128 * M_LOG2E) + EXP_ROUNDER, k = shifted - EXP_ROUNDER;
  return exp_parts_at(shifted, (pair){x - k * EXP_STEP.high, k * -EXP_STEP.low});
}

INLINE double finish_exp(exp_parts p) {
  double r = rounded(p.r);
  double significand = p.factor.high + (p.factor.low + p.factor.high * (r + r * r * EXP_TAIL(r)));
  return significand * p.first_scale * p.second_scale;
}

// exp_of_pair takes any high part, with a low part under 2^-24 of it.
INLINE double exp_of_pair(pair x) {
  double high = clamp(x.high, EXP_LOWEST, EXP_HIGHEST);
  exp_parts p = reduce_exp(high);
  p.r.low += high == x.high ? x.low : 0;
  return finish_exp(p);
}

// exp_significand returns the result without its power of two, to about 68 bits.
INLINE pair exp_significand(exp_parts p) {
  double r = rounded(p.r);
  pair step = times_short(p.r, resplit(single(p.factor.high)));
  pair result = ordered_sum(p.factor.high, step.high);
  result.low += p.factor.low + p.factor.low * r + step.low + p.factor.high * (r * r * EXP_FINE_TAIL(r));
  return normalized(result);
}

// exp2_for_float is good to 34 bits, and saturates beyond the range of floats.
INLINE double exp2_for_float(double x) {
  x = clamp(x, -160, 160);
  double shifted = x + (ROUNDER + EXPONENT_BIAS), r = x - (shifted - (ROUNDER + EXPONENT_BIAS));
  return (1 + r * EXP2_FLOAT(r)) * from_bits(bits_of(shifted) << FRACTION_BITS);
}
