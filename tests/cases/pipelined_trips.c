/* Loops that a modulo scheduler overlaps, left after every number of iterations. */
#include <stdio.h>
#include <stdlib.h>
#define NOINLINE __attribute__((noinline))

NOINLINE void add(int n, double *c, const double *a, const double *b) {
    for (int i = 0; i < n; i++)
        c[i] = a[i] + b[i];
}

NOINLINE void polynomial(int n, double *restrict y, const double *restrict x) {
    for (int i = 0; i < n; i++) {
        double t = x[i];
        y[i] = ((((0.5 * t + 1) * t - 2) * t + 3) * t - 4) * t + y[i - 1] * 0;
    }
}

NOINLINE long rotate(int n, long a, long b, long c) {
    for (int i = 0; i < n; i++) {
        long t = a;
        a = b, b = c, c = t * 3 + i;
    }
    return a + 7 * b + 49 * c;
}

NOINLINE int insert(int *a, int j, int key) {
    for (; j > 0 && a[j - 1] > key; j--)
        a[j] = a[j - 1];
    a[j] = key;
    return j;
}

NOINLINE int guarded(int n, int *out, const int *d, int *const *maybe) {
    int kept = 0;
    for (int i = 0; i < n; i++) {
        if (d[i] != 0)
            out[kept++] = 1000 / d[i];
        if (maybe[i] && *maybe[i] < -3)
            break;
    }
    return kept;
}

NOINLINE void strike(char *flags, int n, int step) {
    for (int k = step; k < n; k += step)
        flags[k] ^= 1;
}

/* The load of b belongs to the test, but no branch waits for it. */
NOINLINE long exchange(const int *restrict a, int *restrict b) {
    long sum = 0;
    for (int i = 0, old; old = b[i], a[i] != 0; i++) {
        b[i] = i;
        sum = (sum * 3 + old) & 0xffffff;
    }
    return sum;
}

int main(void) {
    for (int n = 1; n <= 40; n++) {
        double *x = malloc((n + 2) * sizeof *x), *y = calloc(n + 2, sizeof *y), total = 0;
        int *a = malloc((n + 1) * sizeof *a), *b = calloc(n + 1, sizeof *b), **maybe = malloc(n * sizeof *maybe);
        char *flags = calloc(n, 1);
        for (int i = 0; i < n + 2; i++)
            x[i] = i * 0.25 - n % 5;
        polynomial(n, y + 1, x);
        add(n, y, y, x), add(n, y + 1, y, x), add(n, y, y + 2, x);
        for (int i = 0; i < n; i++)
            a[i] = 2 * i + 1, maybe[i] = i % 3 ? NULL : &b[i], b[i] = 30 - 5 * (i * i % 9) - i / 4 * 3;
        long check = insert(a, n, n % 3 * n) + rotate(n, 1, 2, 3) + guarded(n, a, b, maybe);
        strike(flags, n, 1), strike(flags, n, n % 4 + 2);
        a[n] = 0;
        check += exchange(a, b) % 1009;
        for (int i = 0; i < n; i++)
            total += y[i], check = check % 100003 * 5 + a[i] + b[i] + flags[i];
        printf("%d %.17g %ld\n", n, total, check);
    }
    return 0;
}
