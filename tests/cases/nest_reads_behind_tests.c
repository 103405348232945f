/* What is read ahead of a nest, for its tests, may be there only if earlier tests hold. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#define KERNEL __attribute__((noinline)) static void

enum { N = 200, ROW = 64 };
struct options { double *scale; int *order; };
static volatile unsigned size = N, first = 0x80000000, base = 0x7fffffff;
static int dry;

static void *hidden(void *p) {
    void *volatile copy = p;
    return copy;
}

/* With the switch on there are no options. */
KERNEL switched(double (*a)[ROW], struct options *o, int n) {
    for (int i = 0; i < n; i++)
        if (dry) printf("%d", i & 1);
        else
            for (int j = 0; j < ROW; j++) a[i][j] = sqrt(a[i][j] + j) * o->scale[j];
}

/* The subscripts of these three wrap. */
KERNEL indexed(double *y, double *x, int *k, unsigned at, unsigned from, unsigned n) {
    for (unsigned i = 0; i < n; i++) y[i] = sqrt(x[k[at + i - from]]) / (1 + x[k[at + i - from]]);
}

KERNEL written_rows(double **a, unsigned at, unsigned from, unsigned n) {
    for (unsigned i = 0; i < n; i++)
        for (int j = 1; j < ROW; j++) a[at + i - from][j] = sqrt(a[at + i - from][j - 1] + j);
}

KERNEL read_rows(double *y, double **a, unsigned at, unsigned from, unsigned n) {
    for (unsigned i = 0; i < n; i++)
        for (int j = 1; j < ROW; j++) y[j] += a[at + i - from][j];
}

/* The first iteration stores the pointer to the indices. */
KERNEL late_indices(double *y, double *x, struct options *o, int **table, int *k, int n) {
    for (int i = 0; i < n; i++) {
        table[i] = k;
        y[i] = sqrt(x[o->order[i]]) / (2 + x[o->order[i]]);
    }
}

int main(void) {
    double *x = hidden(calloc(N * ROW, sizeof *x)), *y = hidden(calloc(N, sizeof *y)), **rows = hidden(calloc(N, sizeof *rows));
    int *k = hidden(calloc(N, sizeof *k));
    struct options *o = hidden(calloc(N, sizeof *o));
    for (int i = 0; i < N; i++) rows[i] = hidden(calloc(ROW, sizeof **rows));
    x[0] = 2;
    dry = size > 0;
    switched(hidden(x), hidden(NULL), size);
    indexed(y, x, k, first, base, size - 1);
    written_rows(rows, first, base, size - 1);
    read_rows(y, rows, first, base, size - 1);
    printf("\n%.17g\n", y[5]);
    late_indices(y, x, o, hidden(&o->order), k, size);
    printf("%.17g\n", y[5]);
}
