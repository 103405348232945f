// Functions that are one instruction.
#include <math.h>

double sqrt(double x) { return __builtin_sqrt(x); }
double fabs(double x) { return __builtin_fabs(x); }
double copysign(double x, double sign) { return __builtin_copysign(x, sign); }
float sqrtf(float x) { return __builtin_sqrtf(x); }
float fabsf(float x) { return __builtin_fabsf(x); }
float copysignf(float x, float sign) { return __builtin_copysignf(x, sign); }
