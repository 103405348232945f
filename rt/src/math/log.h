// The logarithm. For x = 2^k z with z in [1, 2), and c from a table,
//
//   log(x) = k log 2 + log(1/c) + log(1 + r),   r = z c - 1,   |r| < 2^-7.
//
// Since c has eight bits, r is exact; so is the sum of the first two terms' high parts.
#pragma once

#include "tables.h"

typedef struct {
  pair base; // the first two terms
  double r;
} log_parts;

// reduce_log takes x 2^shift, for a positive normal x.
INLINE log_parts reduce_log(double x, int shift) {
  const log_row *row = &__weft_log_table[bits_of(x) >> (FRACTION_BITS - 7) & 127];
  double k = (int64_t)(bits_of(x) >> FRACTION_BITS) + (shift - EXPONENT_BIAS);
  double z = from_bits((bits_of(x) & FRACTION_MASK) | bits_of(1)), high = leading(z), c = row->reciprocal;
  return (log_parts){{k * LN2.high + row->log.high, k * LN2.low + row->log.low}, high * c - 1 + (z - high) * c};
}

// reduce_any_log also takes a subnormal.
INLINE log_parts reduce_any_log(double x) {
  bool tiny = x < SMALLEST_NORMAL;
  return reduce_log(tiny ? x * 0x1p64 : x, tiny ? -64 : 0);
}

// finish_log is good to 60 bits.
INLINE pair finish_log(log_parts p) {
  double r = p.r;
  pair result = ordered_sum(p.base.high, r);
  result.low += p.base.low + r * r * LOG_TAIL(r);
  return result;
}

// finish_fine_log is good to 67 bits, for results that are raised to a power.
INLINE pair finish_fine_log(log_parts p) {
  double r = p.r, high = leading(r);
  pair first = ordered_sum(p.base.high, r), second = ordered_sum(first.high, -0.5 * high * high);
  double rest = 0.5 * (high - r) * (high + r) + r * r * r * LOG_FINE_TAIL(r);
  return ordered_sum(second.high, p.base.low + first.low + second.low + rest);
}

// log_of_pair takes a normalized pair that is positive and normal.
INLINE pair log_of_pair(pair x) {
  pair result = finish_fine_log(reduce_log(x.high, 0));
  result.low += x.low / x.high;
  return result;
}

// special_log is the logarithm of what is not both positive and finite. The caller
// chooses the NaN for a negative x, whose sign shows in print and differs among glibc's.
INLINE double special_log(double x, double invalid) { return x == 0 ? -INFINITY : x < 0 ? invalid : x; }
