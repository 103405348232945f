// The sine. With x = k pi/64 + r, and S and C the sine and cosine of the first term,
//
//   sin(x) = S + C r + S (cos(r) - 1) + C (sin(r) - r),   |r| <= pi/128.
//
// The high parts of S, C and r have 26 bits, so the first two terms lose nothing.
#pragma once

#include "tables.h"

typedef struct {
  uint64_t steps; // k, of which seven bits count
  pair r;         // with a high part of 26 bits
} angle;

enum { QUARTER_TURN = 32 };

// sine returns the sine of a plus a number of steps, to about 62 bits.
INLINE pair sine(angle a, int steps) {
  const pair *row = &__weft_sin_table[(a.steps + steps) & 127];
  pair s = {row->high, row->low}, c = {row[QUARTER_TURN].high, row[QUARTER_TURN].low};
  double r = rounded(a.r), r2 = r * r;
  pair result = ordered_sum(s.high, c.high * a.r.high);
  result.low += s.low + c.low * a.r.high + rounded(c) * (a.r.low + r * r2 * SIN_TAIL(r2)) +
                rounded(s) * (r2 * COS_TAIL(r2));
  return result;
}
