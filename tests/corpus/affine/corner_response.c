/* The Harris response of an image: gradients, their products, box sums and a determinant. */
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define H (50 * SCALE)
#define W (70 * SCALE)
#define BOX(a) (a[y - 1][x] + a[y][x - 1] + a[y][x] + a[y][x + 1] + a[y + 1][x])

static float image[H][W], gx[H][W], gy[H][W], xx[H][W], xy[H][W], yy[H][W], response[H][W];

__attribute__((noinline))
void kernel_harris(void) {
    for (int y = 1; y < H - 1; y++)
        for (int x = 1; x < W - 1; x++) {
            gx[y][x] = image[y][x + 1] - image[y][x - 1];
            gy[y][x] = image[y + 1][x] - image[y - 1][x];
        }
    for (int y = 1; y < H - 1; y++)
        for (int x = 1; x < W - 1; x++) {
            xx[y][x] = gx[y][x] * gx[y][x];
            xy[y][x] = gx[y][x] * gy[y][x];
            yy[y][x] = gy[y][x] * gy[y][x];
        }
    for (int y = 2; y < H - 2; y++)
        for (int x = 2; x < W - 2; x++) {
            float a = BOX(xx), b = BOX(xy), c = BOX(yy);
            response[y][x] = a * c - b * b - 0.04f * (a + c) * (a + c);
        }
}

int main(void) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            image[y][x] = (x / 6 + y / 5) % 2 + (x * y % 11) / 32.0f;
    kernel_harris();
    double total = 0;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            total += response[y][x];
    printf("total %.17g probe %.9g\n", total, response[10][12]);
    return 0;
}
