// A crystal's lattice sum, and the brightest of its reflections.
#include <math.h>
#include <stdio.h>

enum { ATOMS = 160, ORDER = 7 };
static double at[ATOMS][3], charge[ATOMS];

__attribute__((noinline)) double kernel_energy(int atoms) {
    double energy = 0;
    for (int i = 0; i < atoms; i++)
        for (int j = i + 1; j < atoms; j++)
            for (int image = -1; image <= 1; image++) {
                double dx = at[i][0] - at[j][0] + image, dy = at[i][1] - at[j][1], dz = at[i][2] - at[j][2];
                double r2 = dx * dx + dy * dy + dz * dz;
                energy += charge[i] * charge[j] * exp(-4 * r2) / sqrt(r2);
            }
    return energy;
}

__attribute__((noinline)) int kernel_brightest(int order, int atoms, double *intensity) {
    int which = 0;
    *intensity = 0;
    for (int h = 1; h <= order; h++)
        for (int k = 0; k <= order; k++) {
            double re = 0, im = 0;
            for (int a = 0; a < atoms; a++) {
                double phase = 2 * M_PI * (h * at[a][0] + k * at[a][1]);
                re += charge[a] * cos(phase), im += charge[a] * sin(phase);
            }
            if (re * re + im * im > *intensity) *intensity = re * re + im * im, which = 100 * h + k;
        }
    return which;
}

int main(void) {
    for (int a = 0; a < ATOMS; a++) at[a][0] = a * 37 % 163 / 163.0, at[a][1] = a * a % 167 / 167.0, at[a][2] = a / (double)ATOMS, charge[a] = a % 2 ? 1 : -1;
    double intensity, energy = kernel_energy(ATOMS);
    int which = kernel_brightest(ORDER + 5, ATOMS, &intensity);
    printf("%.6f %d %.6f\n", energy, which, intensity);
}
