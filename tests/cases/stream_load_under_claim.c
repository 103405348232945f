/* One iteration sets a variable and reads it. The others must not read it ahead of their tests. */
#include <stdio.h>

enum { N = 64, M = 40 };
static int shared, wanted[N][M], out[N];
static volatile int chosen = N - 1;
static int *volatile pointer = &shared;

int main(void) {
    int k = chosen, *p = pointer;
    for (int j = 0; j < M; j++) wanted[k][j] = j & 1;
#pragma _CRI concurrent preferstream novector
    for (int i = 0; i < N; i++) {
        if (i == k) p[wanted[i][0]] = i;
        unsigned sum = 1;
        for (int j = 0; j < M; j++) {
            sum *= 3;
            if (wanted[i][j]) sum += shared;
        }
        out[i] = sum;
    }
    printf("%d %d\n", out[0], out[N - 1]);
}
