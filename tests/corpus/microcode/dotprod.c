/* Inner product. */
#include <stdio.h>

static unsigned long seed = 1;

/* A number from 0 up to 1. */
static double uniform(void) {
    seed = seed * 6364136223846793005UL + 1442695040888963407UL;
    return (double)(seed >> 11) / 9007199254740992.0;
}

__attribute__((noinline)) double kernel(int n, const double *x, const double *y) {
    double sum = 0;
    for (int i = 0; i < n; i++)
        sum += x[i] * y[i];
    return sum;
}

static double x[1000], y[1000];
static volatile int size = 1000;

int main(void) {
    int n = size;
    for (int i = 0; i < n; i++) {
        x[i] = uniform();
        y[i] = uniform();
    }
    printf("%.17g\n", kernel(n, x, y));
    return 0;
}
