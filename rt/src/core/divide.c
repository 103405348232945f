// Division and square root for a machine that has no divider. The floating pipelines
// make an estimate that is a little low, and exact integer remainders correct it, so
// the results are those of hardware to the last bit.
#include <stdint.h>

#define SIGN (1ull << 63)
#define UNIT (1ull << 52) // the leading bit of a significand
#define QUIET (UNIT >> 1)
#define INFINITE (0x7ffull << 52)
#define INVALID (SIGN | INFINITE | QUIET)
#define BIAS 1023
#define LOW (1 - 0x1p-46) // more than covers the error of an estimate

static uint64_t bits_of(double x) { return (union { double x; uint64_t bits; }){.x = x}.bits; }
static double double_of(uint64_t bits) { return (union { double x; uint64_t bits; }){.bits = bits}.x; }

// Returns 1/x to about 50 bits, for a positive x far from the ends of the range.
static double reciprocal(double x) {
  double r = double_of(0x7fde6238502484b9 - bits_of(x)); // within 6%
  double e = 1 - x * r, e2 = e * e, e4 = e2 * e2;
  return r * (1 + e) * (1 + e2) * ((1 + e4) * (1 + e4 * e4));
}

uint32_t __weft_divu_i32(uint32_t n, uint32_t d) {
  if (d == 0)
    __builtin_trap();
  uint32_t q = n * LOW * reciprocal(d);
  return q + (n - q * d >= d);
}

uint64_t __weft_divu_i64(uint64_t n, uint64_t d) {
  if (d == 0)
    __builtin_trap();
  double r = reciprocal(d);
  uint64_t q = n * LOW * r;
  q += (uint64_t)((n - q * d) * LOW * r);
  return q + (n - q * d >= d);
}

int32_t __weft_div_i32(int32_t n, int32_t d) {
  uint32_t q = __weft_divu_i32(n < 0 ? -(uint32_t)n : n, d < 0 ? -(uint32_t)d : d);
  return (n ^ d) < 0 ? -q : q;
}

int64_t __weft_div_i64(int64_t n, int64_t d) {
  uint64_t q = __weft_divu_i64(n < 0 ? -(uint64_t)n : n, d < 0 ? -(uint64_t)d : d);
  return (n ^ d) < 0 ? -q : q;
}

// A number is significand * 2^(exponent - BIAS - 52), with the UNIT bit leading.
typedef struct {
  uint64_t significand;
  int64_t exponent;
} number;

// Takes a magnitude that is finite and not zero.
static number unpack(uint64_t magnitude) {
  int64_t scaled = 0;
  if (magnitude < UNIT)
    magnitude = bits_of(double_of(magnitude) * 0x1p64), scaled = 64;
  return (number){(magnitude & (UNIT - 1)) | UNIT, (int64_t)(magnitude >> 52) - scaled};
}

static int is_ordinary(uint64_t magnitude) { return magnitude - 1 < INFINITE - 1; }

static uint64_t special_quotient(uint64_t x, uint64_t y) {
  uint64_t n = x & ~SIGN, d = y & ~SIGN;
  if (n > INFINITE || d > INFINITE)
    return (n > INFINITE ? x : y) | QUIET;
  return n == d ? INVALID : ((x ^ y) & SIGN) | (n == INFINITE || d == 0 ? INFINITE : 0);
}

// Rounds a significand with two more bits, of which the last is sticky.
static uint64_t pack(uint64_t q, int64_t exponent) {
  if (exponent > 2 * BIAS)
    return INFINITE;
  if (exponent < 1) {
    int64_t lost = exponent < -60 ? 61 : 1 - exponent;
    q = q >> lost | (q << (64 - lost) != 0), exponent = 1;
  }
  return ((uint64_t)(exponent - 1) << 52) + ((q + 1 + (q >> 2 & 1)) >> 2);
}

double __weft_div_f64(double a, double b) {
  uint64_t x = bits_of(a), y = bits_of(b);
  if (!is_ordinary(x & ~SIGN) || !is_ordinary(y & ~SIGN))
    return double_of(special_quotient(x, y));
  number n = unpack(x & ~SIGN), d = unpack(y & ~SIGN);
  uint64_t smaller = n.significand < d.significand, top = n.significand << smaller;
  double r = reciprocal((int64_t)d.significand);
  uint64_t q = (int64_t)((int64_t)top * (0x1p54 * LOW) * r);
  q += (uint64_t)(((top << 54) - q * d.significand) * LOW * r);
  uint64_t rest = (top << 54) - q * d.significand, more = rest >= d.significand;
  q = (q + more) | (rest != 0 && rest != d.significand);
  return double_of(((x ^ y) & SIGN) | pack(q, n.exponent - d.exponent + BIAS - smaller));
}

double __weft_sqrt_f64(double a) {
  uint64_t x = bits_of(a);
  if (!is_ordinary(x))
    return (x & ~SIGN) > INFINITE ? double_of(x | QUIET) : x > SIGN ? double_of(INVALID) : a;
  number n = unpack(x);
  uint64_t odd = (n.exponent - BIAS) & 1, top = n.significand << odd;
  double m = (int64_t)top, r = double_of(0x5fe6eb50c7b537a9 - (bits_of(m) >> 1)); // 1/sqrt(m) within 4%
  for (int i = 0; i < 4; i++)
    r = 1.5 * r - 0.5 * m * r * (r * r);
  uint64_t q = (int64_t)(m * (0x1p27 * LOW) * r); // the root of top * 2^54
  q += (uint64_t)(((top << 54) - q * q) * (0x1p-28 * LOW) * r);
  q += (top << 54) - q * q > 2 * q;
  return double_of(((uint64_t)((n.exponent + BIAS - (int64_t)odd) / 2 - 1) << 52) + ((q + 1) >> 1)); // never a tie
}
