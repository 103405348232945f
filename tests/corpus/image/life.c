/* Conway's game of life on a torus. */
#include <stdio.h>
#include <string.h>

#define W 200
#define H 48

static char world[H][W], next[H][W];

__attribute__((noinline))
int kernel_generation(void) {
    int alive = 0;
    for (int y = 0; y < H; y++) {
        const char *up = world[(y + H - 1) % H], *row = world[y], *down = world[(y + 1) % H];
        for (int x = 0; x < W; x++) {
            int left = x == 0 ? W - 1 : x - 1, right = x == W - 1 ? 0 : x + 1;
            int around = up[left] + up[x] + up[right] + row[left] + row[right] + down[left] + down[x] + down[right];
            alive += next[y][x] = around == 3 || (around == 2 && row[x]);
        }
    }
    memcpy(world, next, sizeof world);
    return alive;
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            world[y][x] = next_random() % 3 == 0;
    for (int generation = 0; generation < 8; generation++)
        printf("%d\n", kernel_generation());
    return 0;
}
