/* What a loop carries from one iteration to the next. */
#include "data.h"

KERNEL long grid_sum(unsigned n, unsigned m, const int *a) {
    long s = 0;
    for (unsigned i = 0; i < n; i++) // stream
        for (unsigned j = 0; j < m; j++) // vector
            s += a[i * m + j];
    return s;
}

KERNEL double ordered_sum(int n, const double *a) {
    double s = 0;
    for (int i = 0; i < n; i++) // scalar: -ffast-math
        s += a[i];
    return s;
}

KERNEL double sum_of_roots(int n, const double *a) {
    double s = 0;
    for (int i = 0; i < n; i++) // vector stream restructure: distributed
        s += sqrt(fabs(a[i])) / (a[i] * a[i] + 1);
    return s;
}

KERNEL double sum_some(int n, const double *a) {
    double s = -0.0;
    for (int i = 0; i < n; i++) // vector
        if (a[i] > 3) s -= sqrt(a[i]);
    return s;
}

KERNEL int first_least(int n, const double *a) {
    int at = -1;
    double least = 100;
    for (int i = 0; i < n; i++) // vector stream
        if (a[i] < least) least = a[i], at = i;
    return at;
}

KERNEL int pivot(int n, const double *a) {
    int p = 0;
    for (int i = 1; i < n; i++) // vector stream
        if (fabs(a[i]) > fabs(a[p])) p = i;
    return p;
}

KERNEL double residual(int n, const double *a, const double *b) {
    double worst = 0;
    for (int i = 0; i < n; i++) // vector stream
        worst = fmax(worst, fabs(a[i] - b[i]));
    return worst;
}

KERNEL void smooth(int n, double *restrict to, const double *restrict from) {
    double before = 7;
    for (int i = 0; i < n; i++) { // vector stream
        to[i] = before + from[i];
        before = from[i];
    }
}

KERNEL int pack(int n, int *restrict to, const int *restrict from) {
    int kept = 0;
    for (int i = 0; i < n; i++) // vector
        if (from[i] & 1) to[kept++] = from[i];
    return kept;
}

KERNEL int find(int n, const int *a, int wanted) {
    for (int i = 0; i < n; i++) // vector
        if (a[i] == wanted) return i;
    return -1;
}

/* The lane at which such a test changes is found by arithmetic, which must not overflow. */
KERNEL long up_to(long n, long limit, const int *a) {
    long s = 0;
    for (long i = 0; i < n; i++) // vector
        s += (i <= limit ? a[i] : 1) + (i == limit ? 5 : a[i] / 2);
    return s;
}

/* The running maximum is read by the inner loop, so it is no reduction. */
KERNEL int running_best(int n, int m, const int *restrict a, int *restrict to) {
    int best = -1, at = 0;
    for (int i = 0; i < n; i++) {
        if (a[i] > best) at = i, best = a[i];
        for (int j = 0; j < m; j++) to[i * m + j] = best;
    }
    return at;
}

int main(void) {
    int n = opaque(6000), *p = ints(n, 5000), *q = ints(n, 9);
    double *a = doubles(n), *b = doubles(n);
    printf("%ld %g %a\n", grid_sum(opaque(20), opaque(300), p), ordered_sum(n, a), sum_of_roots(n, a));
    printf("%d %d %g\n", first_least(n, a), pivot(n, a), residual(n, a, b));
    printf("%a %a\n", sum_some(n, a), sum_some(n, memory(n * sizeof *a)));
    long huge = 0x7ffffffffffffffe + opaque(1);
    printf("%ld %ld %ld\n", up_to(n, huge, p), up_to(n, -huge - 1, p), up_to(n, opaque(77), p));
    smooth(n, a, b);
    show(a, n * sizeof *a);
    printf("%d %d\n", pack(n, q, p), find(n, p, p[n - 9]));
    printf("%d\n", running_best(opaque(2000), opaque(3), p, q));
    show(q, n * sizeof *q);
}
