// Checkerboard Metropolis sweeps of the Ising model, with one generator for each site.
#include <stdint.h>
#include <stdio.h>

#define ROWS 24
#define COLS 400

static int8_t spin[ROWS + 2][COLS + 2];
static uint32_t state[ROWS + 2][COLS + 2];
static const float accept[5] = {1, 1, 1, 0.1717f, 0.0295f};

static inline float uniform(uint32_t *s) {
    *s = *s * 1664525u + 1013904223u;
    return (*s >> 8) * (1.0f / 16777216.0f);
}

__attribute__((noinline)) void kernel_sweep(int colour) {
    for (int i = 1; i <= ROWS; i++)
        for (int j = 1 + (i + colour) % 2; j <= COLS; j += 2) {
            int field = spin[i - 1][j] + spin[i + 1][j] + spin[i][j - 1] + spin[i][j + 1];
            int cost = spin[i][j] * field;
            if (uniform(&state[i][j]) < accept[(cost + 4) / 2]) spin[i][j] = -spin[i][j];
        }
}

__attribute__((noinline)) void kernel_measure(long *energy, long *magnet) {
    *energy = *magnet = 0;
    for (int i = 1; i <= ROWS; i++)
        for (int j = 1; j <= COLS; j++) {
            *energy -= spin[i][j] * (spin[i + 1][j] + spin[i][j + 1]);
            *magnet += spin[i][j];
        }
}

int main(void) {
    for (int i = 0; i < ROWS + 2; i++)
        for (int j = 0; j < COLS + 2; j++) {
            state[i][j] = (i * 977u + j * j) * 2654435761u;
            spin[i][j] = state[i][j] >> 31 ? 1 : -1;
        }
    for (int t = 0; t < 5; t++) {
        long e, m;
        kernel_sweep(0);
        kernel_sweep(1);
        kernel_measure(&e, &m);
        printf("sweep %d energy %ld magnetization %ld\n", t, e, m);
    }
    return 0;
}
