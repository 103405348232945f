/* Histogram equalization of a grey image. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
void kernel_equalize(uint8_t *pixels, int width, int height) {
    unsigned histogram[256] = {0}, below = 0;
    uint8_t map[256];
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            histogram[pixels[y * width + x]]++;
    for (int level = 0; level < 256; level++) {
        below += histogram[level];
        map[level] = (uint8_t)(255ull * below / (width * height));
    }
    for (int i = 0; i < width * height; i++)
        pixels[i] = map[pixels[i]];
}

int main(void) {
    int width = 401, height = 150;
    uint8_t *pixels = malloc(width * height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] = 80 + (x * x + 3 * y * y) / 97 % 60;
    kernel_equalize(pixels, width, height);
    uint32_t hash = 0;
    for (int i = 0; i < width * height; i++)
        hash = hash * 33 + pixels[i];
    printf("%08x\n", hash);
    free(pixels);
    return 0;
}
