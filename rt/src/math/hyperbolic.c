// expm1 and the hyperbolic functions, from an exponential with bits to spare.
#include "exp.h"

// Below this, an odd function with slope 1 rounds to its argument.
#define LINEAR 0x1p-27

double expm1(double x) {
  exp_parts p = reduce_exp(clamp(x, -40, EXP_HIGHEST));
  pair one = single(-power_of_two(-MIN(p.exponent, 200)));
  double result = scale(add(exp_significand(p), one).high, p.exponent);
  return fabs(x) < LINEAR ? copysign(x + 0.5 * x * x, x) : result;
}

// half_sum returns (exp(x) + sign exp(-x)) / 2, for x >= 0.
INLINE double half_sum(double x, double sign) {
  exp_parts p = reduce_exp(clamp(x, 0, EXP_HIGHEST));
  pair up = exp_significand(p);
  pair down = divide(single(sign * power_of_two(-2 * MIN(p.exponent, 100))), up);
  return scale(add(up, down).high, p.exponent - 1);
}

double sinh(double x) { return fabs(x) < 0x1p-14 ? x + x * x * x * (1.0 / 6) : copysign(half_sum(fabs(x), -1), x); }
double cosh(double x) { return half_sum(fabs(x), 1); }

double tanh(double x) {
  exp_parts p = reduce_exp(clamp(2 * fabs(x), 0, 40));
  pair e = exactly_times(exp_significand(p), power_of_two(p.exponent));
  double result = divide(add(e, single(-1)), add(e, single(1))).high;
  return fabs(x) < LINEAR ? x : copysign(result, x);
}

float tanhf(float x) {
  double t = clamp(fabs(x), 0, 10) * (2 * M_LOG2E);
  double minus_one = t < 0.5 ? t * EXP2_FLOAT(t) : exp2_for_float(t) - 1;
  return copysign(minus_one / (minus_one + 2), x);
}
