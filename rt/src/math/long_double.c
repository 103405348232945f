// long double is double.
#include <math.h>

typedef long double real;

#define RETURNING(Result, name) \
  Result name##l(real x) { return name(x); }
#define UNARY(name) RETURNING(real, name)
#define BINARY(name, Second) \
  real name##l(real x, Second y) { return name(x, y); }

UNARY(acos) UNARY(asin) UNARY(atan) UNARY(cos) UNARY(sin) UNARY(tan)
UNARY(acosh) UNARY(asinh) UNARY(atanh) UNARY(cosh) UNARY(sinh) UNARY(tanh)
UNARY(exp) UNARY(exp2) UNARY(expm1) UNARY(log) UNARY(log10) UNARY(log1p) UNARY(log2) UNARY(logb)
UNARY(cbrt) UNARY(fabs) UNARY(sqrt) UNARY(erf) UNARY(erfc) UNARY(lgamma) UNARY(tgamma)
UNARY(ceil) UNARY(floor) UNARY(nearbyint) UNARY(rint) UNARY(round) UNARY(roundeven) UNARY(trunc)
RETURNING(int, ilogb) RETURNING(long, lrint) RETURNING(long, lround)
RETURNING(long long, llrint) RETURNING(long long, llround)
BINARY(atan2, real) BINARY(hypot, real) BINARY(pow, real) BINARY(fmod, real) BINARY(remainder, real)
BINARY(copysign, real) BINARY(nextafter, real) BINARY(nexttoward, real)
BINARY(fdim, real) BINARY(fmax, real) BINARY(fmin, real)
BINARY(ldexp, int) BINARY(scalbn, int) BINARY(scalbln, long) BINARY(frexp, int *)

real exp10l(real x) { return pow(10, x); }
real fmal(real x, real y, real z) { return fma(x, y, z); }
real modfl(real x, real *whole) { return modf(x, (double *)whole); }
real remquol(real x, real y, int *quotient) { return remquo(x, y, quotient); }
real nanl(const char *payload) { return nan(payload); }

void sincosl(real x, real *s, real *c) {
  *s = sin(x);
  *c = cos(x);
}
