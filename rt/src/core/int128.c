// 128-bit division and conversions, under the names that LLVM uses.
#include "runtime.h"

typedef __int128 int128;
typedef unsigned __int128 uint128;

INLINE uint64_t high(uint128 n) { return n >> 64; }
INLINE uint128 magnitude(int128 n) { return n < 0 ? -(uint128)n : (uint128)n; }

// divide_digit divides *rest followed by a 32-bit digit. The divisor has its top bit
// set and exceeds *rest, so the estimate from its upper half is at most two too large.
static uint64_t divide_digit(uint64_t *rest, uint32_t digit, uint64_t divisor) {
  uint64_t upper = divisor >> 32, lower = (uint32_t)divisor;
  uint64_t quotient = *rest / upper, left = *rest - quotient * upper;
  while (left >> 32 == 0 && (quotient >> 32 || quotient * lower > (left << 32 | digit))) {
    quotient--;
    left += upper;
  }
  *rest = (*rest << 32 | digit) - quotient * divisor;
  return quotient;
}

// divide_narrow needs a quotient that fits in 64 bits.
static uint64_t divide_narrow(uint128 n, uint64_t divisor) {
  int shift = __builtin_clzl(divisor);
  n <<= shift, divisor <<= shift;
  uint64_t rest = high(n), upper = divide_digit(&rest, n >> 32, divisor);
  return upper << 32 | divide_digit(&rest, n, divisor);
}

uint128 __udivti3(uint128 n, uint128 divisor) {
  if (high(divisor)) {
    // The divisor's top 64 bits give the quotient or one more.
    int shift = __builtin_clzl(high(divisor));
    uint64_t estimate = divide_narrow(n >> 1, high(divisor << shift)) >> (63 - shift);
    estimate -= estimate != 0;
    return estimate + (uint128)(n - estimate * divisor >= divisor);
  }
  uint64_t narrow = divisor;
  if (!high(n))
    return (uint64_t)n / narrow;
  uint64_t upper = high(n) < narrow ? 0 : high(n) / narrow;
  return (uint128)upper << 64 | divide_narrow(n - ((uint128)(upper * narrow) << 64), narrow);
}

uint128 __umodti3(uint128 n, uint128 divisor) { return n - __udivti3(n, divisor) * divisor; }

int128 __divti3(int128 n, int128 divisor) {
  uint128 quotient = __udivti3(magnitude(n), magnitude(divisor));
  return (n < 0) == (divisor < 0) ? quotient : -quotient;
}

int128 __modti3(int128 n, int128 divisor) { return n - (uint128)__divti3(n, divisor) * divisor; }

// narrowed returns the top 64 bits of n, made odd if any below them is set so that
// they round as n does, and the power of two that they stand for.
static uint64_t narrowed(uint128 n, double *unit) {
  int shift = high(n) ? 64 - __builtin_clzl(high(n)) : 0;
  *unit = shift ? 2.0 * (1ul << (shift - 1)) : 1;
  return n >> shift | (n >> shift << shift != n);
}

double __floatuntidf(uint128 n) {
  double unit, top = narrowed(n, &unit);
  return top * unit;
}

float __floatuntisf(uint128 n) {
  double unit;
  float top = narrowed(n, &unit);
  return top * unit;
}

double __floattidf(int128 n) { return n < 0 ? -__floatuntidf(magnitude(n)) : __floatuntidf(n); }
float __floattisf(int128 n) { return n < 0 ? -__floatuntisf(magnitude(n)) : __floatuntisf(n); }

uint128 __fixunsdfti(double x) {
  uint64_t upper = x * 0x1p-64;
  return (uint128)upper << 64 | (uint64_t)(x - upper * 0x1p64);
}

int128 __fixdfti(double x) { return x < 0 ? -__fixunsdfti(-x) : __fixunsdfti(x); }
uint128 __fixunssfti(float x) { return __fixunsdfti(x); }
int128 __fixsfti(float x) { return __fixdfti(x); }
