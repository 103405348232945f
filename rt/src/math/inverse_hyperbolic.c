// log1p and the inverse hyperbolic functions, as logarithms of pairs.
#include "log.h"

// Below SMALL a short series serves. Above LARGE, x^2 + 1 is as good as x^2.
#define SMALL 0x1p-20
#define LARGE 0x1p40

double log1p(double x) {
  if (!(x > -1 && x < INFINITY))
    return special_log(x + 1, -NAN);
  double series = x - x * x * (0.5 - x * (1.0 / 3));
  return fabs(x) < SMALL ? series : rounded(log_of_pair(sum(1, x)));
}

RARE double log_of_twice(double x) { return x < INFINITY ? rounded(finish_log(reduce_log(x, 1))) : x; }

// log_with_root returns log(x + sqrt(x^2 + offset)), for x >= 0.
INLINE double log_with_root(double x, double offset) {
  if (!(x < LARGE))
    return log_of_twice(x);
  return rounded(log_of_pair(add(single(x), root(add(square(x), single(offset))))));
}

double asinh(double x) {
  return copysign(fabs(x) < 0x1p-14 ? x - x * x * x * (1.0 / 6) : log_with_root(fabs(x), 1), x);
}

double acosh(double x) { return x < 1 ? -NAN : log_with_root(x, -1); }

double atanh(double x) {
  double a = fabs(x);
  if (!(a < 1))
    return a == 1 ? x * INFINITY : a > 1 ? -NAN : x;
  double result = 0.5 * rounded(log_of_pair(divide(ordered_sum(1, a), ordered_sum(1, -a))));
  return a < 0x1p-14 ? x + x * x * x * (1.0 / 3) : copysign(result, x);
}
