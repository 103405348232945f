// The inverse trigonometric functions, all as the angle of a point.
//
// For 0 <= a <= b, and c the multiple of 1/32 nearest to a/b,
//
//   atan(a/b) = atan(c) + atan(r),   r = (a - c b) / (b + c a),   |r| <= 1/64,
//
// where the first term comes from a table and the second from a polynomial.
#include "tables.h"

INLINE pair first_octant(double a, double b) {
  double shifted = clamp(a / b, 0, 1) * 32 + ROUNDER, c = (shifted - ROUNDER) * (1.0 / 32);
  uint64_t j = bits_of(shifted) & 63;
  const pair *row = &__weft_atan_table[MIN(j, 32)]; // a NaN may give any j
  pair below = ordered_sum(b, c * leading(a));
  below.low += c * (a - leading(a));
  pair r = divide(single(a - c * leading(b) - c * (b - leading(b))), below);
  double r2 = r.high * r.high;
  pair result = ordered_sum(row->high, r.high);
  result.low += row->low + r.low + r.high * r2 * ATAN_TAIL(r2);
  return result;
}

// angle_of takes a point with y >= 0, of moderate size.
INLINE pair angle_of(double y, double x) {
  bool steep = y > fabs(x), left = x < 0;
  pair part = first_octant(steep ? fabs(x) : y, steep ? y : fabs(x));
  part = exactly_times(part, steep != left ? -1 : 1);
  pair base = exactly_times(PI, steep ? 0.5 : left ? 1 : 0);
  pair result = ordered_sum(base.high, part.high);
  result.low += base.low + part.low;
  return result;
}

double atan(double x) { return copysign(rounded(angle_of(clamp(fabs(x), 0, 0x1p70), 1)), x); }

// rare_angle moves the point to where angle_of is accurate.
RARE double rare_angle(double y, double x) {
  if (isnan(x) || isnan(y))
    return x + y;
  if (y == 0)
    return signbit(x) ? M_PI : 0;
  if (isinf(x) || isinf(y))
    return rounded(angle_of(isinf(y) != 0, copysign(isinf(x) != 0, x)));
  int shift = 400 - ilogb(MAX(y, fabs(x)));
  return rounded(angle_of(scalbn(y, shift), scalbn(x, shift)));
}

double atan2(double y, double x) {
  double a = fabs(y), size = a + fabs(x);
  bool moderate = (size > 0x1p-400) & (size < 0x1p500) & ((a == 0) | (a > 0x1p-900));
  return copysign(moderate ? rounded(angle_of(a, x)) : rare_angle(a, x), y);
}

// On the unit circle, the low part of the other coordinate moves the angle by its
// product with this one.
INLINE pair other_coordinate(double x) { return root(add(single(1), negated(square(x)))); }

double asin(double x) {
  pair c = other_coordinate(x), angle = angle_of(fabs(x), c.high);
  return fabs(x) > 1 ? NAN : copysign(angle.high + (angle.low - fabs(x) * c.low), x);
}

double acos(double x) {
  pair s = other_coordinate(x), angle = angle_of(s.high, x);
  return fabs(x) <= 1 ? angle.high + (angle.low + x * s.low) : isnan(x) ? x : NAN;
}
