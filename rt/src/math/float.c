// The float functions that are their double function, rounded.
#include <math.h>

#define UNARY(name) \
  float name##f(float x) { return name(x); }
#define BINARY(name, Second) \
  float name##f(float x, Second y) { return name(x, y); }

UNARY(acos) UNARY(asin) UNARY(atan) UNARY(acosh) UNARY(asinh) UNARY(atanh) UNARY(cosh) UNARY(sinh)
UNARY(expm1) UNARY(log1p) UNARY(logb) UNARY(cbrt) UNARY(erf) UNARY(erfc) UNARY(lgamma) UNARY(tgamma)
BINARY(atan2, float) BINARY(fmod, float) BINARY(remainder, float)
BINARY(ldexp, int) BINARY(scalbn, int) BINARY(scalbln, long) BINARY(frexp, int *)

float exp10f(float x) { return pow(10, x); }
int ilogbf(float x) { return ilogb(x); }
float remquof(float x, float y, int *quotient) { return remquo(x, y, quotient); }
