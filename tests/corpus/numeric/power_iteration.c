/* The leading singular value of a dense matrix, by products with it and its transpose. */
#include <math.h>
#include <stdio.h>

#define M 240
#define N 330

static double a[M][N], u[M], v[N];

__attribute__((noinline))
void kernel_times(unsigned m, unsigned n, double matrix[][N], const double x[], double y[]) {
    for (unsigned i = 0; i < m; i++) {
        y[i] = 0;
        for (unsigned j = 0; j < n; j++)
            y[i] += matrix[i][j] * x[j];
    }
}

__attribute__((noinline))
void kernel_transpose_times(unsigned m, unsigned n, double matrix[][N], const double x[], double y[]) {
    for (unsigned j = 0; j < n; j++)
        y[j] = 0;
    for (unsigned i = 0; i < m; i++)
        for (unsigned j = 0; j < n; j++)
            y[j] += matrix[i][j] * x[i];
}

static double normalize(unsigned n, double x[]) {
    double norm = 0;
    for (unsigned i = 0; i < n; i++)
        norm += x[i] * x[i];
    norm = sqrt(norm);
    for (unsigned i = 0; i < n; i++)
        x[i] /= norm;
    return norm;
}

int main(void) {
    for (unsigned i = 0; i < M; i++)
        for (unsigned j = 0; j < N; j++)
            a[i][j] = 1.0 / ((i + j) * (i + j + 1) / 2 + i + 1);
    for (unsigned j = 0; j < N; j++)
        v[j] = 1;
    for (int round = 0; round < 4; round++) {
        kernel_times(M, N, a, v, u);
        normalize(M, u);
        kernel_transpose_times(M, N, a, u, v);
        printf("%.17g\n", normalize(N, v));
    }
    return 0;
}
