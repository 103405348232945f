/* A call gives one address to two restrict parameters, and the recursive call does not. */
#include <stdio.h>

int p[2] = {1, 2}, q[2] = {5, 6}, r[2] = {10, 20};
static volatile int depth = 2;

void add(int *restrict a, int *restrict b, int n) {
    if (n > 0) add(p, q, n - 1);
    a[0] += b[1];
}

int main(void) {
    add(r, r, depth);
    printf("%d %d\n", r[0], p[0]);
}
