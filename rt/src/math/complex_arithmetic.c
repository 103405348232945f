// Complex products and quotients, which clang calls for. As Annex G of the C standard
// asks, an infinite operand gives an infinite or zero result rather than two NaNs.
#include <complex.h>

#include "pair.h"

// direction reduces a part of an infinite number to 1 or 0, keeping its sign.
static double direction(double x) { return copysign(isinf(x) ? 1 : 0, x); }
static double without_nan(double x) { return isnan(x) ? copysign(0, x) : x; }

INLINE bool is_lost(double complex z) { return isnan(__real__ z) & isnan(__imag__ z); }

RARE double complex infinite_product(double a, double b, double c, double d) {
  bool left = isinf(a) || isinf(b), right = isinf(c) || isinf(d);
  if (!left && !right && !isinf(a * c) && !isinf(b * d) && !isinf(a * d) && !isinf(b * c))
    return CMPLX(a * c - b * d, a * d + b * c);
  a = left ? direction(a) : without_nan(a), b = left ? direction(b) : without_nan(b);
  c = right ? direction(c) : without_nan(c), d = right ? direction(d) : without_nan(d);
  return CMPLX(INFINITY * (a * c - b * d), INFINITY * (a * d + b * c));
}

// clang multiplies in line, and calls these only when both parts are NaN.
__attribute__((noinline, const)) double complex __muldc3(double a, double b, double c, double d) {
  double complex z = CMPLX(a * c - b * d, a * d + b * c);
  return is_lost(z) ? infinite_product(a, b, c, d) : z;
}

__attribute__((noinline, const)) float complex __mulsc3(float a, float b, float c, float d) {
  float complex z = CMPLXF(a * c - b * d, a * d + b * c);
  return is_lost(z) ? infinite_product(a, b, c, d) : z;
}

INLINE double complex smith_quotient(double a, double b, double c, double d) {
  bool tall = fabs(c) < fabs(d);
  double large = tall ? d : c, small = tall ? c : d, ratio = small / large, size = small * ratio + large;
  return CMPLX((tall ? a * ratio + b : b * ratio + a) / size, (tall ? b * ratio - a : b - a * ratio) / size);
}

RARE double complex rare_quotient(double a, double b, double c, double d) {
  bool finite_top = isfinite(a) && isfinite(b), finite_bottom = isfinite(c) && isfinite(d);
  if (c == 0 && d == 0)
    return CMPLX(copysign(INFINITY, c) * a, copysign(INFINITY, c) * b);
  if (finite_top && finite_bottom)
    return smith_quotient(a / 4, b / 4, c / 4, d / 4);
  double size = NAN;
  if (finite_bottom && (isinf(a) || isinf(b)))
    a = direction(a), b = direction(b), size = INFINITY;
  else if (finite_top && (isinf(c) || isinf(d)))
    c = direction(c), d = direction(d), size = 0;
  return CMPLX(size * (a * c + b * d), size * (b * c - a * d));
}

double complex __divdc3(double a, double b, double c, double d) {
  bool moderate = (fabs(a) + fabs(b) + fabs(c) + fabs(d) < 0x1p1023) & ((c != 0) | (d != 0));
  return moderate ? smith_quotient(a, b, c, d) : rare_quotient(a, b, c, d);
}

// In double, the plain formula can neither overflow nor underflow.
float complex __divsc3(float a, float b, float c, float d) {
  double size = (double)c * c + (double)d * d;
  double complex z = CMPLX(((double)a * c + (double)b * d) / size, ((double)b * c - (double)a * d) / size);
  return is_lost(z) ? rare_quotient(a, b, c, d) : z;
}
