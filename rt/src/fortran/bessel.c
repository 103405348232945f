// Bessel functions of whole order. Small arguments take Miller's backward recurrence,
// with Neumann's series for Y; large ones take Hankel's expansion. The error is near
// 1e-15 absolutely, so close to a zero it is not small relatively.
#include <math.h>

#include "runtime.h"

#define EULER 0.57721566490153286
#define LARGE 25.0
#define TINY 1e-9

typedef struct {
  double j, y;
} pair;

static pair hankel(int n, double x) {
  double p = 1, q = 0, term = 1;
  for (int k = 1; k < 40; k++) {
    term *= (4.0 * n * n - (2 * k - 1) * (2 * k - 1)) / (8 * k * x) * (k % 2 ? 1 : -1);
    *(k % 2 ? &q : &p) += term;
  }
  double s = sin(x), c = cos(x), scale = 1 / sqrt(M_PI * x);
  double cosine = n ? s - c : s + c, sine = n ? -s - c : s - c;
  return (pair){scale * (p * cosine - q * sine), scale * (p * sine + q * cosine)};
}

// miller returns J of order n, and Y of order n if that is 0 or 1.
static pair miller(int n, double x) {
  double above = 0, here = 1e-200, wanted = 0, norm = 0, even = 0, odd = 0;
  for (int k = 2 * (int)((MAX(n, x) + 20 + 3 * sqrt(MAX(n, x))) / 2) + 10; k > 0; k--) {
    double below = 2 * k / x * here - above, sign = k % 4 ? -1 : 1;
    if (k % 2 == 0)
      norm += 2 * here, even += sign * 4 * here / k, odd += sign * 2 * (below - above) / k;
    above = here, here = below;
    if (k - 1 == n)
      wanted = here;
    if (fabs(here) > 1e100)
      above *= 1e-200, here *= 1e-200, wanted *= 1e-200, norm *= 1e-200, even *= 1e-200, odd *= 1e-200;
  }
  norm += here;
  double y = (log(x / 2) + EULER) * wanted + (n ? odd - here / x : -even);
  return (pair){wanted / norm, M_2_PI * y / norm};
}

static pair low_order(int n, double x) {
  if (x < TINY)
    return n ? (pair){x / 2, -M_2_PI / x} : (pair){1, M_2_PI * (log(x / 2) + EULER)};
  return isinf(x) ? (pair){0, 0} : x <= LARGE ? miller(n, x) : hankel(n, x);
}

// upward follows the recurrence from orders 0 and 1, which is stable for Y, and for J below x.
static double upward(int n, double x, double f0, double f1) {
  for (int k = 1; k < n && !isinf(f1); k++) {
    double next = 2 * k / x * f1 - f0;
    f0 = f1, f1 = next;
  }
  return n ? f1 : f0;
}

double jn(int n, double x) {
  double sign = n % 2 && (n < 0) != (x < 0) ? -1 : 1;
  n = n < 0 ? -n : n, x = fabs(x);
  if (n < 2)
    return sign * low_order(n, x).j;
  if (x < TINY)
    return sign * pow(x / 2, n) / tgamma(n + 1);
  return sign * (x < n ? miller(n, x).j : upward(n, x, low_order(0, x).j, low_order(1, x).j));
}

double yn(int n, double x) {
  if (x < 0)
    return NAN;
  return (n < 0 && n % 2 ? -1 : 1) * upward(n < 0 ? -n : n, x, low_order(0, x).y, low_order(1, x).y);
}

double j0(double x) { return jn(0, x); }
double j1(double x) { return jn(1, x); }
double y0(double x) { return yn(0, x); }
double y1(double x) { return yn(1, x); }
float j0f(float x) { return jn(0, x); }
float j1f(float x) { return jn(1, x); }
float y0f(float x) { return yn(0, x); }
float y1f(float x) { return yn(1, x); }
float jnf(int n, float x) { return jn(n, x); }
float ynf(int n, float x) { return yn(n, x); }
