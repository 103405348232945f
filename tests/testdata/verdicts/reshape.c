/* Loops that are fused, collapsed, rolled up, trimmed or given a second version. */
#include "data.h"

struct quad { float x, y, z, w; };
static double cube[32][128], next[32][128];

KERNEL void update(int n, double *restrict x, double *restrict y, double *restrict z) {
    for (int i = 0; i < n; i++) // vector restructure: fused with the loop at line 10
        x[i] += 2 * y[i];
    for (int i = 0; i < n; i++) // restructure: fused with the loop at line 8
        z[0] = fmax(z[0], x[i] * y[i]);
}

KERNEL void look_ahead(int n, double *restrict x, double *restrict z) {
    for (int i = 0; i < n; i++) // vector
        x[i] += 1;
    for (int i = 0; i < n; i++) // vector
        z[i] = x[i] + x[i + 1];
}

KERNEL int short_rows(int rows, int width, int *restrict to, const int *restrict from) {
    int sum = 0;
    for (int i = 0; i < rows; i++) // restructure: collapsed
        for (int j = 0; j < width; j++) // vector
            sum += to[i * width + j] ^= from[i * width + j];
    return sum;
}

KERNEL void fields(int n, struct quad *restrict p, const struct quad *restrict q) {
    for (int i = 0; i < n; i++) // vector restructure: 4 copies
        p[i].x += q[i].x, p[i].y += q[i].y, p[i].z += q[i].z, p[i].w += q[i].w;
}

KERNEL void crossed(int n, int *a) {
    for (int i = 0; i < n; i += 2) { // vector
        int even = a[i], odd = a[i + 1];
        a[i + 1] = odd + even, a[i] = even + odd * 2;
    }
}

KERNEL int by_hand(int n, const int *a, const int *b) {
    int sum = 0;
    for (int i = 0; i < n; i += 3) // vector restructure: 3 copies
        sum += a[i] * b[i] + a[i + 1] * b[i + 1] + a[i + 2] * b[i + 2];
    return sum;
}

KERNEL void clamped(int n, int *restrict to, const int *restrict from) {
    for (int i = 0; i < n; i++) // vector restructure: edges
        to[i] = from[i < 2 ? 0 : i - 2] + from[i + 1 < n ? i + 1 : n - 1] - from[(i + 3) % n];
}

KERNEL void torus(void) {
    for (int i = 0; i < 32; i++)
        for (int j = 0; j < 128; j++) // vector restructure: 1 at the end
            next[i][j] = cube[i][(j + 1) & 127] + cube[(i + 1) & 31][(j + 1) & 127] * cube[(i + 31) & 31][(j + 1) & 127];
}

KERNEL void behind(int n, int *restrict a, int *restrict b, const int *restrict c) {
    for (int i = 1; i < n; i++) { // vector restructure: distributed
        a[i] = b[i - 1] + 1;
        b[i] = c[i] * 3;
    }
}

KERNEL void spaced(int n, int step, int *restrict a, const int *restrict b) {
    for (int i = 0; i < n; i++) // vector restructure: strides of one element
        a[i * step] += b[i];
}

KERNEL int spaced_list(int n, int step, float *restrict a, const float *restrict b, int *restrict list) {
    int count = 0;
#pragma _CRI prefervector
    for (int i = 0; i < n; i++) {
        a[i * step] = sqrtf(b[i]) / (b[i] + 1) + sqrtf(b[i] + 2) / (b[i] + 3) + list[count / 2] % 128;
        if (a[3 * i] > 50) list[count++] = i;
    }
    return count;
}

int main(void) {
    int n = opaque(6000), *p = ints(2 * n, 100), *q = ints(2 * n, 100), *r = ints(n, 7);
    double *x = doubles(n + 1), *y = doubles(n), *z = doubles(n);
    update(n, x, y, z), show(z, n * sizeof *z), look_ahead(n, x, z), show(z, n * sizeof *z);
    printf("%d %d\n", short_rows(n / 10, opaque(10), p, q), short_rows(opaque(3), opaque(0), p, q));
    struct quad *u = memory(n * sizeof *u), *v = memory(n * sizeof *v);
    for (int i = 0; i < n; i++) v[i] = (struct quad){p[i], q[i], r[i], i};
    fields(n, u, v), fields(opaque(1), u, v), show(u, n * sizeof *u);
    crossed(n, p), printf("%d\n", by_hand(n, p, q));
    for (int size = 1; size <= n; size += size < 9 ? 1 : 1997) clamped(size, r, p), show(r, n * sizeof *r);
    for (int i = 0; i < 32 * 128; i++) cube[i / 128][i % 128] = x[i];
    torus(), show(next, sizeof next);
    float *f = memory(3 * n * sizeof *f), *g = memory(n * sizeof *g);
    for (int i = 0; i < n; i++) f[3 * i] = p[i] % 100, g[i] = i;
    printf("%d\n", spaced_list(n, opaque(1), f, g, r));
    behind(n, p, q, r), spaced(n, opaque(1), p, q), spaced(n, opaque(2), p, r), show(p, 2 * n * sizeof *p);
}
