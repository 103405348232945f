// A region with more references than the barrier walk tells apart, under a condition,
// and then a loop with a region of its own. No barrier belongs between the two.
#include <stdio.h>

enum { N = 3000 };
double a[N + 200], b[N], c[N], d[N + 1];

#define FOUR(k) a[i + k] + a[i + k + 1] + a[i + k + 2] + a[i + k + 3]
#define TWENTY(k) FOUR(k) + FOUR(k + 4) + FOUR(k + 8) + FOUR(k + 12) + FOUR(k + 16)

__attribute__((noinline)) void step(int smooth, int rounds, const int *wanted) {
  if (smooth) {
    for (int i = 0; i < N - 9; i++) c[i] = TWENTY(0) + TWENTY(20);
    for (int i = 0; i < N - 5; i++) d[i] = TWENTY(40) + TWENTY(60);
    for (int i = 0; i < N; i++) b[i] = TWENTY(80) + TWENTY(100);
  }
  puts("smoothed");
  for (int t = 0; t < rounds; t++) {
    int n = wanted[t];
    fflush(stdout);
    for (int i = 0; i < n; i++) d[i + 1] = b[i] / (c[i] + 1);
    for (int i = 0; i < n; i++) c[i] = d[i] / (d[i + 1] + 2);
  }
}

int main(int argc, char **argv) {
  int wanted[] = {N, 3, N - argc};
  for (int i = 0; i < N; i++) a[i] = i % 7;
  step(argc, argc + 2, wanted);
  step(argc - 1, argc + 1, wanted);
  printf("%a %a\n", c[N / 2], d[N - 1]);
}
