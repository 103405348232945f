#include "exp.h"

double exp(double x) { return finish_exp(reduce_exp(clamp(x, EXP_LOWEST, EXP_HIGHEST))); }

double exp2(double x) {
  x = clamp(x, -1076, 1025);
  double shifted = x * 128 + EXP_ROUNDER, r = x - (shifted - EXP_ROUNDER) * (1.0 / 128);
  return finish_exp(exp_parts_at(shifted, (pair){r * M_LN2, -0.0}));
}

double exp10(double x) { return exp_of_pair(times_short(single(clamp(x, -400, 400)), LN10)); }

float expf(float x) { return exp2_for_float(x * M_LOG2E); }
float exp2f(float x) { return exp2_for_float(x); }
