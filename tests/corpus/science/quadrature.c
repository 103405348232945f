// Integrals by Simpson's rule through a function pointer, and of a Chebyshev series by the midpoint rule.
#include <math.h>
#include <stdio.h>

static double planck(double x) { return x * x * x / (exp(x) - 1); }
static double arc(double x) { return sqrt(1 + 4 * x * x); }

static double simpson(double (*f)(double), double a, double b, int n) {
    double h = (b - a) / n, s = f(a) + f(b);
    for (int i = 1; i < n; i++) s += (i % 2 ? 4 : 2) * f(a + i * h);
    return s * h / 3;
}

__attribute__((noinline)) double kernel_radiance(int n) { return simpson(planck, 0.001, 30, n); }
__attribute__((noinline)) double kernel_arc_length(int n) { return simpson(arc, 0, 1, n); }

static double clenshaw(const double c[], int m, double x) {
    double d = 0, dd = 0;
    for (int j = m - 1; j >= 1; j--) {
        double saved = d;
        d = 2 * x * d - dd + c[j];
        dd = saved;
    }
    return x * d - dd + 0.5 * c[0];
}

__attribute__((noinline)) double kernel_series(const double c[], int m, int n) {
    double sum = 0;
    for (int i = 0; i < n; i++) sum += clenshaw(c, m, -1 + (2 * i + 1.0) / n);
    return 2 * sum / n;
}

int main(void) {
    double c[20];
    for (int j = 0; j < 20; j++) c[j] = 1.0 / (1 + j * j);
    for (int n = 500; n <= 4000; n *= 2)
        printf("%4d %.6f %.12f %.12f\n", n, kernel_radiance(n), kernel_arc_length(n), kernel_series(c, 12 + n / 500, n));
    return 0;
}
