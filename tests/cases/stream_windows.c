// Rows that are permuted through a table. They may go to different processors only
// while the table keeps each within its row.
#include <stdio.h>

#define ROWS 40
#define N 64
#define APART __attribute__((noinline))

double grid[(ROWS + 2) * N];
int turn[N];
volatile int width = N;

APART void mix_rows(double *a, int n, int step) {
  for (int i = 0; i < ROWS; i++)
    for (int pass = 0; pass < 3; pass++)
      for (int k = 0; k < n; k++) a[i * step + turn[k]] = 0.5 * a[i * step + turn[k]] + a[i * step + k] / (pass + 3);
}

APART void butterflies(double *a, int n) {
  for (int i = 0; i < ROWS; i++, a += N)
    for (int half = 1; half < n; half *= 2)
      for (int group = 0; group < n / (2 * half); group++)
        for (int k = 0; k < half; k++) {
          double *p = a + 2 * group * half + k, x = p[0], y = p[half];
          p[0] = (x + y) * 0.5, p[half] = x - y * 0.25;
        }
}

static void show(void) {
  double sum = 0;
  for (int i = 0; i < (ROWS + 2) * N; i++) sum += grid[i] * (i % 13), grid[i] = i % 7 + 1;
  printf("%.17g\n", sum);
}

int main(void) {
  for (int k = 0; k < N; k++) turn[k] = k * 5 % N;
  show();
  mix_rows(grid, width, width), show();
  mix_rows(grid + ROWS * N, width, -width), show();
  mix_rows(grid, width, width - 1), show();
  mix_rows(grid, width, 0), show();
  mix_rows(grid, width - N, width), show();
  turn[9] = N;
  mix_rows(grid, width, width), show();
  turn[9] = -1;
  mix_rows(grid + N, width, width), show();
  butterflies(grid, width), show();
  butterflies(grid, 2 * width), show();
}
