#ifndef _COMPLEX_H
#define _COMPLEX_H
#include <features.h>

#define complex _Complex
#define _Complex_I (__extension__ 1.0iF)
#define I _Complex_I
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))
#define CMPLXF(x, y) __builtin_complex((float)(x), (float)(y))
#define CMPLXL(x, y) __builtin_complex((long double)(x), (long double)(y))

/* Declares the functions for the real type T, the complex type C and the suffix S. */
#define __WEFT_COMPLEX(T, C, S)                                                            \
  __WEFT_CONST T cabs##S(C), carg##S(C), cimag##S(C), creal##S(C);                         \
  __WEFT_CONST C cacos##S(C), casin##S(C), catan##S(C), ccos##S(C), csin##S(C), ctan##S(C), \
      cacosh##S(C), casinh##S(C), catanh##S(C), ccosh##S(C), csinh##S(C), ctanh##S(C),     \
      cexp##S(C), clog##S(C), cpow##S(C, C), csqrt##S(C), conj##S(C), cproj##S(C);

__WEFT_COMPLEX(float, float _Complex, f)
__WEFT_COMPLEX(double, double _Complex, )
__WEFT_COMPLEX(long double, long double _Complex, l)

#ifdef __FAST_MATH__ /* which takes no care over the range of the squares */
#define cabs(z) __extension__({ double _Complex __z = (z); __builtin_sqrt(__real__ __z * __real__ __z + __imag__ __z * __imag__ __z); })
#endif
#endif
