// Powers, as exp(y log x) with a logarithm of 67 bits.
#include "exp.h"
#include "log.h"

INLINE double power(log_parts x, double y) {
  return exp_of_pair(times_short(finish_fine_log(x), (pair){leading(y), y - leading(y)}));
}

INLINE bool is_integer(double y) { return nearest_integer(fabs(y)) == fabs(y); }
INLINE bool is_odd(double y) { return is_integer(y) && !is_integer(0.5 * y); }

// signed_power turns |x|^y into x^y, for a finite x other than zero.
INLINE double signed_power(double magnitude, double x, double y) {
  return x > 0 ? magnitude : magnitude * (is_odd(y) ? -1 : is_integer(y) ? 1 : -NAN);
}

INLINE bool is_ordinary(double x, double y) { return is_positive_normal(fabs(x)) & (fabs(y) < 0x1p1000); }

RARE double rare_pow(double x, double y) {
  double a = fabs(x);
  if (x == 1 || y == 0)
    return 1;
  if (isnan(x) || isnan(y))
    return x + y;
  if (a > 0 && a < INFINITY && fabs(y) < 0x1p1000)
    return signed_power(power(reduce_any_log(a), y), x, y);
  double magnitude = a == 1 ? 1 : (a > 1) == (y > 0) ? INFINITY : 0;
  return is_odd(y) ? copysign(magnitude, x) : magnitude;
}

static double general_pow(double x, double y) {
  return is_ordinary(x, y) ? signed_power(power(reduce_log(fabs(x), 0), y), x, y) : rare_pow(x, y);
}

static float general_powf(float x, float y) {
  if (!is_ordinary(x, y))
    return rare_pow(x, y);
  return signed_power(exp2_for_float(y * M_LOG2E * rounded(finish_log(reduce_log(fabs(x), 0)))), x, y);
}

// These are small enough to inline anywhere, and then a constant square costs one multiply.
double pow(double x, double y) { return y == 2 ? x * x : general_pow(x, y); }
float powf(float x, float y) { return y == 2 ? x * x : general_powf(x, y); }
