/* The nest distributes, and x reads what the second part stores: its values cannot be
   worked out ahead of that part. */
#include <stdio.h>

enum { N = 100 };
static double a[N], m[N][N], q[N];

__attribute__((noinline)) static void sweep(void) {
    double x = 1;
    for (int i = 3; i < N; i++) {
        q[i] = q[i / 2] * 0.5 + 1;
        double s = 0;
        for (int j = 0; j < N; j++) s = s * s * 0.1 + m[i][j] / (1 + x * x);
        a[i] = s;
        x = 0.5 * x + 100 * a[i - 3] + q[i - 1];
    }
}

int main(void) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) m[i][j] = (i + j) % 7 * 0.01;
    sweep();
    double sum = 0;
    for (int i = 0; i < N; i++) sum += a[i];
    printf("%.17g\n", sum);
}
