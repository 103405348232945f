/* Block matching between two frames by sums of absolute differences. */
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define STRIDE 96
#define ROWS 64

static uint8_t previous[ROWS * STRIDE], current[ROWS * STRIDE];

struct motion { int dx, dy, cost; };

static int difference(const uint8_t *a, const uint8_t *b) {
    int sum = 0;
    for (int y = 0; y < 16; y++, a += STRIDE, b += STRIDE)
        for (int x = 0; x < 16; x++)
            sum += abs(a[x] - b[x]);
    return sum;
}

__attribute__((noinline))
struct motion kernel_search(int x, int y, int range) {
    struct motion best = {0, 0, INT_MAX};
    for (int dy = -range; dy <= range; dy++)
        for (int dx = -range; dx <= range; dx++) {
            int cost = difference(&current[y * STRIDE + x], &previous[(y + dy) * STRIDE + x + dx]);
            if (cost < best.cost)
                best = (struct motion){dx, dy, cost};
        }
    return best;
}

static uint8_t scene(int x, int y) { return (uint8_t)(x * x / 7 + y * x / 3 + y * 11); }

int main(void) {
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < STRIDE; x++) {
            previous[y * STRIDE + x] = scene(x, y);
            current[y * STRIDE + x] = scene(x + (x < 48 ? 3 : -2), y + 1) ^ (x & y & 1);
        }
    for (int y = 16; y < 48; y += 16)
        for (int x = 16; x < 80; x += 16) {
            struct motion m = kernel_search(x, y, 5);
            printf("%+d %+d %d\n", m.dx, m.dy, m.cost);
        }
    return 0;
}
