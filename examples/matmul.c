// The textbook matrix product. Try: weft run --remarks examples/matmul.c
#include <stdio.h>

enum { N = 256 };

static double a[N][N], b[N][N], c[N][N];

// Not inlined, so that --stats counts it apart from the set-up.
__attribute__((noinline)) void multiply(void) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      for (int k = 0; k < N; k++)
        c[i][j] += a[i][k] * b[k][j];
}

int main(void) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      a[i][j] = i + 0.5 * j;
      b[i][j] = i - 0.25 * j;
    }
  multiply();
  double trace = 0;
  for (int i = 0; i < N; i++)
    trace += c[i][i];
  printf("trace %.17g\n", trace);
}
