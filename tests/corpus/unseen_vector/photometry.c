// Flattens a telescope exposure and measures each star through a round aperture against its ring of sky.
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#define SIDE 200
#define STARS 64
#define REACH 15

static uint16_t exposure[SIDE][SIDE], dark[SIDE][SIDE];
static float flat[SIDE][SIDE], image[SIDE][SIDE];

static uint32_t seed = 5631;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) void kernel_flatten(float gain) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) image[y][x] = flat[y][x] > 0.2f ? gain * (exposure[y][x] - dark[y][x]) / flat[y][x] : 0;
}

__attribute__((noinline)) void kernel_measure(const int *cx, const int *cy, int stars, int radius, float *magnitude) {
    for (int s = 0; s < stars; s++) {
        float light = 0, sky = 0;
        int inside = 0, around = 0;
        for (int dy = -REACH; dy <= REACH; dy++)
            for (int dx = -REACH; dx <= REACH; dx++) {
                int r2 = dx * dx + dy * dy;
                float v = image[cy[s] + dy][cx[s] + dx];
                if (r2 <= radius * radius) light += v, inside++;
                else if (r2 >= 100 && r2 <= REACH * REACH) sky += v, around++;
            }
        magnitude[s] = 25 - 2.5f * log10f(light - inside * sky / around);
    }
}

int main(void) {
    int cx[STARS], cy[STARS];
    float magnitude[STARS];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            dark[y][x] = 90 + below(20);
            flat[y][x] = below(500) ? 0.9f + 0.001f * below(200) : 0;
            exposure[y][x] = 400 + below(40);
        }
    for (int s = 0; s < STARS; s++) {
        cx[s] = 18 + 23 * (s % 8) + below(3), cy[s] = 18 + 23 * (s / 8) + below(3);
        int peak = 3000 + below(30000);
        for (int dy = -4; dy <= 4; dy++)
            for (int dx = -4; dx <= 4; dx++) exposure[cy[s] + dy][cx[s] + dx] += peak / (1 + dx * dx + dy * dy);
    }
    kernel_flatten(1.4f);
    for (int radius = 3; radius <= 7; radius += 2) {
        kernel_measure(cx, cy, STARS, radius, magnitude);
        double mean = 0;
        for (int s = 0; s < STARS; s++) mean += magnitude[s] / STARS;
        printf("%.6g %.6g\n", mean, magnitude[20]);
    }
}
