// A variable that a loop updates under a condition must be left alone if the condition
// never holds, since the loop may then reach it in another way.
#include <stdio.h>

double a[400], total[200];
int peak[200];

__attribute__((noinline)) void by_subscript(int n, const double *restrict b) {
    for (int i = 0; i < n; i += 3)
        if (i < 107) a[i] = 1;
        else if (b[i] != 1) a[0] -= a[i];
}

__attribute__((noinline)) void by_pointer(int n, double *restrict p, const double *restrict b) {
    for (int i = 0; i < n; i++) {
        p[i] = b[i] * 2 + 1;
        if (b[i] < 0) total[5] += b[i];
    }
}

__attribute__((noinline)) void in_nest(int n, int *restrict p, const double *restrict b) {
    for (int k = 0; k < n / 20; k++)
        for (int i = 0; i < n; i++) {
            p[i] += k + i;
            if (b[i + k] < 0) peak[7] += i;
        }
}

__attribute__((noinline)) void outside_loop(int n, int *restrict p, const double *restrict b) {
    p[9] += 3;
    for (int i = 0; i < n; i++)
        if (b[i] < 0) peak[9] += i;
    p[9] += 4;
}

int main(void) {
    static double b[400];
    volatile int n = 200;
    double *volatile p = total;
    int *volatile q = peak;
    for (int i = 0; i < 400; i++) a[i] = i + 2, b[i] = i % 7;
    by_subscript(n, b);
    by_pointer(n, p, b);
    in_nest(n, q, b);
    outside_loop(n, q, b);
    printf("%g %g %d %d\n", a[0], total[5], peak[7], peak[9]);
    b[50] = b[120] = -4;
    by_pointer(n, a, b);
    in_nest(n, (int[200]){0}, b);
    printf("%g %d\n", total[5], peak[7]);
}
