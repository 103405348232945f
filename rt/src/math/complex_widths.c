// The float and long double complex functions, computed in double.
#include <complex.h>

#define BOTH(define, name) define(name, float, f) define(name, long double, l)
#define TO_REAL(name, Real, suffix) \
  Real name##suffix(Real complex z) { return name(z); }
#define TO_COMPLEX(name, Real, suffix) \
  Real complex name##suffix(Real complex z) { return name(z); }
#define BINARY(name, Real, suffix) \
  Real complex name##suffix(Real complex z, Real complex w) { return name(z, w); }

BOTH(TO_REAL, creal) BOTH(TO_REAL, cimag) BOTH(TO_REAL, cabs) BOTH(TO_REAL, carg)
BOTH(TO_COMPLEX, conj) BOTH(TO_COMPLEX, cproj) BOTH(TO_COMPLEX, csqrt)
BOTH(TO_COMPLEX, cexp) BOTH(TO_COMPLEX, clog) BOTH(BINARY, cpow)
BOTH(TO_COMPLEX, csin) BOTH(TO_COMPLEX, ccos) BOTH(TO_COMPLEX, ctan)
BOTH(TO_COMPLEX, csinh) BOTH(TO_COMPLEX, ccosh) BOTH(TO_COMPLEX, ctanh)
BOTH(TO_COMPLEX, casin) BOTH(TO_COMPLEX, cacos) BOTH(TO_COMPLEX, catan)
BOTH(TO_COMPLEX, casinh) BOTH(TO_COMPLEX, cacosh) BOTH(TO_COMPLEX, catanh)
