// Heats a block of tissue with a probe by the bioheat equation, and counts the thermal dose.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { FAT, MUSCLE, VESSEL };
static const float diffusion[] = {0.06f, 0.11f, 0.12f}, perfusion[] = {0.002f, 0.008f, 0.2f};

static uint32_t seed = 8732;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) void kernel_conduct(int nz, int ny, int nx, const uint8_t tissue[nz][ny][nx], const float power[nz][ny][nx],
                                              const float t[nz][ny][nx], float next[nz][ny][nx]) {
    for (int z = 1; z < nz - 1; z++)
        for (int y = 1; y < ny - 1; y++)
            for (int x = 1; x < nx - 1; x++) {
                int kind = tissue[z][y][x];
                float here = t[z][y][x];
                float around = t[z - 1][y][x] + t[z + 1][y][x] + t[z][y - 1][x] + t[z][y + 1][x] + t[z][y][x - 1] + t[z][y][x + 1];
                next[z][y][x] = here + diffusion[kind] * (around - 6 * here) - perfusion[kind] * (here - 37) + power[z][y][x];
            }
}

__attribute__((noinline)) float kernel_dose(int cells, const float *t, float minutes, float *dose) {
    float hottest = 0;
    for (int i = 0; i < cells; i++) {
        if (t[i] > 39) dose[i] += minutes * exp2f((t[i] >= 43 ? 1 : 2) * (t[i] - 43));
        hottest = t[i] > hottest ? t[i] : hottest;
    }
    return hottest;
}

int main(void) {
    int nz = 12, ny = 18, nx = 45, cells = nz * ny * nx;
    uint8_t *tissue = malloc(cells);
    float *power = malloc(cells * sizeof *power), *dose = calloc(cells, sizeof *dose);
    float *t = malloc(cells * sizeof *t), *next = malloc(cells * sizeof *next), hottest = 0;
    for (int i = 0; i < cells; i++) {
        int x = i % nx - 20, y = i / nx % ny - 9, z = i / (nx * ny) - 6;
        tissue[i] = below(25) == 0 ? VESSEL : z < -2 ? FAT : MUSCLE;
        power[i] = 1.3f / (1 + 0.02f * x * x + 0.1f * (y * y + z * z));
        t[i] = next[i] = 37;
    }
    for (int step = 0; step < 12; step++) {
        kernel_conduct(nz, ny, nx, (void *)tissue, (void *)power, (void *)t, (void *)next);
        float *old = t;
        t = next, next = old;
        hottest = kernel_dose(cells, t, 0.1f, dose);
    }
    double total = 0;
    for (int i = 0; i < cells; i++) total += dose[i];
    printf("%.6g %.6g\n", hottest, total);
    free(tissue), free(power), free(dose), free(t), free(next);
}
