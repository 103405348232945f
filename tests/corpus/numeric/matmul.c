/* C = alpha A B + beta C on row-major matrices, in the textbook loop order. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
void kernel_gemm(size_t m, size_t n, size_t p, double alpha, const double *restrict a, const double *restrict b,
                 double beta, double *restrict c) {
    for (size_t i = 0; i < m; i++)
        for (size_t j = 0; j < n; j++) {
            double sum = 0.0;
            for (size_t k = 0; k < p; k++)
                sum += a[i * p + k] * b[k * n + j];
            c[i * n + j] = alpha * sum + beta * c[i * n + j];
        }
}

static double *matrix(size_t rows, size_t cols, int salt) {
    double *m = malloc(rows * cols * sizeof *m);
    for (size_t i = 0; i < rows * cols; i++)
        m[i] = (double)((i * salt + 3) % 101) / 101.0 - 0.5;
    return m;
}

int main(int argc, char **argv) {
    size_t m = argc > 1 ? strtoul(argv[1], NULL, 10) : 48, n = 4 * m + 8, p = 2 * m + 4;
    double *a = matrix(m, p, 7), *b = matrix(p, n, 13), *c = matrix(m, n, 29);
    kernel_gemm(m, n, p, 1.5, a, b, 0.5, c);
    double check = 0;
    for (size_t i = 0; i < m * n; i++)
        check += c[i] * (double)(i % 7 + 1);
    printf("%.17g\n", check);
    return 0;
}
