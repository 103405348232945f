/* Transitive closure, by Warshall's method. */
#include <stdio.h>

#define N 48

static unsigned long seed = 1;

/* A number from 0 up to 1. */
static double uniform(void) {
    seed = seed * 6364136223846793005UL + 1442695040888963407UL;
    return (double)(seed >> 11) / 9007199254740992.0;
}

static int reaches[N][N];

__attribute__((noinline)) void kernel(int n) {
    for (int k = 0; k < n; k++)
        for (int i = 0; i < n; i++)
            if (reaches[i][k])
                for (int j = 0; j < n; j++)
                    if (reaches[k][j])
                        reaches[i][j] = 1;
}

static volatile int size = N;

int main(void) {
    int n = size, count = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            reaches[i][j] = uniform() < 0.04;
    kernel(n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            count += reaches[i][j];
    printf("%d\n", count);
    return 0;
}
