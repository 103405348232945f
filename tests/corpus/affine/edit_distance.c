/* Edit distances with affine gap costs between two strings, by three coupled tables. */
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define N (90 * SCALE)
#define M (110 * SCALE)
#define MIN(x, y) ((x) < (y) ? (x) : (y))

static int best[N + 1][M + 1], down[N + 1][M + 1], across[N + 1][M + 1];
static int first[N], second[M];

__attribute__((noinline))
void kernel_gaps(int open, int extend) {
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) {
            down[i][j] = MIN(down[i - 1][j] + extend, best[i - 1][j] + open);
            across[i][j] = MIN(across[i][j - 1] + extend, best[i][j - 1] + open);
            int change = best[i - 1][j - 1] + (first[i - 1] == second[j - 1] ? 0 : 3);
            best[i][j] = MIN(change, MIN(down[i][j], across[i][j]));
        }
}

int main(void) {
    for (int i = 0; i < N; i++) {
        first[i] = i * i % 7;
        best[i + 1][0] = 4 + i;
        across[i + 1][0] = 1 << 20;
    }
    for (int j = 0; j < M; j++) {
        second[j] = (j * j + j / 9) % 7;
        best[0][j + 1] = 4 + j;
        down[0][j + 1] = 1 << 20;
    }
    kernel_gaps(4, 1);
    long total = 0;
    for (int i = 0; i <= N; i++)
        for (int j = 0; j <= M; j++)
            total += best[i][j];
    printf("distance %d total %ld\n", best[N][M], total);
    return 0;
}
