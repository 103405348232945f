// Sound in a room: a sum over mirror images, and the echoes sorted into bins of time.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct { double x, y, z; } Point;

__attribute__((noinline)) static double pressure(const Point *images, const double *gain, int n, Point at) {
    double sum = 0;
    for (int k = 0; k < n; k++) {
        double dx = images[k].x - at.x, dy = images[k].y - at.y, dz = images[k].z - at.z;
        double r = sqrt(dx * dx + dy * dy + dz * dz);
        sum += gain[k] * cos(9 * r) / r;
    }
    return sum;
}

__attribute__((noinline)) void kernel_floor(const Point *images, const double *gain, int n, int side, double *map) {
    for (int i = 0; i < side; i++)
        for (int j = 0; j < side; j++) map[i * side + j] = pressure(images, gain, n, (Point){0.3 + i * 0.2, 0.4 + j * 0.15, 1.2});
}

__attribute__((noinline)) void kernel_echoes(const Point *images, const double *gain, int n, int listeners, double *bins) {
    for (int l = 0; l < listeners; l++)
        for (int k = 0; k < n; k++) {
            double dx = images[k].x - l * 0.05, dy = images[k].y - 2, dz = images[k].z - 1;
            double r2 = dx * dx + dy * dy + dz * dz;
            bins[(int)(4 * sqrt(r2))] += gain[k] * gain[k] / r2;
        }
}

int main(void) {
    int n = 343, side = 14;
    Point *images = malloc(n * sizeof *images);
    double *gain = malloc(n * sizeof *gain), *map = malloc(side * side * sizeof *map), *bins = calloc(160, sizeof *bins);
    for (int k = 0; k < n; k++) {
        int a = k % 7 - 3, b = k / 7 % 7 - 3, c = k / 49 - 3;
        images[k] = (Point){5 * a + 1.1, 4 * b + 0.7, 3 * c + 1.6}, gain[k] = 1.0 / (1 + abs(a) + abs(b) + abs(c));
    }
    kernel_floor(images, gain, n, side, map);
    kernel_echoes(images, gain, n, 64, bins);
    printf("%.6f %.6f %.6f\n", map[0], map[side * side - 3], bins[40]);
}
