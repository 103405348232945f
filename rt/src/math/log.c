#include "log.h"

RARE double rare_log(double x, pair factor, double invalid) {
  if (x > 0 && x < INFINITY)
    return rounded(times_short(finish_log(reduce_any_log(x)), factor));
  return special_log(x, invalid);
}

double log(double x) {
  return is_positive_normal(x) ? rounded(finish_log(reduce_log(x, 0))) : rare_log(x, single(1), -NAN);
}

INLINE double scaled_log(double x, pair factor, double invalid) {
  if (!is_positive_normal(x))
    return rare_log(x, factor, invalid);
  return rounded(times_short(finish_log(reduce_log(x, 0)), factor));
}

double log2(double x) { return scaled_log(x, LOG2_E, -NAN); }
double log10(double x) { return scaled_log(x, LOG10_E, NAN); }

// A float is normal as a double, and needs no low parts.
INLINE double log_for_float(double x, double invalid) {
  log_parts p = reduce_log(x, 0);
  double r = p.r;
  return is_positive_normal(x) ? p.base.high + r + r * r * LOG_FLOAT_TAIL(r) : special_log(x, invalid);
}

float logf(float x) { return log_for_float(x, -NAN); }
float log2f(float x) { return log_for_float(x, -NAN) * M_LOG2E; }
float log10f(float x) { return log_for_float(x, NAN) * M_LOG10E; }
