// Smooths noisy measurements by local parabolas, scoring the fit by leaving out each point in turn.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define TERMS 3

static unsigned seed = 3356;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

// Eliminates from the last unknown upwards, since only the first is wanted.
static double intercept(double a[TERMS][TERMS + 1]) {
    for (int p = TERMS - 1; p > 0; p--)
        for (int r = 0; r < p; r++) {
            double factor = a[r][p] / a[p][p];
            for (int c = 0; c <= TERMS; c++) a[r][c] -= factor * a[p][c];
        }
    return a[0][TERMS] / a[0][0];
}

__attribute__((noinline)) double kernel_leave_one_out(const double *x, const double *y, int n, double width, double *fit, double *worst) {
    double *weight = malloc(n * sizeof *weight), squares = 0, largest = 0;
    for (int i = 0; i < n; i++) {
        double total = 0, normal[TERMS][TERMS + 1] = {{0}};
        for (int j = 0; j < n; j++) {
            double u = (x[j] - x[i]) / width;
            weight[j] = j == i ? 0 : exp(-0.5 * u * u);
            total += weight[j];
        }
        for (int j = 0; j < n; j++) {
            double d = x[j] - x[i], w = weight[j] / total, basis[TERMS] = {1, d, d * d};
            for (int r = 0; r < TERMS; r++) {
                for (int c = 0; c < TERMS; c++) normal[r][c] += w * basis[r] * basis[c];
                normal[r][TERMS] += w * basis[r] * y[j];
            }
        }
        fit[i] = intercept(normal);
        double miss = fabs(fit[i] - y[i]);
        squares += miss * miss;
        if (miss > largest) largest = miss;
    }
    free(weight);
    *worst = largest;
    return sqrt(squares / n);
}

int main(void) {
    int n = 340;
    double *x = malloc(n * sizeof *x), *y = malloc(n * sizeof *y), *fit = malloc(n * sizeof *fit), worst;
    for (int i = 0; i < n; i++) {
        x[i] = 10 * uniform();
        y[i] = 3 + sin(x[i]) + 0.2 * x[i] + 0.4 * (uniform() - 0.5);
    }
    double rms = kernel_leave_one_out(x, y, n, 0.6, fit, &worst);
    printf("%.6g %.6g %.6g %.6g\n", rms, worst, fit[0], fit[n - 1]);
    free(x), free(y), free(fit);
}
