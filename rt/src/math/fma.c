// A multiply and add with one rounding, by the method of Boldo and Melquiond: the
// exact result is three doubles, and rounding the lower two to odd keeps all that
// the last rounding needs to know of them.
#include "pair.h"

INLINE double rounded_to_odd(pair a) {
  uint64_t inexact = a.low != 0, too_large = (bits_of(a.high) ^ bits_of(a.low)) >> 63;
  return from_bits((bits_of(a.high) - (inexact & too_large)) | inexact);
}

// halves splits x in two numbers of 26 bits (Veltkamp).
INLINE pair halves(double x) {
  double spread = x * (0x1p27 + 1), high = spread - (spread - x);
  return (pair){high, x - high};
}

// fused returns two numbers whose sum rounds as x y + z does.
INLINE pair fused(double x, double y, double z) {
  pair a = halves(x), b = halves(y), head = sum(z, x * y);
  double lost = a.high * b.high - x * y + a.high * b.low + a.low * b.high + a.low * b.low;
  return (pair){head.high, rounded_to_odd(sum(head.low, lost))};
}

// rare_fma computes near 1, then scales back.
RARE double rare_fma(double x, double y, double z) {
  if (x == 0 || y == 0 || !isfinite(x) || !isfinite(y))
    return x * y + z;
  if (z == 0)
    return x * y;
  int ex, ey, ez;
  double a = frexp(x, &ex), b = frexp(y, &ey), c = frexp(z, &ez);
  int exponent = ex + ey;
  if (!isfinite(z) || ez - exponent > 60)
    return z;
  pair parts = fused(a, b, scalbn(c, MAX(ez - exponent, -200)));
  pair exact = sum(parts.high, parts.low);

  // A subnormal result is rounded again, and a tie there goes the way of the low part.
  double result = scalbn(exact.high, exponent), lost = exact.high - scalbn(result, -exponent);
  bool tie = fabs(result) <= SMALLEST_NORMAL && fabs(lost) == scalbn(1, -1075 - exponent);
  return tie && lost * exact.low > 0 ? copysign(result + copysign(0x1p-1074, lost), exact.high) : result;
}

double fma(double x, double y, double z) {
  bool moderate = (fabs(x) + fabs(y) + fabs(z) < 0x1p500) & (fabs(x * y) > 0x1p-900);
  return moderate ? rounded(fused(x, y, z)) : rare_fma(x, y, z);
}

float fmaf(float x, float y, float z) {
  pair exact = sum((double)x * y, z);
  return isfinite(exact.high) ? rounded_to_odd(exact) : exact.high;
}
