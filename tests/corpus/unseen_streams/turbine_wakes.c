// The yearly output of a wind farm whose turbines shade one another, summed over wind directions.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { double x, y; } Site;

static unsigned seed = 6417;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static double power_curve(double v) {
    if (v < 3) return 0;
    return v < 12 ? 5 * (v * v * v - 27) / 1701 : 5;
}

__attribute__((noinline)) double kernel_farm(const Site *sites, int n, const double *share, const double *wind, int directions, double *yield) {
    double total = 0;
    for (int d = 0; d < directions; d++) {
        double angle = 6.283185307 * d / directions, c = cos(angle), s = sin(angle);
        for (int i = 0; i < n; i++) {
            double deficit2 = 0;
            for (int j = 0; j < n; j++) {
                double dx = sites[i].x - sites[j].x, dy = sites[i].y - sites[j].y;
                double along = dx * c + dy * s, across = dy * c - dx * s;
                if (along <= 1) continue;
                double width = 45 + 0.04 * along, offset = across / width;
                double deficit = 0.55 * 2025 / (width * width) / (1 + offset * offset * offset * offset);
                deficit2 += deficit * deficit;
            }
            double energy = 8.76 * share[d] * power_curve(wind[d] * (1 - sqrt(deficit2)));
            yield[i] += energy;
            total += energy;
        }
    }
    return total;
}

int main(void) {
    int n = 56, directions = 90;
    Site *sites = malloc(n * sizeof *sites);
    double *share = malloc(directions * sizeof *share), *wind = malloc(directions * sizeof *wind), *yield = calloc(n, sizeof *yield);
    for (int i = 0; i < n; i++) {
        sites[i].x = 600 * (i % 8) + 150 * uniform();
        sites[i].y = 700 * (i / 8) + 150 * uniform();
    }
    for (int d = 0; d < directions; d++) {
        share[d] = (1 + 0.6 * cos(6.283185307 * d / directions - 1)) / directions;
        wind[d] = 7 + 6 * uniform();
    }
    double total = kernel_farm(sites, n, share, wind, directions, yield);
    printf("%.6g %.6g %.6g\n", total, yield[0], yield[27]);
    free(sites), free(share), free(wind), free(yield);
}
