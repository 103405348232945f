// Adds up the dose that pencil beams of protons leave in a slice of a patient.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { double angle, offset, range, weight; } Beam;

static unsigned seed = 9498;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static double stopping(double left) {
    if (left > 0) return 1 / sqrt(0.1 * left + 0.02);
    return exp(-8 * left * left) / sqrt(0.02);
}

static void deposit(double *dose, int side, double x, double y, double amount) {
    int i = (int)x, j = (int)y;
    double fx = x - i, fy = y - j;
    dose[j * side + i] += amount * (1 - fx) * (1 - fy);
    dose[j * side + i + 1] += amount * fx * (1 - fy);
    dose[(j + 1) * side + i] += amount * (1 - fx) * fy;
    dose[(j + 1) * side + i + 1] += amount * fx * fy;
}

__attribute__((noinline)) double kernel_irradiate(const Beam *beams, int n, const float *density, int side, double *dose) {
    double delivered = 0, centre = 0.5 * side, step = 0.25;
    for (int b = 0; b < n; b++) {
        double c = cos(beams[b].angle), s = sin(beams[b].angle), left = beams[b].range;
        for (int k = 0; k < 4 * side && left > -1.5; k++) {
            double along = k * step - centre;
            double x = centre + along * c - beams[b].offset * s, y = centre + along * s + beams[b].offset * c;
            if (x < 0 || y < 0 || x >= side - 1 || y >= side - 1) continue;
            left -= step * density[(int)y * side + (int)x];
            double amount = beams[b].weight * step * stopping(left) * exp(-0.012 * (beams[b].range - left));
            deposit(dose, side, x, y, amount);
            delivered += amount;
        }
    }
    return delivered;
}

int main(void) {
    int n = 900, side = 40;
    Beam *beams = malloc(n * sizeof *beams);
    float *density = malloc(side * side * sizeof *density);
    double *dose = calloc(side * side, sizeof *dose);
    for (int i = 0; i < side * side; i++) density[i] = 0.9 + 0.2 * uniform() + (i % side / 4 == 2 ? 0.6 : 0);
    for (int b = 0; b < n; b++) {
        beams[b].angle = 0.3 + 2.1 * (b % 3) + 0.05 * uniform();
        beams[b].offset = 10 * uniform() - 5;
        beams[b].range = 16 + 10 * uniform();
        beams[b].weight = 0.5 + uniform();
    }
    double delivered = kernel_irradiate(beams, n, density, side, dose);
    printf("%.6g %.6g %.6g\n", delivered, dose[20 * side + 20], dose[16 * side + 7]);
    free(beams), free(density), free(dose);
}
