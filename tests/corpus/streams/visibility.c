// What can be seen from the cells of a landscape, and the cells from which much can.
#include <math.h>
#include <stdio.h>

enum { SIDE = 40, RANGE = 100 };
static float height[SIDE][SIDE + RANGE], horizon[SIDE][SIDE];
static int lookouts[SIDE * SIDE];

__attribute__((noinline)) void kernel_horizons(void) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            float steepest = -1;
            for (int d = 1; d <= RANGE; d++) steepest = fmaxf(steepest, (height[y][x + d] - height[y][x]) / d);
            horizon[y][x] = steepest;
        }
}

__attribute__((noinline)) int kernel_lookouts(int cells, int least) {
    int found = 0;
    for (int c = 0; c < cells; c++) {
        int y = c / SIDE, x = c % SIDE, seen = 0;
        float steepest = -1e9f;
        for (int d = 1; d <= 30; d++) {
            float slope = (height[y][x + d] - height[y][x] - 2) / d;
            if (slope > steepest) steepest = slope, seen++;
        }
        if (seen >= least) lookouts[found++] = c;
    }
    return found;
}

int main(void) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE + RANGE; x++) height[y][x] = (x * x / 7 + y * 5) % 23 + (x + y * y) % 9 * 0.5f;
    kernel_horizons();
    int found = kernel_lookouts(SIDE * SIDE, 5);
    printf("%.5f %.5f %d %d\n", horizon[3][4], horizon[SIDE - 1][20], found, lookouts[found / 2]);
}
