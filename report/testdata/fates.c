// The comment on each loop gives its outcome, some of its marks, and some words of its verdict.
#include <stdio.h>

enum { N = 4000 };
static double a[N], b[N], c[N], grid[200][200];
static volatile int size = N, few = 2;

static void never_called(void) {
  for (int i = 0; i < N; i++) // unused: nothing calls never_called
    a[i] = 0;
}

static inline void fill(double *x, int n, double with) {
  for (int i = 0; i < n; i++) // vectorized-streamed MV: inlined
    x[i] = with + i / 3.0;
}

__attribute__((noinline)) void add(int n, double *to, double *from) {
  for (int i = 0; i < n; i++) // vectorized-streamed Vc: from and to lie apart
    to[i] += from[i] / 3;
}

__attribute__((noinline)) void blocked(int n, double *restrict x, double *restrict y) {
  for (int i = 2; i < n; i++) { // scalar: it calls printf at line 28
    x[i] = x[i - 1] / 2;
    y[i] = y[i - 2] / 3;
    if (i == 5)
      printf("%g\n", x[i]);
  }
}

int main(void) {
  fill(a, size, 1);
  fill(b, 3, 2);
  add(size, b, a);
  add(size - 1, a + 1, a);
  blocked(size, b, c);
  for (int i = 0; i < 3; i++) // unwound w: all 3 iterations
    c[i] = i * a[i];
  for (int i = 0; i < N; i++) { // deleted D: unused
    int unused = i * i;
  }
  __asm__ volatile("" ::: "memory");
  for (int i = 0; i < 40; i++) // vectorized Vs: vectorized
    c[i] = a[i] * b[i];
  for (int step = 0; step < few; step++) { // enclosing: the same elements in every iteration
    putchar('.');
    for (int j = 0; j < 200; j++) // vectorized-streamed V: vectorized
      for (int i = 1; i < 200; i++) // within-vector: the loop at line 48
        grid[i][j] = grid[i - 1][j] / 2 + a[j];
  }
  int rounds = few;
  switch (rounds) {
  case 1: do { puts("one"); // scalar: it calls puts
  default:     puts("other");
          } while (--rounds > 0);
  }
  printf("%g %g %g\n", b[9], c[9], grid[9][9]);
}
