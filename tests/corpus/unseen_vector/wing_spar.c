// Integrates the lift along a tapered wing into shear, bending moment and deflection.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned seed = 4118;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

__attribute__((noinline)) void kernel_loads(int n, double span, double lift, const double *weight, double *shear, double *moment) {
    double dx = span / n;
    shear[n] = moment[n] = 0;
    for (int i = n - 1; i >= 0; i--) {
        double eta = (i + 0.5) / n;
        double load = lift * sqrt(1 - eta * eta) - weight[i];
        shear[i] = shear[i + 1] + load * dx;
        moment[i] = moment[i + 1] + 0.5 * (shear[i] + shear[i + 1]) * dx;
    }
}

__attribute__((noinline)) double kernel_bend(int n, double span, const double *moment, const double *depth, double *stress, double *rise) {
    const double modulus = 71e9, width = 0.12, wall = 0.008;
    double dx = span / n, slope = 0, height = 0, energy = 0;
    for (int i = 0; i < n; i++) {
        double outer = depth[i], inner = outer - 2 * wall;
        double inertia = (width * outer * outer * outer - (width - 2 * wall) * inner * inner * inner) / 12;
        double curvature = moment[i] / (modulus * inertia);
        stress[i] = 0.5 * outer * modulus * curvature;
        energy += 0.5 * moment[i] * curvature * dx;
        slope += curvature * dx;
        height += slope * dx;
        rise[i] = height;
    }
    return energy;
}

int main(void) {
    int n = 4000;
    double span = 7.5;
    double *weight = malloc(n * sizeof *weight), *depth = malloc(n * sizeof *depth);
    double *shear = malloc((n + 1) * sizeof *shear), *moment = malloc((n + 1) * sizeof *moment);
    double *stress = malloc(n * sizeof *stress), *rise = malloc(n * sizeof *rise);
    for (int i = 0; i < n; i++) {
        weight[i] = 120 + 40 * uniform() + (i < n / 3 ? 300 : 0);
        depth[i] = 0.26 - 0.16 * i / n;
    }
    double energy = 0, tips = 0, roots = 0;
    for (int c = 0; c < 10; c++) {
        kernel_loads(n, span, 900 + 350 * c, weight, shear, moment);
        energy += kernel_bend(n, span, moment, depth, stress, rise);
        tips += rise[n - 1], roots += stress[0];
    }
    printf("%.6g %.6g %.6g %.6g\n", energy, tips, roots, shear[0]);
    free(weight), free(depth), free(shear), free(moment), free(stress), free(rise);
}
