// What the classification macros of glibc's math.h may call.
#include <math.h>

#define DEFINE(name, test)                     \
  int name(double x) { return test(x); }       \
  int name##f(float x) { return test(x); }

DEFINE(__fpclassify, fpclassify)
DEFINE(__isnan, isnan)
DEFINE(__isinf, isinf)
DEFINE(__finite, isfinite)
DEFINE(__signbit, signbit)

// Old programs declare these themselves.
int(isnan)(double x) { return isnan(x); }
int(isinf)(double x) { return isinf(x); }
int isnanf(float x) { return isnan(x); }
int isinff(float x) { return isinf(x); }
