#include "sin.h"

// Up to here k has 23 bits, so its products with two 30-bit parts of pi/64 are exact.
#define QUICK_LIMIT 0x1p18

// reduce leaves an error of about |x| 2^-113.
INLINE angle reduce(double x) {
  double shifted = x * (64 / M_PI) + ROUNDER, k = shifted - ROUNDER;
  double first = x - k * SIN_STEP_HEAD, second = k * SIN_STEP_REST.high, high = leading(first - second);
  return (angle){bits_of(shifted), {high, first - high - second - k * SIN_STEP_REST.low}};
}

// is_accurate reports whether reduce sufficed for a result.
INLINE bool is_accurate(double x, double result) {
  return (fabs(x) < QUICK_LIMIT) & (fabs(result) >= fabs(x) * 0x1p-52);
}

// turn_bits returns the 64 bits of 1/(2 pi) that follow the one worth 2^-position.
static uint64_t turn_bits(int position) {
  const uint64_t *word = &__weft_turns_table[(position + 64) / 64];
  int shift = position & 63;
  return word[0] << shift | word[1] >> 1 >> (63 - shift);
}

// reduce_exactly takes any finite x from 1 up, by the method of Payne and Hanek: of
// x/(2 pi) only the fraction counts, and 192 bits of 1/(2 pi) decide it.
NOINLINE static angle reduce_exactly(double x) {
  typedef unsigned __int128 wide;
  int exponent = (int)(bits_of(x) >> FRACTION_BITS) - EXPONENT_BIAS - FRACTION_BITS;
  uint64_t significand = (bits_of(x) & FRACTION_MASK) | 1ul << FRACTION_BITS;
  wide third = (wide)significand * turn_bits(exponent + 128);
  wide second = (wide)significand * turn_bits(exponent + 64) + (uint64_t)(third >> 64);
  uint64_t first = significand * turn_bits(exponent) + (uint64_t)(second >> 64);

  uint64_t steps = (first + (1ul << 56)) >> 57;
  int64_t rest = first - (steps << 57);
  pair turns = sum((rest >> 16) * 0x1p-48, ((rest & 0xffff) << 32 | (uint64_t)second >> 32) * 0x1p-96);
  turns = add(turns, single(((uint64_t)second << 32 | (uint64_t)third >> 32) * 0x1p-160));
  return (angle){steps, resplit(multiply(turns, exactly_times(PI, 2)))};
}

static pair exact_sine(double x, int steps) {
  if (!isfinite(x))
    return single(x - x);
  pair result = sine(reduce_exactly(fabs(x)), steps);
  return x < 0 && steps == 0 ? negated(result) : result;
}

RARE double rare_sine(double x, int steps) { return rounded(exact_sine(x, steps)); }

INLINE double shifted_sine(double x, int steps) {
  double result = rounded(sine(reduce(x), steps));
  return is_accurate(x, result) ? result : rare_sine(x, steps);
}

INLINE double signed_sine(double x) {
  double result = shifted_sine(x, 0);
  return x == 0 ? x : result;
}

double sin(double x) { return signed_sine(x); }
double cos(double x) { return shifted_sine(x, QUARTER_TURN); }

void sincos(double x, double *s, double *c) {
  *s = signed_sine(x);
  *c = shifted_sine(x, QUARTER_TURN);
}

INLINE double ratio(pair s, pair c) { return divide(normalized(s), normalized(c)).high; }

RARE double rare_tan(double x) { return ratio(exact_sine(x, 0), exact_sine(x, QUARTER_TURN)); }

double tan(double x) {
  angle a = reduce(x);
  pair s = sine(a, 0), c = sine(a, QUARTER_TURN);
  if (!is_accurate(x, rounded(s) * rounded(c) * 2))
    return rare_tan(x);
  return x == 0 ? x : ratio(s, c);
}

// sine_for_float needs no table: it reduces by whole half turns, and is good to 34 bits.
INLINE double sine_for_float(double x, bool cosine) {
  if (!(fabs(x) < QUICK_LIMIT))
    return rare_sine(x, cosine ? QUARTER_TURN : 0);
  double shifted = (cosine ? x * M_1_PI + 0.5 : x * M_1_PI) + ROUNDER;
  double k = cosine ? shifted - ROUNDER - 0.5 : shifted - ROUNDER;
  double r = x - k * (64 * SIN_STEP_HEAD) - k * (64 * rounded(SIN_STEP_REST)), r2 = r * r;
  double result = from_bits(bits_of(r * (1 + r2 * SIN_FLOAT_TAIL(r2))) ^ bits_of(shifted) << 63);
  return !cosine && x == 0 ? x : result;
}

float sinf(float x) { return sine_for_float(x, false); }
float cosf(float x) { return sine_for_float(x, true); }
float tanf(float x) { return sine_for_float(x, false) / sine_for_float(x, true); }

void sincosf(float x, float *s, float *c) {
  *s = sine_for_float(x, false);
  *c = sine_for_float(x, true);
}
