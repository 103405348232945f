// Runs each loop in C and in Fortran on the same data, and fails if the results differ.
#include <stdio.h>
#include <string.h>

enum { M = 100, N = M * M };

typedef void loop(int size, void *a, void *b, void *c);

static double a[N], b[N], c[N], expected[N];
static volatile int n = N, m = M;

__attribute__((noinline)) static void run(loop *volatile f, int size) {
  for (int i = 0; i < N; i++)
    a[i] = i % 7, b[i] = 1 + i * 37 % 101 / 101.0, c[i] = 1 + i * 53 % 103 / 103.0;
  f(size, a, b, c);
}

static int differ(const char *name, loop *in_c, loop *in_fortran, int size) {
  run(in_c, size);
  memcpy(expected, a, sizeof a);
  run(in_fortran, size);
  return memcmp(expected, a, sizeof a) && printf("%s differs\n", name);
}

#define TWINS(name, size)      \
  loop c_##name, f_##name##_; \
  failures += differ(#name, c_##name, f_##name##_, size)

int main(void) {
  int failures = 0;
  TWINS(triad, n);
  TWINS(dot, n);
  TWINS(strided, n);
  TWINS(reversed, n);
  TWINS(recurrence, n);
  TWINS(conditional, n);
  TWINS(largest, n);
  TWINS(search, n);
  TWINS(gather, n);
  TWINS(compress, n);
  TWINS(library, n);
  TWINS(complex, n);
  TWINS(stencil, m);
  TWINS(product, m);
  TWINS(triangle, m);
  TWINS(sections, m);
  TWINS(where, n);
  TWINS(shifted, n);
  TWINS(assumed, m);
  TWINS(allocated, n);
  return failures;
}
