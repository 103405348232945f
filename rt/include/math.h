#ifndef _MATH_H
#define _MATH_H
#include <features.h>

typedef float float_t;
typedef double double_t;

#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
#define HUGE_VALL __builtin_huge_vall()
#ifndef INFINITY
#define INFINITY __builtin_inff()
#define NAN __builtin_nanf("")
#endif

/* Errors show in results alone, which lets calls move and vectorize. */
#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling 0

#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define FP_ILOGB0 (-__INT_MAX__ - 1)
#define FP_ILOGBNAN (-__INT_MAX__ - 1)

#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isfinite(x) __builtin_isfinite(x)
#define isinf(x) __builtin_isinf_sign(x)
#define isnan(x) __builtin_isnan(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)
#define isgreater(x, y) __builtin_isgreater(x, y)
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#define isless(x, y) __builtin_isless(x, y)
#define islessequal(x, y) __builtin_islessequal(x, y)
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#define isunordered(x, y) __builtin_isunordered(x, y)

/* Each list declares its functions for the type T and the suffix S. */
#define __WEFT_MATH(T, S)                                                                   \
  __WEFT_CONST T acos##S(T), asin##S(T), atan##S(T), atan2##S(T, T), cos##S(T), sin##S(T),  \
      tan##S(T), acosh##S(T), asinh##S(T), atanh##S(T), cosh##S(T), sinh##S(T), tanh##S(T), \
      exp##S(T), exp2##S(T), expm1##S(T), log##S(T), log10##S(T), log1p##S(T), log2##S(T),  \
      logb##S(T), ldexp##S(T, int), scalbn##S(T, int), scalbln##S(T, long), cbrt##S(T),     \
      fabs##S(T), hypot##S(T, T), pow##S(T, T), sqrt##S(T), erf##S(T), erfc##S(T),          \
      tgamma##S(T), ceil##S(T), floor##S(T), nearbyint##S(T), rint##S(T), round##S(T),      \
      trunc##S(T), fmod##S(T, T), remainder##S(T, T), copysign##S(T, T),                    \
      nextafter##S(T, T), nexttoward##S(T, long double), fdim##S(T, T), fmax##S(T, T),      \
      fmin##S(T, T), fma##S(T, T, T);                                                       \
  __WEFT_CONST int ilogb##S(T);                                                             \
  __WEFT_CONST long lrint##S(T), lround##S(T);                                              \
  __WEFT_CONST long long llrint##S(T), llround##S(T);                                       \
  T frexp##S(T, int *), modf##S(T, T *), remquo##S(T, T, int *), lgamma##S(T),              \
      nan##S(const char *);

#define __WEFT_GNU_MATH(T, S)                  \
  __WEFT_CONST T exp10##S(T), roundeven##S(T); \
  void sincos##S(T, T *, T *);

__WEFT_MATH(float, f)
__WEFT_MATH(double, )
__WEFT_MATH(long double, l)

#ifdef __WEFT_GNU
__WEFT_GNU_MATH(float, f)
__WEFT_GNU_MATH(double, )
__WEFT_GNU_MATH(long double, l)
#endif

#ifdef __WEFT_POSIX
extern int signgam;
double lgamma_r(double, int *);
__WEFT_CONST int finite(double);

#define MAXFLOAT __FLT_MAX__
#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.434294481903251827651
#define M_LN2 0.693147180559945309417
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.785398163397448309616
#define M_1_PI 0.318309886183790671538
#define M_2_PI 0.636619772367581343076
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.707106781186547524401
#endif
#endif
