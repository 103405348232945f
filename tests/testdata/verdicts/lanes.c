/* Lanes that meet, lanes that are mostly idle, and calls that stay calls. */
#include "data.h"

static int counts[256], starts[1 << 14];
static double weights[1 << 14], scale = 2;

KERNEL void bytes(int n, const unsigned char *restrict text) {
#pragma _CRI nostream
    for (int i = 0; i < n; i++) // vector restructure: its own copy of counts
        counts[text[i]]++;
}

KERNEL void decay(int n, const int *restrict key, const double *restrict x) {
    for (int i = 0; i < n; i++) // vector: found by tags
        weights[key[i]] = weights[key[i]] / 3 + x[i];
}

KERNEL void rank(int n, const int *restrict key, int *restrict place) {
#pragma _CRI prefervector
    for (int i = 0; i < n; i++) // vector: found by tags
        if (key[i] % 3) place[i] = starts[key[i]]++;
}

static inline __attribute__((always_inline)) double heavy(double x) {
    for (int k = 0; k < 6; k++) x = sqrt(x * x + 1) / (x + 20);
    return x;
}

KERNEL int seldom(int n, double *restrict x, const int *restrict key) {
    int last = -1;
    for (int i = 0; i < n; i++) { // vector: compressed
        double y = x[i];
        if (key[i] < 40) y = heavy(y), last = i;
        x[i] = y + 1;
    }
    return last;
}

KERNEL double curve(double x, int n) {
    while (n > 1) n /= 2, x += 1;
    return x < 0 ? x * scale : sqrt(x);
}

KERNEL void calls(int n, double *restrict x, const int *restrict key) {
    for (int i = 0; i < n; i++) // vector
        if (key[i] & 1) x[i] = curve(x[i], key[i]);
}

KERNEL double peek(const double *x, int i) { return x[i / 2]; }

KERNEL void calls_on_itself(int n, double *x) {
    for (int i = 0; i < n; i++) // scalar
        x[i] += peek(x, i);
}

KERNEL void rotate(int n, double _Complex *restrict z, const double _Complex *restrict w) {
    for (int i = 0; i < n; i++) // vector
        z[i] *= w[i];
}

KERNEL int narrow(int n, const int *a) {
    unsigned char check = 7;
    short product = 1;
    _Bool any = 0;
    for (int i = 0; i < n; i++) // vector
        check += a[i], product *= (a[i] & 7) | 1, any |= a[i] == 77;
    return check + product + any;
}

KERNEL void ring(int n, int period, int j, double *restrict x, const double *restrict table) {
    double sign = 1;
    for (int i = 0; i < n; i++) { // vector
        x[i] += sign * table[j];
        sign = -sign;
        if (++j == period) j = 0;
    }
}

int main(void) {
    int n = opaque(9000), *key = ints(n, 1 << 14), *few = ints(n, 90), *place = ints(n, 1);
    double *x = doubles(2 * n), *y = doubles(2 * n);
    bytes(4 * n, (unsigned char *)key), bytes(opaque(100), (unsigned char *)few), show(counts, sizeof counts);
    decay(n, key, x), decay(n, few, x), show(weights, sizeof weights);
    rank(n, key, place), rank(n, few, place), show(place, n * sizeof *place);
    printf("%d %d\n", seldom(n, y, key), seldom(n, y, few));
    scale = opaque(3), calls(n, y, key), calls_on_itself(n, y), show(y, n * sizeof *y);
    y = doubles(2 * n), y[200] = INFINITY, x[200] = 0, x[201] = 1, y[201] = -INFINITY;
    rotate(n, (void *)y, (void *)x), show(y, 2 * n * sizeof *y);
    printf("%d\n", narrow(n, few));
    ring(n, opaque(37), opaque(5), x, doubles(n)), ring(opaque(50), opaque(3), opaque(9), x, doubles(n)), show(x, n * sizeof *x);
}
