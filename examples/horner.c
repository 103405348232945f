// A polynomial at many points: much arithmetic for each word of memory.
#include <stdio.h>

enum { N = 32768 };

static double x[N], y[N];

// Not inlined, so that it can be counted apart from the set-up.
__attribute__((noinline)) void evaluate(void) {
  for (int i = 0; i < N; i++) {
    double t = x[i];
    y[i] = 1 + t * (0.5 + t * (0.3 + t * (0.25 + t * (0.2 + t * (0.15 + t * (0.125 + t * 0.1))))));
  }
}

int main(void) {
  for (int i = 0; i < N; i++)
    x[i] = (double)i / N;
  for (int round = 0; round < 10; round++)
    evaluate();
  printf("%.17g\n", y[N / 3]);
}
