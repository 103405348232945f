// Lets an ice cap flow down a mountain by the shallow ice equations while snow falls and melts.
#include <math.h>
#include <stdio.h>

#define N 44
#define SPACING 500.0

static double bed[N][N], ice[N][N], surface[N][N], mobility[N][N];

static unsigned seed = 4473;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

static double snowfall(double height) { return 1.2 * tanh((height - 1900) / 350); }

__attribute__((noinline)) double kernel_flow(int steps, double dt) {
    double gained = 0;
    for (int step = 0; step < steps; step++) {
        for (int i = 0; i < N; i++)
            for (int j = 0; j < N; j++) surface[i][j] = bed[i][j] + ice[i][j];
        for (int i = 0; i < N - 1; i++)
            for (int j = 0; j < N - 1; j++) {
                double h = 0.25 * (ice[i][j] + ice[i + 1][j] + ice[i][j + 1] + ice[i + 1][j + 1]);
                double sx = (surface[i + 1][j] + surface[i + 1][j + 1] - surface[i][j] - surface[i][j + 1]) / (2 * SPACING);
                double sy = (surface[i][j + 1] + surface[i + 1][j + 1] - surface[i][j] - surface[i + 1][j]) / (2 * SPACING);
                double softness = 2e-5 * exp((1500 - surface[i][j]) / 1400);
                mobility[i][j] = (softness * h * h + 0.02) * h * h * h * (sx * sx + sy * sy);
            }
        for (int i = 1; i < N - 1; i++)
            for (int j = 1; j < N - 1; j++) {
                double s = surface[i][j];
                double inflow = (mobility[i][j] + mobility[i][j - 1]) * (surface[i + 1][j] - s)
                              + (mobility[i - 1][j] + mobility[i - 1][j - 1]) * (surface[i - 1][j] - s)
                              + (mobility[i][j] + mobility[i - 1][j]) * (surface[i][j + 1] - s)
                              + (mobility[i][j - 1] + mobility[i - 1][j - 1]) * (surface[i][j - 1] - s);
                double h = fmax(0, ice[i][j] + dt * (inflow / (2 * SPACING * SPACING) + snowfall(s)));
                gained += h - ice[i][j];
                ice[i][j] = h;
            }
    }
    return gained;
}

int main(void) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) {
            double r2 = ((i - 21.5) * (i - 21.5) + (j - 20.0) * (j - 20.0)) / 300;
            bed[i][j] = 1200 + 1300 * exp(-r2) + 15 * uniform();
            ice[i][j] = r2 < 1 ? 180 * sqrt(1 - r2) : 0;
        }
    double gained = kernel_flow(40, 0.2), volume = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) volume += ice[i][j] * SPACING * SPACING * 1e-9;
    printf("%.6g %.6g %.6g %.6g\n", gained, volume, ice[22][20], ice[10][25]);
}
