// Conjugate gradients on a matrix of five diagonals, too large for the caches.
#include <stdio.h>

enum { SIDE = 256, N = 3 * SIDE * SIDE, STEPS = 4 };

static double centre[N], near[N + 1], far[N + SIDE], padded[N + 2 * SIDE], x[N], r[N], q[N];
static double *const p = padded + SIDE;

__attribute__((noinline)) double kernel(double rho) {
  for (int step = 0; step < STEPS; step++) {
    double curvature = 0, next = 0;
    for (int i = 0; i < N; i++) {
      q[i] = centre[i] * p[i] + near[i] * p[i - 1] + near[i + 1] * p[i + 1] + far[i] * p[i - SIDE] + far[i + SIDE] * p[i + SIDE];
      curvature += p[i] * q[i];
    }
    double alpha = rho / curvature;
    for (int i = 0; i < N; i++) {
      x[i] += alpha * p[i];
      r[i] -= alpha * q[i];
      next += r[i] * r[i];
    }
    for (int i = 0; i < N; i++)
      p[i] = r[i] + next / rho * p[i];
    rho = next;
  }
  return rho;
}

int main(void) {
  double rho = 0, sum = 0;
  for (int i = 0; i < N; i++) {
    centre[i] = 5 + i % 3, near[i] = far[i] = -1, p[i] = r[i] = i % 11;
    rho += r[i] * r[i];
  }
  rho = kernel(rho);
  for (int i = 0; i < N; i++)
    sum += x[i];
  printf("%.6g %.6g\n", rho, sum);
}
