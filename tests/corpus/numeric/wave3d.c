/* Acoustic waves in a layered medium: leapfrog in time, seven points in space. */
#include <stdio.h>

enum { NZ = 14, NY = 20, NX = 200 };
static float before[NZ][NY][NX], now[NZ][NY][NX], speed[NZ][NY][NX];

__attribute__((noinline))
static void kernel_propagate(float (*old)[NY][NX], float (*cur)[NY][NX], float dt) {
    for (int z = 1; z < NZ - 1; z++)
        for (int y = 1; y < NY - 1; y++)
            for (int x = 1; x < NX - 1; x++) {
                float laplacian = cur[z - 1][y][x] + cur[z + 1][y][x] + cur[z][y - 1][x] + cur[z][y + 1][x] +
                                  cur[z][y][x - 1] + cur[z][y][x + 1] - 6.0f * cur[z][y][x];
                float courant = speed[z][y][x] * dt;
                old[z][y][x] = 2.0f * cur[z][y][x] - old[z][y][x] + courant * courant * laplacian;
            }
}

int main(void) {
    for (int z = 0; z < NZ; z++)
        for (int y = 0; y < NY; y++)
            for (int x = 0; x < NX; x++)
                speed[z][y][x] = 1.5f + 0.1f * z + (x > 120 ? 0.5f : 0.0f);
    for (int x = 10; x < NX; x += 23)
        now[NZ / 2][NY / 2][x] = 1.0f;
    for (int t = 0; t < 3; t++) {
        kernel_propagate(before, now, 0.15f);
        kernel_propagate(now, before, 0.15f);
    }
    double energy = 0;
    for (int z = 0; z < NZ; z++)
        for (int y = 0; y < NY; y++)
            for (int x = 0; x < NX; x++)
                energy += (double)now[z][y][x] * now[z][y][x];
    printf("energy %.17g probe %.9g\n", energy, now[6][9][126]);
    return 0;
}
