// Arrays that are parts of one pool, and an index that runs on through a nest.
#include <stdio.h>

enum { N = 96, ROWS = 200 };
#define KERNEL __attribute__((noinline)) void

long pool[4 * N], table[ROWS][N];
double field[ROWS * (N + 7)];
volatile int width = N;

static inline void weigh(int n, const long *restrict in, long *restrict sums, long *restrict work) {
  for (int i = 0; i < ROWS; i++) {
    long dot = 0;
    for (int k = 0; k < n; k++) work[k] = table[i][k] / (in[k] + 1);
    for (int k = 0; k < n; k++) dot += work[n - 1 - k] * in[k];
    for (int k = 0; k < n; k++) sums[k] += dot % 101 * work[k];
  }
}

KERNEL kernel_parts(int n) { weigh(n, pool, pool + n, pool + 2 * n + 5); }

KERNEL kernel_index(int rows, int n, int gap) {
  int at = 3;
  for (int i = 0; i < rows; i++) {
    double x = i;
    for (int k = 0; k < n; k++) field[at] = x = x / 2 + 1 / (x + 1), at++;
    at += gap;
  }
}

int main(void) {
  for (int k = 0; k < 4 * N; k++) pool[k] = k % 5;
  for (int i = 0; i < ROWS; i++)
    for (int k = 0; k < N; k++) table[i][k] = i * k % 37;
  kernel_parts(width);
  kernel_index(ROWS - N + width, width, N + 6 - width);
  long hash = 0;
  double sum = 0;
  for (int k = 0; k < 4 * N; k++) hash = (hash * 31 + pool[k]) % 1000003;
  for (int k = 0; k < ROWS * (N + 7); k += 13) sum += field[k] * (k % 7);
  printf("%ld %.12g\n", hash, sum);
}
