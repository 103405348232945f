/* Jacobi relaxation in one parallel region, with a convergence test that all threads share. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
int kernel_relax(int rows, int columns, double *u, double *next, const double *source, double tolerance) {
    int sweeps = 0;
    double change = tolerance + 1;
#pragma omp parallel
    while (change > tolerance) {
#pragma omp barrier
#pragma omp single
        {
            change = 0;
            sweeps++;
        }
#pragma omp for reduction(max : change)
        for (int i = 1; i < rows - 1; i++)
            for (int j = 1; j < columns - 1; j++) {
                int at = i * columns + j;
                next[at] = 0.25 * (u[at - 1] + u[at + 1] + u[at - columns] + u[at + columns] + source[at]);
                change = fmax(change, fabs(next[at] - u[at]));
            }
#pragma omp for
        for (int i = 1; i < rows - 1; i++)
            for (int j = 1; j < columns - 1; j++)
                u[i * columns + j] = next[i * columns + j];
    }
    return sweeps;
}

int main(void) {
    int rows = 50, columns = 194;
    double *u = calloc(rows * columns, sizeof *u), *next = calloc(rows * columns, sizeof *next);
    double *source = malloc(rows * columns * sizeof *source), sum = 0;
    for (int i = 0; i < rows * columns; i++)
        source[i] = (i * 37 % 101 - 50) / 50.0;
    int sweeps = kernel_relax(rows, columns, u, next, source, 0.02);
    for (int i = 0; i < rows * columns; i++)
        sum += u[i] * (i % 7);
    printf("%d sweeps, %.12g\n", sweeps, sum);
    return 0;
}
