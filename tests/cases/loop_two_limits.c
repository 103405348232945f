/* Loops that stop at the first of two limits, as those over a tile do. */
#include <limits.h>
#include <stdio.h>

#define NOINLINE __attribute__((noinline))
#define MIN(x, y) ((x) < (y) ? (x) : (y))
enum { N = 70 };

static int a[N * N], b[N * N], c[N * N];
static unsigned long hash;

static void note(unsigned long x) { hash = hash * 1000003 + x; }

NOINLINE void tiles(int n, int tile, int *z, const int *x, const int *y) {
    for (int ii = 0; ii < n; ii += tile)
        for (int kk = 0; kk < n; kk += tile)
            for (int jj = 0; jj < n; jj += tile)
                for (int i = ii; i < ii + tile && i < n; i++)
                    for (int k = kk; k < MIN(kk + tile, n); k++)
                        for (int j = jj; j < n && j < jj + tile; j++)
                            z[i * n + j] += x[i * n + k] * y[k * n + j];
}

NOINLINE void filter(int n, int taps, int *z, const int *x, const int *y) {
    for (int i = 0; i < n; i++) {
        int k, sum = 0;
        for (k = 0; k < taps && i - k >= 0; k++)
            sum += y[k] * x[i - k];
        z[i] = sum + k;
    }
}

/* Each form notes the counter that it ends with. */
#define FORM(NAME, T, TEST, STEP)                                              \
    NOINLINE void NAME(T from, T p, T q) {                                     \
        T i = from;                                                            \
        int trips = 0;                                                         \
        for (; TEST; i += STEP)                                                \
            c[trips++] += (int)(i & 255);                                      \
        note(i), note(trips);                                                  \
    }
FORM(up, int, i < p && i < q, 1)
FORM(up_to, int, i <= p && i < q, 2)
FORM(down, int, i > p && i >= q, -1)
FORM(shifted, int, i < p && i + 3 <= q, 1)
FORM(opposed, int, i < p && i > q, 1)
FORM(natural, unsigned, i < p && i < q, 1)
FORM(natural_down, unsigned long, i > p && i > q, -1)
FORM(wide, long, p > i && q > i, 3)

/* The code after the loop knows which test failed. */
NOINLINE int which(int p, int q) {
    for (int i = 0;; i++) {
        if (i >= p)
            return i;
        if (i >= q)
            return -i - 1;
        c[i]++;
    }
}

int main(void) {
    for (int i = 0; i < N * N; i++)
        a[i] = i % 13 - 6, b[i] = i % 7 - 2;
    for (int tile = 1; tile < 100; tile += 32) {
        tiles(tile == 1 ? 5 : 37, tile, c, a, b);
        filter(N, tile - 1, c + 2000, a, b);
        filter(9, tile, c + 2100, c + 2099, b);
    }
    static const int edges[] = {-66, -1, 0, 1, 64, 65};
    for (int x = 0; x < 6; x++)
        for (int y = 0; y < 6; y++) {
            int p = edges[x], q = edges[y];
            up(0, p, q), up(INT_MAX - 70, INT_MAX - 65 + p, INT_MAX), up(INT_MIN + 1, INT_MIN + 66 + p, INT_MAX - 65 + q);
            up_to(-3, p, q), up_to(0, INT_MAX, q), up_to(0, p, INT_MIN);
            down(66, p, q), down(INT_MIN + 140, INT_MIN + 66 + p, INT_MIN);
            shifted(-2, p, q), shifted(0, p, INT_MIN), shifted(0, p, INT_MAX);
            opposed(0, p, q);
            natural(0, p, 70 + q), natural(INT_MAX - 5u, INT_MAX + 0u + p, INT_MAX + 0u + q);
            natural_down(70, p, q), wide(-5, p, q);
            note(which(p, q));
        }
    for (int i = 0; i < N * N; i++)
        note(c[i]);
    printf("%lx\n", hash);
}
