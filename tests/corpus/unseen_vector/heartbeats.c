// Finds the beats in an electrocardiogram as the peaks of the energy of its slope.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define SAMPLES 30000
#define WINDOW 12

static int16_t lead[SAMPLES];
static int32_t slope2[SAMPLES], energy[SAMPLES];
static int beats[SAMPLES];

static uint32_t seed = 1590;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) void kernel_energy(void) {
    for (int i = 2; i < SAMPLES - 2; i++) {
        int slope = (2 * lead[i + 2] + lead[i + 1] - lead[i - 1] - 2 * lead[i - 2]) / 8;
        slope2[i] = slope * slope;
    }
    for (int i = WINDOW; i < SAMPLES; i++) {
        int32_t sum = 0;
        for (int k = 0; k < WINDOW; k++) sum += slope2[i - k];
        energy[i] = sum / WINDOW;
    }
}

__attribute__((noinline)) int kernel_peaks(const int32_t *e, int n, int *where) {
    int32_t top = 0;
    for (int i = 0; i < n; i++)
        if (e[i] > top) top = e[i];
    int count = 0;
    for (int i = 1; i < n - 1; i++)
        if (e[i] > top / 3 && e[i] > e[i - 1] && e[i] >= e[i + 1]) where[count++] = i;
    return count;
}

int main(void) {
    for (int i = 0; i < SAMPLES; i++) lead[i] = below(41) - 20 + abs(i % 2000 - 1000) / 8;
    for (int at = 100; at < SAMPLES - 10; at += 170 + below(50)) {
        int height = 160 + below(40);
        for (int k = -5; k <= 5; k++) lead[at + k] += height * (5 - abs(k));
    }
    kernel_energy();
    int count = kernel_peaks(energy, SAMPLES, beats);
    long places = 0, strength = 0;
    for (int b = 0; b < count; b++) places += beats[b], strength += energy[beats[b]];
    printf("%d %ld %ld\n", count, places, strength);
}
