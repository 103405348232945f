/* Dense and sparse kernels under parallel for, with the usual clauses. */
#include <stdio.h>
#include <stdlib.h>

enum { N = 64, LENGTH = 12000, ROWS = 400 };
static double a[N][N], b[N][N], c[N][N];

__attribute__((noinline))
void kernel_triad(int n, double *x, const double *y, const double *z, double factor) {
#pragma omp parallel for
    for (int i = 0; i < n; i++)
        x[i] = y[i] + factor * z[i];
}

__attribute__((noinline))
void kernel_scale(size_t n, double *x, double factor) {
#pragma omp parallel for simd schedule(static, 512) firstprivate(factor)
    for (size_t i = 0; i < n; i++)
        x[i] *= factor;
}

/* The terms are small multiples of 1/4, so their sum is exact in any order. */
__attribute__((noinline))
double kernel_dot(int n, const double *x, const double *y) {
    double sum = 0;
#pragma omp parallel for reduction(+ : sum)
    for (int i = 0; i < n; i++)
        sum += x[i] * y[i];
    return sum;
}

__attribute__((noinline))
void kernel_multiply(void) {
    int i, j, k;
#pragma omp parallel for private(j, k)
    for (i = 0; i < N; i++)
        for (j = 0; j < N; j++) {
            double sum = 0;
            for (k = 0; k < N; k++)
                sum += a[i][k] * b[k][j];
            c[i][j] = sum;
        }
}

__attribute__((noinline))
void kernel_add(int n, double x[n][n], double y[n][n]) {
#pragma omp parallel for collapse(2)
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            x[i][j] += 2 * y[i][j];
}

__attribute__((noinline))
void sparse_product(int rows, const int *start, const int *column, const double *value, const double *x, double *y) {
#pragma omp parallel for schedule(dynamic, 64)
    for (int i = 0; i < rows; i++) {
        double sum = 0;
        for (int k = start[i]; k < start[i + 1]; k++)
            sum += value[k] * x[column[k]];
        y[i] = sum;
    }
}

int main(void) {
    double *x = malloc(LENGTH * sizeof *x), *y = malloc(LENGTH * sizeof *y), *z = malloc(LENGTH * sizeof *z);
    int *column = malloc(LENGTH * sizeof *column), start[ROWS + 1] = {0};
    for (int i = 0; i < LENGTH; i++)
        y[i] = i % 13 - 6, z[i] = i % 7, column[i] = i * 31 % LENGTH;
    for (int i = 0; i < ROWS; i++)
        start[i + 1] = start[i] + 10 + i % 37;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            a[i][j] = (i + 2 * j) % 5, b[i][j] = (3 * i + j) % 7 - 3;

    kernel_triad(LENGTH, x, y, z, 0.5);
    kernel_scale(LENGTH, x, 1.5);
    printf("dot %.2f\n", kernel_dot(LENGTH, x, y));
    kernel_multiply();
    kernel_add(N, c, a);
    printf("product %.2f\n", kernel_dot(N * N, &c[0][0], &b[0][0]));
    sparse_product(ROWS, start, column, z, x, y);
    printf("sparse %.2f\n", kernel_dot(ROWS, y, z));
    return 0;
}
