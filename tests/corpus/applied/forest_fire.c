// A fire that spreads over a wooded torus, helped by the wind.
#include <stdio.h>
#include <string.h>

#define SIDE 96

enum { BARE, TREE, FIRE };
static char land[SIDE][SIDE], later[SIDE][SIDE];

__attribute__((noinline)) int kernel_spread(int n, unsigned day) {
    int burning = 0;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) {
            int heat = 3 * (land[y][(x + n - 1) % n] == FIRE) + (land[y][(x + 1) % n] == FIRE) +
                       2 * (land[(y + n - 1) % n][x] == FIRE) + 2 * (land[(y + 1) % n][x] == FIRE);
            unsigned luck = (x * 73856093u ^ y * 19349663u ^ day * 83492791u) >> 13 & 3;
            switch (land[y][x]) {
            case TREE: later[y][x] = heat > (int)luck ? FIRE : TREE; break;
            case FIRE: later[y][x] = BARE, burning++; break;
            default: later[y][x] = BARE;
            }
        }
    memcpy(land, later, sizeof land);
    return burning;
}

int main(int argc, char **argv) {
    for (int i = 0; i < SIDE * SIDE; i++) land[i / SIDE][i % SIDE] = i % 401 == 0 ? FIRE : i * 7 % 13 ? TREE : BARE;
    for (int day = 0; day < 5; day++) printf("%d\n", kernel_spread(SIDE - 1 + argc, day));
}
