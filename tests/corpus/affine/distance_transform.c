/* The chamfer distance to the nearest marked pixel, by a sweep down the image and one back up. */
#include <stdio.h>
#include <stdlib.h>

#ifndef SCALE
#define SCALE 1
#endif

static int least(int x, int y) { return x < y ? x : y; }

__attribute__((noinline))
void kernel_chamfer(int rows, int width, int *d) {
    for (int y = 1; y < rows - 1; y++)
        for (int x = 1; x < width - 1; x++) {
            int straight = least(d[y * width + x - 1], d[(y - 1) * width + x]) + 3;
            int slanted = least(d[(y - 1) * width + x - 1], d[(y - 1) * width + x + 1]) + 4;
            d[y * width + x] = least(d[y * width + x], least(straight, slanted));
        }
    for (int y = rows - 2; y >= 1; y--)
        for (int x = width - 2; x >= 1; x--) {
            int straight = least(d[y * width + x + 1], d[(y + 1) * width + x]) + 3;
            int slanted = least(d[(y + 1) * width + x - 1], d[(y + 1) * width + x + 1]) + 4;
            d[y * width + x] = least(d[y * width + x], least(straight, slanted));
        }
}

int main(int argc, char **argv) {
    int rows = 70 * SCALE, width = argc > 1 ? atoi(argv[1]) : 100 * SCALE;
    int *d = malloc(rows * width * sizeof *d);
    for (int i = 0; i < rows * width; i++)
        d[i] = i % 613 == 300 ? 0 : 1 << 20;
    kernel_chamfer(rows, width, d);
    long total = 0;
    for (int y = 1; y < rows - 1; y++)
        for (int x = 1; x < width - 1; x++)
            total += d[y * width + x];
    printf("total %ld probe %d\n", total, d[20 * width + 30]);
    free(d);
    return 0;
}
