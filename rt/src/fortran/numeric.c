// The numeric intrinsics that flang does not write in line.
#include <complex.h>
#include <float.h>
#include <limits.h>
#include <math.h>

#include "fortran.h"

// Powers multiply in the order of flang's runtime, so that results agree to the bit.
#define POWER(name, type, exponent_type)                       \
  type name(type x, exponent_type n) {                         \
    type product = 1;                                          \
    for (uint64_t m = n < 0 ? -(uint64_t)n : (uint64_t)n;; x *= x) { \
      if (m & 1)                                               \
        product *= x;                                          \
      if (!(m >>= 1))                                          \
        return n < 0 ? 1 / product : product;                  \
    }                                                          \
  }
POWER(ENTRY(FPow4i), float, int)
POWER(ENTRY(FPow8i), double, int)
POWER(ENTRY(FPow4k), float, long)
POWER(ENTRY(FPow8k), double, long)
POWER(ENTRY(cpowi), float complex, int)
POWER(ENTRY(zpowi), double complex, int)
POWER(ENTRY(cpowk), float complex, long)
POWER(ENTRY(zpowk), double complex, long)

#define REAL_INTRINSICS(kind, real, f, MODEL)                                                            \
  real ENTRY(ModReal##kind)(real a, real p, WHERE) {                                                     \
    if (p == 0)                                                                                          \
      crash("MOD with P==0");                                                                            \
    return fmod##f(a, p);                                                                                \
  }                                                                                                      \
  real ENTRY(ModuloReal##kind)(real a, real p, WHERE) {                                                  \
    if (p == 0)                                                                                          \
      crash("MODULO with P==0");                                                                         \
    real r = fmod##f(a, p);                                                                              \
    return r == 0 ? copysign##f(0, p) : (a < 0) != (p < 0) ? r + p : r;                                  \
  }                                                                                                      \
  int ENTRY(Exponent##kind##_4)(real x) { return !isfinite(x) ? INT_MAX : x == 0 ? 0 : ilogb##f(x) + 1; } \
  long ENTRY(Exponent##kind##_8)(real x) { return isfinite(x) ? ENTRY(Exponent##kind##_4)(x) : LONG_MAX; } \
  real ENTRY(Fraction##kind)(real x) { return isinf(x) ? NAN : frexp##f(x, &(int){0}); }                 \
  real ENTRY(Scale##kind)(real x, long n) { return ldexp##f(x, MAX(MIN(n, INT_MAX), INT_MIN)); }         \
  real ENTRY(SetExponent##kind)(real x, long n) { return ENTRY(Scale##kind)(ENTRY(Fraction##kind)(x), n); } \
  real ENTRY(RRSpacing##kind)(real x) { return ENTRY(SetExponent##kind)(fabs##f(x), MODEL##_MANT_DIG); } \
  real ENTRY(Nearest##kind)(real x, bool up) { return nextafter##f(x, up ? INFINITY : -INFINITY); }      \
  real ENTRY(Spacing##kind)(real x) {                                                                    \
    if (!isfinite(x))                                                                                    \
      return NAN;                                                                                        \
    return x == 0 ? MODEL##_MIN : fmax##f(ldexp##f(1, ilogb##f(x) + 1 - MODEL##_MANT_DIG), MODEL##_MIN); \
  }
REAL_INTRINSICS(4, float, f, FLT)
REAL_INTRINSICS(8, double, , DBL)

#define INTEGER_INTRINSICS(kind, integer)                           \
  integer ENTRY(ModInteger##kind)(integer a, integer p, WHERE) {    \
    if (p == 0)                                                     \
      crash("MOD with P==0");                                       \
    return a % p;                                                   \
  }                                                                 \
  integer ENTRY(ModuloInteger##kind)(integer a, integer p, WHERE) { \
    integer r = ENTRY(ModInteger##kind)(a, p, HERE);                \
    return r != 0 && (r < 0) != (p < 0) ? r + p : r;                \
  }
INTEGER_INTRINSICS(4, int32_t)
INTEGER_INTRINSICS(8, int64_t)

// Past 26, erfc underflows and the asymptotic series has converged.
double ENTRY(ErfcScaled8)(double x) {
  if (x < 26)
    return exp(x * x) * erfc(x);
  double sum = 1;
  for (int k = 8; k > 0; k--)
    sum = 1 - sum * (2 * k - 1) / (2 * x * x);
  return sum * M_2_SQRTPI / (2 * x);
}

float ENTRY(ErfcScaled4)(float x) { return ENTRY(ErfcScaled8)(x); }

typedef struct {
  int kind, precision, range;
} model;

static int select_kind(const model *m, int count, int allowed, long precision, long range) {
  bool precise = false, wide = false;
  for (; count-- > 0; m++)
    if (allowed >> m->kind & 1) {
      if (m->precision >= precision && m->range >= range)
        return m->kind;
      precise |= m->precision >= precision, wide |= m->range >= range;
    }
  return -(!precise + 2 * !wide ?: 4);
}

int ENTRY(SelectedIntKindMasked)(WHERE, const void *range, int kind, int allowed) {
  static const model models[] = {{1, 0, 2}, {2, 0, 4}, {4, 0, 9}, {8, 0, 18}, {16, 0, 38}};
  return MAX(select_kind(models, COUNT(models), allowed, 0, load_integer(range, kind)), -1);
}

int ENTRY(SelectedRealKindMasked)(WHERE, const void *precision, int p_kind, const void *range, int r_kind, const void *radix,
                                  int d_kind, int allowed) {
  static const model models[] = {{2, 3, 4}, {3, 2, 37}, {4, 6, 37}, {8, 15, 307}, {10, 18, 4931}, {16, 33, 4931}};
  if (radix && load_integer(radix, d_kind) != 2)
    return -5;
  return select_kind(models, COUNT(models), allowed, precision ? load_integer(precision, p_kind) : 0,
                     range ? load_integer(range, r_kind) : 0);
}

int ENTRY(SelectedIntKind)(WHERE, const void *range, int kind) { return ENTRY(SelectedIntKindMasked)(HERE, range, kind, -1); }

int ENTRY(SelectedRealKind)(WHERE, const void *precision, int p_kind, const void *range, int r_kind, const void *radix, int d_kind) {
  return ENTRY(SelectedRealKindMasked)(HERE, precision, p_kind, range, r_kind, radix, d_kind, -1);
}

// Arithmetic raises no flags and traps nothing, but IEEE_SET_FLAG's are kept.
static uint32_t raised;

uint32_t ENTRY(MapException)(uint32_t flags) { return flags; }
void ENTRY(feclearexcept)(uint32_t flags) { raised &= ~flags; }
void ENTRY(feraiseexcept)(uint32_t flags) { raised |= flags; }
uint32_t ENTRY(fetestexcept)(uint32_t flags) { return raised & flags; }
uint32_t ENTRY(fegetexcept)(void) { return 0; }
void ENTRY(fedisableexcept)(uint32_t flags) {}
bool ENTRY(SupportHalting)(uint32_t flag) { return false; }
