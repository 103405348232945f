// Transforms and quantizes the 8 by 8 blocks of a picture, as JPEG does.
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#define BLOCKS 120

static uint8_t pixels[BLOCKS][8][8];
static int16_t levels[BLOCKS][8][8];
static float basis[8][8];

__attribute__((noinline)) int kernel_encode(int blocks, int quality) {
    int nonzero = 0;
    for (int b = 0; b < blocks; b++) {
        float rows[8][8];
        for (int y = 0; y < 8; y++)
            for (int u = 0; u < 8; u++) {
                float sum = 0;
                for (int x = 0; x < 8; x++) sum += basis[u][x] * (pixels[b][y][x] - 128);
                rows[y][u] = sum;
            }
        for (int v = 0; v < 8; v++)
            for (int u = 0; u < 8; u++) {
                float sum = 0;
                for (int y = 0; y < 8; y++) sum += basis[v][y] * rows[y][u];
                levels[b][v][u] = (int16_t)(sum / (1 + quality * (u + v + 1)));
                nonzero += levels[b][v][u] != 0;
            }
    }
    return nonzero;
}

int main(void) {
    for (int u = 0; u < 8; u++)
        for (int x = 0; x < 8; x++) basis[u][x] = (u ? 0.5 : 0.353553) * cos((2 * x + 1) * u * 3.141592653589793 / 16);
    for (int i = 0; i < BLOCKS * 64; i++) pixels[i / 64][i / 8 % 8][i % 8] = i * i / 37 % 200;
    int nonzero = kernel_encode(BLOCKS, 3);
    printf("%d %d\n", nonzero, levels[BLOCKS - 1][0][0]);
}
