/* Cholesky factorization by columns, in column-major storage with a leading dimension. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define A(i, j) a[(i) + (long)(j) * lda]

static void axpy(int n, double alpha, const double *x, double *y) {
    if (n <= 0 || alpha == 0.0)
        return;
    for (int i = 0; i < n; i++)
        y[i] += alpha * x[i];
}

static void scale(int n, double alpha, double *x) {
    for (int i = 0; i < n; i++)
        x[i] *= alpha;
}

__attribute__((noinline))
int kernel_cholesky(int n, double *a, int lda) {
    for (int k = 0; k < n; k++) {
        if (A(k, k) <= 0)
            return k + 1;
        scale(n - k, 1.0 / sqrt(A(k, k)), &A(k, k));
        for (int j = k + 1; j < n; j++)
            axpy(n - j, -A(j, k), &A(j, k), &A(j, j));
    }
    return 0;
}

int main(void) {
    int n = 220, lda = 225;
    double *a = calloc((size_t)n * lda, sizeof *a), trace = 0;
    for (int j = 0; j < n; j++)
        for (int i = j; i < n; i++)
            A(i, j) = i == j ? 12.0 : 1.0 / (1 + i - j);
    int info = kernel_cholesky(n, a, lda);
    for (int k = 0; k < n; k++)
        trace += A(k, k);
    printf("info %d trace %.17g corner %.17g\n", info, trace, A(n - 1, 0));
    return 0;
}
