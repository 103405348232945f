/* A pointer that comes out of a streamed loop still points into its array. */
#include <stdio.h>

static long cells[9000];
static volatile int size = 9000;

__attribute__((noinline)) static long last_match(int n) {
    long *found = cells;
    for (int i = 0; i < n; i++)
        if (cells[i] % 1000 == 7) found = &cells[i];
    cells[8007] = 1;
    *found = 2;
    return cells[8007];
}

int main(void) {
    int n = size;
    for (int i = 0; i < n; i++) cells[i] = i;
    printf("%ld\n", last_match(n));
}
