/* A pointer that one region hands out needs a barrier, in the next, against its own array. */
#include <stdio.h>

enum { N = 8000 };
static double a[N], b[N], out[N];
static volatile int steps = 3, pause = 1;

int main(void) {
    double *old = a, *new = b;
    for (int t = 0, last = steps; t < last; t++) {
        for (int i = 1; i < N - 1; i++) new[i] = old[i - 1] + old[i + 1] + i;
        double *swap = old;
        old = new, new = swap;
    }
    while (pause--) puts("between");
    for (int i = 0; i < N; i++) old[i] = old[i] * 0.5 + 1;
    for (int i = 0; i < N - 9; i++) out[i] += b[N - 1 - i];
    printf("%g %g\n", out[5], out[N - 15]);
}
