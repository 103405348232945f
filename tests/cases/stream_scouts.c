// Arrays that are reached through indices, by pointers of which nothing is known.
#include <math.h>
#include <stdio.h>

#define NOINLINE __attribute__((noinline))
enum { N = 4000, CELLS = 200 };

NOINLINE void kernel_count(int n, const int *cell, int *count) {
    for (int i = 0; i < n; i++) count[cell[i]]++;
}

NOINLINE void kernel_permute(int n, const int *from, const double *x, double *y) {
    for (int i = 0; i < n; i++) y[i] = sqrt(x[from[i]] + i);
}

NOINLINE void kernel_transposed(int rows, const int *start, const int *column, const long *x, long *y) {
    for (int i = 0; i < rows; i++)
        for (int k = start[i]; k < start[i + 1]; k++) y[column[k]] += x[i] % 5 * k;
}

static int ints[3 * N];
static double reals[3 * N];
static long longs[3 * N];
int *volatile int_base = ints;
double *volatile real_base = reals;
long *volatile long_base = longs;

int main(void) {
    // The output lies far off, just after the input, across its end, and within it.
    int shifts[] = {2 * N, N + 1, N - 50, CELLS / 2, 0};
    for (int s = 0; s < 5; s++)
        for (int n = 7; n <= N; n += N - 7) {
            int start[CELLS + 1];
            for (int i = 0; i < 3 * N; i++) ints[i] = i * 37 % CELLS, reals[i] = i % 89, longs[i] = i % 7;
            for (int i = 0; i <= CELLS; i++) start[i] = (long)i * n / CELLS;
            kernel_permute(n, int_base, real_base, real_base + shifts[s]);
            kernel_transposed(CELLS, start, int_base, long_base, long_base + shifts[s]);
            kernel_count(n, int_base, int_base + shifts[s]);
            double sum = 0;
            for (int i = 0; i < 3 * N; i++) sum += (ints[i] + reals[i] + longs[i] % 1000) * (i % 13);
            printf("%.17g\n", sum);
        }
}
