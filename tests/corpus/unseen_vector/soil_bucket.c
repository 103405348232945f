// Follows snow and soil water through a year in each plot of a catchment, and sums the runoff.
#include <stdio.h>
#include <stdlib.h>

#define DAYS 365

typedef struct { float altitude, capacity, drainage, water; } Plot;

static unsigned seed = 9195;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

__attribute__((noinline)) void kernel_year(Plot *plots, int n, const float *rain, const float *warmth, float *runoff) {
    for (int p = 0; p < n; p++) {
        float water = plots[p].water, snow = 0, lost = 0;
        for (int d = 0; d < DAYS; d++) {
            float t = warmth[d] - 0.0065f * plots[p].altitude;
            if (t <= 0) {
                snow += rain[d];
            } else {
                float melt = 3 * t < snow ? 3 * t : snow;
                snow -= melt;
                water += rain[d] + melt - 0.2f * t * water / plots[p].capacity;
            }
            if (water > plots[p].capacity) {
                lost += water - plots[p].capacity;
                water = plots[p].capacity;
            }
            water -= plots[p].drainage * water;
        }
        plots[p].water = water;
        runoff[p] = lost;
    }
}

int main(void) {
    int n = 420;
    float rain[DAYS], warmth[DAYS], *runoff = malloc(n * sizeof *runoff);
    Plot *plots = malloc(n * sizeof *plots);
    for (int p = 0; p < n; p++) {
        plots[p].altitude = 1800 * uniform();
        plots[p].capacity = 80 + 150 * uniform();
        plots[p].drainage = 0.002 + 0.01 * uniform();
        plots[p].water = 60;
    }
    for (int d = 0; d < DAYS; d++) {
        rain[d] = uniform() < 0.4 ? 18 * uniform() : 0;
        warmth[d] = 22 - 0.13 * abs(d - 195) + 5 * uniform();
    }
    kernel_year(plots, n, rain, warmth, runoff);
    double total = 0, stored = 0;
    for (int p = 0; p < n; p++) total += runoff[p], stored += plots[p].water;
    printf("%.6g %.6g\n", total, stored);
    free(plots), free(runoff);
}
