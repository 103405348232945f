// Unpacks pairs of 12-bit readings from a data logger and turns them into temperatures by a polynomial.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t seed = 3017;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) int kernel_unpack(const uint8_t *packed, size_t pairs, int16_t *counts) {
    int clipped = 0;
    while (pairs--) {
        int first = packed[0] | (packed[1] & 15) << 8;
        int second = packed[1] >> 4 | packed[2] << 4;
        clipped += (first == 4095) + (second == 4095);
        counts[0] = first - 512;
        counts[1] = second - 512;
        packed += 3, counts += 2;
    }
    return clipped;
}

__attribute__((noinline)) void kernel_convert(const int16_t *counts, size_t n, const double *coefficient, int degree,
                                              double junction, float *celsius) {
    for (size_t i = 0; i < n; i++) {
        double millivolts = 0.005 * counts[i] + junction, t = coefficient[degree];
        for (int k = degree - 1; k >= 0; k--) t = t * millivolts + coefficient[k];
        celsius[i] = t;
    }
}

int main(void) {
    size_t pairs = 9000, n = 2 * pairs;
    const double curve[] = {0, 25.1, 0.079, -0.25, 0.083, -0.0123, 9.8e-4, -4.4e-5, 1.06e-6, -1.05e-8};
    uint8_t *packed = malloc(3 * pairs);
    int16_t *counts = malloc(n * sizeof *counts);
    float *celsius = malloc(n * sizeof *celsius);
    for (int block = 0; block < 3; block++) {
        for (size_t i = 0; i < 3 * pairs; i++) packed[i] = below(256);
        int clipped = kernel_unpack(packed, pairs, counts);
        kernel_convert(counts, n, curve, 9, 0.8 + 0.05 * block, celsius);
        double sum = 0;
        for (size_t i = 0; i < n; i++) sum += celsius[i];
        printf("%d %.6g %.6g\n", clipped, sum / n, celsius[n - 1]);
    }
    free(packed), free(counts), free(celsius);
}
