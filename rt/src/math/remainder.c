// Remainders, which are always exact.
#include "pair.h"

// A quotient below this has exact products with both halves of the divisor.
#define QUICK_QUOTIENT 0x1p25

INLINE double quick_remainder(double a, double b) {
  double quotient = nearest_integer(a / b), rest = a - quotient * leading(b) - quotient * (b - leading(b));
  return rest < 0 ? rest + b : rest;
}

INLINE bool is_quick(double a, double b) { return (a < b * QUICK_QUOTIENT) & (a + b < 0x1p1000); }

// rare_fmod divides the significands as integers, eleven bits at a time.
RARE double rare_fmod(double x, double y) {
  if (isnan(x) || isnan(y))
    return x + y;
  if (isinf(x) || y == 0)
    return -NAN;
  if (fabs(x) < fabs(y))
    return x;
  int above, below;
  uint64_t rest = frexp(fabs(x), &above) * 0x1p53, divisor = frexp(fabs(y), &below) * 0x1p53;
  rest %= divisor;
  for (int left = above - below; left > 0; left -= 11)
    rest = (rest << MIN(left, 11)) % divisor;
  return copysign(scalbn(rest, below - 53), x);
}

double fmod(double x, double y) {
  return is_quick(fabs(x), fabs(y)) ? copysign(quick_remainder(fabs(x), fabs(y)), x) : rare_fmod(x, y);
}

double remquo(double x, double y, int *quotient) {
  if (isnan(y) || y == 0 || !isfinite(x))
    return fmod(x, y);
  double b = fabs(y), rest = fmod(fabs(x), 8 * b);
  int low_bits = 0;
  for (int bit = 4; bit; bit /= 2)
    if (rest >= bit * b) {
      rest -= bit * b;
      low_bits += bit;
    }
  if (2 * rest > b || (2 * rest == b && low_bits & 1)) {
    rest -= b;
    low_bits++;
  }
  *quotient = !signbit(x) == !signbit(y) ? low_bits : -low_bits;
  return signbit(x) ? -rest : rest;
}

double remainder(double x, double y) {
  int quotient;
  return remquo(x, y, &quotient);
}
