// Cube roots and lengths.
#include "exp.h"
#include "log.h"

double cbrt(double x) {
  const pair third = {0x1.555555p-2, 0x1p-26 / 3};
  double result = exp_of_pair(times_short(finish_fine_log(reduce_any_log(fabs(x))), third));
  return x != 0 && isfinite(x) ? copysign(result, x) : x;
}

double hypot(double x, double y) {
  x = fabs(x), y = fabs(y);
  double larger = MAX(x, y); // scaled so that its square is far from both ends of the range
  int64_t shift = larger > 0x1p500 ? -600 : larger < 0x1p-400 ? 700 : 0;
  double factor = power_of_two(shift);
  double length = rounded(root(add(square(x * factor), square(y * factor)))) * power_of_two(-shift);
  return x == INFINITY || y == INFINITY ? INFINITY : length;
}

float hypotf(float x, float y) { return isinf(x) || isinf(y) ? INFINITY : sqrt((double)x * x + (double)y * y); }
