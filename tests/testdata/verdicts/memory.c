/* Dependences through memory, and the run-time tests that rule them out. */
#include "data.h"

struct image { int width, height; unsigned char *pixels; };
int count;

KERNEL void add(int n, double *to, const double *from) {
    for (int i = 0; i < n; i++) // vector stream: run-time test
        to[i] += from[i];
}

KERNEL void shift_down(int n, double *a) {
    for (int i = 0; i < n; i++) // vector
        a[i] = a[i + 1] * 2;
}

KERNEL void recurrence(int n, double *a) {
    for (int i = 1; i < n; i++) // scalar: at distance 1
        a[i] = a[i - 1] / 2 + 1;
}

KERNEL void far_recurrence(int n, double *a) {
    for (int i = 40; i < n; i++) // vector: limits vectors to 40 elements
        a[i] = sqrt(fabs(a[i - 40])) + 1;
}

KERNEL void echo(int n, int delay, double *a) {
    for (int i = delay; i < n; i++) // vector
        a[i] += a[i - delay] / 4;
}

KERNEL void backwards(size_t n, double *to, const double *from) {
    while (n--) // vector stream
        to[n] = from[n] + 1;
}

KERNEL void global_bound(int *to, const int *from) {
    for (int i = 0; i < count; i++) // vector stream
        to[i] = from[i] * 3;
}

KERNEL void brighten(const struct image *from, struct image *to) {
    for (int y = 0; y < from->height; y++) // stream
        for (int x = 0; x < from->width; x++) // vector
            to->pixels[y * to->width + x] = from->pixels[y * from->width + x] / 2 + 9;
}

KERNEL void walk(int n, int m, double *to, const double *from) {
    for (int i = 0; i < n; i++) // restructure: collapsed
        for (int j = 0; j < m; j++) // vector stream
            *to++ = 2 * *from++;
}

KERNEL void by_rows(int n, double **a, const double *x, double *y) {
    for (int i = 0; i < n; i++) { // vector stream
        double s = 0;
        for (int k = 0; k < n; k++) s += a[i][k] * x[k];
        y[i] = s;
    }
}

KERNEL void scratch(int n, int m, double *a) {
    double squares[512];
    for (int i = 0; i < n; i++) { // stream
        for (int j = 0; j < m; j++) squares[j] = a[i * m + j] * a[i * m + j];
        for (int j = 1; j < m - 1; j++) a[i * m + j] = squares[j - 1] - squares[j + 1];
    }
}

/* Each row reads an element that only the row before wrote. */
KERNEL void not_scratch(int n, int m, double *restrict a, double *restrict last) {
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m - 1; j++) last[j] = a[i * m + j];
        for (int j = 0; j < m; j++) a[i * m + j] = last[j] + 1;
        last[m - 1] = i;
    }
}

KERNEL void histogram(int n, const unsigned char *bytes, int *bins) {
    for (int i = 0; i < n; i++) // stream
        bins[bytes[i]]++;
}

KERNEL void periodic(int n, double *to, const double *from) {
    for (int y = 0; y < n; y++) // stream
        for (int x = 0; x < n; x++) // vector
            to[y * n + x] = from[(y + 1) % n * n + x] + from[(y + n - 1) % n * n + (x == n - 1 ? 0 : x + 1)];
}

KERNEL void eliminate(int n, int row, double t[n][n]) {
    for (int i = 0; i < n; i++) // stream
        if (i != row)
            for (int j = 0; j < n; j++) // vector
                t[i][j] -= t[row][j];
}

/* Each row's single strip overlaps that of the row before. */
KERNEL void shrinking(int n, long m, short *restrict to, const int *restrict from) {
    for (int i = 0; i < n; i++)
        for (int j = i; j < m; j++) to[j] = from[j * 3 + i] / (j + 1);
}

int main(void) {
    int n = opaque(8100), side = opaque(90), *p = ints(n, 5000), *q = ints(n, 9);
    double *a = doubles(n + 1), *b = doubles(n + 1), **rows = memory(side * sizeof *rows);
    add(n, a, b), add(n, a, a), add(n, a + 1, a), add(n, b, b + 1), add(opaque(3), a, b);
    shift_down(n, a), recurrence(n, b), far_recurrence(n, b), show(b, n * sizeof *b);
    echo(n, opaque(100), a), echo(n, opaque(2), a), show(a, n * sizeof *a);
    a = doubles(n), b = doubles(n), backwards(n, a, b), walk(side, side, b, a);

    hidden = &count, count = n, global_bound(p, q);
    count = 1, global_bound(hidden, (int[]){0});
    struct image from = {side, side, (unsigned char *)p}, to = {side, side, (unsigned char *)q};
    hidden = &from, brighten(hidden, &to), hidden = &to, brighten(hidden, &to);

    for (int i = 0; i < side; i++) rows[i] = doubles(side);
    by_rows(side, rows, a, b), by_rows(side, rows, a, rows[50]), show(rows[50], side * sizeof *a);
    scratch(side, side, a), not_scratch(side, side, b, doubles(side));
    show(a, n * sizeof *a), show(b, n * sizeof *b);
    periodic(side, a, b), periodic(side / 2, b + side / 2 * (side / 2) - 1, b), eliminate(side, opaque(7), (void *)a);
    show(a, n * sizeof *a), show(b, n * sizeof *b);
    int *bins = ints(256, 9);
    histogram(4 * n, (unsigned char *)p, bins), show(bins, 256 * sizeof *bins);
    shrinking(opaque(20), opaque(9), (short *)q, p), show(q, n * sizeof *q);
}
