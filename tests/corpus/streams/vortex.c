// Point vortices: a triangular sum over pairs, the fastest of them, and their density on a grid.
#include <math.h>
#include <stdio.h>

enum { N = 420, GRID = 24 };
static double x[N], y[N], gamma_[N], u[N], v[N], density[GRID * GRID];

__attribute__((noinline)) void kernel_velocities(int n) {
    for (int i = 0; i < n; i++) u[i] = v[i] = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < i; j++) {
            double dx = x[i] - x[j], dy = y[i] - y[j], w = 1 / (dx * dx + dy * dy + 1e-3);
            u[i] -= gamma_[j] * dy * w, v[i] += gamma_[j] * dx * w;
            u[j] += gamma_[i] * dy * w, v[j] -= gamma_[i] * dx * w;
        }
}

__attribute__((noinline)) int kernel_closest(int n, double *distance) {
    int which = -1;
    double best = 1e30;
    for (int i = 0; i < n; i++) {
        double nearest = 1e30;
        for (int j = 0; j < n; j++) {
            double d = j == i ? 1e30 : sqrt((x[i] - x[j]) * (x[i] - x[j]) + (y[i] - y[j]) * (y[i] - y[j]));
            if (d < nearest) nearest = d;
        }
        if (nearest < best) best = nearest, which = i;
    }
    *distance = best;
    return which;
}

__attribute__((noinline)) void kernel_smear(int n) {
    for (int i = 0; i < n; i++)
        for (int r = 0; r < GRID; r++)
            for (int c = 0; c < GRID; c++) {
                double dx = x[i] - c / (double)GRID, dy = y[i] - r / (double)GRID;
                density[r * GRID + c] += gamma_[i] / (1 + 400 * (dx * dx + dy * dy));
            }
}

int main(void) {
    for (int i = 0; i < N; i++) x[i] = i * 37 % 211 / 211.0, y[i] = i * 53 % 307 / 307.0, gamma_[i] = (i % 5 - 1) / 64.0;
    double distance;
    kernel_velocities(N);
    int which = kernel_closest(N, &distance);
    kernel_smear(N);
    printf("%.6f %.6f %d %.6f %.6f\n", u[7], v[N - 1], which, distance, density[GRID * GRID / 2 + 3]);
}
