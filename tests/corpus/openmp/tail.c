// A tail recursion that OpenMP threads run becomes a loop, which must not stream.
#include <stdio.h>

enum { ROWS = 4, COLS = 5000 };

static double a[ROWS][COLS];

static __attribute__((noinline)) void scale(double *row, int i, int n) {
  if (i >= n) return;
  row[i] = row[i] * 2 + i;
  scale(row, i + 1, n);
}

int main(int argc, char **argv) {
  (void)argv;
#pragma omp parallel for
  for (int r = 0; r < ROWS; r++) scale(a[r], r, COLS - argc);
  double sum = 0;
  for (int r = 0; r < ROWS; r++)
    for (int i = 0; i < COLS; i++) sum += a[r][i];
  printf("%.17g\n", sum);
}
