/* A separable transform of each 8 by 8 block of an image, by rows and then by columns. */
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define ROWS (5 * SCALE)
#define COLUMNS (9 * SCALE)

static double image[ROWS * 8][COLUMNS * 8], half[ROWS * 8][COLUMNS * 8], spectrum[ROWS * 8][COLUMNS * 8], basis[8][8];

__attribute__((noinline))
void kernel_blocks(void) {
    for (int r = 0; r < ROWS; r++)
        for (int c = 0; c < COLUMNS; c++) {
            for (int y = 0; y < 8; y++)
                for (int u = 0; u < 8; u++) {
                    double sum = 0;
                    for (int x = 0; x < 8; x++)
                        sum += image[8 * r + y][8 * c + x] * basis[u][x];
                    half[8 * r + y][8 * c + u] = sum;
                }
            for (int v = 0; v < 8; v++)
                for (int u = 0; u < 8; u++) {
                    double sum = 0;
                    for (int y = 0; y < 8; y++)
                        sum += basis[v][y] * half[8 * r + y][8 * c + u];
                    spectrum[8 * r + v][8 * c + u] = sum;
                }
        }
}

int main(void) {
    for (int u = 0; u < 8; u++)
        for (int x = 0; x < 8; x++)
            basis[u][x] = ((2 * x + 1) * u % 32 - 16) / 45.0;
    for (int y = 0; y < ROWS * 8; y++)
        for (int x = 0; x < COLUMNS * 8; x++)
            image[y][x] = (x * 5 + y * y) % 256;
    kernel_blocks();
    double total = 0;
    for (int y = 0; y < ROWS * 8; y++)
        for (int x = 0; x < COLUMNS * 8; x++)
            total += spectrum[y][x] * (1 + x % 3);
    printf("total %.17g probe %.17g\n", total, spectrum[9][20]);
    return 0;
}
