/* Repeated products with a sparse matrix in compressed rows. */
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int rows;
    int *start, *column;
    double *value;
} Csr;

__attribute__((noinline))
void kernel_multiply(const Csr *a, const double *restrict x, double *restrict y) {
    for (int i = 0; i < a->rows; i++) {
        double sum = 0;
        for (int k = a->start[i]; k < a->start[i + 1]; k++)
            sum += a->value[k] * x[a->column[k]];
        y[i] = sum;
    }
}

static unsigned long long seed = 1;

static unsigned next_random(void) {
    seed = seed * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(seed >> 33);
}

int main(void) {
    int n = 3000, used = 0;
    Csr a = {n, malloc((n + 1) * sizeof(int)), malloc(24 * n * sizeof(int)), malloc(24 * n * sizeof(double))};
    double *x = malloc(n * sizeof *x), *y = malloc(n * sizeof *y);
    for (int i = 0; i < n; i++) {
        int length = 12 + next_random() % 12;
        a.start[i] = used;
        for (int k = 0; k < length; k++, used++) {
            a.column[used] = (i + next_random() % 400) % n;
            a.value[used] = (1.0 + k % 3) / (2 * length);
        }
        x[i] = i % 10;
    }
    a.start[n] = used;
    for (int round = 0; round < 3; round++) {
        kernel_multiply(&a, x, y);
        kernel_multiply(&a, y, x);
    }
    double sum = 0;
    for (int i = 0; i < n; i++)
        sum += x[i];
    printf("%d entries, sum %.17g\n", used, sum);
    return 0;
}
