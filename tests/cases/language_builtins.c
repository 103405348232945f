// Atomics, comparisons with NaNs, classes of floats and explicit vectors.
#include <math.h>
#include <stdatomic.h>
#include <stdio.h>

#define NOINLINE __attribute__((noinline))

static struct { _Atomic char a, b; _Atomic short c; _Atomic int d; _Atomic long e; _Atomic double f; } shared;
static _Thread_local int own = 5;

NOINLINE void atomics(void) {
  shared.a = 1, shared.b = -2, shared.c = 300, shared.f = 0.5;
  shared.b += 5, shared.c ^= 0x7001, shared.d -= 7, shared.e |= 1l << 40, shared.f *= 3, own++;
  char expected = 9;
  int missed = atomic_compare_exchange_strong(&shared.a, &expected, 4);
  int hit = atomic_compare_exchange_strong(&shared.a, &expected, -4);
  int old = atomic_exchange(&shared.d, 8);
  printf("%d %d %d %d %d %d %d %ld %g %d\n", missed, hit, old, shared.a, shared.b, shared.c, shared.d, shared.e, shared.f, own);
}

NOINLINE void compare(double x, double y) {
  printf("%d%d%d%d%d%d%d%d ", x == y, x != y, !(x < y), !(x <= y), !(x > y), islessgreater(x, y), !islessgreater(x, y), isunordered(x, y));
}

NOINLINE void classify(double x) {
  float f = x;
  printf("%d%d%d%d%d%d %d%d%d %g %g\n", fpclassify(x), !!isnan(x), !!isinf(x), !!isfinite(x), !!isnormal(x), !!signbit(x),
         fpclassify(f), x == -INFINITY, !!isnormal(f), fmin(x, 1), fmax(-1, x));
}

typedef short few __attribute__((vector_size(8)));
typedef unsigned char bytes __attribute__((vector_size(64)));
typedef int words __attribute__((vector_size(64)));
typedef float reals __attribute__((vector_size(64)));

NOINLINE few reverse(few v) { return __builtin_shufflevector(v, v, 3, 2, 1, 0) >> 1; }

NOINLINE void vectors(int n) {
  bytes b;
  for (int i = 0; i < 64; i++)
    b[i] = i * n;
  words w = (words)(b * b + (b >> 3));
  reals r = __builtin_convertvector(w >> 20, reals) / 4;
  w = __builtin_shufflevector(w, r > 0, 16, 0, 17, 1, 5, 5, 31, 2, 9, 10, 11, 12, 20, 3, 15, 14);
  for (int i = 0; i < 16; i++)
    printf("%x:%g ", w[i], r[i]);
  printf("%lx\n", (long)reverse((few){n, -n, 2 * n, 1000}));
}

int main(void) {
  static const double values[] = {0.0, -0.0, 1e-310, 1e-40, -2.5, 1e300, INFINITY, -INFINITY, NAN};
  atomics();
  for (int i = 0; i < 9; i++) {
    compare(values[i], -2.5);
    compare(0.0, values[i]);
    classify(values[i]);
  }
  vectors(37);
  return 0;
}
