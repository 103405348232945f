/* Restructuring, and the choice of loops. */
#include "data.h"

enum { N = 96 };
static double a[N][N], b[N][N], c[N][N];

KERNEL void product(void) {
    for (int k = 0; k < N; k++) // restructure: interchanged
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++) // vector
                c[i][j] += a[i][k] * b[k][j];
}

KERNEL void down_columns(void) {
    for (int j = 0; j < N; j++)
        for (int i = 1; i < N; i++) // restructure: hands the next
            b[i][j] = b[i - 1][j] / 2 + a[i][j];
}

KERNEL void triangle(int n) {
    for (int i = 0; i < n; i++) // stream
        for (int j = 0; j <= i; j++) // vector
            c[i][j] = sqrt(fabs(a[i][j])) / (b[i][j] * b[i][j] + 1);
}

KERNEL void escape_times(int n, const double *restrict x, int *restrict steps) {
    for (int i = 0; i < n; i++) { // vector stream
        int k = 0;
        for (double z = 0; k < 60 && z * z < 4; k++) z = z * z + x[i] / 16;
        steps[i] = k;
    }
}

/* The sine of a huge argument is a call. */
KERNEL void calls_in_some_lanes(int n, const double *restrict x, int *restrict steps) {
    for (int i = 0; i < n; i++) { // vector
        int k = 0;
        for (double z = x[i] * 1e18; fabs(z) > 0.3 && k < 9; k++) z = sin(z) * 0.9;
        steps[i] = k;
    }
}

KERNEL void around_a_recurrence(int n, double *restrict x, double *restrict y, const double *restrict z) {
    for (int i = 1; i < n; i++) { // restructure: distributed
        x[i] = sqrt(fabs(z[i])) * 3;
        y[i] = y[i - 1] * y[i - 1] / 64;
    }
}

KERNEL void twice_through(int n, double *restrict y, const double *restrict x) {
    for (int i = 0; i < n; i++) { // restructure: distributed
        double t = 0;
        for (int j = 0; j < n; j++) t += a[i][j] * x[j];
        for (int j = 0; j < n; j++) y[j] += a[i][j] * t;
    }
}

KERNEL void talks(int n, const double *x) {
    for (int i = 0; i < n; i++) // scalar: it calls printf
        printf("%g\n", x[i]);
}

int main(void) {
    int n = opaque(4000), *steps = ints(n, 2);
    double *x = doubles(n), *y = doubles(n);
    for (int i = 0; i < N * N; i++) a[i / N][i % N] = draw(9), b[i / N][i % N] = draw(9);
    product(), down_columns(), show(c, sizeof c), triangle(opaque(N)), show(c, sizeof c);
    twice_through(opaque(N), y, x), show(y, N * sizeof *y);
    escape_times(n, x, steps), show(steps, n * sizeof *steps);
    calls_in_some_lanes(n, x, steps), show(steps, n * sizeof *steps);
    around_a_recurrence(n, x, y, doubles(n)), show(x, n * sizeof *x), talks(opaque(3), y);
}
