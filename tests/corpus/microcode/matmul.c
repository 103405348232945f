/* Matrix multiply. */
#include <stdio.h>

#define N 48

static unsigned long seed = 1;

/* A number from 0 up to 1. */
static double uniform(void) {
    seed = seed * 6364136223846793005UL + 1442695040888963407UL;
    return (double)(seed >> 11) / 9007199254740992.0;
}

static double a[N][N], b[N][N], c[N][N];

__attribute__((noinline)) void kernel(int n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            double sum = 0;
            for (int k = 0; k < n; k++)
                sum += a[i][k] * b[k][j];
            c[i][j] = sum;
        }
}

static volatile int size = N;

int main(void) {
    int n = size;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            a[i][j] = uniform();
            b[i][j] = uniform();
        }
    kernel(n);
    for (int i = 0; i < n; i += 7)
        printf("%.17g\n", c[i][n - 1 - i]);
    return 0;
}
