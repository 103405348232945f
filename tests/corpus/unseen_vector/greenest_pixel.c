// Builds a cloud-free vegetation index from several satellite passes, and averages it over each kind of land.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { CLOUD = 1, SHADOW = 2, SNOW = 4, COVERS = 12 };

static uint32_t seed = 5741;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) void kernel_composite(const uint16_t *red, const uint16_t *infrared, const uint8_t *flags, long n, int day,
                                                int16_t *greenest, uint8_t *taken) {
    for (long i = 0; i < n; i++) {
        if (flags[i] & (CLOUD | SHADOW)) continue;
        int total = infrared[i] + red[i];
        if (total == 0) continue;
        int index = 10000 * (infrared[i] - red[i]) / total;
        if (index > greenest[i]) {
            greenest[i] = index;
            taken[i] = day;
        }
    }
}

__attribute__((noinline)) void kernel_by_cover(const int16_t *greenest, const uint8_t *taken, const uint8_t *cover, long n,
                                               double *sum, int *count) {
    for (long i = 0; i < n; i++)
        if (taken[i]) {
            sum[cover[i]] += 1e-4 * greenest[i];
            count[cover[i]]++;
        }
}

int main(void) {
    long n = 150 * 130, days = 0;
    uint16_t *red = malloc(n * sizeof *red), *infrared = malloc(n * sizeof *infrared);
    uint8_t *flags = malloc(n), *cover = malloc(n), *taken = calloc(n, 1);
    int16_t *greenest = malloc(n * sizeof *greenest);
    for (long i = 0; i < n; i++) greenest[i] = INT16_MIN, cover[i] = (i / 37 + below(2)) % COVERS;
    for (int day = 1; day <= 21; day += 5) {
        for (long i = 0; i < n; i++) {
            red[i] = 300 + below(1200);
            infrared[i] = 900 + 200 * cover[i] + below(1500);
            flags[i] = below(5) < 2 ? below(2 * SNOW) : 0;
        }
        kernel_composite(red, infrared, flags, n, day, greenest, taken);
    }
    double sum[COVERS] = {0};
    int count[COVERS] = {0};
    kernel_by_cover(greenest, taken, cover, n, sum, count);
    for (long i = 0; i < n; i++) days += taken[i];
    printf("%.6g %.6g %d %ld\n", sum[0] / count[0], sum[9] / count[9], count[4], days);
    free(red), free(infrared), free(flags), free(cover), free(taken), free(greenest);
}
