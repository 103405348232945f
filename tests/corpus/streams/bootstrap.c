// Resampling of a regression: a slope from each sample, and the shuffles that beat the data.
#include <math.h>
#include <stdio.h>

enum { POINTS = 240, SAMPLES = 120 };
static double x[POINTS], y[POINTS], slopes[SAMPLES], drawn_x[POINTS], drawn_y[POINTS];

__attribute__((noinline)) static void draw(unsigned seed, int n) {
    for (int i = 0; i < n; i++) {
        unsigned pick = ((seed + 1) * 2654435761u ^ (i + 7) * 2246822519u) >> 9;
        drawn_x[i] = x[pick % n], drawn_y[i] = y[pick % n];
    }
}

__attribute__((noinline)) static double fit(const double *u, const double *v, int n) {
    double su = 0, sv = 0, suu = 0, suv = 0;
    for (int i = 0; i < n; i++) su += u[i], sv += v[i], suu += u[i] * u[i], suv += u[i] * v[i];
    return (n * suv - su * sv) / (n * suu - su * su);
}

__attribute__((noinline)) void kernel_slopes(int samples, int n) {
    for (int s = 0; s < samples; s++) {
        draw(s, n);
        slopes[s] = fit(drawn_x, drawn_y, n);
    }
}

__attribute__((noinline)) int kernel_shifts(int n, double observed) {
    int beaten = 0;
    for (int shift = 1; shift < n; shift++) {
        double turned[n];
        for (int i = 0; i < n; i++) turned[i] = y[i + shift < n ? i + shift : i + shift - n];
        beaten += fabs(fit(x, turned, n)) > observed;
    }
    return beaten;
}

int main(int argc, char **argv) {
    for (int i = 0; i < POINTS; i++) x[i] = i / 16.0, y[i] = i / 64.0 + i * i % 19 / 4.0;
    kernel_slopes(SAMPLES, POINTS + 1 - argc);
    printf("%.6f %.6f %d\n", slopes[0], slopes[SAMPLES - 1], kernel_shifts(POINTS + 1 - argc, 0.1));
}
