// Makes a half-size colour preview from a raw camera mosaic, with grey-world white balance and a tone curve.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define BLACK 64
#define WHITE 1023

static uint32_t seed = 7909;
static int below(int limit) { return ((seed = seed * 1664525u + 1013904223u) >> 12) % limit; }

__attribute__((noinline)) void kernel_channel_sums(const uint16_t *raw, int width, int height, uint64_t sums[3]) {
    uint64_t red = 0, green = 0, blue = 0;
    for (int y = 0; y < height; y += 2) {
        const uint16_t *top = raw + y * width, *bottom = top + width;
        for (int x = 0; x < width; x += 2) {
            red += top[x];
            green += (top[x + 1] + bottom[x]) / 2;
            blue += bottom[x + 1];
        }
    }
    sums[0] = red, sums[1] = green, sums[2] = blue;
}

static int balance(int value, int gain) {
    int v = (value - BLACK) * gain / 256;
    return v < 0 ? 0 : v > WHITE ? WHITE : v;
}

__attribute__((noinline)) void kernel_preview(const uint16_t *restrict raw, int width, int height, int red_gain, int blue_gain,
                                              const uint8_t *restrict curve, uint8_t *restrict rgb) {
    for (int y = 0; y < height / 2; y++) {
        const uint16_t *top = raw + 2 * y * width, *bottom = top + width;
        for (int x = 0; x < width / 2; x++) {
            *rgb++ = curve[balance(top[2 * x], red_gain)];
            *rgb++ = curve[balance((top[2 * x + 1] + bottom[2 * x]) / 2, 256)];
            *rgb++ = curve[balance(bottom[2 * x + 1], blue_gain)];
        }
    }
}

int main(void) {
    int width = 400, height = 260, bytes = width * height / 4 * 3;
    uint16_t *raw = malloc(width * height * sizeof *raw);
    uint8_t *rgb = malloc(bytes), curve[WHITE + 1];
    for (int v = 0; v <= WHITE; v++) curve[v] = 319 * v / (v + 257);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) raw[y * width + x] = 40 + (x + y + below(300)) * ((x ^ y) & 1 ? 8 : 5 + (y & 1)) / 8;
    uint64_t sums[3];
    kernel_channel_sums(raw, width, height, sums);
    int red_gain = 256 * sums[1] / sums[0], blue_gain = 256 * sums[1] / sums[2];
    kernel_preview(raw, width, height, red_gain, blue_gain, curve, rgb);
    uint32_t check = 0;
    for (int i = 0; i < bytes; i++) check = check * 31 + rgb[i];
    printf("%d %d %u\n", red_gain, blue_gain, (unsigned)check);
    free(raw), free(rgb);
}
