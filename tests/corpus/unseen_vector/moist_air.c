// Derives dew point and potential temperature in columns of air, and the water that each column holds.
#include <math.h>
#include <stdio.h>

#define LEVELS 24
#define COLUMNS 700

static float pressure[LEVELS][COLUMNS], celsius[LEVELS][COLUMNS], humidity[LEVELS][COLUMNS];
static float dew[LEVELS][COLUMNS], theta[LEVELS][COLUMNS], mixing[LEVELS][COLUMNS];

static unsigned seed = 9513;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static float saturation(float t) {
    if (t >= 0) return 6.112f * expf(17.62f * t / (243.12f + t));
    return 6.112f * expf(22.46f * t / (272.62f + t));
}

__attribute__((noinline)) void kernel_derive(int n, const float *restrict p, const float *restrict t, const float *restrict rh,
                                             float *restrict td, float *restrict potential, float *restrict ratio) {
    for (int i = 0; i < n; i++) {
        float vapour = rh[i] * saturation(t[i]), g = logf(vapour / 6.112f);
        td[i] = 243.12f * g / (17.62f - g);
        potential[i] = (t[i] + 273.15f) * powf(1000 / p[i], 0.286f);
        ratio[i] = 0.622f * vapour / (p[i] - vapour);
    }
}

__attribute__((noinline)) void kernel_column_water(float *water) {
    for (int c = 0; c < COLUMNS; c++) {
        float sum = 0;
        for (int k = 1; k < LEVELS; k++) sum += 0.5f * (mixing[k][c] + mixing[k - 1][c]) * (pressure[k - 1][c] - pressure[k][c]);
        water[c] = 100 * sum / 9.81f;
    }
}

int main(void) {
    float water[COLUMNS];
    for (int c = 0; c < COLUMNS; c++) {
        float surface = 980 + 50 * uniform(), warmth = 32 * uniform();
        for (int k = 0; k < LEVELS; k++) {
            pressure[k][c] = surface * (1 - 0.033f * k);
            celsius[k][c] = warmth - 2.8f * k + uniform();
            humidity[k][c] = 0.2 + 0.75 * uniform();
        }
    }
    for (int k = 0; k < LEVELS; k++) kernel_derive(COLUMNS, pressure[k], celsius[k], humidity[k], dew[k], theta[k], mixing[k]);
    kernel_column_water(water);
    double wet = 0, spread = 0, aloft = 0;
    for (int c = 0; c < COLUMNS; c++) wet += water[c], spread += celsius[2][c] - dew[2][c], aloft += theta[20][c];
    printf("%.6g %.6g %.6g\n", wet / COLUMNS, spread / COLUMNS, aloft / COLUMNS);
}
