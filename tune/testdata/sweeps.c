#include <stdio.h>
#include <time.h>

#define N 40
double a[N][N], row[N], column[N];

__attribute__((noinline)) void kernel(void) {
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++) {
      row[i] += a[i][j];
      column[j] += a[i][j] * 0.5;
    }
}

int main(int argc, char **argv) {
  for (int i = 0; i < N * N; i++)
    a[i / N][i % N] = 1.0 / (i + argc);
  kernel();
  printf("%.17g %.17g\n", row[N - 1], column[3]);
#ifdef TIMED
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  printf("took %ld ns\n", now.tv_nsec);
#endif
}
