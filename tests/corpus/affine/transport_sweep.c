/* Upwind sweeps of particle transport through a plane, one for each direction, summed to a flux. */
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define ANGLES 6
#define N (40 * SCALE)

static double beam[ANGLES][N + 1][N + 1], source[N + 1][N + 1], opacity[N + 1][N + 1], flux[N + 1][N + 1];
static double east[ANGLES], north[ANGLES];

__attribute__((noinline))
void kernel_sweep(void) {
    for (int a = 0; a < ANGLES; a++)
        for (int y = 1; y <= N; y++)
            for (int x = 1; x <= N; x++) {
                beam[a][y][x] = (source[y][x] + east[a] * beam[a][y][x - 1] + north[a] * beam[a][y - 1][x]) /
                                (opacity[y][x] + east[a] + north[a]);
                flux[y][x] += beam[a][y][x] / ANGLES;
            }
}

int main(void) {
    for (int a = 0; a < ANGLES; a++) {
        east[a] = (a + 0.5) / ANGLES;
        north[a] = 1 - east[a] * east[a];
    }
    for (int y = 0; y <= N; y++)
        for (int x = 0; x <= N; x++) {
            source[y][x] = (x + 2 * y) % 10 == 0;
            opacity[y][x] = 0.1 + x * y % 5 / 8.0;
        }
    kernel_sweep();
    double total = 0;
    for (int y = 0; y <= N; y++)
        for (int x = 0; x <= N; x++)
            total += flux[y][x];
    printf("total %.17g corner %.17g\n", total, flux[N][N]);
    return 0;
}
