#include <stdio.h>

/* The two counts of a trip are the same one only now and then. */
__attribute__((noinline)) void tally(int n, const int *keys, long *counts) {
    for (int i = 0; i < n; i += 2) {
        counts[keys[i]] += 1;
        counts[keys[i + 1]] += 2;
    }
}

static volatile int size = 64;

int main(void) {
    int keys[64];
    long counts[16] = {0};
    for (int i = 0; i < size; i++)
        keys[i] = i % 16 == 1 ? keys[i - 1] : i * 7 % 16;
    tally(size, keys, counts);
    for (int i = 0; i < 16; i++)
        printf("%ld\n", counts[i]);
    return 0;
}
