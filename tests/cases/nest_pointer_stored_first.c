/* A pointer that the first iteration stores before it loads it is null ahead of the loop,
   so the run-time tests must not follow it. */
#include <stdio.h>
#include <stdlib.h>

struct vector { double *elements; };
struct holder { struct vector *current; };
enum { N = 300 };
static volatile int size = N;

__attribute__((noinline)) static void copy(struct holder *h, struct vector **table, struct vector *all, double *out, int n) {
    for (int i = 0; i < n; i++) {
        table[i] = &all[i];
        out[i] = h->current->elements[i];
    }
}

int main(void) {
    struct holder *volatile h = calloc(N, sizeof *h);
    struct vector *volatile all = calloc(N, sizeof *all), **volatile table = &h->current;
    double *volatile out = calloc(N, sizeof *out);
    all->elements = calloc(N, sizeof *out);
    all->elements[7] = 3;
    copy(h, table, all, out, size);
    printf("%g\n", out[7]);
}
