// A rank-64 update of a matrix of order 1024, stored by columns. With STAGED, each
// strip of b is first copied to a private array, which is in the cluster's cache.
#include <stdio.h>

enum { N = 1024, RANK = 64, STRIP = 32 };

double a[N][N], b[RANK][N], c[N][RANK];

__attribute__((noinline)) void kernel(void) {
#ifdef STAGED
  for (int first = 0; first < N; first += STRIP) {
    double strip[RANK][STRIP];
    for (int k = 0; k < RANK; k++)
      for (int i = 0; i < STRIP; i++)
        strip[k][i] = b[k][first + i];
    for (int j = 0; j < N; j++)
      for (int k = 0; k < RANK; k++)
        for (int i = 0; i < STRIP; i++)
          a[j][first + i] += strip[k][i] * c[j][k];
  }
#else
  for (int j = 0; j < N; j++)
    for (int k = 0; k < RANK; k++)
      for (int i = 0; i < N; i++)
        a[j][i] += b[k][i] * c[j][k];
#endif
}

int main(void) {
  for (int k = 0; k < RANK; k++)
    for (int i = 0; i < N; i++)
      b[k][i] = (i + k) % 7, c[i][k] = (i - k) % 5;
  kernel();
  printf("%g\n", a[N - 1][N - 1] + a[3][5]);
}
