#ifndef _FENV_H
#define _FENV_H
/* The machines round to nearest only, and arithmetic raises no flags. */
typedef unsigned short fexcept_t;
typedef struct {
  unsigned __flags, __unused[7];
} fenv_t;

#define FE_INVALID 0x01
#define FE_DIVBYZERO 0x04
#define FE_OVERFLOW 0x08
#define FE_UNDERFLOW 0x10
#define FE_INEXACT 0x20
#define FE_ALL_EXCEPT 0x3d
#define FE_TONEAREST 0
#define FE_DOWNWARD 0x400
#define FE_UPWARD 0x800
#define FE_TOWARDZERO 0xc00
#define FE_DFL_ENV ((const fenv_t *)-1)

int feclearexcept(int), feraiseexcept(int), fetestexcept(int);
int fegetexceptflag(fexcept_t *, int), fesetexceptflag(const fexcept_t *, int);
int fegetround(void), fesetround(int);
int fegetenv(fenv_t *), feholdexcept(fenv_t *);
int fesetenv(const fenv_t *), feupdateenv(const fenv_t *);
#endif
