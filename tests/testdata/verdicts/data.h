/* Data for the programs of this folder. Values are small whole numbers, so sums
   are exact in any order. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define KERNEL __attribute__((noinline))

static void *volatile hidden;
static volatile int unknown;
static unsigned seed = 1;

/* The compiler cannot tell what these return. */
static int opaque(int n) { unknown = n; return unknown; }
static void *memory(size_t bytes) { hidden = calloc(bytes, 1); return hidden; }

static int draw(int below) { seed = seed * 1664525 + 1013904223; return (seed >> 12) % below; }

KERNEL static double *doubles(int n) {
    double *p = memory(n * sizeof *p);
    for (int i = 0; i < n; i++) p[i] = draw(19) - 9;
    return p;
}

KERNEL static int *ints(int n, int below) {
    int *p = memory(n * sizeof *p);
    for (int i = 0; i < n; i++) p[i] = draw(below);
    return p;
}

KERNEL static void show(const void *p, size_t bytes) {
    unsigned hash = 1;
    for (size_t i = 0; i < bytes; i++) hash = (hash ^ ((const unsigned char *)p)[i]) * 16777619;
    printf("%08x\n", hash);
}
