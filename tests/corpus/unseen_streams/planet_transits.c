// Looks for a planet by folding a star's light curve at many periods and fitting a dip to each fold.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define BINS 64
#define WIDEST 6

static unsigned seed = 2567;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

__attribute__((noinline)) void kernel_periodogram(const double *day, const double *flux, int n, double lowest, double step, int trials,
                                                  double *power) {
    double sum[BINS];
    int count[BINS];
    for (int f = 0; f < trials; f++) {
        double frequency = lowest + f * step;
        for (int b = 0; b < BINS; b++) sum[b] = 0, count[b] = 0;
        for (int i = 0; i < n; i++) {
            double turns = day[i] * frequency;
            int b = (int)(BINS * (turns - floor(turns)));
            sum[b] += flux[i], count[b]++;
        }
        double strongest = 0;
        for (int start = 0; start < BINS; start++) {
            double s = 0;
            int inside = 0;
            for (int w = 0; w < WIDEST; w++) {
                s += sum[(start + w) % BINS], inside += count[(start + w) % BINS];
                if (s >= 0 || inside == n) continue;
                double signal = s * s * n / ((double)inside * (n - inside));
                if (signal > strongest) strongest = signal;
            }
        }
        power[f] = sqrt(strongest);
    }
}

int main(void) {
    int n = 800, trials = 560, best = 0;
    double *day = malloc(n * sizeof *day), *flux = malloc(n * sizeof *flux), *power = malloc(trials * sizeof *power);
    double mean = 0, total = 0;
    for (int i = 0; i < n; i++) {
        day[i] = 27.0 * (i + uniform()) / n;
        flux[i] = 1 + 0.004 * (uniform() - 0.5) - (fmod(day[i] + 1.1, 3.37) < 0.15 ? 0.006 : 0);
        mean += flux[i] / n;
    }
    for (int i = 0; i < n; i++) flux[i] -= mean;
    kernel_periodogram(day, flux, n, 0.1, 0.0011, trials, power);
    for (int f = 0; f < trials; f++) {
        total += power[f];
        if (power[f] > power[best]) best = f;
    }
    printf("%.6g %.6g %.6g\n", 1 / (0.1 + best * 0.0011), power[best], total);
    free(day), free(flux), free(power);
}
