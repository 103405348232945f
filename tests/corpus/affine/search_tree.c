/* The cost of an optimal binary search tree, over all intervals of its keys. */
#include <stdio.h>

#ifndef SCALE
#define SCALE 1
#endif
#define N (70 * SCALE)

static long cost[N + 1][N + 1], below[N + 1];

__attribute__((noinline))
void kernel_tree(void) {
    for (int last = 1; last <= N; last++)
        for (int first = last - 1; first >= 0; first--) {
            cost[first][last] = 1L << 40;
            for (int root = first; root < last; root++) {
                long both = cost[first][root] + cost[root + 1][last];
                cost[first][last] = both < cost[first][last] ? both : cost[first][last];
            }
            cost[first][last] += below[last] - below[first];
        }
}

int main(void) {
    for (int key = 0; key < N; key++)
        below[key + 1] = below[key] + 1 + key * 37 % 101;
    kernel_tree();
    printf("whole %ld half %ld\n", cost[0][N], cost[N / 4][3 * N / 4]);
    return 0;
}
