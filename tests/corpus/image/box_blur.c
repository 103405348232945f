/* A box blur of 16-bit pixels through a table of partial sums, then error diffusion to two levels. */
#include <stdint.h>
#include <stdio.h>

#define W 300
#define H 90

static uint16_t picture[H][W];
static uint32_t area[H + 1][W + 1];
static int error[H + 1][W + 2];

__attribute__((noinline))
void kernel_blur(int radius) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            area[y + 1][x + 1] = picture[y][x] + area[y][x + 1] + area[y + 1][x] - area[y][x];
    int side = 2 * radius + 1;
    for (int y = 0; y + side <= H; y++)
        for (int x = 0; x + side <= W; x++)
            picture[y + radius][x + radius] = (area[y + side][x + side] - area[y][x + side] - area[y + side][x] + area[y][x]) / (side * side);
}

__attribute__((noinline))
long kernel_dither(void) {
    long white = 0;
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) {
            int wanted = picture[y][x] + error[y][x + 1] / 16, shown = wanted > 32767 ? 65535 : 0, miss = wanted - shown;
            white += shown ? x : 0;
            error[y][x + 2] += 7 * miss;
            error[y + 1][x] += 3 * miss;
            error[y + 1][x + 1] += 5 * miss;
            error[y + 1][x + 2] += miss;
        }
    return white;
}

int main(void) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            picture[y][x] = (uint16_t)(x * y * 9 + (x ^ y) * 211);
    kernel_blur(3);
    printf("%u %u %ld\n", picture[10][10], picture[80][290], kernel_dither());
    return 0;
}
