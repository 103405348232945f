/* Conjugate gradients on a five-point Poisson matrix that is never stored. */
#include <stdio.h>
#include <stdlib.h>

static void apply(long w, long h, const double *x, double *y) {
    for (long i = 1; i <= h; i++)
        for (long j = 1; j <= w; j++) {
            long c = i * (w + 2) + j;
            y[c] = 4 * x[c] - x[c - 1] - x[c + 1] - x[c - w - 2] - x[c + w + 2];
        }
}

static double dot(long n, const double *x, const double *y) {
    double s = 0;
    for (long i = 0; i < n; i++)
        s += x[i] * y[i];
    return s;
}

static void combine(long n, double a, const double *x, double b, double *y) {
    for (long i = 0; i < n; i++)
        y[i] = a * x[i] + b * y[i];
}

__attribute__((noinline))
double kernel_solve(long w, long h, int iterations, double *x, double *r, double *p, double *q) {
    long n = (w + 2) * (h + 2);
    double rho = dot(n, r, r);
    for (int it = 0; it < iterations && rho > 1e-20; it++) {
        apply(w, h, p, q);
        double alpha = rho / dot(n, p, q);
        combine(n, alpha, p, 1.0, x);
        combine(n, -alpha, q, 1.0, r);
        double next = dot(n, r, r);
        combine(n, 1.0, r, next / rho, p);
        rho = next;
    }
    return rho;
}

int main(void) {
    long w = 250, h = 40, n = (w + 2) * (h + 2);
    double *x = calloc(n, sizeof *x), *r = calloc(n, sizeof *r), *p = calloc(n, sizeof *p), *q = calloc(n, sizeof *q);
    for (long i = 1; i <= h; i++)
        for (long j = 1; j <= w; j++)
            p[i * (w + 2) + j] = r[i * (w + 2) + j] = (i * j) % 11 - 5;
    double residual = kernel_solve(w, h, 10, x, r, p, q);
    printf("residual %.17g x %.17g\n", residual, x[20 * (w + 2) + 77]);
    return 0;
}
