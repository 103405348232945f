// Kernels to set beside the published figures of the Cray X1. Their cycles are
// under "functions" in the statistics of: weft run --stats FILE calibration.c
#include <stdio.h>

#define KERNEL __attribute__((noinline)) void

enum { LARGE = 1 << 21, SMALL = 1 << 14, ROUNDS = 128, STRIDED = 2048, ORDER = 256 };
double a[LARGE], b[LARGE], c[LARGE];
double x[SMALL], y[SMALL], z[SMALL];
double p[ORDER][ORDER], q[ORDER][ORDER], r[ORDER][ORDER];

KERNEL triad_in_memory(double s) {
  for (int i = 0; i < LARGE; i++) a[i] = b[i] + s * c[i];
}

// Over ROUNDS calls it does as many elements as triad_in_memory.
KERNEL triad_in_cache(double s) {
  for (int i = 0; i < SMALL; i++) x[i] = y[i] + s * z[i];
}

KERNEL stride_64(double s) {
  for (int i = 0; i < STRIDED; i++) x[i] = s * b[64 * i];
}

KERNEL stride_65(double s) {
  for (int i = 0; i < STRIDED; i++) x[i] = s * b[65 * i];
}

KERNEL multiply(void) {
  for (int i = 0; i < ORDER; i++)
    for (int j = 0; j < ORDER; j++)
      for (int k = 0; k < ORDER; k++) r[i][j] += p[i][k] * q[k][j];
}

int main(void) {
  for (int i = 0; i < LARGE; i++) b[i] = i, c[i] = 1;
  triad_in_memory(2);
  for (int i = 0; i < SMALL; i++) y[i] = i, z[i] = 1;
  for (int round = 0; round < ROUNDS; round++) triad_in_cache(round);
  double sum = a[5] + x[5];
  for (int round = 0; round < ROUNDS; round++) stride_64(round), sum += x[round];
  for (int round = 0; round < ROUNDS; round++) stride_65(round), sum += x[round];
  for (int i = 0; i < ORDER; i++)
    for (int j = 0; j < ORDER; j++) p[i][j] = i + j, q[i][j] = i - j;
  multiply();
  printf("%g %g\n", sum, r[3][5]);
}
