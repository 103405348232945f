// Reads lines of a function's name and two arguments, and prints each result.
#define _GNU_SOURCE
#include <math.h>
#include <stdio.h>
#include <string.h>

#define TRY(function, ...)                \
  if (strcmp(name, #function) == 0) \
  printf("%a\n", function(__VA_ARGS__))
#define UNARY(function) TRY(function, x); TRY(function##f, x)
#define BINARY(function) TRY(function, x, y); TRY(function##f, x, y)

int main(void) {
  char name[16];
  for (double x, y; scanf("%15s %la %la", name, &x, &y) == 3;) {
    UNARY(exp); UNARY(exp2); UNARY(exp10); UNARY(expm1); UNARY(log); UNARY(log2); UNARY(log10); UNARY(log1p);
    UNARY(sin); UNARY(cos); UNARY(tan); UNARY(asin); UNARY(acos); UNARY(atan);
    UNARY(sinh); UNARY(cosh); UNARY(tanh); UNARY(asinh); UNARY(acosh); UNARY(atanh);
    UNARY(cbrt); UNARY(erf); UNARY(erfc); UNARY(tgamma); UNARY(lgamma);
    BINARY(pow); BINARY(atan2); BINARY(hypot);
  }
}
