// The parts of vector loops that run a lane at a time: several ordered sums at once,
// sums and stores under a condition, and addresses that follow from the lane's number.
#include <stdio.h>

#define KERNEL __attribute__((noinline))
enum { N = 300 };
static double a[N], b[N], c[N], out[N];
static int place[N];

KERNEL double together(int n) {
  double s = 0, t = 0, u = 0;
#pragma _CRI prefervector
  for (int i = 0; i < n; i++) {
    s += a[i] * b[i] + c[i];
    t += a[i] / c[i];
    u += s * c[i];
  }
  return s + t + u;
}

KERNEL double within(int n, double cutoff) {
  double energy = 0, virial = 1;
#pragma _CRI prefervector
  for (int i = 0; i < n; i++) {
    double r = a[i] * b[i] + c[i];
    if (r > cutoff) continue;
    energy += 1 / r;
    if (i % 3) virial = virial / 2 + r;
    out[place[i]] = out[i] / 2 + r;
  }
  return energy + virial;
}

// The sum so far is wanted in every lane, so none can be skipped.
KERNEL double running(int n, double cutoff) {
  double s = 0;
#pragma _CRI prefervector
  for (int i = n - 1; i >= 0; i--) {
    if (c[i] < cutoff) s += a[i] / c[i];
    out[i] = s * b[i];
  }
  return s;
}

int main(void) {
  static volatile int sizes[] = {0, 1, 63, 64, 65, N};
  static volatile double cutoffs[] = {-1, 0.2, 9};
  for (int i = 0; i < N; i++)
    a[i] = i % 17 / 17.0, b[i] = i % 13 / 13.0, c[i] = (i * i % 101 + 1) / 101.0, place[i] = i * 7 % N;
  for (int k = 0; k < 6; k++)
    for (int m = 0; m < 3; m++) {
      double x = together(sizes[k]), y = running(sizes[k], cutoffs[m]), z = within(sizes[k], cutoffs[m]), sum = 0;
      for (int i = 0; i < N; i++) sum = sum / 2 + out[i] * i + out[N - 1 - i];
      printf("%.17g %.17g %.17g %.17g\n", x, y, z, sum);
    }
}
