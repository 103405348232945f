// Sorts mast readings into a wind rose and estimates what a turbine would yield on the site.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define SECTORS 16
#define CLASSES 8
#define PI 3.14159265358979323846

static unsigned seed = 9548;
static double uniform(void) { return (seed = seed * 1664525u + 1013904223u) / 4294967296.0; }

__attribute__((noinline)) int kernel_rose(const double *east, const double *north, int n, double *speed, int rose[SECTORS][CLASSES]) {
    int calms = 0;
    for (int i = 0; i < n; i++) {
        speed[i] = sqrt(east[i] * east[i] + north[i] * north[i]);
        if (speed[i] < 0.5) {
            calms++;
            continue;
        }
        int sector = (int)((atan2(east[i], north[i]) + PI) * SECTORS / (2 * PI) + 0.5) % SECTORS;
        int band = (int)(speed[i] / 2.5);
        rose[sector][band < CLASSES ? band : CLASSES - 1]++;
    }
    return calms;
}

__attribute__((noinline)) double kernel_yield(const double *speed, int n, double shear, double rated) {
    double energy = 0;
    for (int i = 0; i < n; i++) {
        double v = speed[i] * shear, power;
        if (v < 3 || v > 25) power = 0;
        else if (v < 12) power = rated * (v * v * v - 27) / (1728 - 27);
        else power = rated;
        energy += power / 6;
    }
    return energy;
}

int main(void) {
    int n = 26280, rose[SECTORS][CLASSES] = {{0}};
    double *east = malloc(n * sizeof *east), *north = malloc(n * sizeof *north), *speed = malloc(n * sizeof *speed);
    for (int i = 0; i < n; i++) {
        double gust = 4 + 22 * uniform();
        east[i] = gust * (uniform() - 0.3);
        north[i] = gust * (uniform() - 0.45);
    }
    int calms = kernel_rose(east, north, n, speed, rose);
    printf("%d %d %d %d\n", calms, rose[0][1], rose[11][3], rose[12][6]);
    for (int hub = 60; hub <= 140; hub += 20) printf("%d m: %.6g\n", hub, kernel_yield(speed, n, pow(hub / 10.0, 0.14), 3.2));
    free(east), free(north), free(speed);
}
