// Functions of a number's representation.
#include <limits.h>
#include <stdlib.h>

#include "pair.h"

INLINE long limited(long n, long low, long high) { return n < low ? low : MIN(n, high); }

// Only the last factor can round, unless the result is zero or infinite anyway.
double scalbln(double x, long n) {
  long last = limited(n, -1022, 1023), middle = limited(n - last, -1022, 1023);
  return x * power_of_two(limited(n - last - middle, -1022, 1023)) * power_of_two(middle) * power_of_two(last);
}

double scalbn(double x, int n) { return scalbln(x, n); }
double ldexp(double x, int n) { return scalbln(x, n); }

INLINE bool has_exponent(double x) { return x != 0 && isfinite(x); }

double frexp(double x, int *exponent) {
  bool tiny = fabs(x) < SMALLEST_NORMAL;
  uint64_t bits = bits_of(tiny ? x * 0x1p64 : x), field = bits & bits_of(INFINITY);
  *exponent = has_exponent(x) ? (int)(field >> FRACTION_BITS) - (EXPONENT_BIAS - 1) - (tiny ? 64 : 0) : 0;
  return has_exponent(x) ? from_bits(bits - field + bits_of(0.5)) : x;
}

int ilogb(double x) {
  int exponent;
  frexp(x, &exponent);
  return has_exponent(x) ? exponent - 1 : isinf(x) ? INT_MAX : FP_ILOGB0;
}

double logb(double x) { return has_exponent(x) ? ilogb(x) : x == 0 ? -INFINITY : fabs(x); }

// step is what to add to the bits of x, which is neither zero nor y, to move it towards y.
INLINE int step(double x, double y) { return (x < y) == (x > 0) ? 1 : -1; }

double nextafter(double x, double y) {
  if (isunordered(x, y) || x == y)
    return isnan(x) ? x : y;
  return x == 0 ? copysign(0x1p-1074, y) : from_bits(bits_of(x) + step(x, y));
}

float nexttowardf(float x, long double y) {
  if (isunordered(x, y) || x == y)
    return isnan(x) ? x : y;
  union {
    float value;
    uint32_t bits;
  } next = {x};
  next.bits += step(x, y);
  return x == 0 ? copysign(0x1p-149, y) : next.value;
}

double nexttoward(double x, long double y) { return nextafter(x, y); }
float nextafterf(float x, float y) { return nexttowardf(x, y); }

double nan(const char *payload) {
  char *end;
  uint64_t bits = strtoul(payload, &end, 0) & FRACTION_MASK;
  return from_bits(bits_of(NAN) | (*end ? 0 : bits));
}

float nanf(const char *payload) {
  enum { NARROWER_BY = FRACTION_BITS - 23 };
  return from_bits(bits_of(NAN) | (bits_of(nan(payload)) << NARROWER_BY & FRACTION_MASK));
}

int finite(double x) { return isfinite(x); }
