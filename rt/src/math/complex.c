// The complex functions. The inverse ones use Kahan's formulas, which keep the
// sign of zero on the branch cuts.
#include <complex.h>

#include "pair.h"

#define X (__real__ z)
#define Y (__imag__ z)

double creal(double complex z) { return X; }
double cimag(double complex z) { return Y; }
double cabs(double complex z) { return hypot(X, Y); }
double carg(double complex z) { return atan2(Y, X); }
double complex conj(double complex z) { return CMPLX(X, -Y); }

static bool is_infinite(double complex z) { return isinf(X) || isinf(Y); }
static double complex times_i(double complex z) { return CMPLX(-Y, X); }
static double complex over_i(double complex z) { return CMPLX(Y, -X); }

// times lets an exact zero stay one beside an infinity or a NaN.
static double times(double size, double factor) {
  return factor == 0 ? copysign(1, isnan(size) ? 1 : size) * factor : size == 0 && isnan(factor) ? 0 : size * factor;
}

double complex cproj(double complex z) { return is_infinite(z) ? CMPLX(INFINITY, copysign(0, Y)) : z; }

double complex cexp(double complex z) {
  double size = exp(X);
  return CMPLX(times(size, cos(Y)), times(size, sin(Y)));
}

double complex clog(double complex z) {
  double size = hypot(X, Y);
  if (!(size > 0.7 && size < 1.4))
    return CMPLX(log(size), carg(z));
  return CMPLX(0.5 * log1p(add(add(square(X), single(-1)), square(Y)).high), carg(z));
}

double complex cpow(double complex z, double complex w) { return w == 0 ? 1 : cexp(w * clog(z)); }

double complex csqrt(double complex z) {
  if (isinf(Y) || z == 0)
    return CMPLX(fabs(Y), Y);
  double unit = fabs(X) + fabs(Y) > 0x1p1020 ? 2 : fabs(X) + fabs(Y) < 0x1p-1000 ? 0x1p-60 : 1;
  double x = X / (unit * unit), y = Y / (unit * unit);
  double large = sqrt(0.5 * (hypot(x, y) + fabs(x))), small = 0.5 * (fabs(y) / large);
  return CMPLX(unit * (x < 0 ? small : large), copysign(unit * (x <= 0 ? large : small), y));
}

double complex csinh(double complex z) { return CMPLX(times(sinh(X), cos(Y)), times(cosh(X), sin(Y))); }
double complex ccosh(double complex z) { return CMPLX(times(cosh(X), cos(Y)), times(sinh(X), sin(Y))); }

double complex ctanh(double complex z) {
  double s = sin(Y), c = cos(Y);
  if (fabs(X) > 20)
    return CMPLX(copysign(1, X), times(exp(-2 * fabs(X)), 4 * s * c));
  double h = sinh(X), size = h * h + c * c;
  return CMPLX(h * cosh(X) / size, Y == 0 ? Y : s * c / size);
}

double complex csin(double complex z) { return over_i(csinh(times_i(z))); }
double complex ccos(double complex z) { return ccosh(times_i(z)); }
double complex ctan(double complex z) { return over_i(ctanh(times_i(z))); }

// From here 1 is nothing beside z, and the inverse functions are logarithms of 2z.
static bool is_large(double complex z) { return fabs(X) > 0x1p30 || fabs(Y) > 0x1p30; }
static double log_of_twice(double complex z) { return log(hypot(X / 2, Y / 2)) + 2 * M_LN2; }

double complex casin(double complex z) {
  if (is_large(z))
    return CMPLX(atan2(X, fabs(Y)), copysign(log_of_twice(z), Y));
  double complex m = csqrt(CMPLX(1 - X, -Y)), p = csqrt(CMPLX(1 + X, Y));
  return CMPLX(atan2(X, creal(m) * creal(p) - cimag(m) * cimag(p)), asinh(creal(m) * cimag(p) - cimag(m) * creal(p)));
}

double complex cacos(double complex z) {
  double complex m = csqrt(CMPLX(1 - X, -Y)), p = csqrt(CMPLX(1 + X, Y));
  double real = is_large(z) ? atan2(fabs(Y), X) : 2 * atan2(creal(m), creal(p));
  return CMPLX(real, -cimag(casin(z)));
}

double complex casinh(double complex z) { return over_i(casin(times_i(z))); }

double complex cacosh(double complex z) {
  double complex angle = cacos(z);
  return CMPLX(fabs(cimag(angle)), copysign(creal(angle), Y));
}

double complex catanh(double complex z) {
  double x = fabs(X);
  if (is_infinite(z))
    return CMPLX(copysign(0, X), isnan(Y) ? Y : copysign(M_PI_2, Y));
  if (is_large(z))
    return CMPLX(X / cabs(z) / cabs(z), copysign(M_PI_2, Y) - Y / cabs(z) / cabs(z));
  double real = 0.25 * log1p(4 * x / ((1 - x) * (1 - x) + Y * Y));
  return CMPLX(copysign(real, X), 0.5 * atan2(2 * Y, (1 - x) * (1 + x) - Y * Y));
}

double complex catan(double complex z) { return over_i(catanh(times_i(z))); }
