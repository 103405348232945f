/* Livermore loop 24: the place of the first minimum of a vector. */
#include <stdio.h>

static unsigned long seed = 1;

/* A number from 0 up to 1. */
static double uniform(void) {
    seed = seed * 6364136223846793005UL + 1442695040888963407UL;
    return (double)(seed >> 11) / 9007199254740992.0;
}

__attribute__((noinline)) int kernel(int n, const double *x) {
    int m = 0;
    for (int k = 1; k < n; k++)
        if (x[k] < x[m])
            m = k;
    return m;
}

static double x[1001];
static volatile int size = 1001;

int main(void) {
    int n = size;
    for (int i = 0; i < n; i++)
        x[i] = uniform();
    printf("%d\n", kernel(n, x));
    return 0;
}
