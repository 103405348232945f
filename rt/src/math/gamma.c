// The gamma function, by Stirling's series in pairs. A small argument is first raised
// by gamma(x + 1) = x gamma(x), and a negative one reflected.
#include "exp.h"
#include "log.h"
#include "sin.h"

int signgam;

#define STIRLING_FROM 12
#define TINY 0x1p-70 // below which gamma(x) is 1/x

static pair sum_of(pair a, pair b) { return add(a, b); }
static pair product(pair a, pair b) { return multiply(a, b); }
static pair quotient(pair a, pair b) { return divide(a, b); }
static pair logarithm(pair x) { return normalized(log_of_pair(x)); }

// log_gamma takes x from TINY to 2^1000.
static pair log_gamma(double argument) {
  pair x = single(argument), skipped = single(1);
  for (; x.high < STIRLING_FROM; x = sum_of(x, single(1)))
    skipped = product(skipped, x);
  double inverse = 1 / x.high, u = inverse * inverse;
  pair series = quotient(single(1), product(x, single(12)));
  series.low += inverse * u * STIRLING_TAIL(u);
  pair result = sum_of(product(sum_of(x, single(-0.5)), logarithm(x)), negated(x));
  return sum_of(sum_of(result, negated(logarithm(skipped))), sum_of(LOG_ROOT_TWO_PI, series));
}

// log_reflected returns log |gamma(x)| for a negative x that is not an integer:
// gamma(x) = pi / (-x sin(pi x) gamma(-x)).
static pair log_reflected(double x, int *sign) {
  double turn = x - 2 * round(0.5 * x), shifted = turn * 64 + ROUNDER;
  pair r = product(single(turn - (shifted - ROUNDER) / 64), PI);
  pair s = normalized(sine((angle){bits_of(shifted), resplit(r)}, 0));
  *sign = s.high < 0 ? -1 : 1;
  pair factor = quotient(PI, product(s, single(-x * *sign)));
  return sum_of(logarithm(factor), negated(log_gamma(-x)));
}

static bool is_pole(double x) { return x <= 0 && x == floor(x); }

static double near_zero(double t, pair slope, double tail) {
  slope.low += t * tail;
  return t == 0 ? 0 : product(single(t), normalized(slope)).high;
}

static double signed_log_gamma(double x, int *sign) {
  *sign = signbit(x) && fabs(x) < TINY ? -1 : 1;
  if (!isfinite(x) || is_pole(x))
    return x * x + INFINITY;
  if (fabs(x) < TINY)
    return -log(fabs(x));
  if (x < 0)
    return log_reflected(x, sign).high;
  if (x > 0x1p1000)
    return product(single(x * 0x1p-100), sum_of(logarithm(single(x)), single(-1))).high * 0x1p100;
  double from_1 = x - 1, from_2 = x - 2;
  if (fabs(from_1) < 0x1p-8)
    return near_zero(from_1, LGAMMA_1_SLOPE, LGAMMA_1_TAIL(from_1));
  if (fabs(from_2) < 0x1p-8)
    return near_zero(from_2, LGAMMA_2_SLOPE, LGAMMA_2_TAIL(from_2));
  return log_gamma(x).high;
}

double lgamma_r(double x, int *sign) { return signed_log_gamma(x, sign); }
double lgamma(double x) { return signed_log_gamma(x, &signgam); }

double tgamma(double x) {
  if (fabs(x) < TINY)
    return 1 / x;
  if (is_pole(x))
    return NAN;
  if (!(x < 172))
    return x * INFINITY;
  int sign = 1;
  double magnitude = exp_of_pair(x < 0 ? log_reflected(x, &sign) : log_gamma(x));
  return sign * magnitude;
}
