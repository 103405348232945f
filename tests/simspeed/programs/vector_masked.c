// 32-bit data, a condition and a gather.
#include <stdio.h>

enum { N = 8192 };
static float x[N], y[N], weight[N];
static int place[N];

__attribute__((noinline)) static void update(float limit) {
  for (int i = 0; i < N; i++)
    if (x[i] > limit) y[i] += x[i] * weight[place[i]];
}

int main(void) {
  double sum = 0;
  for (int i = 0; i < N; i++) x[i] = i * 37 % 101, weight[i] = 1.0f / (i + 1), place[i] = i * 77 % N;
  for (int round = 0; round < 2500; round++) update(round % 64);
  for (int i = 0; i < N; i++) sum += y[i];
  printf("%.17g\n", sum);
}
