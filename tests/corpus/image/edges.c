/* Sobel edges of a byte image, thresholded and then dilated. */
#include <stdio.h>
#include <stdlib.h>

#define W 322
#define H 100

typedef unsigned char Plane[H][W];
static Plane grey, edge, thick;

__attribute__((noinline))
void kernel_sobel(Plane in, Plane out) {
    for (int y = 1; y < H - 1; y++)
        for (int x = 1; x < W - 1; x++) {
            int gx = in[y - 1][x + 1] + 2 * in[y][x + 1] + in[y + 1][x + 1] - in[y - 1][x - 1] - 2 * in[y][x - 1] - in[y + 1][x - 1];
            int gy = in[y + 1][x - 1] + 2 * in[y + 1][x] + in[y + 1][x + 1] - in[y - 1][x - 1] - 2 * in[y - 1][x] - in[y - 1][x + 1];
            int strength = abs(gx) + abs(gy);
            out[y][x] = strength > 255 ? 255 : strength;
        }
}

__attribute__((noinline))
int kernel_dilate(Plane in, Plane out, int threshold) {
    int set = 0;
    for (int y = 1; y < H - 1; y++)
        for (int x = 1; x < W - 1; x++) {
            out[y][x] = in[y][x] > threshold || in[y - 1][x] > threshold || in[y + 1][x] > threshold ||
                        in[y][x - 1] > threshold || in[y][x + 1] > threshold;
            set += out[y][x];
        }
    return set;
}

int main(void) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            grey[y][x] = ((x - 160) * (x - 160) + 4 * (y - 50) * (y - 50)) / 2000 % 2 * 120 + x / 4;
    kernel_sobel(grey, edge);
    long sum = 0;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            sum += edge[y][x] * (x % 5 + 1);
    printf("%ld %d\n", sum, kernel_dilate(edge, thick, 128));
    return 0;
}
