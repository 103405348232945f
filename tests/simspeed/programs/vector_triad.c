// Unit-stride loads and stores, with one multiply and one add.
#include <stdio.h>

enum { N = 16384 };
static double a[N], b[N], c[N];

__attribute__((noinline)) static void triad(double s) {
  for (int i = 0; i < N; i++) a[i] = b[i] + s * c[i];
}

int main(void) {
  double sum = 0;
  for (int i = 0; i < N; i++) b[i] = i, c[i] = 1.0 / (i + 1);
  for (int round = 0; round < 3000; round++) triad(round), sum += a[round];
  printf("%.17g\n", sum);
}
