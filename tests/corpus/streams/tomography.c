// Rays through a grid: their travel times, and the residuals spread back along them.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 32, RAYS = 400, SAMPLES = 96 };
typedef struct { float x0, y0, x1, y1, time; } Ray;

static int cell_at(const Ray *r, int s) {
    float t = (s + 0.5f) / SAMPLES;
    return (int)(r->y0 + t * (r->y1 - r->y0)) * SIDE + (int)(r->x0 + t * (r->x1 - r->x0));
}

__attribute__((noinline)) void kernel_times(Ray *rays, int n, const float *speed) {
    for (int i = 0; i < n; i++) {
        float sum = 0;
        for (int s = 0; s < SAMPLES; s++) sum += 1 / speed[cell_at(&rays[i], s)];
        rays[i].time = sum * hypotf(rays[i].x1 - rays[i].x0, rays[i].y1 - rays[i].y0) / SAMPLES;
    }
}

__attribute__((noinline)) void kernel_spread(const Ray *rays, int n, double *update) {
    for (int i = 0; i < n; i++)
        for (int s = 0; s < SAMPLES; s++) update[cell_at(&rays[i], s)] += (rays[i].time - 20) / SAMPLES;
}

int main(void) {
    Ray *rays = malloc(RAYS * sizeof *rays);
    float *speed = malloc(SIDE * SIDE * sizeof *speed);
    double *update = calloc(SIDE * SIDE, sizeof *update);
    for (int c = 0; c < SIDE * SIDE; c++) speed[c] = 1 + c * 13 % 16 / 16.0f;
    for (int i = 0; i < RAYS; i++) rays[i] = (Ray){0, i % 20 * 1.5f, SIDE - 1, i / 20 * 1.5f + 0.5f, 0};
    kernel_times(rays, RAYS, speed);
    kernel_spread(rays, RAYS, update);
    printf("%.3f %.3f\n", rays[123].time, update[SIDE * 14 + 9]);
}
