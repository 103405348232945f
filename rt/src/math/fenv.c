// The floating environment: one rounding mode, and flags that only these calls change.
#include <fenv.h>

static unsigned flags;

int fegetround(void) { return FE_TONEAREST; }
int fesetround(int mode) { return mode != FE_TONEAREST; }
int fetestexcept(int which) { return flags & which; }

static int set_flags(unsigned values, unsigned which) {
  flags = ((flags & ~which) | (values & which)) & FE_ALL_EXCEPT;
  return 0;
}

int feclearexcept(int which) { return set_flags(0, which); }
int feraiseexcept(int which) { return set_flags(which, which); }
int fesetexceptflag(const fexcept_t *saved, int which) { return set_flags(*saved, which); }
int fesetenv(const fenv_t *saved) { return set_flags(saved == FE_DFL_ENV ? 0 : saved->__flags, FE_ALL_EXCEPT); }
int feupdateenv(const fenv_t *saved) { return feraiseexcept(saved == FE_DFL_ENV ? 0 : saved->__flags); }

int fegetexceptflag(fexcept_t *saved, int which) {
  *saved = flags & which;
  return 0;
}

int fegetenv(fenv_t *saved) {
  saved->__flags = flags;
  return 0;
}

int feholdexcept(fenv_t *saved) { return fegetenv(saved) | feclearexcept(FE_ALL_EXCEPT); }
