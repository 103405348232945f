// smooth.c, with the remedy that weft explain gives for its first loop. Each point is
// now the mean of old values alone, so the numbers differ.
#include <stdio.h>

enum { N = 20000, PASSES = 20 };

static double signal[N], next[N];

// Each inner point becomes a weighted mean of itself and its neighbours.
static void smooth(void) {
  for (int i = 1; i < N - 1; i++)
    next[i] = 0.25 * signal[i - 1] + 0.5 * signal[i] + 0.25 * signal[i + 1];
  for (int i = 1; i < N - 1; i++)
    signal[i] = next[i];
}

// The mean square of the steps between neighbours.
static double roughness(void) {
  double sum = 0;
  for (int i = 1; i < N; i++) {
    double step = signal[i] - signal[i - 1];
    sum += step * step;
  }
  return sum / (N - 1);
}

int main(void) {
  for (int i = 0; i < N; i++)
    signal[i] = (double)i / N + i * 7919 % 101 / 100.0;
  for (int pass = 1; pass <= PASSES; pass++) {
    smooth();
    double left = roughness();
    if (pass % 10 == 0 || left < 1e-9)
      printf("pass %d: roughness %.3g\n", pass, left);
  }
}
