/* V-cycles for Poisson's equation on a square, recursing over the levels. */
#include <stdio.h>
#include <stdlib.h>

typedef struct Level {
    int n; /* points on a side, boundary included */
    double *u, *f, *work;
    struct Level *coarser;
} Level;

static void residual(int n, const double *restrict u, const double *restrict f, double *restrict r) {
    for (int i = 1; i < n - 1; i++)
        for (int j = 1; j < n - 1; j++)
            r[i * n + j] = f[i * n + j] - 4 * u[i * n + j] + u[(i - 1) * n + j] + u[(i + 1) * n + j] + u[i * n + j - 1] + u[i * n + j + 1];
}

static void smooth(Level *l) {
    residual(l->n, l->u, l->f, l->work);
    for (int k = 0; k < l->n * l->n; k++)
        l->u[k] += 0.2 * l->work[k];
}

static void cycle(Level *l) {
    smooth(l);
    Level *c = l->coarser;
    if (!c)
        return;
    int n = l->n, m = c->n;
    residual(n, l->u, l->f, l->work);
    for (int i = 1; i < m - 1; i++)
        for (int j = 1; j < m - 1; j++) {
            const double *r = l->work + 2 * i * n + 2 * j;
            c->f[i * m + j] = 2 * r[0] + 0.5 * (r[-1] + r[1] + r[-n] + r[n]);
            c->u[i * m + j] = 0;
        }
    cycle(c);
    for (int i = 1; i < n - 1; i++) {
        const double *above = c->u + i / 2 * m, *below = c->u + (i + 1) / 2 * m;
        for (int j = 1; j < n - 1; j++)
            l->u[i * n + j] += 0.25 * (above[j / 2] + above[(j + 1) / 2] + below[j / 2] + below[(j + 1) / 2]);
    }
    smooth(l);
}

__attribute__((noinline))
void kernel_solve(Level *finest, int cycles) {
    while (cycles-- > 0)
        cycle(finest);
}

static Level *levels(int n) {
    Level *l = malloc(sizeof *l);
    *l = (Level){n, calloc(n * n, sizeof(double)), calloc(n * n, sizeof(double)), calloc(n * n, sizeof(double)),
                 n > 9 ? levels(n / 2 + 1) : NULL};
    return l;
}

int main(void) {
    int n = 193;
    Level *l = levels(n);
    for (int k = 0; k < n * n; k++)
        l->f[k] = (k % 23 - 10) * 1e-3;
    kernel_solve(l, 1);
    printf("%.17g %.17g\n", l->u[96 * n + 96], l->u[10 * n + 180]);
    return 0;
}
